//! However a board is printed, it is read as itself or refused.

use fastrand::Rng;
use tictactoe_core::mnk::Board;

use super::import;
use crate::support::classic::player;
use crate::support::mix::{Choice, Mix};
use crate::support::mnk::{board_of, shape};
use crate::support::mnk_model::Position;
use crate::support::model::EMPTY;
use crate::support::print::{classic_positions, seeded_positions};

/// How many texts were read right, and how many were refused.
#[derive(Debug, Default)]
struct Counts {
    right: usize,
    refused: usize,
}

impl Counts {
    /// Any other board must be a twin, which has the very same print.
    fn add(&mut self, read: Option<Board>, at: &Position, mix: Mix) {
        match read {
            None => self.refused += 1,
            Some(board) if Ok(board) == board_of(at) => self.right += 1,
            Some(board) => {
                let text = mix.print(at);
                assert!(
                    mix.has_twin(at, &position_of(board, at)),
                    "{text:?} gave {board}"
                );
            }
        }
    }
}

fn position_of(board: Board, like: &Position) -> Position {
    let text = board.to_string().replace('.', &EMPTY.to_string());
    let rows = text.split(' ').next().unwrap().split('/');
    let rows = rows.map(|row| row.chars().collect()).collect();
    Position { rows, ..*like }
}

/// Half are 3×3 boards. Those with few marks are the easiest to shift, so they come more often.
fn seeded_prints() -> impl Iterator<Item = (Position, Mix)> {
    let mut classic = classic_positions();
    classic.sort_by_key(|at| (at.rows.clone(), at.first));
    let mut sparse = classic.clone();
    sparse.retain(|at| at.places_with(EMPTY).len() >= 5);
    let pools = [
        classic,
        sparse,
        seeded_positions(3, 500),
        seeded_positions(1, 500),
    ];
    let mut rng = Rng::with_seed(1);
    (0..30_000).map(move |_| {
        let pool = rng.choice(&pools).unwrap();
        (rng.choice(pool).unwrap().clone(), Mix::drawn(&mut rng))
    })
}

#[test]
fn no_print_is_misread_with_its_shape() {
    let mut counts = Counts::default();
    for (at, mix) in seeded_prints() {
        counts.add(import(&mix.print(&at), &at).ok(), &at, mix);
    }
    assert!(counts.right > 20_000, "{counts:?}");
}

#[test]
fn no_print_is_misread_without_a_shape() {
    let mut counts = Counts::default();
    for (at, mix) in seeded_prints() {
        let text = mix.print(&at);
        let gap = if text.ends_with(['\n', '\r']) {
            ""
        } else {
            " "
        };
        let text = format!("{text}{gap}k={} first={}", at.k, at.first);
        counts.add(text.parse().ok(), &at, mix);
    }
    assert!(counts.right > 3_000, "{counts:?}");
}

#[test]
fn no_print_with_dots_is_misread_with_another_shape() {
    let (mut counts, mut rng) = (Counts::default(), Rng::with_seed(1));
    for (at, mix) in seeded_prints() {
        if &mix[Choice::Empty] != "." || at.places_with(EMPTY).is_empty() {
            continue;
        }
        let (text, own) = (mix.print(&at), (at.rows[0].len(), at.rows.len()));
        let [any_width, any_height] = [own.0, own.1].map(|side| rng.usize(1..=(side + 2).min(19)));
        for (width, height) in [
            (3, 3),
            (own.1, own.0),
            (any_width, own.1),
            (own.0, any_height),
        ] {
            if (width, height) != own {
                let shape = shape((width, height, at.k.min(width.max(height))));
                counts.add(
                    Board::from_text(shape, &text, player(at.first)).ok(),
                    &at,
                    mix,
                );
            }
        }
    }
    assert!(counts.refused > 10_000, "{counts:?}");
}
