//! Planning the games that random play would not reach on a large board.
//!
//! A plan starts from its goal, such as a line in a corner. A [`Sketch`] adds the
//! other marks, and puts them all in an order of play.

use alloc::vec::Vec;

use super::sketch::Sketch;
use crate::mnk::geometry::{Cell, Shape};
use crate::mnk::rules::Board;
use crate::player::Player;
use crate::strategies::dice::Dice;

#[derive(Clone, Copy)]
enum Goal {
    Draw,
    WinOnTheLastCell,
    Win,
    WinWithALongerLine,
    /// Marks that would be a line if each row ran on into the next.
    WrappedLine,
}

/// On a crowded shape many plans fail, and on some shapes a goal is impossible.
const TRIES: usize = 40;

pub(super) fn planned_moves(empty: Board, dice: &mut Dice<'_>) -> Vec<Cell> {
    let goal = match dice.below(16) {
        0..2 => return Vec::new(),
        2..4 => Goal::Draw,
        4..6 => Goal::WinOnTheLastCell,
        6..8 => Goal::WinWithALongerLine,
        8..10 => Goal::WrappedLine,
        _ => Goal::Win,
    };
    (0..TRIES)
        .find_map(|_| try_plan(empty, goal, dice))
        .unwrap_or_default()
}

fn try_plan(empty: Board, goal: Goal, dice: &mut Dice<'_>) -> Option<Vec<Cell>> {
    let (shape, first) = (empty.shape(), empty.first_player());
    let k = shape.k();
    let mut sketch = Sketch::new(empty);
    let mut line = match goal {
        Goal::Draw => return Some(sketch.filled_up(dice)?.moves(dice)),
        Goal::Win | Goal::WinOnTheLastCell => random_line(shape, k, dice)?,
        Goal::WinWithALongerLine => {
            // The last mark joins two runs, each of which is shorter than `k`.
            let more = if dice.flip() { 1 } else { dice.below(k) };
            random_line(shape, k + more, dice).filter(|_| (1..k).contains(&more))?
        }
        Goal::WrappedLine => wrapped_line(shape, dice)?,
    };
    let spare = line.len() - k;
    let last = line.remove(spare + often_an_end(k - spare, dice));
    if let Goal::WinOnTheLastCell = goal {
        let owner = if shape.area() % 2 == 1 { first } else { !first };
        sketch = sketch.with_line(&line, last, owner)?.filled_up(dice)?;
    } else {
        let owner = dice.pick(&Player::ALL);
        sketch = sketch
            .with_line(&line, last, owner)?
            .with_scattered_marks(dice)?;
    }
    Some(sketch.moves(dice))
}

/// A number below `count`, which is the first or the last three times in four.
fn often_an_end(count: usize, dice: &mut Dice<'_>) -> usize {
    match dice.below(8) {
        0..3 => 0,
        3..6 => count - 1,
        _ => dice.below(count),
    }
}

/// `len` cells in a row, often at an edge or a corner. `None` if the direction picked has no room.
fn random_line(shape: Shape, len: usize, dice: &mut Dice<'_>) -> Option<Vec<Cell>> {
    let (down, across) = dice.pick(&[(0, 1), (1, 0), (1, 1), (1, 1)]);
    let top = often_an_end(1 + shape.height().checked_sub(1 + down * (len - 1))?, dice);
    let left = often_an_end(1 + shape.width().checked_sub(1 + across * (len - 1))?, dice);
    let runs_left = dice.flip();
    let cell = |n: usize| {
        let from_left = if runs_left { len - 1 - n } else { n };
        Cell::from_row_col(top + down * n, left + across * from_left).ok()
    };
    (0..len).map(cell).collect()
}

/// `k` cells that are evenly spaced in a flat array of the rows, and cross a side of the board.
fn wrapped_line(shape: Shape, dice: &mut Dice<'_>) -> Option<Vec<Cell>> {
    let (width, k) = (shape.width(), shape.k());
    if width == 1 || k == 1 {
        return None;
    }
    let before_the_side = 1 + dice.below(width.min(k - 1));
    let (step, first_col) = match dice.below(4) {
        0 => (width + 1, width - before_the_side),
        1 => (width - 1, before_the_side - 1),
        _ => (1, width - before_the_side),
    };
    let rows_needed = 1 + (first_col + (k - 1) * step) / width;
    let top = dice.below(1 + shape.height().checked_sub(rows_needed)?);
    let cell = |n: usize| {
        let index = first_col + n * step;
        Cell::from_row_col(top + index / width, index % width).ok()
    };
    (0..k).map(cell).collect()
}
