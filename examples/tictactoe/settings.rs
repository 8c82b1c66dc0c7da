//! Who plays, who opens and at what level: from the flags, or else by asking.

use clap::ValueEnum;
use fastrand::Rng;
use tictactoe_core::{Level, Player};

use crate::console::{Console, Stop};

#[derive(Clone, Copy, ValueEnum)]
pub enum Players {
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
    pub fn of(first: Player) -> Self {
        match first {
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

#[derive(Clone, Copy)]
pub struct Settings {
    pub opener: Opener,
    /// `None` when two people play.
    pub computer: Option<Computer>,
}

/// The answers that the flags gave.
#[derive(Clone, Copy)]
pub struct Presets {
    pub players: Option<Players>,
    pub opener: Option<Opener>,
    /// The person's, against the computer.
    pub mark: Player,
    pub level: Option<Level>,
    /// What Enter alone chooses, if the level is asked for.
    pub default_level: Level,
}

impl Settings {
    /// Asks for whatever the `presets` leave open.
    pub fn complete(presets: Presets, console: &mut Console) -> Result<Self, Stop> {
        let players = match presets.players {
            Some(players) => players,
            None => ask_players(console, "1")?,
        };
        let opener = match presets.opener {
            Some(opener) => opener,
            None => ask_opener(console, Opener::X)?,
        };
        let level = match (players, presets.level) {
            (Players::One, Some(level)) => Some(level),
            (Players::One, None) => Some(ask_level(console, presets.default_level)?),
            (Players::Two, _) => None,
        };
        Ok(Self::new(presets, opener, level))
    }

    /// Asks everything again. Enter alone keeps a setting.
    pub fn changed(self, presets: Presets, console: &mut Console) -> Result<Self, Stop> {
        let players = ask_players(console, if self.computer.is_some() { "1" } else { "2" })?;
        let opener = ask_opener(console, self.opener)?;
        let level = self
            .computer
            .map(|computer| computer.level)
            .or(presets.level);
        let level = match players {
            Players::One => Some(ask_level(console, level.unwrap_or(Level::Medium))?),
            Players::Two => None,
        };
        Ok(Self::new(presets, opener, level))
    }

    pub fn computers_mark(self) -> Option<Player> {
        self.computer.map(|computer| computer.mark)
    }

    /// The flags that choose these players.
    pub fn flags(self) -> String {
        match self.computer {
            Some(Computer { mark, level }) => {
                format!("--players 1 --mark {} --level {level}", !mark)
            }
            None => "--players 2".into(),
        }
    }

    fn new(presets: Presets, opener: Opener, level: Option<Level>) -> Self {
        let mark = !presets.mark;
        Self {
            opener,
            computer: level.map(|level| Computer { mark, level }),
        }
    }
}

fn ask_players(console: &mut Console, default: &str) -> Result<Players, Stop> {
    choose(console, "How many players", "1 or 2", default, parse_choice)
}

fn ask_opener(console: &mut Console, default: Opener) -> Result<Opener, Stop> {
    let default = match default {
        Opener::X => "X",
        Opener::O => "O",
        Opener::Coin => "coin",
    };
    choose(console, "Who opens", "X, O or coin", default, parse_choice)
}

fn ask_level(console: &mut Console, default: Level) -> Result<Level, Stop> {
    let choices = "random, easy, medium, hard or perfect";
    choose(console, "Level", choices, &default.to_string(), |answer| {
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
