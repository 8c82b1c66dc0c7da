//! What a review says to the player.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use tictactoe_core::{Level, Playable, Player, Record, dynamic::Game};

use super::NODES;
use crate::support::games::play_out;

fn sentence(game: &str, played: &str, nodes: u32) -> String {
    let game: Game = game.parse().unwrap();
    let review = game.review(played.parse().unwrap(), nodes).unwrap();
    review.to_string()
}

#[test]
fn what_is_proved_is_said_plainly() {
    for (moves, played, expected) in [
        ("a1 b1 b2 b3", "c3", "X wins with c3."),
        ("a1", "b2", "O holds the draw with b2."),
        ("a1 b1", "b2", "X keeps a forced win with b2."),
        (
            "a1 b1 b2",
            "c3",
            "X could force a win after any move, c3 included.",
        ),
        (
            "a1 b1 b2 b3",
            "c2",
            "X could have won at once with c3. After c2, X can still force a win.",
        ),
        (
            "a1 a2 b1 b2",
            "c3",
            "X could have won at once with c1. After c3, O can force a win.",
        ),
        (
            "a1 a2 b1 b2",
            "c2",
            "X could have won at once with c1. After c2, X can no longer force a win.",
        ),
        (
            "a1 b2 b1",
            "c3",
            "After c3, X can win at once. O could have avoided losing with c1.",
        ),
        (
            "a1 b1 b2",
            "b3",
            "After b3, X can win at once. \
             c3 would have held out longer, but not saved the game against best play.",
        ),
        (
            "a1",
            "c3",
            "After c3, X can force a win. O could have avoided losing with b2.",
        ),
        (
            "a1 c3 c1 b1",
            "c2",
            "After c2, O can force a win. X could have forced a win with a3.",
        ),
        (
            "a1 c3 c1 b1",
            "b2",
            "X could have forced a win with a3. After b2, X can no longer force a win.",
        ),
    ] {
        assert_eq!(sentence(&format!("classic {moves}"), played, 0), expected);
    }
}

#[test]
fn what_is_open_is_said_so_that_it_stays_true_either_way() {
    assert_eq!(
        sentence("gomoku h8", "i9", NODES),
        "No mistake was found in O's move i9."
    );
    assert_eq!(
        sentence("gomoku g8 f8 h8 a15 i8 o15 j8", "a1", NODES),
        "After a1, X can win at once. k8 would have prevented that."
    );
    assert_eq!(
        sentence("gomoku g8 f8 h8 a15 i8 o15 j8 o1", "a1", NODES),
        "X could have won at once with k8. After a1, the win may be gone."
    );
    let open_three = sentence("gomoku g8 g9 h8 h9 i8", "a1", NODES);
    let better = open_three.strip_prefix("After a1, X can force a win. ");
    assert!(
        matches!(better, Some("f8 was worth a try." | "j8 was worth a try.")),
        "{open_three}"
    );
}

#[test]
fn every_sentence_follows_from_the_public_methods_and_the_games_outcome() {
    let (mut rng, mut sentences) = (Rng::with_seed(1), HashMap::new());
    for kind in ["classic", "4x3 k=3", "5x4 k=4", "ultimate"].repeat(100) {
        let game = play_out(kind.parse::<Game>().unwrap(), [Level::Random; 2], &mut rng);
        for nodes in [0, 5, 50] {
            for (after, review) in game.boards().rev().zip(game.review_backwards(nodes)) {
                let facts = (
                    (review.player(), review.mistake(), review.keeps_outcome()),
                    (review.proven_before(), review.proven_after()),
                    after.outcome(),
                );
                let mut text = review.to_string();
                text = text.replace(&review.played().to_string(), "(played)");
                if let Some(better) = review.better() {
                    text = text.replace(&better.to_string(), "(better)");
                }
                assert_eq!(*sentences.entry(facts).or_insert(text.clone()), text);
            }
        }
    }
    sentences.retain(|((player, ..), ..), _| *player == Player::X);
    let different = HashSet::<String>::from_iter(sentences.into_values());
    // That is all the sentences there are.
    assert_eq!(different.len(), 19, "{different:#?}");
}

#[test]
fn the_longest_sentence_is_whole_with_the_longest_moves_and_takes_padding() {
    let game: Game = "19x19 k=3 j11 j10 j12".parse().unwrap();
    let review = game.review("s19".parse().unwrap(), NODES).unwrap();
    let expected = "After s19, X can win at once. \
        j13 would have held out longer, but not saved the game against best play.";
    assert_eq!(format!("{review:>200}"), format!("{expected:>200}"));
}
