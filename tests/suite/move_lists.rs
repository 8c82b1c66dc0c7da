//! Lists of moves as players write them, in both of the larger games.

use std::fmt::Debug;
use std::str::FromStr;

use fastrand::Rng;
use tictactoe_core::{mnk, ultimate};

use crate::support::mnk::shape;
use crate::support::refusals::{assert_refused, at};
use crate::support::ultimate::seeded_game;

/// How many moves follow each number, how a number is written, and what stands
/// between two moves and before a number.
type Layout = (usize, &'static str, &'static str, &'static str);

const READ: [Layout; 10] = [
    (1, "", "", ""),
    (1, "", "", ","),
    (6, "", "", "\r\n"),
    (1, "#.", "", " "),
    (1, "#. ", "", ", "),
    (1, "#) ", "", "\n"),
    (2, "#. ", " ", " "),
    (2, "#.", "", "\n"),
    (2, "#.\t", "\t", "\r\n"),
    (2, "#. ", ", ", ", "),
];

/// These need at least four moves to show their fault.
const REFUSED: [Layout; 5] = [
    (3, "#. ", " ", " "),
    (1, "1. ", "", " "),
    (1, "#.", "", ""),
    (2, "# ", " ", " "),
    (1, "", "", "-"),
];

fn groups(moves: &[String], (size, number, between, _): Layout) -> Vec<String> {
    let group =
        |(moves, n): (&[String], u32)| number.replace('#', &n.to_string()) + &moves.join(between);
    moves.chunks(size).zip(1..).map(group).collect()
}

/// `moves` are those of `game`, whose text starts with `head`.
fn check<G: FromStr<Err: ToString> + PartialEq + Debug>(game: G, head: &str, moves: &[String]) {
    let read = |groups: &[String], layout: Layout| {
        let text = format!("{head}{}", groups.join(layout.3));
        let [as_is, upper] = [text.clone(), text.to_uppercase()]
            .map(|text| text.parse::<G>().map_err(|error| error.to_string()));
        assert_eq!(as_is, upper, "{text:?}");
        as_is
    };
    for layout in READ {
        let whole = groups(moves, layout);
        assert_eq!(read(&whole, layout).as_ref(), Ok(&game), "{layout:?}");
        if layout.1.is_empty() {
            continue;
        }
        for n in 0..whole.len() - 1 {
            let lost = [&whole[..n], &whole[n + 1..]].concat();
            let repeated = [&whole[..=n], &whole[n..]].concat();
            let mut short = whole.clone();
            short[n] = short[n].replacen(&moves[n * layout.0], "", 1);
            for faulty in [lost, repeated] {
                assert!(read(&faulty, layout).unwrap_err().contains("move numbers"));
            }
            // `1. a 2. b` is a whole list of single moves, whatever was meant.
            if whole.len() > 2 {
                assert!(read(&short, layout).is_err(), "{short:?}");
            }
        }
    }
    for layout in REFUSED {
        assert!(read(&groups(moves, layout), layout).is_err(), "{layout:?}");
    }
}

#[test]
fn seeded_games_read_from_every_layout_but_not_with_a_move_lost() {
    let mut rng = Rng::with_seed(1);
    for round in 0..40 {
        let shape = shape((rng.usize(4..=19), rng.usize(1..=19), 4));
        let mut game = mnk::Game::new(shape);
        for _ in 0..rng.usize(4..30) {
            game = rng
                .choice(game.legal_moves())
                .map_or(game, |cell| game.play(cell).unwrap());
        }
        let moves = Vec::from_iter(game.moves().map(|cell| cell.to_string()));
        check(
            game,
            &format!("{shape}{}", [" ", ",", "\n", ", "][round % 4]),
            &moves,
        );

        let (_, game) = seeded_game(2 * round as u64)[rng.usize(4..18)];
        check(
            game,
            "",
            &Vec::from_iter(game.moves().map(|place| place.to_string())),
        );
    }
}

#[test]
#[rustfmt::skip]
fn a_fault_in_the_numbers_is_placed() {
    use ultimate::{Game, ParseGameError::*};
    assert_refused!(Game, "1. e5 d4 3. a1", Misnumbered { number: 3, at: at!(1, 10), .. });
    assert_refused!(Game, "1. e5 2. d4 a1", Misnumbered { number: 3, at: at!(1, 13), .. });
    assert_refused!(Game, "e5 1. d4", Misnumbered { number: 2, at: at!(1, 4), .. });
    assert_refused!(Game, "1. 2. e5", Misnumbered { number: 1, at: at!(1, 4), .. });
    assert_refused!(Game, "1. e5 d4 2.\n", Misnumbered { number: 3, at: at!(1, 12), .. });
    assert_refused!(Game, "e5d4j1", NotAMove { number: 3, at: at!(1, 5), .. });
    assert_refused!(mnk::Game, "4x4 k=3,", mnk::ParseGameError::MissingMove { number: 1, .. });
    assert_refused!(mnk::Game, "4x4 k=3,,a1", mnk::ParseGameError::MissingMove { number: 1, .. });
    assert_refused!(tictactoe_core::Game, "1. 5", tictactoe_core::ParseGameError::NotASquare { number: 1, .. });
}

#[test]
fn a_result_after_the_moves_is_named_in_every_game() {
    fn check<G: FromStr<Err: ToString> + Debug>(moves: &str) {
        for (gap, result) in [
            (" ", "1-0"),
            (",", "0-1"),
            (" ", "1/2-1/2"),
            (" ", "½-½"),
            (" ", "*"),
            ("", "#"),
            (" ", "#"),
        ] {
            for end in ["", "\r\n", " first=O"] {
                let error = format!("{moves}{gap}{result}{end}")
                    .parse::<G>()
                    .unwrap_err();
                let column = moves.len() + gap.len() + 1;
                let expected = format!(
                    "line 1, column {column}: this is the result of the game, which follows from its moves; leave it out"
                );
                assert_eq!(error.to_string(), expected);
            }
        }
    }
    check::<tictactoe_core::Game>("5 1");
    check::<mnk::Game>("7x6 k=4 a1b2");
    check::<ultimate::Game>("1. e5 d4 2. a1 b2");
    check::<tictactoe_core::dynamic::Game>("ultimate 1. e5 d4 2. a1 b2");
    check::<tictactoe_core::dynamic::Game>("classic 5 1");
}
