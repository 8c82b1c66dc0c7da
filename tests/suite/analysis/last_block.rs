//! A player who loses whatever they do still blocks. `assert_consistent` checks that of every line.

use tictactoe_core::{Level, Playable, dynamic, ultimate};

use crate::support::analysis::assert_consistent;
use crate::support::ultimate::seeded_game;

#[test]
fn a_lost_player_blocks() {
    for (text, block) in [
        ("classic c3 b1 c1 c2 a3", "b2"),
        (
            "ultimate d9 c7 g1 b1 f3 h8 f4 i3 i8 g6 b7 d1 b2 f6 i7 g3 b8 e5 d4 c1 h3 f7 h1 d2 \
             b4 d3 b9 d7 a2 c5 i5 h6 d8 a5 c4 i2 i4 i1 c2 i6 i9 e6 e9",
            "f9",
        ),
    ] {
        let game: dynamic::Game = text.parse().unwrap();
        let block = block.parse().unwrap();
        for analysis in [game.analyze(0), game.analyze_until(|| false)] {
            assert_eq!(analysis.line().next(), Some(block), "{text}");
        }
        for level in [Level::Medium, Level::Hard, Level::Perfect] {
            assert!(game.candidates(level).contains(block), "{level}: {text}");
        }
    }
}

#[test]
fn the_lines_block_at_the_end_of_seeded_ultimate_games() {
    let has_a_block = |game: &ultimate::Game| {
        game.turn()
            .is_some_and(|mover| !(game.winning_moves(!mover) & game.legal_moves()).is_empty())
    };
    let games = (0..300).flat_map(seeded_game).map(|(_, game)| game);
    let threatened = Vec::from_iter(games.filter(has_a_block));
    assert!(threatened.len() > 200, "{}", threatened.len());
    for game in threatened {
        for nodes in [0, 30, 1000] {
            assert_consistent(game, game.analyze(nodes));
        }
    }
}
