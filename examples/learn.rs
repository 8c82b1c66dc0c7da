//! Learns the game by playing itself, then meets each level. `cargo run --example learn`
//!
//! It keeps a value for each board: how the game tends to end for the player who
//! just moved. `canonical` lets eight symmetric boards share one, and `index` finds it.

use std::io::{self, ErrorKind, Write};

use fastrand::Rng;
use tictactoe_core::{Board, Level, Outcome, Player};

const TRAINING_GAMES: u32 = 20_000;
const TEST_GAMES: u32 = 1000;
/// How often a training move is random.
const CURIOSITY: f32 = 0.5;
/// How far one lesson moves a value.
const RATE: f32 = 0.5;
/// Below 1, so that a sooner win is worth more.
const DISCOUNT: f32 = 0.9;

struct Learner {
    values: Vec<f32>,
}

impl Learner {
    fn value(&self, board: Board) -> f32 {
        match board.outcome() {
            Some(Outcome::Win(_)) => 1.0,
            Some(Outcome::Draw) => 0.0,
            None => self.values[slot(board)],
        }
    }

    /// The board after its favourite move, or `None` once the game is over.
    fn reply(&self, board: Board) -> Option<Board> {
        let boards = board
            .legal_moves()
            .iter()
            .flat_map(|square| board.play(square));
        boards.max_by(|&a, &b| self.value(a).total_cmp(&self.value(b)))
    }

    fn train(&mut self, rng: &mut Rng) {
        let mut board = Board::new();
        while let Some(best) = self.reply(board) {
            // The best reply is as bad for the last mover as it is good for the next.
            let lesson = -DISCOUNT * self.value(best);
            self.values[slot(board)] += RATE * (lesson - self.value(board));
            board = if rng.f32() < CURIOSITY {
                reply_of(Level::Random, board, rng).unwrap_or(best)
            } else {
                best
            };
        }
    }

    /// Plays one game as `side`, and tells who won.
    fn meet(&self, level: Level, side: Player, rng: &mut Rng) -> Option<Player> {
        let mut board = Board::new();
        while let Some(mover) = board.turn() {
            board = if mover == side {
                self.reply(board)
            } else {
                reply_of(level, board, rng)
            }?;
        }
        board.outcome()?.winner()
    }
}

fn slot(board: Board) -> usize {
    board.canonical().0.index()
}

fn reply_of(level: Level, board: Board, rng: &mut Rng) -> Option<Board> {
    board.play(rng.choice(board.candidates(level))?).ok()
}

fn main() -> io::Result<()> {
    let mut rng = Rng::with_seed(1);
    let mut learner = Learner {
        values: vec![0.0; Board::COUNT],
    };
    for _ in 0..TRAINING_GAMES {
        learner.train(&mut rng);
    }
    match report(&learner, &mut rng) {
        // The reader has seen enough, as with `| head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Prints how the learner fares against each level.
fn report(learner: &Learner, rng: &mut Rng) -> io::Result<()> {
    let mut output = io::stdout();
    writeln!(
        output,
        "After {TRAINING_GAMES} games against itself, playing X and O in turn:"
    )?;
    for level in Level::ALL {
        let (mut wins, mut draws, mut losses) = (0, 0, 0);
        for side in Player::ALL.into_iter().cycle().take(TEST_GAMES as usize) {
            match learner.meet(level, side, rng) {
                Some(winner) if winner == side => wins += 1,
                Some(_) => losses += 1,
                None => draws += 1,
            }
        }
        writeln!(
            output,
            "{level:8} {wins:4} won {draws:5} drawn {losses:4} lost"
        )?;
    }
    Ok(())
}
