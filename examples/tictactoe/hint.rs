//! Hints in the larger games: a move, what it does, and how sure that is.

use tictactoe_core::{Outcome, Playable, Player};

/// A hint takes a fraction of a second with this many.
const NODES: u32 = 300_000;

/// `what_else` tells what a move does in this game alone, such as "forks".
pub fn hint<P: Playable>(
    position: P,
    mover: Player,
    what_else: impl Fn(P::Move) -> Option<&'static str>,
) -> String {
    let analysis = position.analyze(NODES);
    let place = analysis
        .best_moves()
        .into_iter()
        .next()
        .expect("the game goes on");
    if holds::<P>(position.winning_moves(mover), place) {
        return format!("Try {place}: it wins at once.");
    }
    let blocks = holds::<P>(position.winning_moves(!mover), place);
    let effect = match (blocks, what_else(place)) {
        (true, Some(more)) => format!(": it blocks and {more}"),
        (true, None) => ": it blocks".into(),
        (false, Some(effect)) => format!(": it {effect}"),
        (false, None) => String::new(),
    };
    let mut others = (position.legal_moves() - place.into()).into_iter();
    let prospect = match analysis.proven() {
        Some(Outcome::Win(winner)) => format!("With perfect play after that, {winner} wins."),
        Some(Outcome::Draw) => "With perfect play after that, the game is drawn.".into(),
        None if others.len() == 0 => "There is no other move.".into(),
        None if others.all(|other| loses_at_once(position, other, mover)) => {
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

fn holds<P: Playable>(moves: P::Moves, place: P::Move) -> bool {
    moves.into_iter().any(|other| other == place)
}

fn loses_at_once<P: Playable>(position: P, place: P::Move, mover: Player) -> bool {
    position
        .play(place)
        .is_ok_and(|next| next.winning_moves(!mover).into_iter().len() > 0)
}
