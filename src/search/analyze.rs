//! The course of an analysis: a proof if there is one, made as quick as the nodes
//! allow, and otherwise a guess.

use super::budget::Budget;
use super::last_block::{blocks, with_last_block};
use super::levels::{
    HARD_NODES, forks, obvious_moves, without_losses_in_one, without_losses_to_a_fork,
};
use super::mirror_images::Mirrors;
use super::node::Searchable;
use super::proofs::{Finding, Win};
use super::root::best_moves;
use super::steps::Step;
use super::window::is_decisive;
use crate::analysis::{Analysis, Verdict};
use crate::level::Level;
use crate::move_list::MoveList;
use crate::outcome::Outcome;
use crate::place_set::PlaceSet;
use crate::playable::Playable;
use crate::player::Player;

/// The highest score of a guess.
const BEST_GUESS: i64 = 99;

/// `analyze_until` starts with this many nodes, and doubles them until it has a proof.
const FIRST_ROUND_NODES: u64 = 1000;

/// After a proof, it may spend as many again on making the win quicker, or at least these.
const LEAST_NODES_TO_SHORTEN: u64 = 1_000_000;

/// And these on the later moves of its line, all together.
const NODES_FOR_SHORTCUTS: u64 = 2_000_000;

/// What an analysis needs of a board. These are asked only of an unfinished one.
pub(crate) trait Analyzable: Playable {
    type Node: Searchable<Move = Self::Move, Moves = Self::Moves>;

    /// Calls `visit` on this board, as alpha-beta sees it.
    fn with_node<T>(self, visit: impl FnOnce(&mut Self::Node) -> T) -> T;

