//! The error that every reader of cells gives, which differs in little but its type of move.

/// Declares a `ParseGameError` with a game's own variants and those that all share, and
/// how a `MoveFault` turns into it. `$Unreadable` is the game's name for a word that is no move.
///
/// A game's own messages pass their fields as `.cause`: in a macro, thiserror 2.0.0 cannot see `{cause}`.
macro_rules! parse_game_error {
    (
        $(#[$docs:meta])*
        pub enum ParseGameError { $($own_variants:tt)* }
        $(#[$unreadable_docs:meta])*
        $Unreadable:ident: $why:expr;
        IllegalMove: $MoveError:ty;
    ) => {
        $(#[$docs])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
        #[non_exhaustive]
        pub enum ParseGameError {
            /// The text is over 8,192 bytes.
            #[error("the text has {bytes} bytes, over {}", crate::text::Limit::Larger)]
            #[non_exhaustive]
            TooLong {
                /// Its length.
                bytes: usize,
            },
            /// The `first=` suffix is misspelt or misplaced.
            #[error("{at}: {}", crate::text::SUFFIX_ADVICE)]
            #[non_exhaustive]
            Suffix {
                /// Where it starts.
                at: crate::text::Location,
            },
            $($own_variants)*
            /// A comma has no move on one side.
            #[error("move {number} at {at} is missing: {}", crate::text::COMMA_ADVICE)]
            #[non_exhaustive]
            MissingMove {
                /// Which move, counted from 1.
                number: usize,
                /// Where it should be.
                at: crate::text::Location,
            },
            $(#[$unreadable_docs])*
            #[error("move {number} at {at}: {}", $why)]
            #[non_exhaustive]
            $Unreadable {
                /// Which move, counted from 1.
                number: usize,
                /// Where it starts.
                at: crate::text::Location,
            },
            /// The numbers in the list skip or repeat, or have too many or too few moves between them.
            #[error("move {number} at {at}: the move numbers do not fit here, so a move may be lost; count every move or every pair of moves, from 1")]
            #[non_exhaustive]
            Misnumbered {
                /// Which move comes next, counted from 1.
                number: usize,
                /// Where the fault shows.
                at: crate::text::Location,
            },
            /// The rules refuse a move.
            #[error("move {number} at {at}: {cause}")]
            #[non_exhaustive]
            IllegalMove {
                /// Which move, counted from 1.
                number: usize,
                /// Where it is.
                at: crate::text::Location,
                /// Why it was refused.
                cause: $MoveError,
            },
            /// The moves end with a result, such as `1-0` or `#`.
            #[error("{at}: {}", crate::text::RESULT_ADVICE)]
            #[non_exhaustive]
            EndsWithResult {
                /// Where it starts.
                at: crate::text::Location,
            },
        }

        impl ParseGameError {
            fn of(fault: crate::text::MoveFault<$MoveError>) -> Self {
                use crate::text::MoveFault;
                match fault {
                    MoveFault::TooLong(bytes) => Self::TooLong { bytes },
                    MoveFault::Suffix(at) => Self::Suffix { at },
                    MoveFault::Missing(number, at) => Self::MissingMove { number, at },
                    MoveFault::Unreadable(number, at) => Self::$Unreadable { number, at },
                    MoveFault::Misnumbered(number, at) => Self::Misnumbered { number, at },
                    MoveFault::Illegal(number, at, cause) => Self::IllegalMove { number, at, cause },
                    MoveFault::Result(at) => Self::EndsWithResult { at },
                }
            }
        }
    };
}

pub(crate) use parse_game_error;
