use fastrand::Rng;
use tictactoe_core::dynamic::{Game, Kind, MoveError, ParseGameError, ParseKindError};
use tictactoe_core::mnk::{self, Shape};
use tictactoe_core::{Playable, Player, Record, ultimate};

use crate::support::classic::for_each_game;
use crate::support::games::random_game;
use crate::support::mnk::{cell, shape};
use crate::support::refusals::{assert_refused, at};

#[test]
fn the_stored_forms_never_change() {
    for (kind, name) in [
        (Kind::Classic, "classic"),
        (Kind::Ultimate, "ultimate"),
        (Kind::Mnk(Shape::GOMOKU), "15x15 k=5"),
        (Kind::Mnk(shape((3, 3, 3))), "3x3 k=3"),
    ] {
        assert_eq!((kind.to_string().as_str(), name.parse()), (name, Ok(kind)));
        let by_o = Game::starting_with(kind, Player::O);
        for (game, text) in [
            (Game::new(kind), name.to_string()),
            (by_o, format!("{name} first=O")),
            (
                by_o.play(cell((1, 2))).unwrap(),
                format!("{name} c2 first=O"),
            ),
        ] {
            assert_eq!((game.to_string(), text.parse()), (text, Ok(game)));
        }
    }
    let game = Game::new(Kind::Classic);
    assert_eq!(
        format!("{:>9}|{game:9}|{game:?}", game.kind()),
        r#"  classic|classic  |Game("classic")"#
    );
}

#[test]
fn a_stored_mnk_game_reads_as_it_is() {
    let mut rng = Rng::with_seed(1);
    for size in [(1, 1, 1), (7, 6, 4), (19, 19, 19)] {
        for own in random_game(mnk::Game::starting_with(shape(size), Player::O), &mut rng) {
            let any: Game = own.to_string().parse().unwrap();
            assert_eq!((any, any.to_string()), (own.into(), own.to_string()));
        }
    }
}

#[test]
fn text_is_read_as_people_type_and_save_it() {
    for (text, stored) in [
        ("\u{feff} Classic\r\nB2\r\nA1\r\n", "classic b2 a1"),
        ("classic,b2,a1", "classic b2 a1"),
        (
            "ULTIMATE\t1. e5 d4 2. a1 first=o",
            "ultimate e5 d4 a1 first=O",
        ),
        ("gomoku h8h7", "15x15 k=5 h8 h7"),
        ("7 X 6 K=4, d3", "7x6 k=4 d3"),
    ] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), stored);
    }
    assert_eq!("\u{feff} Gomoku\r\n".parse(), Ok(Kind::Mnk(Shape::GOMOKU)));
}

#[test]
fn text_without_a_kind_is_told_to_start_with_one() {
    for text in [
        "",
        "5 1",
        "e5 d4",
        "first=O",
        "chess e4",
        "classic5",
        "ultimatee5",
    ] {
        assert_eq!(
            text.parse::<Game>().unwrap_err().to_string(),
            "a game starts with its kind: write classic, ultimate, gomoku, or a shape like 7x6 k=4"
        );
    }
}

#[test]
fn what_any_game_writes_is_read_with_its_kind_assumed() {
    fn check<G: Record + Into<Game>>(start: G, rng: &mut Rng) {
        for first in Player::ALL {
            for own in random_game(start.restarted(first), rng) {
                let any: Game = own.into();
                assert_eq!(Game::parse_assuming(&own.to_string(), any.kind()), Ok(any));
                // A kind in the text is never overruled.
                assert_eq!(
                    Game::parse_assuming(&any.to_string(), Kind::Ultimate),
                    Ok(any)
                );
            }
        }
    }
    let mut rng = Rng::with_seed(1);
    for _ in 0..20 {
        check(tictactoe_core::Game::new(), &mut rng);
        check(ultimate::Game::new(), &mut rng);
        check(
            mnk::Game::new(shape((rng.usize(3..=19), rng.usize(1..=19), 3))),
            &mut rng,
        );
    }
    let bare = Game::parse_assuming("\u{feff}1. k6 k7\r\n", Kind::Mnk(Shape::GOMOKU));
    assert_eq!(bare.unwrap().to_string(), "15x15 k=5 k6 k7");
}

