use tictactoe_core::{Board, Evaluation, Outcome, Player, Square};

use crate::support::classic::*;
use crate::support::minimax::search;

#[test]
fn every_evaluation_and_set_of_best_moves_equals_a_naive_minimax() {
    for (&at, &board) in BOARDS.iter() {
        let ((winner, plies), moves) = search(at, 9);
        let outcome = winner.map(player).map_or(Outcome::Draw, Outcome::Win);
        assert_eq!(
            board.evaluate(),
            Evaluation {
                outcome,
                plies: plies as u8
            },
            "{board}"
        );
        assert_eq!(indices(board.best_moves()), moves, "{board}");
    }
}

#[test]
fn every_move_is_evaluated_as_minimax_has_it_and_is_safe_if_it_keeps_the_winner() {
    let endings: std::collections::HashMap<_, _> =
        BOARDS.keys().map(|&at| (at, search(at, 9).0)).collect();
    for (&at, &board) in BOARDS.iter() {
        let mut safe = Vec::new();
        for square in Square::ALL {
            if !at.moves().contains(&square.index()) {
                assert_eq!(
                    board.evaluate_move(square),
                    Err(board.play(square).unwrap_err())
                );
                continue;
            }
            let (winner, plies) = endings[&at.after(square.index())];
            let evaluation = board.evaluate_move(square).unwrap();
            assert_eq!(evaluation.outcome.winner().map(mark), winner);
            assert_eq!(usize::from(evaluation.plies), plies + 1);
            safe.extend((winner == endings[&at].0).then_some(square.index()));
        }
        assert_eq!(indices(board.safe_moves()), safe, "{board}");
    }
    let by_x = Board::all().filter(|board| board.first_player() == Player::X);
    assert_eq!(
        by_x.filter(|board| board.safe_moves() != board.best_moves())
            .count(),
        852
    );
}

#[test]
fn scores_rank_sooner_wins_and_later_losses_higher() {
    for side in PLAYERS {
        let score = |outcome, plies| Evaluation { outcome, plies }.score_for(side);
        let losses = (0..=9).map(|plies| score(Outcome::Win(!side), plies));
        let wins = (0..=9).rev().map(|plies| score(Outcome::Win(side), plies));
        assert!(losses.chain([0]).chain(wins).is_sorted_by(|a, b| a < b));
        assert_eq!(score(Outcome::Draw, 4), 0);
        assert!(score(Outcome::Win(side), 255) > 0 && score(Outcome::Win(!side), 128) < 0);
    }
}

#[test]
fn an_evaluation_counts_the_winners_own_moves() {
    for (&start, &board) in BOARDS.iter() {
        let (mut at, mut movers) = (start, Vec::new());
        while let Some(&cell) = indices(BOARDS[&at].best_moves()).first() {
            movers.push(at.next_mark());
            at = at.after(cell);
        }
        let expected = match at.winner() {
            None => "draw".into(),
            Some(winner) if movers.is_empty() => format!("{winner} wins"),
            Some(winner) => format!(
                "{winner} wins in {}",
                movers.iter().filter(|&&mover| mover == winner).count()
            ),
        };
        assert_eq!(
            format!("{:12}|", board.evaluate()),
            format!("{expected:12}|")
        );
    }
}
