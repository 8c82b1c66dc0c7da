//! The game that the flags and a text choose. `coach` and `referee` use this file too.

use clap::Args;
use tictactoe_core::Player;
use tictactoe_core::dynamic::{Game, Kind, MoveError, ParseGameError, ParseKindError};
use tictactoe_core::layout::LayoutError;
use tictactoe_core::mnk::{self, ParseBoardError, Shape};

const OTHER_GAME_ADVICE: &str = r#"This is the 3x3 game. For another, add --game, or start the moves with its
kind, as in "ultimate e5 d4" or "7x6 k=4 d3"."#;

const OTHER_POSITION_ADVICE: &str = r#"This is the 3x3 game. For another, add --game, or put k= after the rows, as in
"XO../..../.... k=3"."#;

#[derive(Args)]
pub struct GameFlags {
    /// Which game: classic, ultimate, gomoku,
    /// or a size like 7x6 or "7x6 k=4"
    #[arg(long, verbatim_doc_comment)]
    game: Option<String>,
    /// Marks in a row to win [default: shorter side, up to 5]
    #[arg(long, value_name = "N")]
    k: Option<usize>,
}

impl GameFlags {
    /// Reads a saved game, or a drawn board as its position. If it names its kind, that must agree
    /// with the flags. Empty text is a new game of the kind that they name, which is the 3×3 one
    /// if they name none.
    pub fn read_game(&self, moves: &str) -> Result<Game, String> {
        let kind = self.kind_with(self.k)?;
        let game = match Game::parse_assuming(moves, kind) {
            Ok(game) => game,
            Err(error) => self.read_position(moves, kind, error)?,
        };
        let own_k = match game.kind() {
            Kind::Mnk(shape) => Some(shape.k()),
            Kind::Classic | Kind::Ultimate => None,
        };
        if let (Some(k), None) = (self.k, own_k) {
            let kind = game.kind();
            return Err(format!(
                "--k {k} has no effect on {kind}; it needs a size, such as --game 7x6"
            ));
        }
        let disagreement = match (&self.game, self.k) {
            (_, Some(k)) if own_k.is_some_and(|own| own != k) => format!("--k {k}"),
            (Some(flag), _) if self.kind_with(own_k) != Ok(game.kind()) => format!("--game {flag}"),
            _ => return Ok(game),
        };
        Err(format!(
            "{disagreement} disagrees with the moves, which are for {}",
            game.kind()
        ))
    }

    /// Takes `text` for a board, after it got this `error` as a saved game.
    fn read_position(&self, text: &str, kind: Kind, error: ParseGameError) -> Result<Game, String> {
        let is_drawn = text.trim().lines().count() > 1;
        match read_board(text, kind).filter(|_| could_be_a_board(text)) {
            Some(Ok(game)) => Ok(game),
            Some(Err(reason)) if is_drawn => Err(format!("in the start position: {reason}")),
            _ => Err(self.explain(error, text)),
        }
    }

    /// `7x6` and `gomoku` leave the line length to `k`.
    fn kind_with(&self, k: Option<usize>) -> Result<Kind, String> {
        let text = self.game.as_deref().unwrap_or("classic");
        let (width, height) = match (text.parse(), self.k) {
            (Err(ParseKindError::MissingK { width, height, .. }), _) => (width, height),
            (Ok(Kind::Mnk(shape)), Some(_)) if !text.contains('=') => {
                (shape.width(), shape.height())
            }
            (Ok(Kind::Mnk(shape)), Some(k)) if k != shape.k() => {
                return Err(format!("--k {k} disagrees with --game {shape}"));
            }
            (kind, _) => return kind.map_err(|error| format!("invalid value for --game: {error}")),
        };
        let k = k.unwrap_or(width.min(height).min(Shape::GOMOKU.k()));
        Shape::new(width, height, k)
            .map(Kind::Mnk)
            .map_err(|error| error.to_string())
    }

    fn explain(&self, error: ParseGameError, moves: &str) -> String {
        let names_no_kind = matches!(moves.parse::<Game>(), Err(ParseGameError::Kind { .. }));
        match error {
            ParseGameError::IllegalMove {
                cause: MoveError::OffBoard { .. },
                ..
            } if names_no_kind && self.game.is_none() => {
                format!("{error}\n{OTHER_GAME_ADVICE}")
            }
            ParseGameError::Position {
                cause:
                    ParseBoardError::Layout {
                        cause: LayoutError::RowCount { .. } | LayoutError::RowLength { .. },
                        ..
                    },
                ..
            } if names_no_kind && self.game.is_none() => {
                format!("{error}\n{OTHER_POSITION_ADVICE}")
            }
            _ => error.to_string(),
        }
    }
}

/// Moves have digits and no marks: as a board, `1 2 3 4 5 6 7 8 9` would be the empty one. Rows
/// with slashes may have moves after them, which must not pass for a caption.
fn could_be_a_board(text: &str) -> bool {
    let text = text
        .to_lowercase()
        .replace("first=o", "")
        .replace("first=x", "");
    let is_marks = |word: &str| !word.is_empty() && word.chars().all(|c| "xo".contains(c));
    let has_marks = text.split(|c: char| !c.is_alphanumeric()).any(is_marks);
    !text.contains('/') && (has_marks || !text.contains(char::is_alphanumeric))
}

/// A game from a board in any layout. `None` for ultimate, which has no positions.
fn read_board(text: &str, kind: Kind) -> Option<Result<Game, String>> {
    let larger = match kind {
        Kind::Ultimate => return None,
        Kind::Classic if text.contains("k=") => text.parse(),
        Kind::Classic => {
            let game = text.parse().map(tictactoe_core::Game::starting_from);
            return Some(game.map(Game::from).map_err(|error| error.to_string()));
        }
        Kind::Mnk(shape) => match mnk::Board::from_text(shape, text, Player::X) {
            Err(ParseBoardError::OtherOpener { found, .. }) => {
                mnk::Board::from_text(shape, text, found)
            }
            board => board,
        },
    };
    let game = larger.map(mnk::Game::starting_from);
    Some(game.map(Game::from).map_err(|error| error.to_string()))
}
