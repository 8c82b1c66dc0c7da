/// Implements `|`, `&`, `^` and `-`, and their assignments, for a set whose
/// `combine` method applies an operation to the bits of two sets.
macro_rules! set_operators {
    ($Set:ty) => {
        set_operators! { $Set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b }
        set_operators! { $Set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b }
        set_operators! { $Set, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b }
        set_operators! { $Set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b }
    };
    ($Set:ty, $Op:ident::$op:ident, $Assign:ident::$assign:ident, $bits:expr) => {
        impl core::ops::$Op for $Set {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                self.combine(other, $bits)
            }
        }

        impl core::ops::$Assign for $Set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.combine(other, $bits);
            }
        }
    };
}

pub(crate) use set_operators;
