//! Every proof on these boards rests on `OpenLines`, which the public API does not show.

use fastrand::Rng;

use super::OpenLines;
use crate::mnk::geometry::{CellSet, Shape};
use crate::mnk::rules::Board;
use crate::player::Player;
use crate::search::hash_of_mark;

fn weight(marks: usize) -> i32 {
    1 + 7 * (marks * marks) as i32
}

/// The marks on each line that is open. Those on the others mean nothing.
fn open_counts(lines: &OpenLines) -> impl Iterator<Item = Option<[u8; 2]>> {
    let counts = lines.marks.as_flattened().iter();
    counts.map(|&marks| marks.contains(&0).then_some(marks))
}

/// Checks `lines`, which started on `start`, against those built afresh for `board`.
fn assert_like_fresh(lines: &OpenLines, start: Board, board: Board) {
    OpenLines::of(board, weight, |fresh| {
        assert!(open_counts(lines).eq(open_counts(fresh)), "{board}");
        assert_eq!(lines.worth, fresh.worth, "{board}");
        assert_eq!(
            (lines.total, lines.mover),
            (fresh.total, fresh.mover),
            "{board}"
        );
        assert_eq!(
            (lines.free, lines.near_marks),
            (fresh.free, fresh.near_marks),
            "{board}"
        );
        for player in Player::ALL {
            let near_wins = |lines: &OpenLines| -> [CellSet; 4] {
                [
                    lines.wins(player),
                    lines.forks(player),
                    lines.fours(player),
                    lines.threes(player),
                ]
            };
            assert_eq!(near_wins(lines), near_wins(fresh), "{board}");
        }
    });
    let mut hash = 0;
    for player in Player::ALL {
        // The board finds these in another way, without counting lines.
        assert_eq!(lines.wins(player), board.winning_moves(player), "{board}");
        if lines.wins(player).is_empty() {
            assert_eq!(lines.forks(player), board.forks(player), "{board}");
        }
        for cell in board.marks(player) - start.marks(player) {
            hash ^= hash_of_mark(cell.index(), player);
        }
    }
    assert_eq!(lines.hash, hash, "{board}");
}

/// Makes random moves and takes them back, until the `moves_left` are used up.
fn wander(
    lines: &mut OpenLines,
    start: Board,
    board: Board,
    moves_left: &mut usize,
    rng: &mut Rng,
) {
    assert_like_fresh(lines, start, board);
    while *moves_left > 0 && rng.usize(..5) < 3 {
        *moves_left -= 1;
        let quiet = board.legal_moves() - board.winning_moves(board.mover());
        let near = quiet & lines.near_marks;
        let Some(cell) = rng.choice(if near.is_empty() { quiet } else { near }) else {
            return;
        };
        let next = board.play(cell).unwrap();
        if next.turn().is_some() {
            lines.with_mark(cell, |lines| wander(lines, start, next, moves_left, rng));
            assert_like_fresh(lines, start, board);
        }
    }
}

#[test]
fn after_moves_and_take_backs_the_lines_are_like_fresh_ones() {
    let mut rng = Rng::with_seed(1);
    let sizes = [
        (15, 15, 5),
        (19, 19, 5),
        (7, 6, 4),
        (19, 2, 3),
        (3, 19, 4),
        (4, 4, 2),
        (19, 19, 19),
    ];
    for (width, height, k) in sizes {
        let mut start = Board::new(Shape::new(width, height, k).unwrap());
        while start.turn().is_some() {
            OpenLines::of(start, weight, |lines| {
                wander(lines, start, start, &mut 40, &mut rng)
            });
            start = start
                .play(rng.choice(start.legal_moves()).unwrap())
                .unwrap();
        }
    }
}
