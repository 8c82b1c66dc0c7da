//! What it costs to review a game.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tictactoe_core::{Level, Playable, Player, Record};

use crate::arena::level;

/// The budget that the manual starts with.
const NODES: u32 = 60_000;

/// Times `review_backwards` beside one `analyze` of each board. Every level plays every
/// level, from an opening of its own.
pub fn cost<G: Record>(title: &str, openings: &[G]) {
    let pairs = Level::ALL.map(|x| Level::ALL.map(|o| (x, o))).concat();
    let (mut reviewing, mut analysing) = (Duration::ZERO, Duration::ZERO);
    let (mut worst_ratio, mut slowest_move) = (0.0_f64, Duration::ZERO);
    for (&opening, &(x, o)) in openings.iter().zip(&pairs) {
        let game = play_out(opening, x, o);
        let steps = time_each(game.review_backwards(NODES));
        let boards = time_each(game.boards().map(|board| board.analyze(NODES)));
        let review: Duration = steps.iter().sum();
        let analysis: Duration = boards.iter().sum();
        reviewing += review;
        analysing += analysis;
        worst_ratio = worst_ratio.max(review.div_duration_f64(analysis));
        slowest_move = steps.into_iter().fold(slowest_move, Duration::max);
    }
    println!(
        "{title}: a game takes {:.1?}, {:.1} times its analyses and at worst {worst_ratio:.1}; \
         the slowest move takes {slowest_move:.1?}",
        reviewing / pairs.len() as u32,
        reviewing.div_duration_f64(analysing),
    );
}

fn play_out<G: Record>(mut game: G, x: Level, o: Level) -> G {
    let (mut x, mut o) = (level(x), level(o));
    while let Some(mover) = game.turn() {
        let place = if mover == Player::X { x(game) } else { o(game) };
        game = game.play(place).unwrap();
    }
    game
}

/// How long each item takes to come.
fn time_each(items: impl Iterator) -> Vec<Duration> {
    let (mut times, mut start) = (Vec::new(), Instant::now());
    for item in items {
        black_box(item);
        times.push(start.elapsed());
        start = Instant::now();
    }
    times
}
