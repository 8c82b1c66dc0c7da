use core::{fmt::Debug, iter::FusedIterator};

use super::square::Square;
use super::square_set::{SET_COUNT, SquareSet};

/// Three squares in a row, a column or a diagonal.
///
/// ```
/// use tictactoe_core::{Line, Square::*, SquareSet};
///
/// let top_row = Line::ALL[0];
/// assert_eq!(top_row.squares(), [TopLeft, Top, TopRight]);
/// assert!(SquareSet::from(top_row).contains(Top));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line([Square; 3]);

impl Line {
    /// The rows from the top, the columns from the left, then the diagonals
    /// from the top left and from the top right.
    pub const ALL: [Self; 8] = {
        use Square::*;
        [
            Self([TopLeft, Top, TopRight]),
            Self([Left, Center, Right]),
            Self([BottomLeft, Bottom, BottomRight]),
            Self([TopLeft, Left, BottomLeft]),
            Self([Top, Center, Bottom]),
            Self([TopRight, Right, BottomRight]),
            Self([TopLeft, Center, BottomRight]),
            Self([TopRight, Center, BottomLeft]),
        ]
    };

    /// Its squares from end to end, in reading order.
    #[inline]
    pub const fn squares(self) -> [Square; 3] {
        self.0
    }

    /// A bit for each of its squares, as in a set.
    pub(crate) const fn bits(self) -> u16 {
        let [start, middle, end] = self.0;
        (1 << start as u16) | (1 << middle as u16) | (1 << end as u16)
    }

    const fn lies_in(self, set: SquareSet) -> bool {
        set.bits() & self.bits() == self.bits()
    }
}

impl From<Line> for SquareSet {
    #[inline]
    fn from(line: Line) -> Self {
        Self::from_iter(line.squares())
    }
}

// As a static, this would be read again after every call the optimiser cannot see into.
// The price of a const is a copy in each codegen unit that uses it.
const HAS_LINE: &[bool; SET_COUNT] = &{
    let mut table = [false; SET_COUNT];
    let mut key = 0;
    while key < SET_COUNT {
        let mut line = 0;
        while line < Line::ALL.len() {
            table[key] |= Line::ALL[line].lies_in(SquareSet::from_bits(key as u16));
            line += 1;
        }
        key += 1;
    }
    table
};

/// For each set, the squares that it lacks in lines of which it has the other two.
static COMPLETING: [SquareSet; SET_COUNT] = {
    let mut table = [SquareSet::EMPTY; SET_COUNT];
    let mut key = 0;
    while key < SET_COUNT {
        let mut line = 0;
        while line < Line::ALL.len() {
            let lacking = Line::ALL[line].bits() & !(key as u16);
            if lacking.is_power_of_two() {
                table[key] = SquareSet::from_bits(table[key].bits() | lacking);
            }
            line += 1;
        }
        key += 1;
    }
    table
};

impl SquareSet {
    /// The squares that would add a line to it, whether or not they are free.
    #[inline]
    pub(crate) fn completing(self) -> Self {
        COMPLETING[self.key()]
    }

    /// Whether it holds all three squares of some [`Line`].
    #[inline]
    pub const fn has_line(self) -> bool {
        HAS_LINE[self.key()]
    }

    /// Its squares that lie on a line that it holds whole.
    pub(crate) fn on_lines(self) -> Self {
        self.lines().flat_map(Line::squares).collect()
    }

    /// Every line that it holds whole, in the order of [`Line::ALL`].
    pub fn lines(
        self,
    ) -> impl DoubleEndedIterator<Item = Line> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        // Gathered first, since a filter would not know its length.
        let (mut found, mut count) = (Line::ALL, 0);
        for line in Line::ALL.into_iter().filter(|line| line.lies_in(self)) {
            found[count] = line;
            count += 1;
        }
        found.into_iter().take(count)
    }
}
