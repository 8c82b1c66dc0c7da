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
    /// Who makes the first move
    #[arg(
        long,
        value_name = "x|o|coin",
        hide_possible_values = true,
        ignore_case = true
    )]
    pub first: Option<Opener>,
    /// Your mark [default: x, or a puzzle's side to move]
    #[arg(long, value_name = "x|o")]
    mark: Option<Player>,
    /// Difficulty: random, easy, medium, hard or perfect
    #[arg(long)]
    level: Option<Level>,
    /// A saved game to resume: "5 1" or "ultimate e5 d4",
    /// or a position to solve, like "XO./.../..." or drawn
    #[arg(long, verbatim_doc_comment)]
    pub moves: Option<String>,
    /// Makes the coin and the computer's moves repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Flags {
    /// The `solver` is the side to move in a puzzle. Someone who brings one wants to play that
    /// side, and against a defence that does not reward a wrong answer.
    pub fn presets(&self, solver: Option<Player>) -> Presets {
        Presets {
            players: self.players,
            opener: self.first,
            mark: self.mark.or(solver).unwrap_or(Player::X),
            level: self.level,
            default_level: if solver.is_some() {
                Level::Perfect
            } else {
                Level::Medium
            },
        }
    }

    /// A note for each flag that was given, but has no effect in this game.
    pub fn notes_on_unused(&self, settings: Settings, is_a_puzzle: bool) -> Vec<&'static str> {
        let mut notes = Vec::new();
        let has_a_coin = settings.opener == Opener::Coin;
        if has_a_coin && is_a_puzzle {
            notes.push("--first coin has no effect on a position, whose side to move is settled.");
        }
        if settings.computer.is_none() {
            if self.level.is_some() {
                notes.push("--level has no effect with two players.");
            }
            if self.mark.is_some() {
                notes.push("--mark has no effect with two players.");
            }
            if self.seed.is_some() && !has_a_coin {
                notes.push("--seed has no effect with two players and no coin.");
            }
        }
        notes
    }
}
