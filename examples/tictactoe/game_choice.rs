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
        let text = text.trim().to_lowercase().replace('×', "x");
        if let Some((width, height)) = size_without_k(&text) {
            let k = self.k.unwrap_or(width.min(height).min(Shape::GOMOKU.k()));
            let shape = Shape::new(width, height, k).map_err(|error| error.to_string())?;
            return Ok(Some(Kind::Mnk(shape)));
        }
        let kind = text
            .parse()
            .map_err(|error| format!("invalid value for --game: {error}"))?;
        self.check_k(kind, "--game")?;
        Ok(Some(kind))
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

/// The width and height of `7x6` or `gomoku`, which leave the line length to `--k`.
fn size_without_k(text: &str) -> Option<(usize, usize)> {
    if text == "gomoku" {
        return Some((Shape::GOMOKU.width(), Shape::GOMOKU.height()));
    }
    let (width, height) = text.split_once('x')?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}
