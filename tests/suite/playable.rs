//! One suite for every game: independent ways to the same fact must agree.

use std::collections::HashSet;
use std::fmt::Debug;
use std::thread;

use fastrand::Rng;
use tictactoe_core::{
    Game, Level, Outcome, PlaceSet, Playable, Player, Record, Symmetry, dynamic, mnk, ultimate,
};

use crate::support::games::random_game;
use crate::support::iterators::assert_yields;
use crate::support::mnk::shape;

/// `larger` has all the places of `start`, and may have some that are off its board.
fn conforms<G: Record>(start: G, size: (usize, usize), larger: G, games: u64) {
    let places = Vec::from_iter(larger.legal_moves());
    check_geometry(start, size, &places);
    check_geometry(start.board(), size, &places);
    for seed in 0..games {
        let first = Player::ALL[seed as usize % 2];
        let steps = random_game(start.restarted(first), &mut Rng::with_seed(seed));
        assert_eq!(steps.iter().collect::<HashSet<_>>().len(), steps.len());
        check_history(&steps, start);
        for (&game, mover) in steps.iter().zip([first, !first].into_iter().cycle()) {
            check_position(game, first, mover, &places);
            check_position(game.board(), first, mover, &places);
        }
        for &game in steps.iter().rev().step_by(steps.len() / 8 + 1) {
            check_symmetries(game);
        }
    }
}

fn check_geometry<P: Playable>(empty: P, (width, height): (usize, usize), places: &[P::Move]) {
    assert_eq!((empty.width(), empty.height()), (width, height));
    let numbers = || (0..22).chain([256, 1 << 16, usize::MAX]);
    for (row, col) in numbers().flat_map(|row| numbers().map(move |col| (row, col))) {
        let found = empty.move_at(row, col).map(|place| empty.row_col(place));
        assert_eq!(found, (row < height && col < width).then_some((row, col)));
    }
    for &place in places {
        assert_eq!(place.to_string().parse::<P::Move>().unwrap(), place);
        let (row, col) = empty.row_col(place);
        for symmetry in Symmetry::ALL {
            let image = empty.transformed_move(place, symmetry);
            let expected =
                (row < height && col < width).then(|| turned(symmetry, row, col, height, width));
            assert_eq!(image.map(|image| empty.row_col(image)), expected);
        }
    }
}

/// Each symmetry as a mirror image or none, and then quarter turns.
fn turned(
    symmetry: Symmetry,
    row: usize,
    col: usize,
    height: usize,
    width: usize,
) -> (usize, usize) {
    let (is_mirrored, turns) = match symmetry {
        Symmetry::Identity => (false, 0),
        Symmetry::RotateClockwise => (false, 1),
        Symmetry::RotateHalf => (false, 2),
        Symmetry::RotateCounterclockwise => (false, 3),
        Symmetry::FlipLeftRight => (true, 0),
        Symmetry::FlipAntiDiagonal => (true, 1),
        Symmetry::FlipTopBottom => (true, 2),
        Symmetry::FlipMainDiagonal => (true, 3),
    };
    let mut at = (row, if is_mirrored { width - 1 - col } else { col });
    for height in [height, width, height].into_iter().take(turns) {
        at = (at.1, height - 1 - at.0);
    }
    at
}

/// `steps` are one game after each of its moves.
fn check_history<G: Record>(steps: &[G], start: G) {
    let whole = steps[steps.len() - 1];
    let moves = Vec::from_iter(steps.iter().filter_map(|game| game.last_move()));
    assert_yields(whole.moves(), &moves);
    let boards = Vec::from_iter(steps.iter().map(|game| game.board()));
    assert_yields(whole.boards(), &boards);
    assert!(whole.boards().rev().eq(boards.into_iter().rev()));
    assert_eq!((steps[0].undo(), steps[0].last_move()), (None, None));
    for (pair, &place) in steps.windows(2).zip(&moves) {
        assert_eq!(
            (pair[0].play(place), pair[1].undo()),
            (Ok(pair[1]), Some(pair[0]))
        );
        let mover = pair[0].turn().unwrap();
        assert_eq!(pair[1].marks(mover) ^ pair[0].marks(mover), place.into());
        assert_eq!(pair[1].marks(!mover), pair[0].marks(!mover));
    }
    assert_eq!(whole.restarted(Player::X), start);
    assert_eq!(
        thread::spawn(move || whole.to_string().parse())
            .join()
            .unwrap(),
        Ok(whole)
    );
    let drawn = format!("{whole:?}\n{:#}", whole.board());
    assert_eq!(format!("{whole:#?}"), drawn);
}

