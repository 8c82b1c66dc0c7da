//! What holds for every analysis, proof or guess.

use tictactoe_core::{Analysis, Outcome, PlaceSet, Playable, Player};

use super::iterators::assert_yields;

/// Replays the line through the rules, and checks the parts of `analysis` against each other.
#[track_caller]
pub fn assert_consistent<P: Playable>(position: P, analysis: Analysis<P::Moves>) {
    let (best, line) = (analysis.best_moves(), Vec::from_iter(analysis.line()));
    assert_yields(analysis.line(), &line);
    assert_eq!(best & position.legal_moves(), best, "{position}");
    assert_eq!(
        [best.is_empty(), line.is_empty()],
        [position.turn().is_none(); 2],
        "{position}"
    );
    assert!(
        line.first().is_none_or(|&first| best.contains(first)),
        "{position}"
    );
    let mut end = position;
    for &place in &line {
        assert_wins_or_blocks(end, place);
        end = end.play(place).unwrap();
    }

    let score = analysis.score_for(Player::X);
    assert_eq!(analysis.score_for(Player::O), -score);
    match (analysis.proven(), analysis.plies()) {
        (Some(Outcome::Win(winner)), Some(plies)) => {
            assert_eq!(analysis.score_for(winner), 100);
            assert_eq!(end.outcome(), analysis.proven(), "{position}: {line:?}");
            assert!(line.len() <= plies, "{position}: {line:?} in {plies}");
        }
        (Some(Outcome::Draw), None) => assert_eq!(score, 0),
        (None, None) => assert!(score.abs() < 100),
        other => panic!("{position}: {other:?}"),
    }
}

/// `place` wins at once if any move does. If it loses at once, it is a block, or none is legal.
#[track_caller]
pub fn assert_wins_or_blocks<P: Playable>(position: P, place: P::Move) {
    let mover = position.turn().unwrap();
    let wins = position.winning_moves(mover);
    assert!(
        wins.is_empty() || wins.contains(place),
        "{place} does not win on {position}"
    );
    let blocks = position.winning_moves(!mover) & position.legal_moves();
    let replies = position.play(place).unwrap().winning_moves(!mover);
    assert!(
        replies.is_empty() || blocks.is_empty() || blocks.contains(place),
        "{place} does not block on {position}"
    );
}
