//! Writing boards and games. These forms are storage formats: they never change.

use core::{fmt, str};

use crate::classic::geometry::Square;
use crate::classic::rules::{Board, Game};
use crate::player::Player;

/// ASCII text on the stack, so that it can be padded or serialized whole.
pub(crate) struct Text {
    bytes: [u8; Self::CAPACITY],
    len: usize,
}

impl Text {
    /// The longest text is a grid of 56 bytes, a line end and `first=O`.
    const CAPACITY: usize = 64;

    const EMPTY: Self = Self {
        bytes: [0; Self::CAPACITY],
        len: 0,
    };

    pub(crate) fn of_board(board: Board) -> Self {
        let mut text = Self::EMPTY;
        for square in Square::ALL {
            if square.col() == 0 && square.row() > 0 {
                text.push("/");
            }
            text.push(board.get(square).map_or(".", Player::letter));
        }
        text.end_with_opener(board, " ")
    }

    fn grid_of(board: Board) -> Self {
        let mut text = Self::EMPTY;
        for square in Square::ALL {
            text.push(match (square.row(), square.col()) {
                (0, 0) => " ",
                (_, 0) => "\n---+---+---\n ",
                _ => " | ",
            });
            text.push(board.get(square).map_or(square.digit(), Player::letter));
        }
        text.end_with_opener(board, "\n")
    }

    pub(crate) fn of_game(game: Game) -> Self {
        let mut text = Self::EMPTY;
        for square in game.moves() {
            text.push_word(" ", square.digit());
        }
        text.end_with_opener(game.board(), " ")
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len]).expect("only whole strings are pushed")
    }

    fn end_with_opener(mut self, board: Board, gap: &str) -> Self {
        if board.first_player() == Player::O {
            self.push_word(gap, "first=O");
        }
        self
    }

    fn push_word(&mut self, gap: &str, word: &str) {
        if self.len > 0 {
            self.push(gap);
        }
        self.push(word);
    }

    fn push(&mut self, part: &str) {
        self.bytes[self.len..][..part.len()].copy_from_slice(part.as_bytes());
        self.len += part.len();
    }
}

/// Writes `XO./.X./...`, or with `{:#}` a grid with each empty square's number in it.
///
/// Either form ends with `first=O` if O opened, and reads back as the same board.
///
/// ```
/// use tictactoe_core::{Board, Player, Square};
///
/// let board = Board::starting_with(Player::O).play(Square::Center)?;
/// assert_eq!(board.to_string(), ".../.O./... first=O");
/// assert_eq!(format!("\n{board:#}"), "
///  1 | 2 | 3
/// ---+---+---
///  4 | O | 6
/// ---+---+---
///  7 | 8 | 9
/// first=O");
/// # Ok::<(), tictactoe_core::MoveError>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write = if f.alternate() {
            Text::grid_of
        } else {
            Text::of_board
        };
        f.pad(write(*self).as_str())
    }
}

/// Writes the moves' numbers, as in `5 1 9`, then `first=O` if O opened.
///
/// [`Game::new`] is empty text.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Text::of_game(*self).as_str())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?})", Text::of_board(*self).as_str())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({:?})", Text::of_game(*self).as_str())
    }
}
