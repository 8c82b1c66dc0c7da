//! Promises that only the compiler can check.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use tictactoe_core::*;

fn value<T: Copy + Eq + Hash + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn error<T: Error + Copy + Eq + Hash + Send + Sync + 'static>() {}

#[test]
fn types_are_plain_values_and_a_board_is_four_bytes() {
    value::<(
        Player,
        Square,
        SquareSet,
        Line,
        Outcome,
        Board,
        Game,
        Location,
    )>();
    value::<(Evaluation, Level, Symmetry, Analysis<SquareSet>)>();
    value::<(Review<Square>, Review<mnk::Cell>, Mistake)>();
    error::<SquareError>();
    error::<ParseLevelError>();
    error::<MoveError>();
    error::<PositionError>();
    error::<ParsePlayerError>();
    error::<ParseSquareError>();
    error::<ParseBoardError>();
    error::<layout::LayoutError>();
    error::<ParseGameError>();
    value::<(mnk::Shape, mnk::Cell, mnk::CellSet, mnk::Board, mnk::Game)>();
    value::<(
        ultimate::Move,
        ultimate::MoveSet,
        ultimate::Board,
        ultimate::Game,
    )>();
    error::<mnk::ShapeError>();
    error::<mnk::CellError>();
    error::<mnk::MoveError>();
    error::<mnk::PositionError>();
    error::<mnk::ParseShapeError>();
    error::<mnk::ParseCellError>();
    error::<mnk::ParseBoardError>();
    error::<mnk::ParseGameError>();
    error::<ultimate::RowColError>();
    error::<ultimate::MoveError>();
    error::<ultimate::ParseMoveError>();
    error::<ultimate::ParseGameError>();
    value::<(dynamic::Kind, dynamic::Board, dynamic::Game)>();
    error::<dynamic::MoveError>();
    error::<dynamic::ParseKindError>();
    error::<dynamic::ParseGameError>();
    error::<dynamic::PuzzleError>();
    assert_eq!(size_of::<Board>(), 4);
}

#[test]
fn a_const_board_or_game_of_ultimate_is_a_pattern() {
    const BOARD: ultimate::Board = ultimate::Board::new();
    const GAME: ultimate::Game = ultimate::Game::new();
    let game: ultimate::Game = "e5".parse().unwrap();
    assert!(!matches!(game.board(), BOARD) && matches!(game.undo(), Some(GAME)));
}

// What is promised to be `const`.
const _: () = {
    let Ok(board) = Board::starting_with(Player::O).play(Square::Center) else {
        panic!("the center is free");
    };
    assert!(matches!(board.turn(), Some(Player::X)) && board.outcome().is_none());
    let moves = board.legal_moves();
    assert!(moves.len() == 8 && !moves.is_empty() && !moves.contains(Square::Center));
    assert!(matches!(moves.nth(4), Some(Square::Right)) && moves.has_line());
    assert!(
        Board::new()
            .legal_moves()
            .without(Square::Top)
            .with(Square::Top)
            .len()
            == 9
    );
};
