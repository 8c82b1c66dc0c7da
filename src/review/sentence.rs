//! A review in words that are never surer than its proofs. They rest on nothing that a
//! user cannot ask too, so that a site can write them in its own language.

use core::fmt::{self, Display, Write};

use super::judgement::{Judgement, Review};
use super::mistake::Mistake;
use crate::outcome::Outcome;
use crate::text::Buffer;

/// More bytes than any of the sentences takes. A move takes three at most.
const LONGEST_SENTENCE: usize = 128;

/// A sentence or two to show the player, such as
/// `After a1, X can force a win. h6 was worth a try.` The wording may change between releases.
impl<Move: Copy + Display> Display for Review<Move> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Buffer::<LONGEST_SENTENCE>::new();
        let (player, opponent, played) = (self.player, !self.player, self.played);
        match self.judgement {
            Judgement::WinsTheGame => write!(text, "{player} wins with {played}.")?,
            Judgement::NoMistake => self.write_no_mistake(&mut text)?,
            Judgement::Mistake { mistake, better } => match (mistake, better) {
                (Mistake::MissesWin, Some(better)) => {
                    write!(text, "{player} could have won at once with {better}. ")?;
                    self.write_what_is_left(&mut text)?;
                }
                (Mistake::AllowsWin, Some(better)) => {
                    write!(text, "After {played}, {opponent} can win at once. ")?;
                    self.write_way_out(&mut text, mistake, better)?;
                }
                (Mistake::AllowsForcedWin, Some(better)) => {
                    write!(text, "After {played}, {opponent} can force a win. ")?;
                    self.write_way_out(&mut text, mistake, better)?;
                }
                (Mistake::MissesForcedWin, Some(better)) => {
                    write!(text, "{player} could have forced a win with {better}. ")?;
                    self.write_what_is_left(&mut text)?;
                }
                (Mistake::LostByNow, _) | (_, None) => {
                    write!(text, "After {played}, {opponent} can force a win. ")?;
                    write!(text, "The game may have been lost earlier.")?;
                }
            },
        }
        f.pad(text.as_str())
    }
}

impl<Move: Copy + Display> Review<Move> {
    fn write_no_mistake(self, text: &mut impl Write) -> fmt::Result {
        let (player, opponent, played) = (self.player, !self.player, self.played);
        if self.keeps_outcome().is_none() {
            write!(text, "No mistake was found in {player}'s move {played}.")
        } else if self.proven_after() == Some(Outcome::Win(player)) {
            write!(text, "{player} keeps a forced win with {played}.")
        } else if self.proven_after() == Some(Outcome::Win(opponent)) {
            write!(
                text,
                "{opponent} could force a win after any move, {played} included."
            )
        } else {
            write!(text, "{player} holds the draw with {played}.")
        }
    }

    /// What became of the win that the player had.
    fn write_what_is_left(self, text: &mut impl Write) -> fmt::Result {
        let (player, opponent, played) = (self.player, !self.player, self.played);
        write!(text, "After {played}, ")?;
        match self.keeps_outcome() {
            Some(true) => write!(text, "{player} can still force a win."),
            Some(false) if self.proven_after() == Some(Outcome::Win(opponent)) => {
                write!(text, "{opponent} can force a win.")
            }
            Some(false) => write!(text, "{player} can no longer force a win."),
            None => write!(text, "the win may be gone."),
        }
    }

    /// What `better` would have done about the opponent's win.
    fn write_way_out(self, text: &mut impl Write, mistake: Mistake, better: Move) -> fmt::Result {
        let player = self.player;
        match self.keeps_outcome() {
            Some(true) => write!(
                text,
                "{better} would have held out longer, but not saved the game against best play."
            ),
            Some(false) if self.proven_before() == Some(Outcome::Win(player)) => {
                write!(text, "{player} could have forced a win with {better}.")
            }
            Some(false) => write!(text, "{player} could have avoided losing with {better}."),
            None if mistake == Mistake::AllowsWin => {
                write!(text, "{better} would have prevented that.")
            }
            None => write!(text, "{better} was worth a try."),
        }
    }
}
