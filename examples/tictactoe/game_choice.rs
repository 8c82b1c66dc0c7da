//! The flags that choose a game. `referee` uses this file too.

use clap::Args;
use tictactoe_core::dynamic::Kind;
use tictactoe_core::mnk::Shape;

#[derive(Args)]
pub struct GameFlags {
    /// classic, ultimate, gomoku, 7x6 or "7x6 k=4"
    #[arg(long)]
    game: Option<String>,
    /// How many in a row win [default: short side, up to 5]
    #[arg(long, value_name = "N")]
    pub k: Option<usize>,
}

impl GameFlags {
    /// The game that the flags name, if they name one.
    pub fn kind(&self) -> Result<Option<Kind>, String> {
        let Some(text) = &self.game else {
            return Ok(None);
        };
        let text = text.trim().replace('×', "x");
        let has_k = text.contains('=');
        // A bare size is read with a stand-in for its k.
        let is_a_size = !has_k && text.starts_with(|c: char| c.is_ascii_digit());
        let whole = if is_a_size {
            format!("{text} k=1")
        } else {
            text
        };
        match whole
            .parse()
            .map_err(|error| format!("invalid value for --game: {error}"))?
        {
            Kind::Mnk(size) if !has_k => {
                let (width, height) = (size.width(), size.height());
                let k = self.k.unwrap_or(width.min(height).min(Shape::GOMOKU.k()));
                let shape = Shape::new(width, height, k).map_err(|error| error.to_string())?;
                Ok(Some(Kind::Mnk(shape)))
            }
            kind => self.check_k(kind, "--game").map(|()| Some(kind)),
        }
    }

    /// Checks that `--k` agrees with the `kind` that another `flag` gave.
    pub fn check_k(&self, kind: Kind, flag: &str) -> Result<(), String> {
        match (kind, self.k) {
            (Kind::Mnk(shape), Some(k)) if k != shape.k() => {
                Err(format!("--k {k} disagrees with {flag} {shape}"))
            }
            _ => Ok(()),
        }
    }
}
