//! From the prover's answers to an outcome, and to the line that shows a win.

use super::budget::{Budget, OutOfNodes};
use super::node::Provable;
use super::proof_table::Answer;
use super::prover::{Decision, Prover};
use super::ranked::take_best;
use super::steps::Step;
use crate::move_list::MoveList;
use crate::place_set::PlaceSet;
use crate::player::Player;

/// The furthest that an analysis looks when it tries every move, which bounds the stack.
pub(crate) const MAX_HORIZON: usize = 40;

/// What the attempts at a proof came to.
pub(crate) enum Finding<Moves> {
    Win(Win<Moves>),
    /// These moves keep the draw. Others may too.
    Draw(Moves),
    /// There is no proof, and these moves are left to choose from.
    Open(Moves),
}

/// A proven win.
#[derive(Clone, Copy)]
pub(crate) struct Win<Moves> {
    pub(crate) winner: Player,
    /// The most that it takes.
    pub(crate) plies: usize,
    /// It ends with the winning move.
    pub(crate) line: MoveList<Moves>,
}

/// A proven win, of whose line only the first move is known.
#[derive(Clone, Copy)]
pub(crate) struct WinStart<Move> {
    pub(crate) winner: Player,
    pub(crate) plies: usize,
    pub(crate) first: Move,
}

impl<Move> WinStart<Move> {
    fn of(decision: Decision<Move>, winner: Player) -> Option<Self> {
        let Answer::WinsIn(plies) = decision.answer else {
            return None;
        };
        Some(Self {
            winner,
            plies,
            first: decision.place?,
        })
    }
}

impl<Moves: PlaceSet> Win<Moves> {
    pub(crate) fn first_move(&self) -> Moves::Item {
        self.line.iter().next().expect("a win has a winning move")
    }

    /// The same win, one move further along its line.
    pub(super) fn after_first_move(self) -> Self {
        Self {
            plies: self.plies - 1,
            line: self.line.iter().skip(1).collect(),
            ..self
        }
    }

    /// The same win, from the position before `place` was played.
    pub(crate) fn led_by(self, place: Moves::Item) -> Self {
        Self {
            plies: self.plies + 1,
            line: [place].into_iter().chain(self.line.iter()).collect(),
            ..self
        }
    }
}

/// How [`Prover::solve`] looks for a win of either player's.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    /// One ply deeper each time, so that it finds a quick win first.
    Growing,
    /// At once to the furthest horizon, which settles a long game with fewer nodes.
    Full,
}

impl Depth {
    /// Whose win to look for, and within how many plies, in the order of asking.
    fn questions(self, mover: Player) -> impl Iterator<Item = (Player, usize)> {
        let nearest = match self {
            Self::Growing => 2,
            Self::Full => MAX_HORIZON - 1,
        };
        // A win ends with the winner's move, so the mover's takes an odd number of plies.
        let winner_in = move |plies: usize| if plies % 2 == 1 { mover } else { !mover };
        (nearest..=MAX_HORIZON).map(move |horizon| (winner_in(horizon), horizon))
    }
}

/// How the defender plays in a line.
#[derive(Clone, Copy, PartialEq)]
enum Defence {
    /// The longest against the wins that were found. That needs little more search.
    LongestFound,
    /// The longest against any play. It is for a win that is known to be the quickest.
    Longest,
}

