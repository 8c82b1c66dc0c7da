//! A game that starts from a position has only the moves that were played from it.

use fastrand::Rng;
use tictactoe_core::dynamic::{self, Kind};
use tictactoe_core::{Game, Level, Outcome, Playable, Player, Record, Symmetry, mnk};
use tictactoe_core::{ParseBoardError, ParseGameError, PositionError};

use crate::support::classic::{BOARDS, mark};
use crate::support::distances::Distances;
#[cfg(feature = "serde")]
use crate::support::forms::assert_form;
use crate::support::games::play_out;
use crate::support::iterators::assert_yields;
use crate::support::mnk::board_of;
use crate::support::mnk_model::{Place, Position};
use crate::support::model::EMPTY;
use crate::support::print::{classic_positions, seeded_positions};
use crate::support::refusals::assert_refused;

/// The model's positions from the start on, and the moves between them.
struct Course {
    positions: Vec<Position>,
    moves: Vec<Place>,
}

impl Course {
    fn random(start: Position, most_moves: usize, rng: &mut Rng) -> Self {
        let (mut positions, mut moves) = (vec![start], Vec::new());
        for _ in 0..rng.usize(..=most_moves) {
            let at = positions.last().unwrap();
            let Some(place) = rng.choice(at.moves()) else {
                break;
            };
            positions.push(at.after(place));
            moves.push(place);
        }
        Self { positions, moves }
    }

    /// The text that the manual gives it, with this `shape` after the rows.
    fn text(&self, shape: &str, spell: impl Fn(Place) -> String) -> String {
        let start = &self.positions[0];
        let rows = Vec::from_iter(start.rows.iter().map(String::from_iter)).join("/");
        let moves = String::from_iter(self.moves.iter().map(|&place| format!(" {}", spell(place))));
        let opener = if start.first == 'O' { " first=O" } else { "" };
        format!("{}{shape}{moves}{opener}", rows.replace(EMPTY, "."))
    }
}

fn coordinates((row, col): Place) -> String {
    format!("{}{}", char::from(b'a' + col as u8), row + 1)
}

fn has_marks(at: &Position) -> bool {
    !at.places_with(at.first).is_empty()
}

fn rows_of(board: impl Playable) -> Vec<Vec<char>> {
    let sign = |row, col| {
        board
            .get(board.move_at(row, col).unwrap())
            .map_or(EMPTY, mark)
    };
    let row = |row| (0..board.width()).map(|col| sign(row, col)).collect();
    (0..board.height()).map(row).collect()
}

fn played<G: Record>(start: G, course: &Course) -> G {
    let play = |game: G, &(row, col): &Place| game.play(game.move_at(row, col).unwrap()).unwrap();
    course.moves.iter().fold(start, play)
}

fn check<G: Record>(game: G, course: &Course) {
    let Course { positions, moves } = course;
    assert_yields(game.moves().map(|place| game.row_col(place)), moves);
    assert_eq!(
        game.last_move().map(|place| game.row_col(place)),
        moves.last().copied()
    );
    let rows = Vec::from_iter(positions.iter().map(|at| at.rows.clone()));
    assert_yields(game.boards().map(rows_of), &rows);

    let earlier = Vec::from_iter(std::iter::successors(Some(game), |game| game.undo()));
    assert_eq!(earlier.len(), positions.len());
    for (&game, at) in earlier.iter().rev().zip(positions) {
        assert_eq!(rows_of(game), at.rows);
        assert_eq!(
            game.turn().map(mark),
            at.moves().first().map(|_| at.next_mark())
        );
        assert_eq!(
            game.outcome().and_then(Outcome::winner).map(mark),
            at.winner()
        );
        assert_eq!(game.to_string().parse().ok(), Some(game));
    }
    assert_eq!(earlier.last(), Some(&game.rewound()));
    assert_eq!(played(game.rewound(), course), game);

    let empty = game.restarted(Player::O);
    assert_eq!(
        empty.legal_moves().into_iter().len(),
        game.width() * game.height()
    );
    assert_eq!((empty.boards().len(), empty.turn()), (1, Some(Player::O)));

    for symmetry in Symmetry::ALL {
        let turned = game.transformed(symmetry);
        let boards = game.boards().map(|board| board.transformed(symmetry));
        assert!(turned.boards().eq(boards), "{game}");
        assert_eq!(turned.to_string().parse().ok(), Some(turned));
    }
}

