//! The flags that choose a game. `coach` and `referee` use this file too.

use clap::Args;
use tictactoe_core::dynamic::{Game, Kind, MoveError, ParseGameError, ParseKindError};
use tictactoe_core::layout::LayoutError;
use tictactoe_core::mnk::{ParseBoardError, Shape};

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
    /// Reads a saved game. If it names its kind, that must agree with the flags. Empty text
    /// is a new game of the kind that they name, which is the 3×3 one if they name none.
    pub fn read_game(&self, moves: &str) -> Result<Game, String> {
        let game = Game::parse_assuming(moves, self.kind_with(self.k)?)
            .map_err(|error| self.explain(error, moves))?;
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
