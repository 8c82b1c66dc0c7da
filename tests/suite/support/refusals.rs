//! Matching a parse error and its fields.

macro_rules! assert_refused {
    ($Type:ty, $text:expr, $error:pat) => {
        let result = $text.parse::<$Type>();
        assert!(matches!(result, Err($error)), "{:?}: {result:?}", $text);
    };
}

macro_rules! at {
    ($line:literal, $column:literal) => {
        tictactoe_core::Location {
            line: $line,
            column: $column,
            ..
        }
    };
}

pub(crate) use {assert_refused, at};
