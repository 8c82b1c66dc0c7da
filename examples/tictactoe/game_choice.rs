//! The flags that choose a game. `referee` uses this file too.

use std::str::FromStr;

use clap::Args;
use tictactoe_core::mnk::Shape;

#[derive(Args)]
pub struct GameFlags {
    /// classic, ultimate, gomoku, 7x6 or "7x6 k=4"
    #[arg(long)]
    game: Option<Named>,
    /// How many in a row win [default: short side, up to 5]
    #[arg(long, value_name = "N")]
    pub k: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum GameChoice {
    Classic,
    Ultimate,
    Mnk(Shape),
}

/// What `--game` says on its own.
#[derive(Clone, Copy)]
enum Named {
    Whole(GameChoice),
    /// A board that still needs its `k`.
    Size {
        width: usize,
        height: usize,
    },
}

impl GameFlags {
    pub fn choice(&self) -> Result<GameChoice, String> {
        match (self.game, self.k) {
            (None, _) => Ok(GameChoice::Classic),
            (Some(Named::Whole(GameChoice::Mnk(shape))), Some(k)) if k != shape.k() => {
                Err(format!("--k {k} disagrees with --game {shape}"))
            }
            (Some(Named::Whole(choice)), _) => Ok(choice),
            (Some(Named::Size { width, height }), k) => {
                let k = k.unwrap_or(width.min(height).min(Shape::GOMOKU.k()));
                let shape = Shape::new(width, height, k).map_err(|error| error.to_string())?;
                Ok(GameChoice::Mnk(shape))
            }
        }
    }
}

impl FromStr for Named {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase().replace('×', "x");
        match text.as_str() {
            "classic" => Ok(Self::Whole(GameChoice::Classic)),
            "ultimate" => Ok(Self::Whole(GameChoice::Ultimate)),
            "gomoku" => Ok(Self::Size {
                width: Shape::GOMOKU.width(),
                height: Shape::GOMOKU.height(),
            }),
            shape if shape.contains('=') => {
                let shape = shape.parse::<Shape>().map_err(|error| error.to_string())?;
                Ok(Self::Whole(GameChoice::Mnk(shape)))
            }
            size => read_size(size).ok_or_else(|| {
                "a game is classic, ultimate, gomoku, or a width and a height like 7x6".into()
            }),
        }
    }
}

fn read_size(text: &str) -> Option<Named> {
    let (width, height) = text.split_once('x')?;
    Some(Named::Size {
        width: width.trim().parse().ok()?,
        height: height.trim().parse().ok()?,
    })
}
