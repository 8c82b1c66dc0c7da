//! Single moves in positions that are too large for a minimax.

use tictactoe_core::dynamic::{Game, MoveError};
use tictactoe_core::mnk::Cell;
use tictactoe_core::{Mistake, Outcome, Playable, Player, Record, Review};

use super::NODES;

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn review(text: &str, played: &str) -> Review<Cell> {
    game(text).review(cell(played), NODES).unwrap()
}

/// The review of the first of the moves that `follow`, from the end of the game.
fn review_in_game(text: &str, follow: &str, nodes: u32) -> Review<Cell> {
    let reviews = game(&format!("{text} {follow}")).review_backwards(nodes);
    reviews.take(follow.split(' ').count()).last().unwrap()
}

fn proven_after(text: &str, place: Cell, nodes: u32) -> Option<Outcome> {
    game(text).play(place).unwrap().analyze(nodes).proven()
}

#[test]
fn a_proved_win_that_is_turned_into_a_loss_does_not_keep_the_outcome() {
    let text = "gomoku h8 j10 h10 k9 h9 h11 h6 h7 i11 j12 j11 i10 j9 l10 k10";
    let review = review(text, "a1");
    assert_eq!(review.player(), Player::O);
    assert_eq!(review.mistake(), Some(Mistake::AllowsForcedWin));
    assert_eq!(review.keeps_outcome(), Some(false));
    let after_better = proven_after(text, review.better().unwrap(), 1_000_000);
    assert_eq!(after_better, Some(Outcome::Win(Player::O)));
}

#[test]
fn the_better_move_is_not_the_searchs_own_guess_where_that_loses_too() {
    let text = "gomoku h8 f9 g9 g8 f10 e11 j6 i7 e10 g10 h11 h9 f11 i10 j11 i11 i9 j10 k10 h7 \
        f7 k9 l8 j8";
    let review = review(text, "a1");
    assert_eq!(review.mistake(), Some(Mistake::AllowsForcedWin));
    assert_eq!(review.better(), Some(cell("h6")));
    assert_eq!(proven_after(text, cell("h6"), NODES), None);
    let after_the_guess = proven_after(text, cell("l10"), NODES);
    assert_eq!(after_the_guess, Some(Outcome::Win(Player::O)));
}

#[test]
fn a_move_that_still_wins_is_no_mistake_though_its_proof_is_longer() {
    let text = "ultimate h8 d4 c3 h7 d1 a3 c9 i7 g3 b8 f4 i2 h5 d5 c5 h6 e7 e3 f7 g2 a5 b6 d7 c1 \
        h2 d6 c7 i1 i3 g7 b1 e1 d3";
    assert_eq!(proven_after(text, cell("c8"), NODES), None);
    let review = review(text, "c8");
    assert_eq!((review.mistake(), review.better()), (None, None));
    assert_eq!(review.keeps_outcome(), Some(true));
}

#[test]
fn a_draw_that_is_thrown_away_far_from_the_end_is_proved_to_be() {
    let text = "ultimate e5 d4 b2 f4 g1 a3 c7 h2 e4 f3 h8 e6 f9 h7 d3 b8 d5 c4 g3 a8 b5 f5 \
        i6 g7 c2 h5 f6 i7 g2 c5 h6 e8 d6 c8 g4 a2 b4 d1 a1 b3 f8 h4 f2 g5";
    let (thrown, held) = (review(text, "b6"), review(text, "a5"));
    assert_eq!(thrown.mistake(), Some(Mistake::AllowsForcedWin));
    assert_eq!(thrown.keeps_outcome(), Some(false));
    assert_eq!((held.mistake(), held.keeps_outcome()), (None, Some(true)));
}

#[test]
fn passing_over_an_open_three_allows_a_forced_win_for_either_player() {
    let blocks = ["f8", "j8"].map(cell);
    for text in ["gomoku g8 g9 h8 h9 i8", "gomoku a15 g8 o15 h8 o1 i8"] {
        let passing = review(text, "a1");
        assert_eq!(passing.mistake(), Some(Mistake::AllowsForcedWin), "{text}");
        assert!(blocks.contains(&passing.better().unwrap()), "{passing}");
        assert_eq!(review(text, "j8").mistake(), None, "{text}");
    }
}

#[test]
fn in_a_game_that_is_already_lost_no_move_allows_a_forced_win() {
    let game = game("gomoku h8 i7 h9 h7 g7 i9 g8 i8 i10 j11 g6");
    for cell in game.legal_moves() {
        let review = game.review(cell, NODES).unwrap();
        assert_eq!(review.keeps_outcome(), Some(true), "{review}");
        assert_eq!(review.mistake(), None, "{review}");
    }
}

#[test]
fn an_illegal_move_gets_the_games_own_error() {
    let refusal = |text, played| game(text).review(cell(played), NODES).unwrap_err();
    let (cell, outcome) = (cell("d1"), Outcome::Win(Player::X));
    assert_eq!(refusal("classic b2", "d1"), MoveError::OffBoard { cell });
    assert_eq!(
        refusal("classic a1 a2 b1 b2 c1", "c3"),
        MoveError::GameOver { outcome }
    );
    assert!(refusal("gomoku h8", "h8").to_string().contains("taken"));
    assert!(refusal("ultimate e5", "a1").to_string().contains("grid"));
}

#[test]
fn a_move_that_only_later_moves_refute_is_not_blamed() {
    // After d2, O needs 13 plies. After e3, which the budget does not refute, it needs 11.
    let text = "ultimate h5 e4 d3 a8 b6 f7 h3 f9 g7 b2 f6 g9 c7 g1 c2 h4 f1 i3 h8 e6 d8 c6 i9 e5 \
        f2 g4 b1 d1 c1 h2 e7 e1";
    assert_eq!(review(text, "d2").mistake(), None);
    let review = review_in_game(text, "d2 a4 a2", NODES);
    assert_eq!(review.mistake(), Some(Mistake::LostByNow));
    assert_eq!((review.better(), review.proven_before()), (None, None));
    assert_eq!(review.proven_after(), Some(Outcome::Win(Player::O)));
    assert_eq!(
        review.to_string(),
        "After d2, O can force a win. The game may have been lost earlier."
    );
}

#[test]
fn going_backwards_looks_as_closely_at_a_move_that_still_wins() {
    let ultimate = "ultimate e8 e5 d4 b2 d6 b8 d5 b5 d9 a9 c7 h2 f7 i3 h8 g1 a3 c9 i7 b9 g9 c6 \
        a1 a2 a4 c2 h5";
    for (text, rest, nodes) in [
        ("5x5 k=4 e3 c3 a2 e2 e1 c2 d3", "a4 b1", 9),
        (ultimate, "b6 g6 b4", 2000),
    ] {
        let review = review_in_game(text, rest, nodes);
        assert_eq!(review.mistake(), None, "{text}");
        assert_eq!(review.proven_after(), Some(Outcome::Win(Player::O)));
    }
}

#[test]
fn later_moves_can_clear_a_move_that_was_flagged_alone() {
    let text = "gomoku h8 f7 f5 f10 g7 h10";
    let alone = review(text, "f8");
    assert_eq!(alone.mistake(), Some(Mistake::MissesForcedWin));
    assert_eq!(alone.keeps_outcome(), None);
    let in_game = review_in_game(text, "f8 g10 i10 d10 e10", NODES);
    assert_eq!(in_game.mistake(), None);
    assert_eq!(in_game.proven_after(), Some(Outcome::Win(Player::X)));
}
