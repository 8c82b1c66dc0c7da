use fastrand::Rng;
use tictactoe_core::layout::LayoutError;
use tictactoe_core::mnk::*;
use tictactoe_core::{Outcome, Player};

use crate::support::mnk::*;
use crate::support::refusals::{assert_refused, at};

#[test]
fn the_stored_forms_never_change() {
    let by_x = Game::new(shape((4, 3, 3)))
        .play(cell((1, 1)))
        .unwrap()
        .play(cell((0, 0)))
        .unwrap();
    let by_o = Game::starting_with(shape((1, 2, 2)), Player::O)
        .play(cell((1, 0)))
        .unwrap();
    for (game, moves, compact, grid) in [
        (
            by_x,
            "4x3 k=3 b2 a1",
            "O.../.X../.... k=3",
            "   a b c d\n 1 O . . .\n 2 . X . .\n 3 . . . .\nk=3",
        ),
        (
            by_o,
            "1x2 k=2 a2 first=O",
            "./O k=2 first=O",
            "   a\n 1 .\n 2 O\nk=2 first=O",
        ),
    ] {
        let board = game.board();
        assert_eq!(
            [format!("{game}"), format!("{board}"), format!("{board:#}")],
            [moves, compact, grid]
        );
        assert_eq!(
            (moves.parse(), compact.parse(), grid.parse()),
            (Ok(game), Ok(board), Ok(board))
        );
    }
    assert_eq!(Game::new(Shape::GOMOKU).to_string(), "15x15 k=5");
    assert_eq!(
        format!("{:>4}|{:10}|{by_o:?}", cell((1, 2)), Shape::GOMOKU),
        r#"  c2|15x15 k=5 |Game("1x2 k=2 a2 first=O")"#
    );
}

#[test]
fn a_full_game_on_the_largest_board_reads_back() {
    let mut rng = Rng::with_seed(1);
    let mut game = Game::starting_with(shape((19, 19, 19)), Player::O);
    while let Some(cell) = rng.choice(game.legal_moves()) {
        game = game.play(cell).unwrap();
        let board = game.board();
        assert_eq!(game.to_string().parse(), Ok(game));
        assert_eq!(
            [format!("{board}").parse(), format!("{board:#}").parse()],
            [Ok(board); 2]
        );
    }
    assert_eq!(
        (game.moves().len(), game.outcome()),
        (361, Some(Outcome::Draw))
    );
}

#[test]
fn text_is_read_as_people_type_and_save_it() {
    let game = game_of("4x2 k=3 b2 a1");
    for text in [
        "o---/-x-- K=3",
        "\u{feff}O___\r\n_X__\r\n\r\n4×2 k=3\r\n",
        "  O . . . / . X . .  k = 3  first=x",
        "A B C D\n1 O . . .\n2 . X . .\nk=3",
        "\n\tO...\n\t.X..\n\tk=3",
    ] {
        assert_eq!(text.parse(), Ok(game.board()), "{text:?}");
    }
    for text in [
        "4X2 K=3 B2,A1",
        "\u{feff} 4 x 2  k=3\r\nb2, a1\r\n",
        "4x2\nk=3\nb2\na1\nfirst=X",
    ] {
        assert_eq!(text.parse(), Ok(game), "{text:?}");
    }
    assert_eq!("\u{feff} 7X6  K=4\r\n".parse(), Ok(shape((7, 6, 4))));
    assert_eq!("\u{feff} C2\r\n".parse(), Ok(cell((1, 2))));
}

