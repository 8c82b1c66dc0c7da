//! What a puzzle asks of the person who solves it. Nothing is said that a search has not proved.

use tictactoe_core::{Outcome, Player, Record};

use crate::hint;

/// With the computer's reply on top, judging a move takes no longer than a hint.
const NODES_FOR_A_MOVE: u32 = hint::NODES / 2;

/// What the side to move can reach from a position, against the best defence.
pub struct Aim {
    solver: Player,
    outcome: Outcome,
    /// How many moves the game had when the aim was proved to be out of reach.
    missed_at: Option<usize>,
}

impl Aim {
    /// `None` if the search proves nothing about the `puzzle`.
    pub fn of(puzzle: impl Record) -> Option<Self> {
        Some(Self {
            solver: puzzle.turn()?,
            outcome: puzzle.analyze(hint::NODES).proven()?,
            missed_at: None,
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

    /// A warning, if one move of the solver's led from `before` to `game`, and is the first that
    /// is proved to miss the aim.
    pub fn judge<G: Record>(&mut self, before: G, game: G) -> Option<String> {
        let (solver, moves) = (self.solver, game.moves().len());
        let is_solvers_move = before.turn() == Some(solver) && game.undo() == Some(before);
        let played = game.last_move().filter(|_| is_solvers_move)?;
        if self.outcome == Outcome::Win(!solver) {
            // No move can make a lost puzzle worse, so none is searched.
            return None;
        }
        // An earlier miss no longer counts once it is taken back.
        self.missed_at = self.missed_at.filter(|&missed_at| missed_at < moves);
        let outcome = game.analyze(NODES_FOR_A_MOVE).proven()?;
        if self.worth(outcome) >= self.worth(self.outcome) {
            // A weak defence may have given the aim back.
            self.missed_at = None;
            return None;
        } else if self.missed_at.is_some() {
            return None;
        }
        self.missed_at = Some(moves);
        let what_is_left = match outcome {
            Outcome::Win(winner) => format!("{winner} can force a win"),
            Outcome::Draw => format!("{solver} can no longer force a win"),
        };
        Some(format!(
            "After {played}, {what_is_left}. Type undo to take that move back."
        ))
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

/// The position that `game` starts from, if it has marks and leaves something to solve.
pub fn puzzle_of<G: Record>(game: G) -> Option<G> {
    let start = game.rewound();
    (has_a_position(game) && start.turn().is_some()).then_some(start)
}

pub fn has_a_position(game: impl Record) -> bool {
    game.rewound() != game.restarted(game.first_player())
}
