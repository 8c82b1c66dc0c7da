//! How well and how fast the larger games' opponents play. See `benches/README.md`.

mod arena;
mod reviews;
mod rivals;
mod timing;

use fastrand::Rng;
use tictactoe_core::{Level, Record, mnk, ultimate};

use arena::{contest, level};

/// Runs the parts named on the command line, or all of them.
fn main() {
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    let parts: [(&str, fn()); 8] = [
        ("solver", timing::solver),
        ("analysis", timing::analysis),
        ("deadlines", || {
            timing::deadlines("Gomoku", &gomoku_openings());
            timing::deadlines("Ultimate", &ultimate_openings());
        }),
        ("reviews", || {
            reviews::cost("Gomoku", &gomoku_openings());
            reviews::cost("Ultimate", &ultimate_openings());
            reviews::cost_of_slow_moves();
        }),
        ("slowest", timing::slowest_moves),
        ("levels", || {
            ladder("Gomoku", &gomoku_openings());
            ladder("Ultimate", &ultimate_openings());
        }),
        ("mcts", || {
            contest(
                "Ultimate, perfect against MCTSBot",
                &ultimate_openings(),
                level(Level::Perfect),
                rivals::mcts(),
            )
        }),
        ("greedy", || {
            contest(
                "Gomoku, perfect against open fives",
                &gomoku_openings(),
                level(Level::Perfect),
                rivals::open_fives(),
            )
        }),
    ];
    for (name, run) in parts {
        if named.is_empty() || named.iter().any(|arg| arg == name) {
            run();
        }
    }
}

fn ladder<G: Record>(game: &str, openings: &[G]) {
    for pair in Level::ALL.windows(2) {
        contest(
            &format!("{game}, {} against {}", pair[1], pair[0]),
            openings,
            level(pair[1]),
            level(pair[0]),
        );
    }
}

fn gomoku_openings() -> Vec<mnk::Game> {
    let is_central =
        |cell: &mnk::Cell| (4..11).contains(&cell.row()) && (4..11).contains(&cell.col());
    openings(mnk::Game::new(mnk::Shape::GOMOKU), is_central)
}

fn ultimate_openings() -> Vec<ultimate::Game> {
    openings(ultimate::Game::new(), |_| true)
}

/// A hundred different openings of four random moves.
fn openings<G: Record>(start: G, is_wanted: impl Fn(&G::Move) -> bool) -> Vec<G> {
    let (mut rng, mut openings) = (Rng::with_seed(1), Vec::<G>::new());
    while openings.len() < 100 {
        let mut game = start;
        for _ in 0..4 {
            let choices: Vec<G::Move> = game.legal_moves().into_iter().filter(&is_wanted).collect();
            game = game.play(rng.choice(choices).unwrap()).unwrap();
        }
        if openings.iter().all(|other| other.board() != game.board()) {
            openings.push(game);
        }
    }
    openings
}
