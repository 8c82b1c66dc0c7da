//! The larger games' strategies catch planted faults at proptest's default settings.

use proptest::strategy::Strategy;
use tictactoe_core::{Playable, Player, Record, mnk, strategies, ultimate};

use crate::support::classic::mark;
use crate::support::faulty_larger::*;
use crate::support::mnk::shape;
use crate::support::sampling::default_run;

const RUNS: u64 = 20;

/// Whether `referee` and the library disagree on any of the attempts.
fn differs<B: Playable>(
    mut referee: impl Referee,
    mut board: B,
    attempts: impl IntoIterator<Item = (Player, B::Move)>,
) -> bool {
    attempts.into_iter().any(|(player, place)| {
        let (row, col) = board.row_col(place);
        let next = board.play_as(player, place);
        board = next.unwrap_or(board);
        let ending = board
            .outcome()
            .map(|outcome| outcome.winner().map_or('=', mark));
        referee.try_move(mark(player), row, col) != next.is_ok() || referee.ending() != ending
    })
}

fn game_differs<G: Record>(referee: impl Referee, game: G) -> bool {
    let first = game.first_player();
    let players = [first, !first].into_iter().cycle();
    differs(
        referee,
        game.restarted(first).board(),
        players.zip(game.moves()),
    )
}

/// Checks that 19 of 20 runs fail, and that their cases typically shrink to `size` or less.
fn assert_caught<S: Strategy>(
    title: &str,
    strategy: S,
    fails: impl Fn(S::Value) -> bool,
    size_of: impl Fn(S::Value) -> usize,
    size: usize,
) {
    let cases = (0..RUNS).filter_map(|seed| default_run(&strategy, seed, &fails));
    let mut sizes = Vec::from_iter(cases.map(size_of));
    sizes.sort();
    assert!(
        sizes.len() as u64 >= RUNS - 1 && sizes[sizes.len() / 2] <= size,
        "{title}: {sizes:?}"
    );
}

/// Plants each fault that `size` allows. A shape with `k` of 1 or 2 allows few.
fn check_shape(size @ (width, height, k): (usize, usize, usize)) {
    use MnkFault::*;
    let (area, shortest_win) = (width * height, 2 * k - 1);
    let mut faults = vec![(MissesDraws, area), (CallsAWinOnTheLastCellADraw, area)];
    for (row, col) in [
        (0, 0),
        (0, width - 1),
        (height - 1, 0),
        (height - 1, width - 1),
    ] {
        faults.push((MissesLinesThrough(row, col), shortest_win));
    }
    if k <= width {
        faults.extend([0, height - 1].map(|row| (MissesLinesInRow(row), shortest_win)));
    }
    if k <= height {
        faults.extend([0, width - 1].map(|col| (MissesLinesInColumn(col), shortest_win)));
    }
    if k < width.max(height) {
        faults.push((MissesLongerLines, shortest_win + 2));
    }
    if width > 1 && height > 1 {
        faults.push((WrapsRows, shortest_win));
    }
    let games = strategies::mnk::game(shape(size));
    let fails = |fault, game: mnk::Game| {
        game_differs(FaultyMnk::new(fault, size, mark(game.first_player())), game)
    };
    assert_eq!(
        default_run(&games, 0, |game| fails(None, game)),
        Option::None
    );
    for (fault, moves) in faults {
        let title = format!("{size:?} {fault:?}");
        assert_caught(
            &title,
            &games,
            |game| fails(fault, game),
            |game| game.moves().len(),
            moves,
        );
    }
}

#[test]
fn games_catch_every_fault_in_gomoku() {
    check_shape((15, 15, 5));
}

#[test]
fn games_catch_every_fault_on_the_largest_board() {
    check_shape((19, 19, 5));
}

#[test]
fn games_catch_every_fault_on_other_shapes() {
    for size in [(7, 6, 4), (4, 13, 6), (5, 4, 3), (19, 1, 4)] {
        check_shape(size);
    }
}

#[test]
fn attempts_catch_faults_on_larger_boards() {
    for size @ (width, height, k) in [(15, 15, 5), (7, 4, 3)] {
        let attempts = strategies::mnk::attempts(shape(size), Player::O);
        let empty = mnk::Board::starting_with(shape(size), Player::O);
        let fails = |fault, attempts| differs(FaultyMnk::new(fault, size, 'O'), empty, attempts);
        assert_eq!(
            default_run(&attempts, 0, |list| fails(MnkFault::None, list)),
            None
        );
        for (fault, len) in [
            (MnkFault::PlaysOnAfterADraw, width * height + 1),
            (MnkFault::MissesLinesThrough(0, 0), 2 * k + 1),
        ] {
            let title = format!("{size:?} {fault:?}");
            assert_caught(
                &title,
                &attempts,
                |list| fails(fault, list),
                |list| list.len(),
                len,
            );
        }
    }
}

#[test]
fn games_and_attempts_catch_every_fault_in_ultimate() {
    use UltimateFault::*;
    let (games, attempts) = (
        strategies::ultimate::game(),
        strategies::ultimate::attempts(Player::X),
    );
    let game_fails = |fault, game: ultimate::Game| {
        game_differs(FaultyUltimate::new(fault, mark(game.first_player())), game)
    };
    let list_fails = |fault, list| {
        differs(
            FaultyUltimate::new(fault, 'X'),
            ultimate::Board::new(),
            list,
        )
    };
    assert!(default_run(&games, 0, |game| game_fails(None, game)).is_none());
    assert!(default_run(&attempts, 0, |list| list_fails(None, list)).is_none());
    // Three drawn grids take 27 moves, and more moves must lead to them.
    for (fault, moves) in [
        (EndsOnALineOfDrawnGrids, 55),
        (OffersOnlyTheFirstOpenGrid, 20),
    ] {
        let title = format!("{fault:?}");
        assert_caught(
            &title,
            &games,
            |game| game_fails(fault, game),
            |game| game.moves().len(),
            moves,
        );
    }
    for (fault, len) in [
        (PlaysOnAfterADraw, 70),
        (AcceptsAClosedGrid, 30),
        (OffersOnlyTheFirstOpenGrid, 20),
    ] {
        let title = format!("attempts, {fault:?}");
        assert_caught(
            &title,
            &attempts,
            |list| list_fails(fault, list),
            |list| list.len(),
            len,
        );
    }
}
