//! The larger games' levels play well, and do not always play alike.

use std::collections::HashMap;

use fastrand::Rng;
use tictactoe_core::{Level, Playable, Player, Record, Symmetry, mnk, ultimate};

use crate::support::games::{play_out, random_game};
use crate::support::mnk::{game_of, random_opening};

/// Whether `ours` takes three points in four, rather than half, by Wald's sequential test.
///
/// It plays each opening from both seats until the evidence is clear. Two equal levels pass once
/// in 100 times, and a level that takes three points in four fails once in 1,000.
fn is_stronger<P: Playable>(opening: impl Fn(&mut Rng) -> P, ours: Level, theirs: Level) -> bool {
    let (mut rng, mut odds) = (Rng::with_seed(1), 1.0);
    while (0.001..100.0).contains(&odds) {
        let start = opening(&mut rng);
        for seat in Player::ALL {
            let levels = Player::ALL.map(|player| if player == seat { ours } else { theirs });
            let outcome = play_out(start, levels, &mut rng).outcome().unwrap();
            let points = outcome
                .winner()
                .map_or(0.5, |winner| f64::from(winner == seat));
            odds *= 1.5_f64.powf(points) * 0.5_f64.powf(1.0 - points);
        }
    }
    odds > 1.0
}

fn assert_each_level_beats_the_one_below<P: Playable>(opening: impl Fn(&mut Rng) -> P) {
    for pair in Level::ALL.windows(2) {
        assert!(is_stronger(&opening, pair[1], pair[0]), "{}", pair[1]);
    }
    // The test can fail.
    assert!(!is_stronger(&opening, Level::Easy, Level::Medium));
}

#[test]
fn each_level_beats_the_one_below_in_gomoku() {
    assert_each_level_beats_the_one_below(random_opening);
}

#[test]
fn each_level_beats_the_one_below_in_ultimate() {
    assert_each_level_beats_the_one_below(|rng| random_game(ultimate::Board::new(), rng)[4]);
}

#[test]
fn the_one_right_move_is_found() {
    for (moves, right, from) in [
        // Only h8 makes two open threes.
        ("f8 a1 g8 a3 h6 a15 h7 o1", "h8", Level::Hard),
        // Only f8 makes a four and an open three, and O threatens a fork of its own.
        ("g8 j8 h8 k12 i8 l12 f9 m12 f10 a1", "f8", Level::Hard),
        // Only l8 stops five.
        ("h8 g8 i8 a15 j8 o1 k8", "l8", Level::Medium),
    ] {
        let game = game_of(&format!("15x15 k=5 {moves}"));
        let right = mnk::CellSet::from(right.parse::<mnk::Cell>().unwrap());
        for level in Level::ALL.into_iter().filter(|&level| level >= from) {
            assert_eq!(game.candidates(level), right, "{level} after {moves}");
        }
        assert_eq!(game.analyze(10_000).best_moves(), right, "{moves}");
    }
    // X is sent to the middle grid, and takes it.
    let game: ultimate::Game = "d4 b2 f6 h8".parse().unwrap();
    let right = ultimate::MoveSet::from("e5".parse::<ultimate::Move>().unwrap());
    assert_eq!(
        [
            game.candidates(Level::Hard),
            game.analyze(10_000).best_moves()
        ],
        [right; 2]
    );
}

/// The most often that one opening of 12 plies turns up in 50 games, mirror images counted as one.
fn most_repeats<G: Record>(start: G, level: Level, seat: Player) -> usize {
    let (mut rng, mut known, mut counts) = (Rng::with_seed(1), HashMap::new(), HashMap::new());
    for _ in 0..50 {
        let mut game = start;
        while game.moves().len() < 12 && game.turn().is_some() {
            let place = if game.turn() == Some(seat) {
                rng.choice(*known.entry(game).or_insert_with(|| game.candidates(level)))
            } else {
                game.candidates(Level::Medium).into_iter().next()
            };
            game = game.play(place.unwrap()).unwrap();
        }
        let images = Symmetry::ALL.map(|symmetry| game.transformed(symmetry).to_string());
        *counts.entry(images.into_iter().min()).or_insert(0) += 1;
    }
    counts.into_values().max().unwrap()
}

#[test]
fn no_opening_repeats_in_more_than_a_fifth_of_the_games() {
    for (level, seat) in [Level::Hard, Level::Perfect]
        .into_iter()
        .flat_map(|level| Player::ALL.map(|seat| (level, seat)))
    {
        assert!(
            most_repeats(mnk::Game::new(mnk::Shape::GOMOKU), level, seat) <= 10,
            "{level} as {seat}"
        );
        assert!(
            most_repeats(ultimate::Game::new(), level, seat) <= 10,
            "{level} as {seat}"
        );
    }
}

#[test]
fn on_a_symmetric_position_mirror_images_are_candidates_too() {
    fn check<P: Playable>(position: P) {
        let mut sets = Vec::from(Level::ALL.map(|level| position.candidates(level)));
        sets.push(position.analyze(1000).best_moves());
        let mirrors = Symmetry::ALL
            .into_iter()
            .filter(|&symmetry| position.transformed(symmetry) == position);
        assert!(mirrors.clone().count() > 1, "{position}");
        for (symmetry, &set) in
            mirrors.flat_map(|symmetry| sets.iter().map(move |set| (symmetry, set)))
        {
            let image = set
                .into_iter()
                .filter_map(|place| position.transformed_move(place, symmetry));
            assert_eq!(P::Moves::from_iter(image), set, "{position}");
        }
    }
    for text in [
        "15x15 k=5 h8",
        "15x15 k=5 h8 i9",
        "15x15 k=5 h8 a8 g8 o8",
        "4x4 k=3",
        "7x6 k=4",
        "5x3 k=4 c2",
    ] {
        check(game_of(text).board());
    }
    for text in ["", "e5", "e5 d4"] {
        check(text.parse::<ultimate::Game>().unwrap().board());
    }
}