fn check_symmetries<G: Record>(game: G) {
    for symmetry in Symmetry::ALL {
        let image = game.transformed(symmetry);
        let mut replayed = image.restarted(game.first_player());
        for place in game.moves() {
            replayed = replayed
                .play(game.transformed_move(place, symmetry).unwrap())
                .unwrap();
        }
        assert_eq!(
            (image, game.board().transformed(symmetry)),
            (replayed, replayed.board())
        );
        assert_eq!(
            (image.transformed(symmetry.inverse()), image.outcome()),
            (game, game.outcome())
        );
    }
}

fn check_position<P: Playable>(position: P, first: Player, mover: Player, places: &[P::Move]) {
    assert_eq!(position.first_player(), first);
    assert_eq!(
        position.turn(),
        position.outcome().is_none().then_some(mover)
    );
    assert_ne!(
        position.outcome(),
        Some(Outcome::Win(mover)),
        "only the last move wins"
    );
    let those = |test: &dyn Fn(P::Move) -> bool| {
        Vec::from_iter(places.iter().copied().filter(|&place| test(place)))
    };
    for player in Player::ALL {
        let marked = those(&|place| position.get(place) == Some(player));
        assert_eq!(Vec::from_iter(position.marks(player)), marked);
    }
    let wins = those(&|place| {
        position
            .play(place)
            .is_ok_and(|next| next.outcome() == Some(Outcome::Win(mover)))
    });
    assert_eq!(Vec::from_iter(position.winning_moves(mover)), wins);

    let accepted = those(&|place| position.play(place).is_ok());
    assert!(accepted.is_sorted());
    assert_eq!(accepted.is_empty(), position.outcome().is_some());
    assert_yields(position.legal_moves().into_iter(), &accepted);
    for n in [0, accepted.len() / 2, accepted.len(), usize::MAX] {
        let mut moves = position.legal_moves().into_iter();
        assert_eq!(moves.nth(n), accepted.get(n).copied());
        assert!(moves.eq(accepted.iter().copied().skip(n.saturating_add(1))));
    }
    check_set(position.legal_moves(), &accepted, places);
    for level in [Level::Random, Level::Easy, Level::Medium] {
        let candidates = Vec::from_iter(position.candidates(level));
        assert_eq!(candidates.is_empty(), accepted.is_empty());
        assert!(
            candidates
                .iter()
                .all(|place| accepted.binary_search(place).is_ok())
        );
        assert!(level != Level::Random || candidates == accepted);
    }
    let out_of_turn = match position.outcome() {
        Some(outcome) => format!("the game is already over ({outcome})"),
        None => format!("it is {mover}'s turn"),
    };
    for &place in places.iter().step_by(places.len() / 40 + 1) {
        assert_eq!(position.play_as(mover, place), position.play(place));
        assert_eq!(
            position.play_as(!mover, place).unwrap_err().to_string(),
            out_of_turn
        );
    }
}

fn check_set<S: PlaceSet<Item: Ord + Debug>>(set: S, members: &[S::Item], places: &[S::Item]) {
    assert_eq!(
        (set.len(), set.is_empty()),
        (members.len(), members.is_empty())
    );
    for n in [0, members.len() / 2, members.len(), usize::MAX] {
        assert_eq!(set.nth(n), members.get(n).copied());
    }
    for &place in places.iter().step_by(places.len() / 9) {
        assert_eq!(set.contains(place), members.contains(&place));
        let others = members.iter().copied().filter(|&other| other != place);
        assert_eq!(set.without(place), others.clone().collect());
        assert_eq!(set.with(place), others.chain([place]).collect());
    }
}

#[test]
fn the_classic_game_conforms() {
    conforms(Game::new(), (3, 3), Game::new(), 300);
}

#[test]
fn larger_boards_conform() {
    let largest = mnk::Game::new(shape((19, 19, 5)));
    for size @ (width, height, _) in [
        (1, 1, 1),
        (4, 3, 3),
        (1, 19, 3),
        (19, 2, 4),
        (15, 15, 5),
        (19, 19, 19),
    ] {
        let games = if width * height > 100 { 2 } else { 8 };
        conforms(mnk::Game::new(shape(size)), (width, height), largest, games);
    }
}

#[test]
fn ultimate_conforms() {
    conforms(ultimate::Game::new(), (9, 9), ultimate::Game::new(), 30);
}

#[test]
fn a_game_chosen_at_run_time_conforms() {
    let game = |kind: &str| dynamic::Game::new(kind.parse().unwrap());
    for (kind, size, games) in [
        ("classic", (3, 3), 30),
        ("ultimate", (9, 9), 6),
        ("7x4 k=4", (7, 4), 8),
        ("19x19 k=19", (19, 19), 1),
    ] {
        conforms(game(kind), size, game("19x19 k=5"), games);
    }
}
