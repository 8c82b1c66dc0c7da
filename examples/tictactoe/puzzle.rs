//! What a puzzle asks of the person who solves it. Nothing is said that a search has not proved.

use tictactoe_core::{Outcome, Player, Record};

use crate::hint;

/// Every move of the solver's is searched, so that gets fewer nodes than a hint.
const NODES_FOR_A_MOVE: u32 = hint::NODES / 2;

const UNDO_ADVICE: &str = "Type undo to take that move back.";

/// What the side to move can reach from a position, against the best defence.
pub struct Aim {
    solver: Player,
    outcome: Outcome,
}

impl Aim {
    /// `None` if the search proves nothing about the `puzzle`.
    pub fn of(puzzle: impl Record) -> Option<Self> {
        Some(Self {
            solver: puzzle.turn()?,
            outcome: puzzle.analyze(hint::NODES).proven()?,
        })
    }

    pub fn text(&self) -> String {
        let solver = self.solver;
        match self.outcome {
            Outcome::Win(winner) if winner == solver => format!("{solver} to move and win."),
            Outcome::Draw => format!("{solver} to move and draw."),
            Outcome::Win(winner) => {
                format!("{winner} can force a win from here, whatever {solver} plays.")
            }
        }
    }

    /// A miss, if one move of the solver's led from `before` to `after`, and is proved to leave
    /// less than `before` had. That may be more than the aim, or less, by earlier mistakes.
    pub fn judge<G: Record>(&self, before: G, after: G) -> Option<Miss<G>> {
        if before.turn() != Some(self.solver) || after.undo() != Some(before) {
            return None;
        }
        let left = after.analyze(NODES_FOR_A_MOVE).proven()?;
        if left == Outcome::Win(self.solver) {
            return None;
        }
        let had = before.analyze(hint::NODES).proven()?;
        let solver = self.solver;
        (self.worth(left) < self.worth(had)).then_some(Miss {
            solver,
            after,
            left,
        })
    }

    /// A loss, a draw and a win count 0, 1 and 2 for the solver.
    fn worth(&self, outcome: Outcome) -> u8 {
        match outcome {
            Outcome::Win(winner) if winner == self.solver => 2,
            Outcome::Draw => 1,
            Outcome::Win(_) => 0,
        }
    }
}

/// A move that threw away a win or a draw.
pub struct Miss<G> {
    solver: Player,
    /// The game that ends with the move.
    after: G,
    /// The best that the solver could reach then.
    left: Outcome,
}

impl<G: Record> Miss<G> {
    /// The warning stands below the board of `shown`, which may have the computer's reply too.
    /// Unless the reply is proved to change nothing, it speaks only of the past.
    pub fn warning(&self, shown: G) -> String {
        let played = self.after.last_move().expect("a move was judged");
        let (what_it_did, what_is_left) = match self.left {
            Outcome::Win(winner) => (
                format!("let {winner} force a win"),
                format!("{winner} can force a win"),
            ),
            Outcome::Draw => (
                "threw away a forced win".into(),
                format!("{} can no longer force a win", self.solver),
            ),
        };
        let still_to_come = match shown.turn() {
            None => None,
            Some(_) if shown == self.after => Some(self.left),
            Some(_) => shown.analyze(NODES_FOR_A_MOVE).proven(),
        };
        match still_to_come {
            Some(outcome) if outcome == self.left => {
                format!("After {played}, {what_is_left}. {UNDO_ADVICE}")
            }
            Some(_) => format!("Playing {played} {what_it_did}, but the reply was a mistake too."),
            None => format!("Playing {played} {what_it_did}. {UNDO_ADVICE}"),
        }
    }
}

/// The position that `game` starts from, if it has marks and leaves something to solve.
pub fn puzzle_of<G: Record>(game: G) -> Option<G> {
    let start = game.rewound();
    (has_a_position(game) && start.turn().is_some()).then_some(start)
}

pub fn has_a_position(game: impl Record) -> bool {
    game.rewound() != game.restarted(game.first_player())
}
