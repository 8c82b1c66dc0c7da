use std::collections::{BTreeSet, HashSet};

use tictactoe_core::ultimate::{Board, Game, Move, MoveError, MoveSet};
use tictactoe_core::{Outcome, Player, Square, SquareSet};

use crate::support::classic::{indices, mark, player};
use crate::support::games::{perft, until_enough};
use crate::support::iterators::assert_yields;
use crate::support::model::{self, EMPTY};
use crate::support::ultimate::*;
use crate::support::ultimate_model::{Place, Position};

fn refusal(at: Position, (grid, square): Place) -> Option<MoveError> {
    let place = move_at((grid, square));
    if let Some(outcome) = outcome_of(at.ending()) {
        Some(MoveError::GameOver { outcome })
    } else if at.playable().len() == 1 && at.playable() != [grid] {
        Some(MoveError::WrongGrid {
            grid: place.grid,
            expected: Square::ALL[at.playable()[0]],
        })
    } else if let Some(outcome) = outcome_of(at.grid_endings()[grid]) {
        Some(MoveError::ClosedGrid {
            grid: place.grid,
            outcome,
        })
    } else {
        let by = at.grids[grid][square];
        (by != EMPTY).then(|| MoveError::Occupied {
            place,
            by: player(by),
        })
    }
}

fn assert_describes(game: Game, at: Position) {
    let board = game.board();
    assert_eq!(game.outcome(), outcome_of(at.ending()), "{game}");
    assert_eq!(
        game.turn().map(mark),
        (at.ending() == EMPTY).then_some(at.mover)
    );
    assert_eq!(indices(board.playable_grids()), at.playable());
    assert_eq!(
        Square::ALL.map(|grid| board.grid_outcome(grid)),
        at.grid_endings().map(outcome_of)
    );
    let large = model::Position {
        cells: at.grid_endings(),
        first: 'X',
    };
    for side in Player::ALL {
        assert_eq!(indices(board.won_grids(side)), large.cells_with(mark(side)));
    }
    for side in Player::ALL {
        // The player who is waiting may be sent anywhere.
        let free_choice = Position {
            mover: mark(side),
            sent_to: None,
            ..at
        };
        let from = if mark(side) == at.mover {
            at
        } else {
            free_choice
        };
        let wins = from
            .moves()
            .into_iter()
            .filter(|&place| from.after(place).ending() == from.mover);
        assert!(
            board.winning_moves(side).iter().eq(wins.map(move_at)),
            "{game}"
        );
    }
    let lines: BTreeSet<_> = board
        .winning_lines()
        .map(|line| line.squares().map(Square::index))
        .collect();
    assert_eq!(
        Vec::from_iter(lines),
        [large.lines_of('X'), large.lines_of('O')].concat()
    );

    let (set, moves) = (
        game.legal_moves(),
        Vec::from_iter(at.moves().into_iter().map(move_at)),
    );
    assert_eq!((set.len(), set.is_empty()), (moves.len(), moves.is_empty()));
    assert!((0..=moves.len()).all(|n| set.nth(n) == moves.get(n).copied()));
    assert_eq!(set, MoveSet::from_iter(moves.iter().rev().copied()));
    for (grid, square) in (0..81).map(|n| (n / 9, n % 9)) {
        let place = move_at((grid, square));
        assert_eq!(board.get(place).map_or(EMPTY, mark), at.grids[grid][square]);
        assert_eq!(set.contains(place), moves.contains(&place));
        assert_eq!(
            board.play(place).err(),
            refusal(at, (grid, square)),
            "{game}"
        );
    }
}

#[test]
fn seeded_games_follow_the_model_to_every_kind_of_ending() {
    let mut endings = BTreeSet::new();
    until_enough(2000, |seed| {
        let steps = seeded_game(seed);
        let mut earlier = None;
        for &(at, game) in &steps {
            assert_describes(game, at);
            if let (Some(before), Some(place)) = (earlier, game.last_move()) {
                assert_eq!(Game::play_as(before, !player(at.mover), place), Ok(game));
            }
            assert_eq!(game.last_move().is_some(), earlier.is_some());
            assert_eq!(game.undo(), earlier.replace(game));
        }
        let (at, game) = steps[steps.len() - 1];
        assert_yields(
            game.boards(),
            &Vec::from_iter(steps.iter().map(|(_, game)| game.board())),
        );
        endings.insert((at.ending(), at.grid_endings().contains(&EMPTY)));
        endings.extend((game.board().winning_lines().len() > 1).then_some(('2', true)));
        seed >= 100 && endings.len() >= 6
    });
    // Each player wins with grids still open and with none; draws; and two lines at once.
    let expected = [
        ('X', true),
        ('X', false),
        ('O', true),
        ('O', false),
        ('=', false),
        ('2', true),
    ];
    assert_eq!(endings, expected.into());
}

/// Computed with OpenSpiel 2.0.2. Rules that leave won grids open give 4,017,888 at depth 6.
#[test]
fn the_tree_has_the_published_counts() {
    assert_eq!(
        perft(Board::new(), 6),
        [81, 720, 6336, 55_080, 473_256, 4_020_960]
    );
}

