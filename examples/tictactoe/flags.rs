//! The command line.

use clap::Parser;
use tictactoe_core::dynamic::Kind;
use tictactoe_core::{Level, Player};

use crate::game_choice::GameFlags;
use crate::settings::{Opener, Players, Presets, Settings};

/// Play tic-tac-toe against the computer or a friend.
#[derive(Parser)]
#[command(name = "tictactoe", version)]
pub struct Flags {
    #[command(flatten)]
    pub game: GameFlags,
    /// How many people play
    #[arg(long, value_name = "1|2", hide_possible_values = true)]
    players: Option<Players>,
    /// Who opens
    #[arg(
        long,
        value_name = "x|o|coin",
        hide_possible_values = true,
        ignore_case = true
    )]
    pub first: Option<Opener>,
    /// Your mark against the computer [default: x]
    #[arg(long, value_name = "x|o")]
    mark: Option<Player>,
    /// random, easy, medium, hard or perfect
    #[arg(long)]
    level: Option<Level>,
    /// Resumes a game: "5 1", "b2 a1" or "ultimate e5 d4"
    #[arg(long)]
    pub moves: Option<String>,
    /// Makes the coin and the computer's moves repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Flags {
    pub fn presets(&self) -> Presets {
        Presets {
            players: self.players,
            opener: self.first,
            mark: self.mark,
            level: self.level,
        }
    }

    /// A note for each flag that was given, but has no effect in this game.
    pub fn notes_on_unused(&self, kind: Kind, settings: Settings) -> Vec<&'static str> {
        let mut notes = Vec::new();
        if self.game.k.is_some() && !matches!(kind, Kind::Mnk(_)) {
            notes.push("--k has no effect without a size, such as --game 7x6.");
        }
        if settings.computer.is_none() {
            if self.level.is_some() {
                notes.push("--level has no effect with two players.");
            }
            if self.mark.is_some() {
                notes.push("--mark has no effect with two players.");
            }
            if self.seed.is_some() && settings.opener != Opener::Coin {
                notes.push("--seed has no effect with two players and no coin.");
            }
        }
        notes
    }
}
