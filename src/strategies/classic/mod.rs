//! The 3×3 game.

mod impossible;

use alloc::vec::Vec;
use core::fmt::Debug;

use proptest::arbitrary::Arbitrary;
use proptest::sample::{Select, select};
use proptest::strategy::Strategy;

use super::any_game;
use super::cases::Cases;
use super::dice::Dice;
use super::plays::Plays;
use super::positions::{FromPosition, Share};
use super::sampled::Sampled;
use crate::classic::geometry::Square;
use crate::classic::rules::{Board, Game};
use crate::player::Player;

/// Either player.
pub fn player() -> impl Strategy<Value = Player, Tree: Clone + Debug> + Clone {
    Player::arbitrary()
}

/// Any square.
pub fn square() -> impl Strategy<Value = Square, Tree: Clone + Debug> + Clone {
    Square::arbitrary()
}

/// Any board, from empty to finished.
pub fn board() -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    any_game::boards(Board::new())
}

/// A board on which somebody has the turn.
pub fn unfinished_board() -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    any_game::unfinished_boards(Board::new())
}

/// A board that is won or drawn.
pub fn finished_board() -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    any_game::finished_boards(Board::new())
}

/// A board, and a move that [`Board::play`] accepts on it.
pub fn board_and_legal_move() -> impl Strategy<Value = (Board, Square), Tree: Clone + Debug> + Clone
{
    any_game::legal_moves(Board::new())
}

/// A board, and a move that [`Board::play`] refuses on it: on a taken square,
/// or after the end.
pub fn board_and_illegal_move()
-> impl Strategy<Value = (Board, Square), Tree: Clone + Debug> + Clone {
    any_game::illegal_moves(Board::new())
}

/// A game on the empty board, from new to finished. `any::<Game>()` also has those that start
/// from a position.
pub fn game() -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    any_game::games(Board::new(), game_of)
}

/// A game that starts from a position with at least one mark. It may have no moves.
pub fn game_from_position() -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    any_game::games_from_positions(Board::new(), Share::All, |case| {
        game_with_start(case).filter(|_| case.marks > 0)
    })
}

/// A game that began on the empty board, and is won or drawn.
pub fn finished_game() -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    any_game::finished_games(Board::new(), |plays| {
        game_of(plays).filter(|game| game.turn().is_none())
    })
}

/// Attempts for [`Board::play_as`]: a whole game that `first` opens, with wrong
/// turns, taken squares and moves after the end mixed in.
///
/// A failing list shrinks to just the attempts that matter, which need not be a whole game.
pub fn attempts(
    first: Player,
) -> impl Strategy<Value = Vec<(Player, Square)>, Tree: Clone + Debug> + Clone {
    super::attempts::attempts(Board::starting_with(first))
}

/// Cells and an opener that [`Board::from_cells`] refuses, for each reason about equally often.
pub fn impossible_cells()
-> impl Strategy<Value = ([Option<Player>; 9], Player), Tree: Clone + Debug> + Clone {
    Cases {
        setting: (),
        generate: impossible::generate,
        value: |&(cells, first)| {
            Board::from_cells(cells, first)
                .is_err()
                .then_some((cells, first))
        },
    }
}

fn game_of(plays: &Plays<Board>) -> Option<Game> {
    plays.history(0).map(Game)
}

fn game_with_start(case: &FromPosition<Plays<Board>>) -> Option<Game> {
    case.whole.history(case.marks).map(Game)
}

/// Any game, of which this `share` start from a position.
pub(super) fn all_games(share: Share) -> Cases<FromPosition<Plays<Board>>, Game> {
    any_game::games_from_positions(Board::new(), share, game_with_start)
}

impl Sampled for Board {
    fn places(self) -> Vec<Square> {
        Square::ALL.into()
    }

    /// Random play reaches everything in this game.
    fn planned_moves(self, _: &mut Dice<'_>) -> Vec<Square> {
        Vec::new()
    }
}

/// Needs the `proptest` feature.
impl Arbitrary for Player {
    type Parameters = ();
    type Strategy = Select<Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        select(&Self::ALL)
    }
}

/// Needs the `proptest` feature.
impl Arbitrary for Square {
    type Parameters = ();
    type Strategy = Select<Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        select(&Self::ALL)
    }
}

/// Needs the `proptest` feature.
impl Arbitrary for Board {
    type Parameters = ();
    type Strategy = Cases<Plays<Self>, Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        any_game::boards(Self::new())
    }
}

/// Needs the `proptest` feature. About a third of the games start from a position.
impl Arbitrary for Game {
    type Parameters = ();
    type Strategy = Cases<FromPosition<Plays<Board>>, Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        all_games(Share::Third)
    }
}