#[test]
fn every_3x3_game_is_read_from_its_squares_numbers() {
    for_each_game(Player::O, |own, squares| {
        let cells = squares
            .iter()
            .map(|square| cell((square.row(), square.col())));
        let game: Game = format!("classic {own}").parse().unwrap();
        assert!(game.moves().eq(cells) && game.first_player() == Player::O);
    });
}

#[test]
fn with_an_assumed_kind_an_error_names_its_cause_and_counts_in_the_users_text() {
    let seven_by_six = Kind::Mnk(shape((7, 6, 4)));
    for (kind, text, message) in [
        (
            Kind::Classic,
            "5 1 5",
            "move 3 at line 1, column 5: b2 is already taken by X",
        ),
        (
            Kind::Classic,
            "5 1 x",
            "move 3 at line 1, column 5 is not a square",
        ),
        (
            Kind::Classic,
            "\u{feff}b2\nd1",
            "move 2 at line 2, column 1: d1 is off the board",
        ),
        (
            Kind::Classic,
            "gomuku h8",
            "a game starts with its kind: write classic",
        ),
        (
            Kind::Ultimate,
            ",e5",
            "move 1 at line 1, column 1 is missing",
        ),
        (
            Kind::Ultimate,
            "e5 first=Z",
            "line 1, column 4: write first=O",
        ),
        (
            seven_by_six,
            "7x6 c3",
            "a game starts with its kind: the shape 7x6 lacks its line length",
        ),
        (seven_by_six, "k=4 c3", "a game starts with its kind"),
        (
            seven_by_six,
            "7x60 k=4 c3",
            "a game starts with its kind: there is no 7x60 board",
        ),
    ] {
        let error = Game::parse_assuming(text, kind).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn a_shape_after_a_name_is_not_blamed_on_a_move() {
    for text in [
        "gomoku k=6",
        "gomoku 19x19",
        "gomoku 15x15 k=5 h8",
        "classic 4x4",
        "ultimate k=3",
        "Gomoku, 19 X 19, K = 6, h8 first=O",
        "gomoku\r\nK = 6",
        "classic 4×4",
    ] {
        assert_refused!(Game, text, ParseGameError::ShapeAfterName { .. });
        let error = text.parse::<Game>().unwrap_err().to_string();
        assert!(error.contains("take no shape"), "{error}");
        let (_, example) = error.split_once("like ").unwrap();
        assert!(example.parse::<Game>().is_ok());
    }
    // These only start like a shape.
    for text in ["gomoku k6", "gomoku 1. k6 k7", "gomoku k6 first=O"] {
        assert!(text.parse::<Game>().is_ok(), "{text}");
    }
}

#[test]
#[rustfmt::skip]
fn a_refused_game_or_kind_has_its_facts_in_the_error() {
    use ParseGameError as E;
    assert!(format!("{:8192}", "classic").parse::<Game>().is_ok());
    assert_refused!(Game, format!("{:8193}", "classic"), E::TooLong { bytes: 8193, .. });
    assert_refused!(Game, "classic first=0", E::Suffix { at: at!(1, 9), .. });
    assert_refused!(Game, "4x30 k=3", E::Kind { cause: ParseKindError::Shape { .. }, .. });
    assert_refused!(Game, "classic b2,,a1", E::MissingMove { number: 2, at: at!(1, 12), .. });
    assert_refused!(Game, "classic 5 a1", E::NotACell { number: 1, at: at!(1, 9), .. });
    assert_refused!(Game, "classic 5 10", E::NotASquare { number: 2, at: at!(1, 11), .. });
    assert_refused!(Game, "3x3 k=3 5", E::NotACell { number: 1, .. });
    assert_refused!(Game, "7x6 c3", E::Kind { cause: ParseKindError::MissingK { width: 7, height: 6, .. }, .. });
    assert_refused!(Kind, " 7×6 ", ParseKindError::MissingK { width: 7, height: 6, .. });
    assert_refused!(Game, "classic 1. b2 3. a1", E::Misnumbered { number: 2, .. });
    assert_refused!(Game, "ultimate\nj1", E::IllegalMove { number: 1, at: at!(2, 1), cause: MoveError::OffBoard { .. }, .. });
    assert_refused!(Kind, " ".repeat(9000), ParseKindError::TooLong { bytes: 9000, .. });
    for text in ["", "7x6 c3", "classic b2", "gomoku k=4"] {
        assert_refused!(Kind, text, ParseKindError::Unknown { .. });
    }
}
