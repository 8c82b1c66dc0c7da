//! Hints in the larger games, and those of `coach`: a move, what it does, and how sure that is.

use tictactoe_core::{Analysis, Outcome, PlaceSet, Playable, Player};

/// Nodes, unlike a deadline, give the same hint on every machine. These take up to
/// about half a second in a debug build.
pub const NODES: u32 = 250_000;

/// As many moves of a line as fit in 80 columns with the words before them.
const MOVES_SHOWN: usize = 9;

/// `what_else` tells what a move does in this game alone, such as "forks".
pub fn hint<P: Playable>(
    position: P,
    mover: Player,
    what_else: impl Fn(P::Move) -> Option<&'static str>,
) -> String {
    let analysis = position.analyze(NODES);
    let place = analysis.line().next().expect("the game goes on");
    if position.winning_moves(mover).contains(place) {
        return format!("Try {place}: it wins at once.");
    }
    let blocks = position.winning_moves(!mover).contains(place);
    let effect = match (blocks, what_else(place)) {
        (true, Some(more)) => format!(": it blocks and {more}"),
        (true, None) => ": it blocks".into(),
        (false, Some(effect)) => format!(": it {effect}"),
        (false, None) => String::new(),
    };
    let others = position.legal_moves().without(place);
    let prospect = match analysis.proven() {
        Some(Outcome::Win(winner)) => how_it_is_won::<P>(winner, analysis),
        Some(Outcome::Draw) => "With perfect play after that, the game is drawn.".into(),
        None if others.is_empty() => "There is no other move.".into(),
        None if others
            .into_iter()
            .all(|other| loses_at_once(position, other, mover)) =>
        {
            "Any other move loses at once.".into()
        }
        None => "That is a guess, not a proof.".into(),
    };
    let advice = format!("Try {place}{effect}.");
    let gap = if advice.len() + prospect.len() < 79 {
        ' '
    } else {
        '\n'
    };
    format!("{advice}{gap}{prospect}")
}

/// `X wins in at most 2 moves: c1 b1 f1.` It counts the winner's own moves.
fn how_it_is_won<P: Playable>(winner: Player, analysis: Analysis<P::Moves>) -> String {
    let how_soon = match analysis.plies().expect("it is a proven win").div_ceil(2) {
        1 => "1 move".into(),
        moves => format!("at most {moves} moves"),
    };
    let shown: Vec<String> = analysis
        .line()
        .take(MOVES_SHOWN)
        .map(|place| place.to_string())
        .collect();
    let end = if analysis.line().len() > MOVES_SHOWN {
        " ..."
    } else {
        "."
    };
    format!("{winner} wins in {how_soon}: {}{end}", shown.join(" "))
}

fn loses_at_once<P: Playable>(position: P, place: P::Move, mover: Player) -> bool {
    position
        .play(place)
        .is_ok_and(|next| !next.winning_moves(!mover).is_empty())
}