/// The reviews cover the moves played, and a loser who moved was lost already or went wrong.
fn check_reviews<G: Record>(game: G, nodes: u32) {
    let mut reviews = Vec::from_iter(game.review_backwards(nodes));
    reviews.reverse();
    assert!(
        reviews
            .iter()
            .map(|review| review.played())
            .eq(game.moves())
    );
    let Some(Outcome::Win(winner)) = game.outcome() else {
        return;
    };
    reviews.retain(|review| review.player() != winner);
    if let Some(first) = reviews.first() {
        let mut mistakes = reviews.iter().filter(|review| review.mistake().is_some());
        let went_wrong = mistakes.any(|review| review.keeps_outcome() != Some(true));
        assert!(
            went_wrong || first.proven_before() == game.outcome(),
            "{game} with {nodes}"
        );
    }
}

#[test]
fn a_game_starts_from_every_3x3_board() {
    let mut rng = Rng::with_seed(1);
    let mut starts = Vec::from_iter(BOARDS.values().copied().zip(classic_positions()));
    starts.sort_by_key(|(board, _)| board.index());
    for (board, at) in starts {
        let start = Game::starting_from(board);
        assert_eq!(start.review_backwards(0).len(), 0);
        assert_eq!(board.to_string().parse(), Ok(start));
        assert_eq!(
            dynamic::Game::parse_assuming(&board.to_string(), Kind::Classic),
            Ok(start.into())
        );
        assert_eq!(
            start == Game::starting_with(board.first_player()),
            !has_marks(&at)
        );

        let course = Course::random(at, 9, &mut rng);
        let game = played(start, &course);
        let any = dynamic::Game::from(game);
        check(game, &course);
        check(any, &course);
        check_reviews(game, 0);
        if has_marks(&course.positions[0]) {
            let digits = course.text("", |(row, col)| (3 * row + col + 1).to_string());
            let cells = format!("classic {}", course.text("", coordinates));
            assert_eq!([game.to_string(), any.to_string()], [&*digits, &*cells]);
            assert_eq!(
                dynamic::Game::parse_assuming(&digits, Kind::Classic),
                Ok(any)
            );
            #[cfg(feature = "serde")]
            {
                assert_form(game, digits.into());
                assert_form(any, cells.into());
            }
        }
    }
}

#[test]
fn a_game_starts_from_every_board_of_small_shapes_and_from_seeded_larger_ones() {
    let mut starts = seeded_positions(1, 300);
    for size in [(3, 3, 2), (9, 1, 2), (1, 5, 3), (3, 2, 3), (2, 2, 1)] {
        starts.extend(
            Distances::from(&Position::start(size, 'O'))
                .positions()
                .cloned(),
        );
    }
    starts.sort_by_key(|at| (at.rows.clone(), at.k, at.first));
    let mut rng = Rng::with_seed(1);
    for at in starts {
        let board = board_of(&at).unwrap();
        let start = mnk::Game::starting_from(board);
        assert_eq!(board.to_string().parse(), Ok(start));
        assert_eq!(
            dynamic::Game::parse_assuming(&board.to_string(), Kind::Ultimate),
            Ok(start.into())
        );
        let new = mnk::Game::starting_with(board.shape(), board.first_player());
        assert_eq!(start == new, !has_marks(&at));

        let shape = match (at.rows[0].len(), at.rows.len()) {
            (width @ (9 | 12 | 15 | 16 | 18), 1) => format!(" {width}x1 k={}", at.k),
            _ => format!(" k={}", at.k),
        };
        let course = Course::random(at, 8, &mut rng);
        let game = played(start, &course);
        let any = dynamic::Game::from(game);
        check(game, &course);
        check(any, &course);
        if has_marks(&course.positions[0]) {
            let text = course.text(&shape, coordinates);
            assert_eq!([game.to_string(), any.to_string()], [&*text; 2]);
            #[cfg(feature = "serde")]
            {
                assert_form(game, text.clone().into());
                assert_form(any, text.into());
            }
        }
    }
}

