//! What it costs to review a game.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tictactoe_core::{Level, Playable, Player, Record, mnk};

use crate::arena::level;

/// The budget that the manual starts with.
const NODES: u32 = 60_000;

/// X is lost here, and only trying each of its moves proves that.
const LOST: &str = "19x19 k=5 k8 l11 i11 i10 l8 m8 k9 j10 k10 k11 k7 k6 m9 j6 o11 n10 n9 l9 l12 \
    l6 m6 h6 i6 j7";

/// Both sides then play far from the threat, so that it has to be proved again and again.
const FAR_AWAY: &str = "a1 s19 a19 s1 a4 s16 a16 s4 d1 p19 d19 p1";

/// Every level plays every level, from an opening of its own.
pub fn cost<G: Record>(title: &str, openings: &[G]) {
    let pairs = Level::ALL.map(|x| Level::ALL.map(|o| (x, o))).concat();
    let starts = openings.iter().zip(pairs);
    let games = Vec::from_iter(starts.map(|(&opening, (x, o))| play_out(opening, x, o)));
    time_reviews(title, &games);
}

pub fn cost_of_slow_moves() {
    let game: mnk::Game = format!("{LOST} {FAR_AWAY}").parse().unwrap();
    time_reviews("19x19, built to be slow", &[game]);
}

/// Times `review_backwards` beside one `analyze` of each board.
fn time_reviews<G: Record>(title: &str, games: &[G]) {
    let (mut reviewing, mut analysing) = (Duration::ZERO, Duration::ZERO);
    let (mut worst_ratio, mut slowest_move) = (0.0_f64, Duration::ZERO);
    for game in games {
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
        reviewing / games.len() as u32,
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
