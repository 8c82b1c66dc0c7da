//! How long the solver, `analyze` and `Perfect` take.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe_core::mnk::{Board, Game, Shape};
use tictactoe_core::{Level, Outcome, Playable, Player, ultimate};

/// Proves the published values, each with the least power of two nodes that is enough.
pub fn solver() {
    let (win, draw) = (Outcome::Win(Player::X), Outcome::Draw);
    let mut memory = vec![0; 1 << 21];
    for (width, height, k, value) in [
        (4, 3, 3, win),
        (4, 4, 3, win),
        (4, 4, 4, draw),
        (5, 4, 4, draw),
        (5, 5, 4, draw),
        (6, 5, 4, win),
        (6, 6, 5, draw),
    ] {
        let board = Board::new(Shape::new(width, height, k).unwrap());
        let mut budgets = (0..=20).map(|power| 1 << power);
        let nodes = budgets
            .find(|&nodes| board.solve(nodes, &mut memory).is_some())
            .unwrap();
        // With this budget it clears only the memory that it has a use for.
        let time = median_time(|| assert_eq!(board.solve(nodes, &mut memory), Some(value)));
        println!(
            "{}: {value} in {time:.1?}, within {nodes} nodes",
            board.shape()
        );
    }
}

/// Times a million nodes on positions that they do not prove.
pub fn analysis() {
    fn time(game: impl Playable) {
        let time = median_time(|| assert_eq!(game.analyze(1_000_000).proven(), None));
        println!("{game}: a million nodes take {time:.1?}");
    }
    time("15x15 k=5 h8 i9 i7 g9".parse::<Game>().unwrap());
    time("e5 d4 a1 b2".parse::<ultimate::Game>().unwrap());
}

/// How long after a deadline `analyze_until` returns, in positions that it does not prove.
pub fn deadlines(title: &str, openings: &[impl Playable]) {
    let mut rng = Rng::with_seed(1);
    let mut delays = Vec::new();
    for &opening in openings {
        let mut position = opening;
        for _ in 0..rng.usize(..30) {
            let place = rng.choice(position.candidates(Level::Hard));
            position = place.map_or(position, |place| position.play(place).unwrap());
        }
        for millis in [1, 10, 100] {
            let deadline = Instant::now() + Duration::from_millis(millis);
            if position
                .analyze_until(|| Instant::now() >= deadline)
                .proven()
                .is_none()
            {
                delays.push(deadline.elapsed());
            }
        }
    }
    delays.sort();
    let (median, longest) = (delays[delays.len() / 2], delays[delays.len() - 1]);
    println!(
        "{title}: of {} searches, the median is {median:.1?} late, and the latest {longest:.1?}",
        delays.len()
    );
}

fn median_time(mut work: impl FnMut()) -> Duration {
    let mut times = [(); 5].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    times[2]
}

/// Hunts for the positions that take `Perfect` longest.
pub fn slowest_moves() {
    slowest("Ultimate", [ultimate::Board::new(); 8]);
    for k in [3, 4, 5, 6, 7, 8, 10, 12, 15, 19] {
        slowest(
            &format!("19x19 k={k}"),
            [Board::new(Shape::new(19, 19, k).unwrap()); 4],
        );
    }
    let sizes = (1..=16).flat_map(|width| (1..=16 / width).map(move |height| (width, height)));
    let small =
        sizes.flat_map(|(width, height)| (1..=16).flat_map(move |k| Shape::new(width, height, k)));
    slowest(
        "Up to 16 cells",
        small.flat_map(|shape| [Board::new(shape); 8]),
    );
}

/// Plays a game from each of `boards`, with each of the levels below `Perfect` in turn.
fn slowest<B: Playable>(title: &str, boards: impl IntoIterator<Item = B>) {
    let mut rng = Rng::with_seed(1);
    let mut longest = Duration::ZERO;
    for (mut board, &level) in boards.into_iter().zip(Level::ALL[..4].iter().cycle()) {
        for ply in 0.. {
            let time = || {
                let start = Instant::now();
                black_box(board.candidates(Level::Perfect));
                start.elapsed()
            };
            // A new record is timed again, to tell it from a pause of the machine.
            if (ply < 40 || ply % 9 == 0) && time() > longest {
                longest = longest.max(time().min(time()));
            }
            let Some(place) = rng.choice(board.candidates(level)) else {
                break;
            };
            board = board.play(place).unwrap();
        }
    }
    println!("{title}: the slowest move takes {longest:.1?}");
}