#[test]
#[rustfmt::skip]
fn a_refused_board_has_its_facts_in_the_error() {
    use ParseBoardError::*;
    assert!(format!("{:8192}", ". k=1").parse::<Board>().is_ok());
    assert_refused!(Board, format!("{:8193}", ". k=1"), TooLong { bytes: 8193, .. });
    assert_refused!(Board, "... k=3 first", Suffix { at: at!(1, 9), .. });
    for text in ["", "X../...", "k=3 X../...", "X../... k=", "X../... k=+3"] {
        assert_refused!(Board, text, MissingK { .. });
    }
    assert_refused!(Board, "X../.é. k=3", Character { found: 'é', at: at!(1, 6), .. });
    assert_refused!(Board, "X".repeat(20) + " k=3", MissingSize { k: 3, .. });
    assert_refused!(Board, "X........ k=3", RowOrRun { cells: 9, k: 3, .. });
    assert_refused!(Board, "a c b\nX . .\n3x1 k=3", Layout { cause: LayoutError::ColumnLabels { at: at!(1, 1), .. }, .. });
    assert_refused!(Board, "XO./X O k=3", Layout { cause: LayoutError::RowLength { found: 2, needed: 3, at: at!(1, 5), .. }, .. });
    assert_refused!(Board, "X 20x1 k=3", Shape { cause: ShapeError::Sides { width: 20, height: 1, .. }, .. });
    assert_refused!(Board, ".\n".repeat(25) + "k=3", Shape { cause: ShapeError::Sides { width: 1, height: 25, .. }, .. });
    assert_refused!(Board, "X../... k=4", Shape { cause: ShapeError::LineLength { k: 4, .. }, .. });
    assert_refused!(Board, "O.. k=3", Position { cause: PositionError::OpenerBehind { first_marks: 0, second_marks: 1, .. }, needs_first_o: true, .. });
    assert_refused!(Board, "X.X k=3", Position { cause: PositionError::OpenerTooFarAhead { first_marks: 2, .. }, needs_first_o: false, .. });
    assert_refused!(Board, "XXOO k=2", Position { cause: PositionError::BothHaveLines { .. }, .. });
    assert_refused!(Board, "OXXO k=2", Position { cause: PositionError::PlayAfterWin { winner: Player::X, .. }, .. });
    assert_refused!(Board, "OXXOXXO k=2", Position { cause: PositionError::PlayAfterWin { winner: Player::X, .. }, .. });
}

#[test]
#[rustfmt::skip]
fn a_refused_game_shape_or_cell_has_its_facts_in_the_error() {
    use ParseGameError as E;
    assert_refused!(Game, "é".repeat(4097), E::TooLong { bytes: 8194, .. });
    assert_refused!(Game, "4x3 k=3 first=0", E::Suffix { at: at!(1, 9), .. });
    assert_refused!(Game, "b2 a1", E::Shape { cause: ParseShapeError::Malformed { .. }, .. });
    assert_refused!(Game, "4x30 k=3", E::Shape { cause: ParseShapeError::Shape { .. }, .. });
    assert_refused!(Game, "4x3 k=3 b2,,a1", E::MissingMove { number: 2, at: at!(1, 12), .. });
    assert_refused!(Game, "4x3 k=3\n2b a1", E::NotACell { number: 1, at: at!(2, 1), .. });
    assert_refused!(Game, "4x3 k=3 b2 b2", E::IllegalMove { number: 2, cause: MoveError::Occupied { by: Player::X, .. }, .. });
    assert_refused!(Shape, " ".repeat(9000), ParseShapeError::TooLong { bytes: 9000, .. });
    for text in ["", "7x6", "7 6 k=4", "7x6x2 k=4", "7x6 k=4 a1", "-7x6 k=4", "7x6 k=4.0"] {
        assert_refused!(Shape, text, ParseShapeError::Malformed { .. });
    }
    for text in ["", "c", "2", "c0", "c+2", "c 2", "é2", "c2c", "12", "c99999999999999999999999"] {
        assert_refused!(Cell, text, ParseCellError::Unknown { .. });
    }
}

#[test]
fn an_error_gives_its_cause_once() {
    use std::error::Error;
    let board = "XX. k=3".parse::<Board>().unwrap_err();
    assert_eq!(
        board.to_string(),
        "X has 2 marks and O has 0, but players take turns"
    );
    let game = "4x3 k=3 e1".parse::<Game>().unwrap_err();
    assert!(board.source().is_none() && game.source().is_none());
}
