use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

use crate::analysis::Analysis;
use crate::level::Level;
use crate::outcome::Outcome;
use crate::place_set::PlaceSet;
use crate::player::Player;
use crate::review::{self, Review};
use crate::symmetry::Symmetry;

/// The methods that every board and every game has. A function that is generic over this trait
/// works for the 3×3 game, the larger boards and ultimate alike.
///
/// Every `Board` and `Game` of this crate implements it, and no other type can.
/// [`Record`](crate::Record) adds what only a game knows: its history.
///
/// ```
/// use tictactoe_core::{Board, Level, Outcome, Playable, mnk, ultimate};
///
/// fn self_play<P: Playable>(mut position: P) -> Result<Option<Outcome>, P::Error> {
///     while let Some(choice) = fastrand::choice(position.candidates(Level::Medium)) {
///         position = position.play(choice)?;
///     }
///     Ok(position.outcome())
/// }
///
/// assert!(self_play(Board::new())?.is_some());
/// assert!(self_play(mnk::Board::new(mnk::Shape::GOMOKU))?.is_some());
/// assert!(self_play(ultimate::Game::new())?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # For a learner
///
/// These two functions prepare training data for a neural network. `planes` gives three
/// layers of input: one player's marks, the other's, and the legal moves. The caller names
/// the player, since a finished game has no turn. `augmented` rotates and reflects a position
/// and the move played in it, which gives eight examples. Four of them have their width and
/// height swapped.
///
/// ```
/// use tictactoe_core::{Playable, Player, Symmetry, mnk};
///
/// fn planes<P: Playable>(position: P, side: Player) -> [Vec<f32>; 3] {
///     [position.marks(side), position.marks(!side), position.legal_moves()].map(|places| {
///         let mut plane = vec![0.0; position.width() * position.height()];
///         for place in places {
///             let (row, col) = position.row_col(place);
///             plane[row * position.width() + col] = 1.0;
///         }
///         plane
///     })
/// }
///
/// fn augmented<P: Playable>(position: P, played: P::Move) -> Vec<(P, P::Move)> {
///     let example = |symmetry: Symmetry| {
///         Some((position.transformed(symmetry), position.transformed_move(played, symmetry)?))
///     };
///     Symmetry::ALL.into_iter().filter_map(example).collect()
/// }
///
/// let board: mnk::Board = "XO./... k=2".parse()?;
/// assert_eq!(planes(board, Player::O)[0], [0.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
///
/// let (turned, played) = augmented(board, "c1".parse()?)[1];
/// assert_eq!(format!("{turned}, {played}"), ".X/.O/.. k=2, b3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Playable: Copy + Eq + Hash + Debug + Display + Send + Sync + 'static + Sealed {
    /// A place to mark: a square or a cell. `parse` reads what `to_string` writes.
    type Move: Copy
        + Ord
        + Hash
        + Debug
        + Display
        + FromStr<Err: Error + Send + Sync + 'static>
        + Send
        + Sync
        + 'static;

    /// A set of moves.
    type Moves: PlaceSet<Item = Self::Move>;

    /// Why a move was refused.
    type Error: Error + Copy + Eq + Hash + Send + Sync + 'static;

    /// How many columns the board has: 3, the shape's, or 9 in ultimate.
    fn width(self) -> usize;

    /// How many rows the board has: 3, the shape's, or 9 in ultimate.
    fn height(self) -> usize;

    /// The place in `row` from the top and `col` from the left, both counted
    /// from 0, or `None` if that is off this board.
    fn move_at(self, row: usize, col: usize) -> Option<Self::Move>;

    /// The row and the column of `place`, both counted from 0.
    fn row_col(self, place: Self::Move) -> (usize, usize);

    /// Whose mark is on `place`, if any.
    fn get(self, place: Self::Move) -> Option<Player>;

    /// The places that `player` has marked.
    fn marks(self, player: Player) -> Self::Moves;

    /// Whose turn it is, or `None` once the game is over.
    fn turn(self) -> Option<Player>;

    /// How the game ended, or `None` while it goes on.
    fn outcome(self) -> Option<Outcome>;

    /// Who opened the game.
    fn first_player(self) -> Player;

    /// The moves that [`play`](Self::play) accepts: none once the game is over.
    fn legal_moves(self) -> Self::Moves;

    /// The position after the player whose turn it is marks `place`.
    ///
    /// # Errors
    ///
    /// The game's own error, if the move is not among the legal ones.
    fn play(self, place: Self::Move) -> Result<Self, Self::Error>;

    /// Like [`play`](Self::play), but also checks that it is `player`'s turn.
    ///
    /// # Errors
    ///
    /// Those of `play`, and the game's own for a wrong turn.
    fn play_as(self, player: Player, place: Self::Move) -> Result<Self, Self::Error>;

    /// Where a mark of `player`'s would win the game. Empty once the game is over.
    ///
    /// For the player to move, these are the legal moves that win. For the other
    /// they are threats: in ultimate, those in any open grid.
    fn winning_moves(self, player: Player) -> Self::Moves;

    /// The winner's marks that make the win, for a front end to highlight. Empty
    /// without a winner.
    ///
    /// In ultimate they are the threes in a row within the grids of the winning lines.
    fn winning_marks(self) -> Self::Moves;

    /// The moves that the computer would play at this `level`, for you to pick one. Empty only once the game is over.
    fn candidates(self, level: Level) -> Self::Moves;

    /// The best moves, and who stands better, from a search of up to `nodes`
    /// positions. [`Analysis`] says what that proves.
    fn analyze(self, nodes: u32) -> Analysis<Self::Moves>;

    /// Like [`analyze`](Self::analyze), but searches until it has a proof or `stop`
    /// returns true, and gives the best answer so far.
    ///
    /// It calls `stop` every few hundred positions, so that you can look at a clock or
    /// a flag. Even if stopped at once, it gives a move. Most positions of the larger games
    /// cannot be proved, so there it returns only when `stop` is true.
    ///
    /// After a proof it goes on to look for a quicker win, which can take a few million
    /// nodes. It does so again at each of the winner's moves in the [`line`](Analysis::line).
    /// Another defence may hold out longer than the one in the line, so the line can have
    /// fewer moves than [`plies`](Analysis::plies), which counts on the longest.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use tictactoe_core::{Playable, ultimate};
    ///
    /// let deadline = Instant::now() + Duration::from_millis(20);
    /// let analysis = ultimate::Game::new().analyze_until(|| Instant::now() >= deadline);
    /// assert!(!analysis.best_moves().is_empty());
    /// ```
    ///
    /// A browser [needs another clock](crate::guide#in-a-browser).
    fn analyze_until(self, stop: impl FnMut() -> bool) -> Analysis<Self::Moves>;

    /// What is wrong with `played` here, and what is better. `nodes` is how many positions each
    /// search may look at: start with 60,000.
    ///
    /// # Errors
    ///
    /// Those of [`play`](Self::play), if the move is not among the legal ones.
    fn review(self, played: Self::Move, nodes: u32) -> Result<Review<Self::Move>, Self::Error> {
        review::review(self, played, nodes)
    }

    /// This position, rotated or reflected. A game's moves go with it. A quarter
    /// turn or a diagonal flip swaps the width and the height.
    #[must_use]
    fn transformed(self, symmetry: Symmetry) -> Self;

    /// Where `place` on this board is on the [`transformed`](Self::transformed)
    /// one, or `None` if it is off this board.
    fn transformed_move(self, place: Self::Move, symmetry: Symmetry) -> Option<Self::Move> {
        let (row, col) = self.row_col(place);
        self.move_at(row, col)?;
        let (row, col) = symmetry.apply((row, col), (self.height(), self.width()));
        // Only a board that is not square has other places once it is turned.
        let is_square = self.width() == self.height();
        let target = if is_square {
            self
        } else {
            self.transformed(symmetry)
        };
        target.move_at(row, col)
    }

    /// Plays to the end, as a Monte Carlo tree search does, and tells how it ended.
    ///
    /// Before each move it calls `pick` with the number of legal moves, and plays
    /// the one with the number returned, counted from 0. An even `pick` gives an
    /// even choice. Which move a number stands for may change between releases, and
    /// a number that is too large counts as the last one.
    ///
    /// ```
    /// use tictactoe_core::{Outcome, Playable, Player};
    ///
    /// fn wins_in_100<P: Playable>(position: P, player: Player) -> usize {
    ///     let outcomes = (0..100).map(|_| position.playout(|count| fastrand::usize(..count)));
    ///     outcomes.filter(|&outcome| outcome == Outcome::Win(player)).count()
    /// }
    ///
    /// let board: tictactoe_core::Board = "XOX/OXO/OX.".parse()?;
    /// assert_eq!(wins_in_100(board, Player::X), 100);
    /// # Ok::<(), tictactoe_core::ParseBoardError>(())
    /// ```
    #[inline]
    fn playout(mut self, mut pick: impl FnMut(usize) -> usize) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
            let moves = self.legal_moves();
            let place = moves.nth(pick_below(moves.len(), &mut pick));
            let next = place.and_then(|place| self.play(place).ok());
            self = next.expect("an unfinished game has a legal move");
        }
    }
}