impl Prover<'_> {
    /// Tries each of the `horizons` in turn for a win of `winner`'s.
    pub(crate) fn find_win<N: Provable>(
        &mut self,
        node: &mut N,
        winner: Player,
        horizons: impl IntoIterator<Item = usize>,
        budget: &mut Budget<'_>,
    ) -> Result<Option<WinStart<N::Move>>, OutOfNodes> {
        for horizon in horizons {
            let decision = self.decide(node, winner, horizon, budget)?;
            if decision.answer != Answer::NotYet {
                return Ok(WinStart::of(decision, winner));
            }
        }
        Ok(None)
    }

    /// Adds its line to a win that this prover has just found.
    pub(crate) fn win_with_line<N: Provable>(
        &mut self,
        node: &mut N,
        WinStart {
            winner,
            plies,
            first,
        }: WinStart<N::Move>,
        budget: &mut Budget<'_>,
    ) -> Option<Win<N::Moves>> {
        let mut win = Win {
            winner,
            plies,
            line: MoveList::from_iter([first]),
        };
        if plies > 1 {
            node.after(first, |next| {
                self.extend_line(next, &mut win, plies - 1, Defence::LongestFound, budget)
            })?;
        }
        Some(win)
    }

    /// The outcome of perfect play, if the nodes of `step` are enough to show it.
    pub(crate) fn solve<N: Provable>(
        &mut self,
        node: &mut N,
        legal_moves: N::Moves,
        depth: Depth,
        step: Step,
        budget: &mut Budget<'_>,
    ) -> Option<Finding<N::Moves>> {
        let mut has_hope = [true; 2];
        let start = budget.lend_for(step, |budget| {
            for (winner, horizon) in depth.questions(node.mover()) {
                if has_hope[winner as usize] {
                    let decision = self.decide(node, winner, horizon, budget).ok()?;
                    has_hope[winner as usize] = decision.answer != Answer::Never;
                    if let Some(start) = WinStart::of(decision, winner) {
                        return Some(start);
                    }
                }
            }
            None
        });
        if let Some(start) = start {
            return self.win_with_line(node, start, budget).map(Finding::Win);
        }
        if has_hope.contains(&true) {
            return None;
        }
        let moves = budget.lend_for(step, |budget| {
            self.moves_leading_to(
                node,
                legal_moves,
                !node.mover(),
                |answer| answer == Answer::Never,
                budget,
            )
        });
        (!moves.is_empty()).then_some(Finding::Draw(moves))
    }

    /// The `moves` after which the answer for `attacker` is wanted, as far as the nodes last.
    pub(crate) fn moves_leading_to<N: Provable>(
        &mut self,
        node: &mut N,
        mut moves: N::Moves,
        attacker: Player,
        is_wanted: impl Fn(Answer) -> bool,
        budget: &mut Budget<'_>,
    ) -> N::Moves {
        let mut found = N::Moves::default();
        while let Some(place) = take_best(node, &mut moves) {
            match node.after(place, |next| {
                self.answer(next, attacker, MAX_HORIZON, budget)
            }) {
                Ok(answer) if is_wanted(answer) => found = found.with(place),
                Ok(_) => {}
                Err(OutOfNodes) => break,
            }
        }
        found
    }

    /// The quickest form of `win`, against the longest defence, or `win` itself if the
    /// nodes run out first.
    pub(crate) fn quickest<N: Provable>(
        &mut self,
        node: &mut N,
        win: Win<N::Moves>,
        budget: &mut Budget<'_>,
    ) -> Win<N::Moves> {
        let soonest = if node.mover() == win.winner { 1 } else { 2 };
        let horizons = (soonest..=win.plies.min(MAX_HORIZON)).step_by(2);
        let Ok(Some(start)) = self.find_win(node, win.winner, horizons, budget) else {
            return win;
        };
        let quicker = self.win_with_line(node, start, budget).unwrap_or(win);
        let mut exact = Win {
            plies: start.plies,
            line: MoveList::default(),
            ..win
        };
        match self.extend_line(node, &mut exact, start.plies, Defence::Longest, budget) {
            Some(()) => exact,
            None => quicker,
        }
    }

    /// Adds the moves from `node`, which is won within `plies`, to the line of `win`.
    /// `None` if the nodes run out.
    fn extend_line<N: Provable>(
        &mut self,
        node: &mut N,
        win: &mut Win<N::Moves>,
        plies: usize,
        defence: Defence,
        budget: &mut Budget<'_>,
    ) -> Option<()> {
        // The longest defence is the one that escapes a win two plies sooner.
        let seeks_an_escape = defence == Defence::Longest && node.mover() != win.winner;
        let horizon = if seeks_an_escape {
            plies.checked_sub(2)?
        } else {
            plies
        };
        let Decision { answer, place } = self.decide(node, win.winner, horizon, budget).ok()?;
        let plies = match answer {
            Answer::WinsIn(plies) => plies,
            Answer::NotYet if seeks_an_escape => plies,
            Answer::NotYet | Answer::Never => return None,
        };
        win.line.push(place?);
        if plies == 1 {
            return Some(());
        }
        node.after(place?, |next| {
            self.extend_line(next, win, plies - 1, defence, budget)
        })
    }
}
