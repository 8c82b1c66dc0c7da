//! The manual's 256 KB of stack. It is a binary of its own, so that CI can quickly build
//! it again without optimisation, where a search takes the most.

#[path = "suite/support/stack.rs"]
mod stack;

use tictactoe_core::{Outcome, Player, Record, dynamic, mnk, ultimate};

use stack::on_a_small_stack;

/// X wins by a run of fours that takes the search as deep as it goes.
const LONGEST_RUN: &str = "19x19 k=5 f5 g2 a13 h4 n7 e17 m19 l10 e12 h10 k1 k13 k9 j9 m8 l1 b16 \
    a3 s7 b3 a10 h15 f18 j19 a1 i2 a14 p3 k4 i5 k12 s6 c16 e19 q4 j3 h13 j7 k8 b14 s15 f11 c18 \
    m14 o7 i11 o11 m6 a5 j18 j15 g6 q13 o6 s4 k5 i9 k15 p17 q8 c3 l2 p2 k2 f9 b19 e2 d18 h6 o17 \
    n15 b11 r19 g19 b10 m15 s1 l4 c8 q2 s19 s10 s16 a2 m17 n11 d1 n18 l14 o19 i19 q19 p15 r18 \
    r11 a6";

const NODES: u32 = 20_000;

/// Reviews the last move of `text` in both ways. Tells what is proved of the position after it.
fn review_last_move<G: Record>(text: &str) -> Option<Outcome> {
    let game: G = text.parse().unwrap();
    let (before, played) = (game.undo().unwrap(), game.last_move().unwrap());
    let alone = on_a_small_stack(|| before.review(played, NODES).ok());
    assert_eq!(alone.unwrap().played(), played);
    let backwards = on_a_small_stack(|| game.review_backwards(NODES).next());
    assert_eq!(backwards.unwrap().played(), played);
    on_a_small_stack(|| game.analyze(NODES).proven())
}

#[test]
fn the_longest_run_of_fours_is_analysed_and_reviewed() {
    let win = Some(Outcome::Win(Player::X));
    assert_eq!(review_last_move::<mnk::Game>(LONGEST_RUN), win);
    assert_eq!(review_last_move::<dynamic::Game>(LONGEST_RUN), win);
}

#[test]
fn an_ending_of_ultimate_is_analysed_and_reviewed() {
    let ending = "h8 d4 c3 h7 d1 a3 c9 i7 g3 b8 f4 i2 h5 d5 c5 h6 e7 e3 f7 g2 a5 b6 d7 c1 h2 d6 \
        c7 i1 i3 g7 b1 e1 d3 c8";
    assert_eq!(review_last_move::<ultimate::Game>(ending), None);
}
