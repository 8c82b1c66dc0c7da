//! Playing to the end quickly. It keeps no `Board` on the way, only a list of the
//! free cells and a word for each row, column and diagonal.

use super::board::Board;
use crate::mnk::geometry::MAX_SIDE;
use crate::outcome::Outcome;
use crate::playable::pick_below;

/// A row and a column, aligned so that the two move as one.
#[derive(Clone, Copy)]
#[repr(align(2))]
struct RowCol(u8, u8);

impl Board {
    /// Plays to the end with the moves that `pick` chooses, and tells how it ended.
    /// It is several times faster than a loop over [`play`](Self::play).
    /// [`Playable::playout`](crate::Playable::playout) has the details.
    ///
    /// ```
    /// use tictactoe_core::mnk::{Board, Shape};
    ///
    /// let outcome = Board::new(Shape::GOMOKU).playout(|count| fastrand::usize(..count));
    /// println!("{outcome}");
    /// ```
    pub fn playout(self, mut pick: impl FnMut(usize) -> usize) -> Outcome {
        if let Some(outcome) = self.outcome() {
            return outcome;
        }
        let mut marks = [Marks::NONE; 2];
        for (marks, player) in marks.iter_mut().zip([self.mover(), !self.mover()]) {
            for cell in self.marks(player) {
                marks.add(RowCol(cell.row() as u8, cell.col() as u8));
            }
        }
        let [mut mover_marks, mut waiter_marks] = marks.each_mut();
        let mut free = [RowCol(0, 0); MAX_SIDE * MAX_SIDE];
        let mut free_count = 0;
        for row in 0..self.shape().height() {
            let taken = mover_marks.rows[row] | waiter_marks.rows[row];
            // Every cell is written, and a taken one is overwritten by the next.
            for col in 0..self.shape().width() {
                free[free_count] = RowCol(row as u8, col as u8);
                free_count += usize::from(taken & (1 << col) == 0);
            }
        }

        let finder = RunFinder::new(self.shape().k());
        let mut mover = self.mover();
        while free_count > 0 {
            let n = pick_below(free_count, &mut pick);
            let cell = free[n];
            free_count -= 1;
            free[n] = free[free_count];
            if finder.finds_a_run(mover_marks.add(cell)) {
                return Outcome::Win(mover);
            }
            mover = !mover;
            (mover_marks, waiter_marks) = (waiter_marks, mover_marks);
        }
        Outcome::Draw
    }
}

/// One player's marks, as a word for each line across the board with a bit for each cell.
struct Marks {
    rows: [u32; MAX_SIDE],
    columns: [u32; MAX_SIDE],
    rising_diagonals: [u32; 2 * MAX_SIDE - 1],
    falling_diagonals: [u32; 2 * MAX_SIDE - 1],
}

impl Marks {
    const NONE: Self = Self {
        rows: [0; MAX_SIDE],
        columns: [0; MAX_SIDE],
        rising_diagonals: [0; 2 * MAX_SIDE - 1],
        falling_diagonals: [0; 2 * MAX_SIDE - 1],
    };

    /// Adds a mark, and returns the four lines through it.
    #[inline]
    fn add(&mut self, RowCol(row, col): RowCol) -> [u32; 4] {
        let (row, col) = (usize::from(row), usize::from(col));
        let mark = |line: &mut u32, bit: usize| {
            *line |= 1 << bit;
            *line
        };
        [
            mark(&mut self.rows[row], col),
            mark(&mut self.columns[col], row),
            mark(&mut self.rising_diagonals[row + col], col),
            mark(&mut self.falling_diagonals[row + (MAX_SIDE - 1 - col)], col),
        ]
    }
}

/// Finds `k` bits in a row, without counting them one by one.
///
/// If each bit of `x` starts a run of `n`, then each bit of `x & (x >> s)` starts a
/// run of `n + s`, for any `s` up to `n`. So a run can double with each shift.
struct RunFinder {
    /// Five are enough for runs of 32. Those that are not needed are 0.
    shifts: [u32; 5],
}

impl RunFinder {
    fn new(k: usize) -> Self {
        let mut shifts = [0; 5];
        let mut run = 1;
        for shift in &mut shifts {
            *shift = run.min(k as u32 - run);
            run += *shift;
        }
        Self { shifts }
    }

    #[inline]
    fn finds_a_run(&self, [a, b, c, d]: [u32; 4]) -> bool {
        // Two lines fit in a word, with a gap between them that ends any run.
        let pair = |low: u32, high: u32| (u64::from(high) << 32) | u64::from(low);
        let (mut first, mut second) = (pair(a, b), pair(c, d));
        let (short, long) = self.shifts.split_at(2);
        let mut has_run_after = |shifts: &[u32]| {
            for shift in shifts {
                first &= first >> shift;
                second &= second >> shift;
            }
            first | second != 0
        };
        // Few moves make a run of four, so most are spared the later shifts.
        has_run_after(short) && has_run_after(long)
    }
}
