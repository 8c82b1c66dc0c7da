//! How well and how fast the larger games' opponents play. See `benches/README.md`.

mod arena;
mod rivals;
mod timing;

use fastrand::Rng;
use tictactoe_core::{Level, Playable, mnk, ultimate};

use arena::{Opening, contest, level};

/// Runs the parts named on the command line, or all of them.
fn main() {
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    let parts: [(&str, fn()); 7] = [
        ("solver", timing::solver),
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
        ("figrid", || against_figrid(50)),
        ("figrid-slow", || against_figrid(150)),
    ];
    for (name, run) in parts {
        if named.is_empty() || named.iter().any(|arg| arg == name) {
            run();
        }
    }
}

fn against_figrid(milliseconds: u32) {
    let title = format!("Gomoku, perfect against figrid at {milliseconds} ms");
    match rivals::figrid(milliseconds) {
        Ok(figrid) => contest(&title, &gomoku_openings(), level(Level::Perfect), figrid),
        Err(error) => println!("{title}: not run, since pbrain-figrid did not start ({error})"),
    }
}

fn ladder<B: Playable>(game: &str, openings: &[Opening<B>]) {
    for pair in Level::ALL.windows(2) {
        contest(
            &format!("{game}, {} against {}", pair[1], pair[0]),
            openings,
            level(pair[1]),
            level(pair[0]),
        );
    }
}

fn gomoku_openings() -> Vec<Opening<mnk::Board>> {
    let is_central =
        |cell: &mnk::Cell| (4..11).contains(&cell.row()) && (4..11).contains(&cell.col());
    openings(mnk::Board::new(mnk::Shape::GOMOKU), is_central)
}

fn ultimate_openings() -> Vec<Opening<ultimate::Board>> {
    openings(ultimate::Board::new(), |_| true)
}

/// A hundred different openings of four random moves.
fn openings<B: Playable>(empty: B, is_wanted: impl Fn(&B::Move) -> bool) -> Vec<Opening<B>> {
    let (mut rng, mut openings) = (Rng::with_seed(1), Vec::<Opening<B>>::new());
    while openings.len() < 100 {
        let (mut board, mut moves) = (empty, Vec::new());
        for _ in 0..4 {
            let choices: Vec<B::Move> =
                board.legal_moves().into_iter().filter(&is_wanted).collect();
            let place = rng.choice(choices).unwrap();
            board = board.play(place).unwrap();
            moves.push(place);
        }
        if openings.iter().all(|other| other.board != board) {
            openings.push(Opening { board, moves });
        }
    }
    openings
}
