//! The command line.

use clap::Parser;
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
    /// Your mark [default: x, or a position's side to move]
    #[arg(long, value_name = "x|o")]
    mark: Option<Player>,
    /// random, easy, medium, hard or perfect
    #[arg(long)]
    level: Option<Level>,
    /// Plays on from "5 1", "ultimate e5 d4" or "XO./.../..."
    #[arg(long)]
    pub moves: Option<String>,
    /// Makes the coin and the computer's moves repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Flags {
    /// Someone who brings a position wants to solve it, and not to watch the computer do so.
    pub fn presets(&self, solver: Option<Player>) -> Presets {
        Presets {
            players: self.players,
            opener: self.first,
            mark: self.mark.or(solver).unwrap_or(Player::X),
            level: self.level,
        }
    }

    /// A note for each flag that was given, but has no effect in this game.
    pub fn notes_on_unused(&self, settings: Settings) -> Vec<&'static str> {
        let mut notes = Vec::new();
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
