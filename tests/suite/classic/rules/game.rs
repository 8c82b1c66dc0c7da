use tictactoe_core::{Game, Player, Square};

use crate::support::classic::*;
use crate::support::iterators::assert_yields;
use crate::support::model::Position;

#[test]
fn every_game_remembers_its_moves_and_boards_and_undoes_the_last() {
    for first in PLAYERS {
        // The games on the way to the one being visited, and the model's view of each.
        let mut path: Vec<(Game, Position)> = Vec::new();
        let mut boards = Vec::new();
        for_each_game(first, |game, moves| {
            path.truncate(moves.len());
            boards.truncate(moves.len());
            let at = match path.last().zip(moves.last()) {
                Some((&(_, before), square)) => before.after(square.index()),
                None => Position::start(mark(first)),
            };
            boards.push(BOARDS[&at]);
            assert_eq!(Some(&game.board()), boards.last());
            assert_eq!(game.outcome(), outcome(at));
            assert_eq!(
                game.turn().map(mark),
                (!at.is_over()).then(|| at.next_mark())
            );
            assert_eq!(indices(game.legal_moves()), at.moves());
            assert_eq!(game.undo(), path.last().map(|&(before, _)| before));
            assert_eq!(game.last_move(), moves.last().copied());
            assert!(game.moves().eq(moves.iter().copied()), "{moves:?}");
            assert!(game.boards().eq(boards.iter().copied()), "{moves:?}");
            path.push((game, at));
        });
    }
}

#[test]
fn the_history_reads_from_both_ends() {
    let game = game_of(&[5, 1]);
    assert_yields(game.moves(), &[Square::Center, Square::TopLeft]);
    let start = Position::start('X');
    let positions = [start, start.after(4), start.after(4).after(0)];
    assert_yields(game.boards().map(position), &positions);
}

#[test]
fn move_order_and_opener_count_in_equality() {
    let (one, another) = (game_of(&[1, 5, 9]), game_of(&[9, 5, 1]));
    assert_eq!(one.board(), another.board());
    assert_ne!(one, another);
    assert_ne!(Game::new(), Game::starting_with(Player::O));
    assert_eq!(Game::default(), Game::starting_with(Player::X));
}

#[test]
fn a_full_game_refuses_a_tenth_move() {
    let game = game_of(&[1, 2, 3, 5, 4, 6, 8, 7, 9]);
    for refused in [game.play(Square::Top), game.play_as(Player::O, Square::Top)] {
        assert_eq!(
            refused.unwrap_err().to_string(),
            "the game is already over (draw)"
        );
    }
}