#[test]
fn closing_the_grid_that_the_move_names_frees_the_opponent() {
    let board = "b1 d1 c1 g1 a1".parse::<Game>().unwrap().board();
    assert_eq!(
        board.playable_grids(),
        SquareSet::FULL.without(Square::TopLeft)
    );
    let closed = MoveError::ClosedGrid {
        grid: Square::TopLeft,
        outcome: Outcome::Win(Player::X),
    };
    assert_eq!(board.play("a2".parse().unwrap()), Err(closed));
    assert_eq!(closed.to_string(), "grid 1 (a1 to c3) is closed (X wins)");
}

#[test]
fn every_grid_closed_with_no_line_is_a_draw_whoever_has_more() {
    let mut endings = (0..).map(|seed| seeded_game(seed).pop().unwrap());
    let is_uneven = |at: &Position| {
        at.grid_endings()
            .iter()
            .filter(|&&ending| ending == 'X')
            .count()
            == 5
    };
    let (at, game) = endings
        .find(|(at, _)| at.ending() == '=' && is_uneven(at))
        .unwrap();
    assert!(
        at.grids.as_flattened().contains(&EMPTY),
        "closed grids keep free squares"
    );
    assert_eq!(
        (game.outcome(), game.legal_moves().len()),
        (Some(Outcome::Draw), 0)
    );
}

#[test]
fn rows_and_columns_cross_the_grids() {
    for (row, (col, letter)) in
        (0..11).flat_map(|row| (0..).zip('a'..='k').map(move |col| (row, col)))
    {
        let (text, result) = (format!("{letter}{}", row + 1), Move::from_row_col(row, col));
        assert_eq!(
            (result.is_ok(), text.parse().ok()),
            (row < 9 && col < 9, result.ok())
        );
        if let Ok(place) = result {
            assert_eq!(
                place,
                move_at((row / 3 * 3 + col / 3, row % 3 * 3 + col % 3))
            );
            assert_eq!(
                (place.row(), place.col(), place.to_string()),
                (row, col, text)
            );
        }
    }
}

#[test]
fn move_sets_behave_like_ordered_sets() {
    let mut rng = fastrand::Rng::with_seed(1);
    for size in 0..150 {
        let mut random_move = || move_at((rng.usize(..9), rng.usize(..9)));
        let [a, b]: [BTreeSet<_>; 2] = [(); 2].map(|()| (0..size).map(|_| random_move()).collect());
        let set_of = |moves: &BTreeSet<Move>| MoveSet::from_iter(moves.iter().copied());
        let (x, y, one) = (set_of(&a), set_of(&b), random_move());
        let mut extended = x;
        extended.extend(y);
        for (set, expected) in [
            (x | y, &a | &b),
            (x & y, &a & &b),
            (x ^ y, &a ^ &b),
            (x - y, &a - &b),
            (extended, &a | &b),
            (x.with(one), &a | &[one].into()),
            (x.without(one), &a - &[one].into()),
            (MoveSet::from(one).without(one), BTreeSet::new()),
            (MoveSet::EMPTY, BTreeSet::new()),
        ] {
            assert_yields(set.iter(), &Vec::from_iter(expected.iter().copied()));
            assert_eq!(
                (set.len(), set.is_empty()),
                (expected.len(), expected.is_empty())
            );
            assert_eq!(
                (set, format!("{set:?}")),
                (set_of(&expected), format!("{expected:?}"))
            );
        }
    }
}

#[test]
fn boards_that_look_and_play_alike_are_equal() {
    let start = "h1 e1 f3 i8 i6 i9 i7 i1 h2 e5 e4 d3 c9 h9 e7 e3 e8 f4 i3 g7 a1 c1 g3 a8 b4 d1 \
        b2 f6 h8 f5 i5 g6 b7 e2 a6 c8 g4 a3 a9 a7 b1 b8 c4 i2 h5 b3 f8 e9 f9 g9 d7 c2";
    let [one, other] = ["h3 a2 a4", "a4 a2 h3"]
        .map(|end| format!("{start} {end}").parse::<Game>().unwrap().board());
    assert_eq!(one, other);
    assert_eq!(HashSet::from([one, other]).len(), 1);
    // Only one of them was sent to the last open grid, but both must play there.
    let errors = [one, other].map(|board| board.play("e5".parse().unwrap()).unwrap_err());
    assert!(matches!(errors[0], MoveError::WrongGrid { .. }) && errors[0] == errors[1]);
}

#[test]
fn boards_are_equal_just_when_the_model_sees_no_difference() {
    for seed in 0..100 {
        let steps = seeded_game(seed);
        let mut level = vec![steps[steps.len() - 6]];
        for _ in 0..4 {
            let after = |&(at, game): &(Position, Game)| {
                let moves = at.moves().into_iter();
                moves.map(move |place| (at.after(place), game.play(move_at(place)).unwrap()))
            };
            level = level.iter().flat_map(after).collect();
        }
        let looks = |at: &Position| (at.grids, at.playable());
        let by_model = HashSet::<_>::from_iter(level.iter().map(|(at, _)| looks(at)));
        let by_board = HashSet::<_>::from_iter(level.iter().map(|(_, game)| game.board()));
        assert_eq!(by_board.len(), by_model.len(), "seed {seed}");
    }
}

#[test]
fn a_move_is_debugged_as_its_text() {
    assert_eq!(format!("{0:?} {0:#?}", move_at((0, 5))), "c2 c2");
}
