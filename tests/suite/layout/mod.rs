//! The reader that all boards share.

mod doubts;
mod families;
mod manual;
mod mixes;
mod pictures;
mod refusals;
mod sheets;
mod shown_size;
mod surroundings;
mod whole;

use tictactoe_core::mnk::{Board, ParseBoardError};

use crate::support::classic::player;
use crate::support::mnk::shape;
use crate::support::mnk_model::Position;

/// Reads `text` for the shape and the opener of `at`. At 3×3, the 3×3 game must agree.
fn import(text: &str, at: &Position) -> Result<Board, ParseBoardError> {
    let size = (at.rows[0].len(), at.rows.len(), at.k);
    let read = Board::from_text(shape(size), text, player(at.first));
    if size == (3, 3, 3) {
        let classic = format!("{text} first={}", at.first).parse::<tictactoe_core::Board>();
        let rows = read.map(|board| board.to_string().replace(" k=3", ""));
        assert_eq!(
            classic.ok().map(|board| board.to_string()),
            rows.ok(),
            "{text:?}"
        );
    }
    read
}

/// The cells of a `board` that was read in place of `at`, and may have another shape.
fn position_of(board: Board, at: &Position) -> Position {
    let text = board.to_string();
    let rows = text.split(' ').next().unwrap().split('/');
    Position {
        rows: rows.map(|row| row.chars().collect()).collect(),
        ..*at
    }
}