#[test]
fn a_loser_of_a_larger_game_was_lost_at_the_start_or_went_wrong() {
    let mut rng = Rng::with_seed(1);
    for (round, shape) in ["7x6 k=4", "9x9 k=5", "15x15 k=5"]
        .repeat(8)
        .iter()
        .enumerate()
    {
        let levels = [Level::ALL[1 + round % 2], Level::ALL[1 + round / 2 % 2]];
        let whole = play_out(mnk::Game::new(shape.parse().unwrap()), levels, &mut rng);
        for (last_moves, nodes) in [(1, 0), (2, 0), (3, 100), (4, 0), (5, 2000), (6, 100)] {
            let skipped = whole.moves().len() - last_moves;
            let start = mnk::Game::starting_from(whole.boards().nth(skipped).unwrap());
            let game = whole
                .moves()
                .skip(skipped)
                .try_fold(start, mnk::Game::play)
                .unwrap();
            assert_ne!(game, whole);
            check_reviews(game, nodes);
        }
    }
}

#[test]
fn the_longest_text_fits() {
    let start: mnk::Game = "19x19 k=19 j10 first=O".parse().unwrap();
    let mut game = mnk::Game::starting_from(start.board());
    while let Some(cell) = game.legal_moves().nth(0) {
        game = game.play(cell).unwrap();
    }
    assert_eq!(game.moves().len(), 360);
    assert_eq!(game.to_string().parse(), Ok(game));
    assert_eq!(dynamic::Game::from(game).to_string(), game.to_string());
}

#[test]
fn the_moves_after_a_position_are_read_like_any_others() {
    for (text, written) in [
        ("\u{feff} XO./.X./...,9, 3\r\n", "classic XO./.X./... c3 c1"),
        (
            "Classic XO./.X./... 1. c3 c1 2. a3",
            "classic XO./.X./... c3 c1 a3",
        ),
        (".../.../... 5 first=O", "classic b2 first=O"),
        ("XO../..../.... k=3,b2c3", "XO../..../.... k=3 b2 c3"),
        ("4x3 k=3 XO../..../.... b2", "XO../..../.... k=3 b2"),
    ] {
        let game = dynamic::Game::parse_assuming(text, Kind::Classic).unwrap();
        assert_eq!(game.to_string(), written);
    }
}

#[test]
#[rustfmt::skip]
fn a_fault_in_the_position_is_named_as_one() {
    let in_position = |cause: &str| format!("in the start position: {cause}");
    for (text, message) in [
        ("XX./.../... 5", in_position("X has 2 marks and O has 0, but players take turns")),
        ("O../.../... 5", in_position("O has more marks than X (1 to 0), though X opened; add first=O")),
        ("ZO./.X./... 9", in_position("line 1, column 1: unexpected 'Z'")),
        ("xo./.x./...", in_position("line 1, column 1: unexpected 'x'")),
        ("XO-/-X-/---", in_position("line 1, column 3: unexpected '-'")),
        ("XO./.X/...", in_position("line 1, column 5: a row of 2 cells on a board 3 wide")),
        ("XO./.X.", in_position("2 rows, where the board has 3")),
        ("XO..X.... 9", in_position("put a slash between the rows")),
        ("XO.\n.X.\n...", in_position("put a slash between the rows")),
        ("XO./.X./... 9 5", "move 2 at line 1, column 15: ".into()),
        ("XXX/OO./... 6", "move 1 at line 1, column 13: the game is already over".into()),
    ] {
        let own = text.parse::<Game>().unwrap_err().to_string();
        let any = dynamic::Game::parse_assuming(text, Kind::Classic).unwrap_err().to_string();
        assert!(own.starts_with(&message) && any.starts_with(&message), "{text:?}: {own}; {any}");
    }
    for (text, message) in [
        ("XX../.... k=3", in_position("X has 2 marks and O has 0")),
        ("XO../... k=3", in_position("line 1, column 6: a row of 3 cells on a board 4 wide")),
        ("XO../.... k=5", in_position("k is 5")),
        ("XO../.... 4x3 k=3", in_position("2 rows, where the board has 3")),
        ("XO..X.... k=3", in_position("put a slash between the rows")),
        ("XO..X.... 3x3 k=3", in_position("put a slash between the rows")),
        ("XO..X.................... k=4", in_position("put a slash between the rows")),
        ("4x3 k=3 XO../.... b2", in_position("2 rows, where the board has 3")),
        ("4x3 k=3 o", "move 1 at line 1, column 9: ".into()),
        ("XO../.... k=3 c1 a1", "move 2 at line 1, column 18: a1 is already taken by X".into()),
    ] {
        let own = text.parse::<mnk::Game>().unwrap_err().to_string();
        assert_eq!(text.parse::<dynamic::Game>().unwrap_err().to_string(), own);
        assert!(own.starts_with(&message), "{text:?}: {own}");
    }
    assert_refused!(Game, "XXX/OOO/...", ParseGameError::Position { cause: ParseBoardError::Position { cause: PositionError::BothHaveLines { .. }, .. }, .. });
    assert_refused!(mnk::Game, "XO../.... b2", mnk::ParseGameError::Position { cause: mnk::ParseBoardError::MissingK { .. }, .. });
    assert_refused!(mnk::Game, "XO..\n....\nk=3", mnk::ParseGameError::Position { cause: mnk::ParseBoardError::Layout { .. }, .. });
    assert_refused!(dynamic::Game, "XO./.X./... c3", dynamic::ParseGameError::Kind { .. });
    assert_refused!(dynamic::Game, "ultimate XO./.X./...", dynamic::ParseGameError::PositionInUltimate { .. });
}

