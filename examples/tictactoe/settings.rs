//! Who plays, who opens and at what level: from the flags, or else by asking.

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};
use fastrand::Rng;
use tictactoe_core::{Game, Level, Player};

use crate::console::{Console, Stop};

/// Play tic-tac-toe against the computer or a friend.
#[derive(Parser)]
#[command(name = "tictactoe")]
pub struct Flags {
    /// How many people play
    #[arg(long)]
    players: Option<Players>,
    /// Who opens
    #[arg(long, ignore_case = true)]
    first: Option<Opener>,
    /// Your mark against the computer
    #[arg(long, value_name = "x|o", default_value = "x")]
    mark: Player,
    /// How well the computer plays: random, easy, medium, hard or perfect
    #[arg(long)]
    level: Option<Level>,
    /// Resumes a game from its moves, such as "5 1" or "5 1 first=O"
    #[arg(long)]
    pub moves: Option<Game>,
    /// Makes the coin and the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Flags {
    /// Reads the command line, or exits with a message.
    pub fn read() -> Self {
        let flags = Self::parse();
        let resumed_opener = flags.moves.map(Opener::of);
        match flags.first.zip(resumed_opener) {
            Some((asked, resumed)) if asked != resumed && asked != Opener::Coin => {
                let message =
                    "--first disagrees with --moves, where X opened unless they end with first=O";
                Self::command()
                    .error(ErrorKind::ArgumentConflict, message)
                    .exit()
            }
            _ => flags,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Players {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Opener {
    X,
    O,
    Coin,
}

impl Opener {
    fn of(game: Game) -> Self {
        match game.board().first_player() {
            Player::X => Self::X,
            Player::O => Self::O,
        }
    }

    pub fn pick(self, rng: &mut Rng) -> Player {
        match self {
            Self::X => Player::X,
            Self::O => Player::O,
            Self::Coin if rng.bool() => Player::X,
            Self::Coin => Player::O,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Computer {
    pub mark: Player,
    pub level: Level,
}

pub struct Settings {
    pub opener: Opener,
    /// `None` when two people play.
    pub computer: Option<Computer>,
}

impl Settings {
    /// Asks for whatever the flags leave open.
    pub fn complete(flags: &Flags, console: &mut Console) -> Result<Self, Stop> {
        let players = match flags.players {
            Some(players) => players,
            None => choose(console, "How many players", "1 or 2", "1", parse_choice)?,
        };
        let opener = match flags.first.or(flags.moves.map(Opener::of)) {
            Some(opener) => opener,
            None => choose(console, "Who opens", "X, O or coin", "X", parse_choice)?,
        };
        let computer = match players {
            Players::One => Some(Computer {
                mark: !flags.mark,
                level: flags.level.map_or_else(|| ask_level(console), Ok)?,
            }),
            Players::Two => None,
        };
        Ok(Self { opener, computer })
    }
}

fn ask_level(console: &mut Console) -> Result<Level, Stop> {
    let choices = "random, easy, medium, hard or perfect";
    choose(console, "Level", choices, "medium", |answer| {
        answer.parse().ok()
    })
}

/// Asks for one of `choices`; Enter alone takes the `default`.
fn choose<T>(
    console: &mut Console,
    question: &str,
    choices: &str,
    default: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, Stop> {
    console.ask(&format!("{question}: {choices}? [{default}]"), |answer| {
        parse(if answer.is_empty() { default } else { answer })
            .ok_or_else(|| format!("Please answer {choices}."))
    })
}

fn parse_choice<T: ValueEnum>(answer: &str) -> Option<T> {
    T::from_str(answer, true).ok()
}
