use core::fmt::Debug;
use core::hash::Hash;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, BitXor, Sub};

/// A set of places in any game: what generic code can do with
/// [`Playable::Moves`](crate::Playable::Moves).
///
/// A set is empty by default, and sets combine with `|`, `&`, `^` and `-`. The three
/// sets of this crate implement it, and no other type can.
///
/// ```
/// use tictactoe_core::{Board, PlaceSet, Playable};
///
/// fn must_block<P: Playable>(position: P) -> bool {
///     position.turn().is_some_and(|mover| !position.winning_moves(!mover).is_empty())
/// }
///
/// assert!(must_block("XX./.O./...".parse::<Board>()?));
/// # Ok::<(), tictactoe_core::ParseBoardError>(())
/// ```
pub trait PlaceSet:
    Copy
    + Eq
    + Hash
    + Debug
    + Default
    + Send
    + Sync
    + 'static
    + From<<Self as IntoIterator>::Item>
    + FromIterator<<Self as IntoIterator>::Item>
    + BitOr<Output = Self>
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + IntoIterator<
        Item: Copy,
        IntoIter: DoubleEndedIterator
                      + ExactSizeIterator
                      + FusedIterator
                      + Clone
                      + Debug
                      + Send
                      + Sync,
    >
    + SealedSet
{
    /// Whether it holds `place`.
    fn contains(self, place: Self::Item) -> bool;

    /// How many places it holds.
    fn len(self) -> usize;

    /// Whether it holds no place.
    fn is_empty(self) -> bool;

    /// Its `n`th place, counted from 0, or `None` if it has too few.
    fn nth(self, n: usize) -> Option<Self::Item>;

    /// This set with `place` in it.
    #[must_use]
    fn with(self, place: Self::Item) -> Self;

    /// This set without `place`.
    #[must_use]
    fn without(self, place: Self::Item) -> Self;
}

#[allow(unnameable_types, reason = "that is what seals the trait")]
pub trait SealedSet {}

/// Implements [`PlaceSet`] with the set's own methods. Each must exist and take
/// `self`, or the trait's method would call itself.
macro_rules! impl_place_set {
    ($Set:ty) => {
        impl crate::place_set::SealedSet for $Set {}

        impl crate::place_set::PlaceSet for $Set {
            #[inline]
            fn contains(self, place: Self::Item) -> bool {
                Self::contains(self, place)
            }

            #[inline]
            fn len(self) -> usize {
                Self::len(self)
            }

            #[inline]
            fn is_empty(self) -> bool {
                Self::is_empty(self)
            }

            #[inline]
            fn nth(self, n: usize) -> Option<Self::Item> {
                Self::nth(self, n)
            }

            #[inline]
            fn with(self, place: Self::Item) -> Self {
                Self::with(self, place)
            }

            #[inline]
            fn without(self, place: Self::Item) -> Self {
                Self::without(self, place)
            }
        }
    };
}

pub(crate) use impl_place_set;
