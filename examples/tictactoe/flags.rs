//! The command line, and the game that it starts.

use std::error::Error;
use std::str::FromStr;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use tictactoe_core::mnk::{self, ParseGameError, Shape};
use tictactoe_core::{Board, Game, Level, Player, ultimate};

use crate::record::Record;
use crate::settings::{Opener, Players};

/// Play tic-tac-toe against the computer or a friend.
#[derive(Parser)]
#[command(name = "tictactoe", version)]
pub struct Flags {
    /// Which game: classic, ultimate, gomoku, or a size such as 7x6
    #[arg(long)]
    game: Option<Kind>,
    /// How many in a row win on a larger board [default: its shorter side, at most 5]
    #[arg(long, value_name = "N")]
    k: Option<usize>,
    /// How many people play
    #[arg(long)]
    pub players: Option<Players>,
    /// Who opens
    #[arg(long, ignore_case = true)]
    pub first: Option<Opener>,
    /// Your mark against the computer [default: x]
    #[arg(long, value_name = "x|o")]
    pub mark: Option<Player>,
    /// How well the computer plays: random, easy, medium, hard or perfect
    #[arg(long)]
    pub level: Option<Level>,
    /// Resumes a game from its moves, such as "5 1", "5 1 first=O" or "e5 d4"
    #[arg(long)]
    pub moves: Option<String>,
    /// Makes the coin and the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy)]
enum Kind {
    Classic,
    Ultimate,
    Size { width: usize, height: usize },
}

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let size = |text: &str| {
            let (width, height) = text.split_once(['x', '×'])?;
            Some(Self::Size {
                width: width.parse().ok()?,
                height: height.parse().ok()?,
            })
        };
        match text.to_lowercase().as_str() {
            "classic" => Ok(Self::Classic),
            "ultimate" => Ok(Self::Ultimate),
            "gomoku" => Ok(Self::Size {
                width: Shape::GOMOKU.width(),
                height: Shape::GOMOKU.height(),
            }),
            text => size(text)
                .ok_or("a game is classic, ultimate, gomoku, or a width and a height like 7x6"),
        }
    }
}

/// The game to play, with any moves that it resumes.
pub enum Start {
    Classic(Record<Board>),
    Mnk(Record<mnk::Board>),
    Ultimate(Record<ultimate::Board>),
}

impl Flags {
    /// Reads the command line, or exits with a message.
    pub fn read() -> (Self, Start) {
        let flags = Self::parse();
        match flags.start() {
            Ok(start) => (flags, start),
            Err(error) => Self::command()
                .error(ErrorKind::ValueValidation, error)
                .exit(),
        }
    }

    /// A note on each flag that makes no difference.
    pub fn idle(&self, has_computer: bool, opener: Opener) -> Vec<&'static str> {
        let has_size = matches!(self.game, Some(Kind::Size { .. }));
        let notes = [
            (
                self.k.is_some() && !has_size,
                "--k has no effect without a size, such as --game 7x6.",
            ),
            (
                self.level.is_some() && !has_computer,
                "--level has no effect with two players.",
            ),
            (
                self.mark.is_some() && !has_computer,
                "--mark has no effect with two players.",
            ),
            (
                self.seed.is_some() && !has_computer && opener != Opener::Coin,
                "--seed has no effect with two players and no coin.",
            ),
        ];
        notes
            .into_iter()
            .filter_map(|(applies, note)| applies.then_some(note))
            .collect()
    }

    fn start(&self) -> Result<Start, Box<dyn Error>> {
        let moves = self.moves.as_deref().unwrap_or_default();
        let (first, start) = match self.game.unwrap_or(Kind::Classic) {
            Kind::Classic => {
                let game: Game = moves.parse().map_err(bad_moves)?;
                (
                    game.board().first_player(),
                    Start::Classic(Record::of(game.moves(), game.boards())),
                )
            }
            Kind::Ultimate => {
                let game: ultimate::Game = moves.parse().map_err(bad_moves)?;
                (
                    game.board().first_player(),
                    Start::Ultimate(Record::of(game.moves(), game.boards())),
                )
            }
            Kind::Size { width, height } => {
                let shape = Shape::new(width, height, self.k.unwrap_or(width.min(height).min(5)))?;
                let game = read_moves_on(shape, moves).map_err(bad_moves)?;
                (
                    game.board().first_player(),
                    Start::Mnk(Record::of(game.moves(), game.boards())),
                )
            }
        };
        if self.moves.is_some() && self.first == Some(Opener::of(!first)) {
            return Err(
                "--first disagrees with --moves, where X opened unless they end with first=O"
                    .into(),
            );
        }
        Ok(start)
    }
}

fn bad_moves(error: impl ToString) -> String {
    format!("invalid value for --moves: {}", error.to_string())
}

/// Takes bare moves, or a game as the library stores it, with its shape in front.
fn read_moves_on(shape: Shape, moves: &str) -> Result<mnk::Game, String> {
    if moves.contains(['x', 'X']) && moves.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
        let game = moves
            .parse::<mnk::Game>()
            .map_err(|error| error.to_string())?;
        let stored = game.board().shape();
        return if stored == shape {
            Ok(game)
        } else {
            Err(format!("they are for {stored}, not {shape}"))
        };
    }
    // The library's locations would count the shape, which the player did not type.
    format!("{shape} {moves}")
        .parse()
        .map_err(|error| match error {
            ParseGameError::IllegalMove { number, cause, .. } => format!("move {number}: {cause}"),
            ParseGameError::NotACell { number, .. }
            | ParseGameError::MissingMove { number, .. } => {
                format!("move {number} is not a column and a row, like c2")
            }
            ParseGameError::Suffix { .. } => "write first=O at the very end, after a space".into(),
            other => other.to_string(),
        })
}
