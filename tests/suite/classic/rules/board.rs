use std::collections::HashSet;

use tictactoe_core::{Board, MoveError, Outcome, Player, PositionError, Square, SquareSet};

use crate::support::classic::*;
use crate::support::model::{self, EMPTY, Position};

#[test]
fn every_board_describes_itself_as_the_model_does() {
    for (&at, &board) in BOARDS.iter() {
        assert_eq!(position(board), at);
        assert_eq!(Square::ALL.map(|square| board.get(square)), cells(at.cells));
        assert_eq!(board.outcome(), outcome(at), "{at:?}");
        assert_eq!(
            board.turn(),
            (!at.is_over()).then(|| player(at.next_mark())),
            "{at:?}"
        );
        assert_eq!(indices(board.legal_moves()), at.moves(), "{at:?}");
        for side in PLAYERS {
            assert_eq!(indices(board.marks(side)), at.cells_with(mark(side)));
        }
        let mut lines: Vec<_> = board
            .winning_lines()
            .map(|line| line.squares().map(Square::index))
            .collect();
        lines.sort();
        assert_eq!(
            lines,
            [at.lines_of('X'), at.lines_of('O')].concat(),
            "{at:?}"
        );
    }
    assert_eq!(BOARDS.values().collect::<HashSet<_>>().len(), BOARDS.len());
}

#[test]
fn every_move_on_every_board_has_the_models_result() {
    let expected = |at: Position, side: char, square: Square| {
        let cell = square.index();
        if let Some(outcome) = outcome(at) {
            Err(MoveError::GameOver { outcome })
        } else if side != at.next_mark() {
            Err(MoveError::WrongTurn {
                expected: player(at.next_mark()),
            })
        } else if at.cells[cell] != EMPTY {
            Err(MoveError::Occupied {
                square,
                by: player(at.cells[cell]),
            })
        } else {
            Ok(BOARDS[&at.after(cell)])
        }
    };
    for (&at, &board) in BOARDS.iter() {
        for square in Square::ALL {
            assert_eq!(
                board.play(square),
                expected(at, at.next_mark(), square),
                "{at:?}"
            );
            for side in PLAYERS {
                assert_eq!(
                    board.play_as(side, square),
                    expected(at, mark(side), square),
                    "{at:?}"
                );
            }
        }
    }
}

#[test]
fn empty_boards_have_the_opener_asked_for() {
    assert_eq!(
        [Board::new(), Board::default()],
        [BOARDS[&Position::start('X')]; 2]
    );
    for first in PLAYERS {
        assert_eq!(
            Board::starting_with(first),
            BOARDS[&Position::start(mark(first))]
        );
    }
}

#[test]
fn from_cells_accepts_the_reachable_grids_and_says_why_not_the_rest() {
    let reachable = model::reachable();
    for (grid, opener) in model::grids().flat_map(|grid| [(grid, 'X'), (grid, 'O')]) {
        let at = Position {
            cells: grid,
            first: opener,
        };
        let (own, others) = (at.count(opener), at.count(model::other(opener)));
        let counts_fit = own == others || own == others + 1;
        let both_won = !at.lines_of('X').is_empty() && !at.lines_of('O').is_empty();
        let result = Board::from_cells(cells(grid), player(opener));
        assert_eq!(result.is_ok(), reachable.contains(&at), "{at:?}");
        let is_true = match result {
            Ok(board) => position(board) == at,
            Err(PositionError::OpenerBehind {
                first,
                first_marks,
                second_marks,
                ..
            }) => own < others && (mark(first), first_marks, second_marks) == (opener, own, others),
            Err(PositionError::OpenerTooFarAhead {
                first,
                first_marks,
                second_marks,
                ..
            }) => {
                own > others + 1
                    && (mark(first), first_marks, second_marks) == (opener, own, others)
            }
            Err(PositionError::BothHaveLines { .. }) => counts_fit && both_won,
            Err(PositionError::PlayAfterWin { winner, .. }) => {
                counts_fit && !both_won && at.winner() == Some(mark(winner))
            }
            Err(_) => false,
        };
        assert!(is_true, "{at:?} gave {result:?}");
    }
}

/// Games are from OEIS A061526 and A061221, and positions from OpenSpiel's tests.
#[test]
fn the_game_tree_has_the_published_counts() {
    for first in PLAYERS {
        let mut boards = HashSet::new();
        let mut wins_by_length = [0; 10];
        let (mut won, mut lost, mut drawn) = (0, 0, 0);
        for_each_game(first, |game, moves| {
            boards.insert(game.board());
            match game.board().outcome() {
                Some(Outcome::Win(winner)) => {
                    wins_by_length[moves.len()] += 1;
                    *(if winner == first { &mut won } else { &mut lost }) += 1;
                }
                Some(Outcome::Draw) => drawn += 1,
                None => {}
            }
        });
        assert_eq!(
            wins_by_length,
            [0, 0, 0, 0, 0, 1440, 5328, 47_952, 72_576, 81_792]
        );
        assert_eq!((won, lost, drawn), (131_184, 77_904, 46_080));
        assert_eq!(won + lost + drawn, 255_168);
        assert_eq!(boards.len(), 5478);
        assert_eq!(
            boards.iter().filter(|board| board.turn().is_some()).count(),
            4520
        );
    }
}

fn grid(text: &str) -> [Option<Player>; 9] {
    cells(
        text.replace('/', "")
            .chars()
            .collect::<Vec<_>>()
            .try_into()
            .unwrap(),
    )
}

#[test]
fn a_win_on_the_ninth_move_is_no_draw() {
    let board = game_of(&[1, 2, 3, 4, 5, 6, 8, 7, 9]).board();
    assert_eq!(board.outcome(), Some(Outcome::Win(Player::X)));
}

#[test]
fn a_finished_board_has_no_turn_and_no_moves() {
    let board = game_of(&[1, 4, 2, 5, 3]).board();
    assert_eq!(
        (board.turn(), board.legal_moves()),
        (None, SquareSet::EMPTY)
    );
}

#[test]
fn one_move_can_complete_two_lines() {
    let board = Board::from_cells(grid("XOX/OXO/XOX"), Player::X).unwrap();
    let lines: Vec<_> = board
        .winning_lines()
        .map(|line| line.squares().map(Square::number))
        .collect();
    assert_eq!(lines, [[1, 5, 9], [3, 5, 7]]);
}

#[test]
fn the_loser_cannot_have_moved_after_the_win() {
    let cells = grid("O.O/XXX/.O.");
    let error = Board::from_cells(cells, Player::X).unwrap_err();
    assert_eq!(error.to_string(), "play went on after X won");
    let when_o_opened = Board::from_cells(cells, Player::O).unwrap();
    assert_eq!(when_o_opened.outcome(), Some(Outcome::Win(Player::X)));
}

#[test]
fn refusals_say_what_is_wrong() {
    let refusal = |moves, side| {
        game_of(moves)
            .play_as(side, Square::Center)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(refusal(&[5], Player::O), "square 5 is already taken by X");
    assert_eq!(refusal(&[5], Player::X), "it is O's turn");
    assert_eq!(
        refusal(&[1, 4, 2, 5, 3], Player::X),
        "the game is already over (X wins)"
    );
    assert_eq!(
        Board::from_cells(grid("OOX/.../..."), Player::X)
            .unwrap_err()
            .to_string(),
        "O has more marks than X (2 to 1), though X opened"
    );
}
