//! What the searches need to know of a game.

use crate::place_set::PlaceSet;
use crate::player::Player;

/// A position in a search: a board, with whatever makes it quick to judge.
///
/// A search stops when the mover can win, so a node is never a won game.
pub(crate) trait Node {
    type Move: Copy + Eq;
    type Moves: PlaceSet<Item = Self::Move>;

    /// How good `place` looks at a glance. Higher ones are searched first.
    fn rank(&self, place: Self::Move) -> i32;

    /// A number for this position, by which a search remembers it.
    fn key(&self) -> u64;

    /// Calls `visit` on the position after `place`, which does not win.
    fn after<T>(&mut self, place: Self::Move, visit: impl FnOnce(&mut Self) -> T) -> T;
}

/// How the game stands for the player to move.
///
/// A fork is a move that makes two ways to win, so that one block is too few. A
/// game that cannot see forks at a glance reports `Open` instead.
#[derive(Clone, Copy)]
pub(crate) enum Standing<Moves> {
    CanWin,
    /// The opponent would win next, in one of these places.
    MustBlock(Moves),
    CanFork,
    /// The opponent would fork next. Any move but these loses.
    MustDefend(Moves),
    Drawn,
    Open,
}

/// A node that alpha-beta can judge. Everything is from the mover's side.
pub(crate) trait Searchable: Node {
    /// How many of the best-ranked moves are searched at each node: at most `MAX_WIDTH`.
    const WIDTH: usize;

    /// For how many plies past its depth the search follows forcing moves.
    const QUIESCENCE_PLIES: i32;

    /// The estimate that an `Analysis` shows as half way to a win.
    const CLEAR_LEAD: i32;

    fn standing(&self) -> Standing<Self::Moves>;

    /// The legal moves that are worth a look. There is at least one.
    fn sensible_moves(&self) -> Self::Moves;

    /// The legal moves that can leave the opponent without a good reply, and maybe others.
    fn forcing_moves(&self) -> Self::Moves;

    /// What `place` does for the mover's own lines.
    fn gain(&self, place: Self::Move) -> i32;

    /// What `place` does against the opponent.
    fn hindrance(&self, place: Self::Move) -> i32;

    /// A guess at how good the position is, in the millions at most.
    fn estimate(&self) -> i32;
}

/// A node that the prover can settle. Only the low 61 bits of its key count.
pub(crate) trait Provable: Node {
    fn mover(&self) -> Player;

    /// What shows at a glance. It is never `Open` if the mover can win at once or the game is over.
    fn prospect(&self, attacker: Player) -> Prospect<Self::Move, Self::Moves>;
}

/// An attacker's chances of forcing a win, before any search.
pub(crate) enum Prospect<Move, Moves> {
    /// It takes just this many plies, of which the mover's best is `place`.
    Won {
        plies: usize,
        place: Move,
    },
    Hopeless,
    /// It takes at least `least_plies`. There is a move in `moves`, and one of them is
    /// as good as any that is left out.
    Open {
        moves: Moves,
        least_plies: usize,
    },
}
