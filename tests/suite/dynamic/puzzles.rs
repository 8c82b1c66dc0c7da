//! Starting a game of any kind from a board, or from a puzzle's text.

use tictactoe_core::dynamic::{Board, Game, Kind, PuzzleError};
use tictactoe_core::{Playable, Player, Record, mnk};

use crate::support::classic::{BOARDS, player};
use crate::support::mnk::board_of;
use crate::support::model::{self, Position};
use crate::support::print::{layout, seeded_positions};

#[test]
fn every_grid_with_either_side_to_move_gives_its_game_or_the_cause() {
    for cells in model::grids() {
        let text = String::from_iter(cells);
        let reached = Vec::from_iter(
            ['X', 'O']
                .map(|first| Position { cells, first })
                .into_iter()
                .filter(|at| BOARDS.contains_key(at)),
        );
        for (side, other) in [('X', 'O'), ('O', 'X')] {
            let read = |text: &str| Game::from_puzzle(Kind::Classic, text, player(side));
            // The opener moves when the counts are level.
            let is_on_move =
                |at: &&Position| (at.count(side) == at.count(other)) == (at.first == side);
            match (read(&text), reached.iter().find(is_on_move)) {
                (Ok(game), Some(at)) if !at.is_over() => {
                    assert_eq!((game.board(), game.last_move()), (BOARDS[at].into(), None));
                    assert_eq!(game.turn(), Some(player(side)));
                    for first in ['X', 'O'] {
                        match read(&format!("{text} first={first}")) {
                            Err(PuzzleError::OtherOpener { found, .. }) => {
                                assert!(first != at.first && found == player(first));
                            }
                            stated => assert!(first == at.first && stated == Ok(game)),
                        }
                    }
                }
                (Err(PuzzleError::GameOver { .. }), _) => assert!(reached[0].is_over(), "{text}"),
                (Err(PuzzleError::WrongTurn { .. }), None) => {
                    assert!(!reached[0].is_over(), "{text}")
                }
                (Err(error @ PuzzleError::Board { .. }), _) => {
                    let blames_an_opener = error.to_string().contains("opened");
                    assert!(reached.is_empty() && !blames_an_opener, "{text}: {error}");
                }
                other => panic!("{text} with {side} to move: {other:?}"),
            }
        }
    }
}

#[test]
fn a_larger_puzzle_is_read_in_any_layout() {
    let layouts = [
        layout(",", "@", "@\r\n").empty(""),
        layout(" ", "# @", "Puzzle\n$\n@"),
    ];
    for at in seeded_positions(2, 400) {
        let board = board_of(&at).unwrap();
        for layout in layouts {
            let read = Game::from_puzzle(
                Kind::Mnk(board.shape()),
                &layout.print(&at),
                player(at.next_mark()),
            );
            if at.moves().is_empty() {
                assert!(
                    matches!(read, Err(PuzzleError::GameOver { .. })),
                    "{read:?}"
                );
            } else {
                assert_eq!(read, Ok(mnk::Game::starting_from(board).into()));
            }
        }
    }
}

#[test]
#[rustfmt::skip]
fn a_refused_puzzle_says_why() {
    for (kind, text, message) in [
        ("ultimate", "", "ultimate starts from the empty board"),
        ("classic", "O../.../...", "O cannot be on move, since O has more marks than X"),
        ("classic", "XXX/OO./...", "O cannot be on move, since the game is over (X wins)"),
        ("classic", "XO./.../... first=X", "the text says first=X, but with these marks and O to move, O opened"),
        ("classic", "XX./.../...", "X has 2 marks and O has 0, but players take turns"),
        ("classic", "OO./.../...", "O has 2 marks and X has 0, but players take turns"),
        ("classic", "X..\n.Z.\n...", "line 2, column 2: unexpected 'Z'"),
        ("gomoku", "X../.../...", "3 rows, where the board has 15"),
    ] {
        let error = Game::from_puzzle(kind.parse().unwrap(), text, Player::O).unwrap_err();
        assert!(error.to_string().starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn a_game_starts_from_any_board_but_one_of_ultimate_with_marks() {
    for &board in BOARDS.values() {
        let text = format!("classic {board}");
        assert_eq!(
            Game::starting_from(board.into()),
            Some(text.parse().unwrap())
        );
    }
    for at in seeded_positions(1, 200) {
        let board = board_of(&at).unwrap();
        assert_eq!(
            Game::starting_from(board.into()),
            Some(board.to_string().parse().unwrap())
        );
    }
    for first in Player::ALL {
        let game = Game::starting_from(Board::starting_with(Kind::Ultimate, first)).unwrap();
        assert_eq!(game, Game::starting_with(Kind::Ultimate, first));
        let played = game.play("e5".parse().unwrap()).unwrap();
        assert_eq!(Game::starting_from(played.board()), None);
        assert_eq!(played.rewound(), game);
    }
}