    /// Tries to prove the outcome. The mover cannot win at once.
    fn examine(self, budget: &mut Budget<'_>) -> Finding<Self::Moves>;

    /// Tries to prove just that the mover loses, with the nodes of [`Step::ProveALoss`].
    fn prove_loss(self, budget: &mut Budget<'_>) -> Option<Win<Self::Moves>>;

    /// `win`, or a quicker one.
    fn shortened(self, win: Win<Self::Moves>, budget: &mut Budget<'_>) -> Win<Self::Moves>;
}

/// What one attempt at a position came to.
enum Attempt<Moves> {
    /// It may still be made quicker.
    Win(Win<Moves>),
    Other(Analysis<Moves>),
}

pub(crate) fn analyze<B: Analyzable>(board: B, nodes: u32) -> Analysis<B::Moves> {
    if let Some(analysis) = obvious_analysis(board) {
        return analysis;
    }
    let budget = &mut Budget::of(nodes.into());
    match attempt(board, budget) {
        Attempt::Win(win) => analysis_of_win(board, board.shortened(win, budget)),
        Attempt::Other(analysis) => analysis,
    }
}

pub(crate) fn analyze_until<B: Analyzable>(
    board: B,
    stop: &mut dyn FnMut() -> bool,
) -> Analysis<B::Moves> {
    if let Some(analysis) = obvious_analysis(board) {
        return analysis;
    }
    let budget = &mut Budget::until(stop);
    let (mut nodes, mut last_guess) = (FIRST_ROUND_NODES, None);
    loop {
        match budget.lend(nodes, |budget| attempt(board, budget)) {
            Attempt::Win(win) => {
                let nodes = nodes.max(LEAST_NODES_TO_SHORTEN);
                let win = budget.lend(nodes, |budget| board.shortened(win, budget));
                let win = budget.lend(NODES_FOR_SHORTCUTS, |budget| {
                    with_shortcuts(board, win, budget)
                });
                return analysis_of_win(board, win);
            }
            Attempt::Other(draw) if draw.proven().is_some() => return draw,
            // A round that was cut short may not have got as far as guessing.
            Attempt::Other(guess) if budget.is_stopped() => return last_guess.unwrap_or(guess),
            Attempt::Other(guess) => last_guess = Some(guess),
        }
        nodes = nodes.saturating_mul(2);
    }
}

/// What needs no budget: a game that is over, a win at once, or a fork.
fn obvious_analysis<B: Analyzable>(board: B) -> Option<Analysis<B::Moves>> {
    let Some(mover) = board.turn() else {
        let verdict = Verdict::proven(board.outcome()?, 0);
        return Some(Analysis::new(
            verdict,
            B::Moves::default(),
            MoveList::default(),
        ));
    };
    let moves = obvious_moves(board, Level::Perfect)
        .or_else(|| board.with_node(|node| forks(node, board.legal_moves())))?;
    let (mut line, mut position, mut next) = (MoveList::default(), board, moves.nth(0));
    while let Some(place) = next {
        line.push(place);
        position = position.play(place).expect("the move is legal");
        let choices = if position.turn() == Some(mover) {
            position.winning_moves(mover)
        } else {
            blocks(position).unwrap_or(position.legal_moves())
        };
        next = choices.nth(0);
    }
    let verdict = Verdict::proven(Outcome::Win(mover), line.iter().len() as u8);
    Some(Analysis::new(verdict, moves, line))
}

fn attempt<B: Analyzable>(board: B, budget: &mut Budget<'_>) -> Attempt<B::Moves> {
    let mover = board.turn().expect("the game goes on");
    match board.examine(budget) {
        Finding::Win(win) => Attempt::Win(win),
        Finding::Draw(moves) => {
            // A short search is enough to find a move that asks questions.
            let guess = budget.lend(HARD_NODES, |budget| guess(board, mover, moves, budget));
            Attempt::Other(guess.with_verdict(Verdict::Draw))
        }
        Finding::Open(moves) => {
            let guess = budget.lend_for(Step::Guess, |budget| guess(board, mover, moves, budget));
            match prove_guess(board, mover, guess, budget) {
                Some(win) => Attempt::Win(win),
                None => Attempt::Other(guess),
            }
        }
    }
}

/// What alpha-beta makes of `moves`.
fn guess<B: Analyzable>(
    board: B,
    mover: Player,
    moves: B::Moves,
    budget: &mut Budget<'_>,
) -> Analysis<B::Moves> {
    let mirrors = Mirrors::of(board);
    let choice = board.with_node(|node| {
        let moves = without_losses_in_one(board, node, moves);
        let moves = mirrors.one_of_each(without_losses_to_a_fork(node, moves));
        best_moves(node, moves, 0, budget)
    });
    let line = choice.line.into_iter().map_while(|place| place).collect();
    Analysis::new(
        Verdict::guessed(as_a_guess::<B::Node>(choice.score), mover),
        mirrors.added_to(choice.moves),
        with_last_block(board, line),
    )
}

/// A win that starts with a quiet move is often easy to prove once that move is made.
fn prove_guess<B: Analyzable>(
    board: B,
    mover: Player,
    guess: Analysis<B::Moves>,
    budget: &mut Budget<'_>,
) -> Option<Win<B::Moves>> {
    let place = guess.line().next()?;
    let next = board.play(place).ok()?;
    if guess.score_for(mover) <= 0 || next.turn().is_none() {
        return None;
    }
    Some(next.prove_loss(budget)?.led_by(place))
}

/// `win`, with a line that takes each quicker win that its defence allows. Otherwise a
/// player who follows the line could see the count of plies drop, and then rise again.
fn with_shortcuts<B: Analyzable>(
    mut board: B,
    win: Win<B::Moves>,
    budget: &mut Budget<'_>,
) -> Win<B::Moves> {
    let (mut line, mut rest) = (MoveList::default(), win);
    loop {
        line.push(rest.first_move());
        board = board.play(rest.first_move()).expect("a line is legal");
        let Some(mover) = board.turn() else {
            return Win { line, ..win };
        };
        rest = rest.after_first_move();
        let may_be_slow = mover == win.winner && board.winning_moves(mover).is_empty();
        if may_be_slow && !budget.is_stopped() {
            let shortened = board.shortened(rest, budget);
            if shortened.plies < rest.plies {
                rest = shortened;
            }
        }
    }
}

fn analysis_of_win<B: Analyzable>(board: B, mut win: Win<B::Moves>) -> Analysis<B::Moves> {
    win.line = with_last_block(board, win.line);
    Analysis::new(
        Verdict::proven(Outcome::Win(win.winner), win.plies as u8),
        Mirrors::of(board).added_to(win.first_move().into()),
        win.line,
    )
}

/// Squeezes a score into -99 to 99.
fn as_a_guess<N: Searchable>(score: i32) -> i8 {
    let guess = if is_decisive(score) {
        BEST_GUESS * i64::from(score.signum())
    } else {
        BEST_GUESS * i64::from(score) / i64::from(score.abs() + N::CLEAR_LEAD)
    };
    guess as i8
}
