//! Lists of moves, which every game reads and writes alike.

use super::buffer::Buffer;
use super::location::Location;
use super::span::Span;
use crate::history::{History, Replay};

pub(crate) const COMMA_ADVICE: &str = "a comma needs a move on each side";

/// Which move of a list is at fault, counted from 1, where it is, and why.
pub(crate) enum MoveFault<Error> {
    Missing(usize, Location),
    Unreadable(usize, Location),
    Illegal(usize, Location, Error),
}

/// Plays the moves in `text`, which have spaces, line ends or single commas between them.
pub(crate) fn read_moves<B: Replay, const N: usize>(
    empty: B,
    text: Span<'_>,
) -> Result<History<B, N>, MoveFault<B::Error>> {
    let has_commas = text.text().contains(',');
    let (mut history, mut number) = (History::new(empty), 1);
    for field in text.split(|c| c == ',') {
        if has_commas && field.is_blank() {
            return Err(MoveFault::Missing(number, field.at()));
        }
        for word in field.words() {
            let Ok(place) = word.text().parse() else {
                return Err(MoveFault::Unreadable(number, word.at()));
            };
            history = history
                .play(place)
                .map_err(|error| MoveFault::Illegal(number, word.at(), error))?;
            number += 1;
        }
    }
    Ok(history)
}

impl<const BYTES: usize> Buffer<BYTES> {
    /// Ends the text with the moves, and `first=O` if O opened.
    pub(crate) fn with_moves<B: Replay, const N: usize>(mut self, history: History<B, N>) -> Self {
        for place in history.moves() {
            self.push_gap(" ");
            self.push_display(place);
        }
        self.with_opener(" ", history.board.first_player())
    }
}
