//! A plain search of the model, with no table and no pruning.

use crate::support::model::Position;

/// Who wins, if anybody does within the search, and after how many moves the search stops.
pub type Ending = (Option<char>, usize);

/// The ending that best play reaches within `depth` moves, and the moves that lead to it.
pub fn search(at: Position, depth: usize) -> (Ending, Vec<usize>) {
    let moves = at.moves();
    if depth == 0 || moves.is_empty() {
        return ((at.winner(), 0), moves);
    }
    let ending_after = |&cell: &usize| {
        let ((winner, plies), _) = search(at.after(cell), depth - 1);
        (winner, plies + 1)
    };
    let endings: Vec<Ending> = moves.iter().map(ending_after).collect();
    let mover = at.next_mark();
    let preference = |&(winner, plies): &Ending| match winner {
        Some(mark) if mark == mover => 100 - plies,
        None => 50,
        Some(_) => plies,
    };
    let best = endings.iter().copied().max_by_key(preference).unwrap();
    let as_good = moves
        .into_iter()
        .zip(endings)
        .filter(|(_, ending)| preference(ending) == preference(&best));
    (best, as_good.map(|(cell, _)| cell).collect())
}
