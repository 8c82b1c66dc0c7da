use tictactoe_core::{Line, Player, Square, SquareSet};

use crate::support::classic::{every_set, indices};
use crate::support::iterators::assert_yields;
use crate::support::model;

#[test]
fn each_player_is_the_opponent_of_the_other() {
    assert_eq!([Player::X.other(), !Player::X], [Player::O; 2]);
    assert_eq!([Player::O.other(), !Player::O], [Player::X; 2]);
}

#[test]
fn squares_are_counted_in_reading_order() {
    use Square::*;
    let rows = [
        [TopLeft, Top, TopRight],
        [Left, Center, Right],
        [BottomLeft, Bottom, BottomRight],
    ];
    assert_eq!(Square::ALL, rows.as_flattened());
    assert!(Square::ALL.is_sorted());
    for (row, squares) in rows.into_iter().enumerate() {
        for (col, square) in squares.into_iter().enumerate() {
            let (index, number) = (3 * row + col, (3 * row + col + 1) as u8);
            assert_eq!((square.row(), square.col()), (row, col));
            assert_eq!((square.index(), square.number()), (index, number));
            assert_eq!(Square::from_row_col(row, col), Ok(square));
            assert_eq!(Square::from_index(index), Ok(square));
            assert_eq!(Square::from_number(number), Ok(square));
        }
    }
}

#[test]
fn numbers_off_the_board_are_refused_by_name() {
    for number in (10..=u8::MAX).chain([0]) {
        assert_eq!(
            Square::from_number(number).unwrap_err().to_string(),
            format!("there is no square {number}: squares are numbered 1 to 9")
        );
    }
    for index in [9, 256, usize::MAX] {
        assert_eq!(
            Square::from_index(index).unwrap_err().to_string(),
            format!("there is no square at index {index}: indices run from 0 to 8")
        );
    }
    for (row, col) in [(0, 3), (3, 0), (usize::MAX, 1), (1, usize::MAX)] {
        assert_eq!(
            Square::from_row_col(row, col).unwrap_err().to_string(),
            format!("there is no square at row {row}, column {col}: both run from 0 to 2")
        );
    }
}

#[test]
fn every_set_answers_as_a_list_would() {
    assert_eq!(indices(SquareSet::EMPTY), [0usize; 0]);
    assert_eq!(indices(SquareSet::FULL), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
    for (set, members) in every_set() {
        let squares: Vec<_> = members.iter().map(|&index| Square::ALL[index]).collect();
        assert_yields(set.into_iter(), &squares);
        assert_eq!(
            (set.len(), set.is_empty()),
            (squares.len(), squares.is_empty())
        );
        for n in (0..20).chain([256, usize::MAX]) {
            assert_eq!(set.nth(n), squares.get(n).copied());
        }
        let those = |keep: &dyn Fn(usize) -> bool| (0..9).filter(|&i| keep(i)).collect::<Vec<_>>();
        assert_eq!(indices(!set), those(&|i| !members.contains(&i)));
        assert_eq!(!set, SquareSet::FULL - set);
        for (at, square) in Square::ALL.into_iter().enumerate() {
            assert_eq!(set.contains(square), members.contains(&at));
            assert_eq!(
                indices(set.with(square)),
                those(&|i| members.contains(&i) || i == at)
            );
            assert_eq!(
                indices(set.without(square)),
                those(&|i| members.contains(&i) && i != at)
            );
        }
    }
}

#[test]
fn operators_follow_their_truth_tables_on_every_pair_of_sets() {
    let sets: Vec<_> = every_set().map(|(set, _)| set).collect();
    // `every_set` counts in binary, so integers are the model.
    for (i, &a) in sets.iter().enumerate() {
        for (j, &b) in sets.iter().enumerate() {
            let expected = [sets[i | j], sets[i & j], sets[i ^ j], sets[i & !j]];
            assert_eq!([a | b, a & b, a ^ b, a - b], expected);
            let mut assigned = [a; 4];
            assigned[0] |= b;
            assigned[1] &= b;
            assigned[2] ^= b;
            assigned[3] -= b;
            assert_eq!(assigned, expected);
        }
    }
}

#[test]
fn the_lines_are_the_eight_straight_ones_in_the_documented_order() {
    let mut lines = Line::ALL.map(|line| line.squares().map(Square::index));
    assert_eq!(
        lines.map(|[start, _, end]| (start, end)),
        [
            (0, 2),
            (3, 5),
            (6, 8),
            (0, 6),
            (1, 7),
            (2, 8),
            (0, 8),
            (2, 6)
        ]
    );
    assert_eq!(
        Line::ALL.map(|line| indices(line.into())),
        lines.map(Vec::from)
    );
    lines.sort();
    assert_eq!(model::lines(), lines);
}

#[test]
fn every_set_finds_the_lines_it_holds() {
    for (set, members) in every_set() {
        let is_held = |line: &Line| line.squares().iter().all(|s| members.contains(&s.index()));
        let held: Vec<_> = Line::ALL.into_iter().filter(is_held).collect();
        assert_yields(set.lines(), &held);
        assert_eq!(set.has_line(), !held.is_empty());
    }
}

#[test]
fn sets_iterate_extend_and_become_planes() {
    assert_eq!(Player::ALL, [Player::X, Player::O]);
    for (set, members) in every_set() {
        assert!(set.iter().map(Square::index).eq(members.iter().copied()));
        assert_eq!(
            <[bool; 9]>::from(set),
            std::array::from_fn(|index| members.contains(&index))
        );
        let mut extended = SquareSet::from(Square::Top);
        extended.extend(set);
        let expected: Vec<_> = (0..9)
            .filter(|index| *index == 1 || members.contains(index))
            .collect();
        assert_eq!(indices(extended), expected);
    }
}
