use tictactoe_core::ultimate::{Game, MoveError, ParseGameError};
use tictactoe_core::{Player, Square};

use crate::support::refusals::{assert_refused, at};
use crate::support::ultimate::*;

#[test]
fn the_stored_form_never_changes() {
    let by_x = Game::new()
        .play(move_at((4, 4)))
        .unwrap()
        .play(move_at((4, 0)))
        .unwrap();
    let by_o = Game::starting_with(Player::O)
        .play(move_at((2, 7)))
        .unwrap();
    for (game, text) in [(by_x, "e5 d4"), (by_o, "h3 first=O"), (Game::default(), "")] {
        assert_eq!((game.to_string().as_str(), text.parse()), (text, Ok(game)));
    }
    assert_eq!("\u{feff} E5 ,\r\nD4\r\n".parse(), Ok(by_x));
}

#[test]
fn seeded_games_read_back_and_their_boards_show_every_mark() {
    for (at, game) in (0..50).flat_map(seeded_game) {
        assert_eq!(game.to_string().parse(), Ok(game));
        let expected = (0..81).map(|n| at.grids[n / 27 * 3 + n % 9 / 3][n / 9 % 3 * 3 + n % 3]);
        for text in [format!("{}", game.board()), format!("{:#}", game.board())] {
            let shown = text.chars().filter(|&c| "XO.".contains(c)).take(81);
            assert!(shown.eq(expected.clone()), "{text}");
        }
    }
    let board = "e5".parse::<Game>().unwrap().board();
    assert!(board.to_string().ends_with(" O to move in grid 5"));
}

#[test]
#[rustfmt::skip]
fn a_refused_game_has_its_facts_in_the_error() {
    use ParseGameError::*;
    assert_refused!(Game, " ".repeat(8193), TooLong { bytes: 8193, .. });
    assert_refused!(Game, "first=O e5", Suffix { at: at!(1, 1), .. });
    assert_refused!(Game, "e5,", MissingMove { number: 2, at: at!(1, 4), .. });
    assert_refused!(Game, "e5 j1", NotAMove { number: 2, at: at!(1, 4), .. });
    assert_refused!(Game, "e5\na1", IllegalMove { number: 2, at: at!(2, 1), cause: MoveError::WrongGrid { grid: Square::TopLeft, expected: Square::Center }, .. });
}