#[test]
fn a_position_may_follow_its_shape() {
    for (text, written) in [
        ("4x3 k=3 XO../..../.... b2", "XO../..../.... k=3 b2"),
        (
            "4x3 k=3,O.../..../....,b2,c3 first=O",
            "O.../..../.... k=3 b2 c3 first=O",
        ),
        ("9x1 k=3 XO....... c1", "XO....... 9x1 k=3 c1"),
        ("1x1 k=1 X", "X k=1"),
    ] {
        assert_eq!(text.parse::<mnk::Game>().unwrap().to_string(), written);
        assert_eq!(text.parse::<dynamic::Game>().unwrap().to_string(), written);
    }
}

#[test]
fn a_mark_among_the_moves_is_no_position() {
    let texts = [
        "o",
        "X 5 O 1",
        "O 5 X 1",
        "X b2 O a1",
        "x, 5",
        "- 5",
        "xo 5",
        "b2/o1",
    ];
    for text in texts {
        let error = text.parse::<Game>().unwrap_err();
        assert!(
            matches!(error, ParseGameError::NotASquare { number: 1, .. }),
            "{text}: {error}"
        );
        assert_refused!(mnk::Game, text, mnk::ParseGameError::Shape { .. });
        for kind in ["classic", "ultimate", "gomoku", "7x6 k=4"] {
            let assumed = dynamic::Game::parse_assuming(text, kind.parse().unwrap());
            for read in [assumed, format!("{kind} {text}").parse()] {
                let error = read.unwrap_err().to_string();
                assert!(error.starts_with("move 1 at"), "{kind} {text}: {error}");
            }
        }
    }
}

#[test]
fn rewound_needs_no_trait_where_undo_needs_none() {
    let classic: tictactoe_core::Game = "XO./.../... 5 9".parse().unwrap();
    let larger: tictactoe_core::mnk::Game = "XO../.... k=3 b2".parse().unwrap();
    let ultimate: tictactoe_core::ultimate::Game = "e5 d4 first=O".parse().unwrap();
    assert_eq!(
        without_traits::rewound(classic, larger, ultimate),
        ["XO./.../...", "XO../.... k=3", "first=O"]
    );
}

mod without_traits {
    use tictactoe_core::{Game, mnk, ultimate};

    pub fn rewound(classic: Game, larger: mnk::Game, ultimate: ultimate::Game) -> [String; 3] {
        [
            classic.rewound().to_string(),
            larger.rewound().to_string(),
            ultimate.rewound().to_string(),
        ]
    }
}