#[allow(unnameable_types, reason = "that is what seals the trait")]
pub trait Sealed {}

/// What `pick` picks out of `count` moves, kept in range.
#[inline]
pub(crate) fn pick_below(count: usize, pick: &mut impl FnMut(usize) -> usize) -> usize {
    // A branch that is never taken costs nothing, where `min` would delay every move.
    #[cold]
    #[inline(never)]
    fn last(count: usize) -> usize {
        count - 1
    }
    let n = pick(count);
    if n < count { n } else { last(count) }
}

/// Writes the methods of [`Playable`] that only pass the question on: to a board's
/// own method of that name, or from a game to its board.
///
/// A board's own method must exist and take `self`. If it were missing or took `&self`,
/// the call would find the trait's method instead, and recurse for ever.
macro_rules! answer_from {
    (|$position:ident| $board:expr) => {
        crate::playable::answer_from! {
            |$position| $board;
            get(place: Self::Move) -> Option<crate::player::Player>;
            marks(player: crate::player::Player) -> Self::Moves;
            turn() -> Option<crate::player::Player>;
            outcome() -> Option<crate::outcome::Outcome>;
            first_player() -> crate::player::Player;
            legal_moves() -> Self::Moves;
            winning_moves(player: crate::player::Player) -> Self::Moves;
            winning_marks() -> Self::Moves;
            analyze(nodes: u32) -> crate::analysis::Analysis<Self::Moves>;
            analyze_until(stop: impl FnMut() -> bool) -> crate::analysis::Analysis<Self::Moves>;
            candidates(level: crate::level::Level) -> Self::Moves;
        }
    };
    (
        |$position:ident| $board:expr;
        $($method:ident($($argument:ident: $Argument:ty),*) -> $Answer:ty;)*
    ) => {$(
        #[inline]
        fn $method(self, $($argument: $Argument),*) -> $Answer {
            let $position = self;
            $board.$method($($argument),*)
        }
    )*};
}

pub(crate) use answer_from;
