//! The score across rounds.

use tictactoe_core::{Outcome, Player};

#[derive(Clone, Copy, Default)]
pub struct Score {
    /// X's and O's.
    wins: [u32; 2],
    draws: u32,
}

impl Score {
    pub fn with(mut self, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(winner) => self.wins[winner as usize] += 1,
            Outcome::Draw => self.draws += 1,
        }
        self
    }

    pub fn text(self, computer: Option<Player>) -> String {
        let wins = |player: Player| self.wins[player as usize];
        let sides = match computer {
            Some(computer) => format!("you {}, computer {}", wins(!computer), wins(computer)),
            None => format!("X {}, O {}", wins(Player::X), wins(Player::O)),
        };
        format!("Score: {sides}, drawn {}.", self.draws)
    }
}
