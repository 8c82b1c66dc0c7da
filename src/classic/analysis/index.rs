//! A dense number for every board. Its order is a storage format: it never changes.

use core::{cmp::Ordering, fmt::Debug, iter::FusedIterator};

use super::grid_code::{self, GRID_COUNT};
use crate::classic::rules::Board;
use crate::player::Player;

const PER_OPENER: usize = 5478;

/// The codes of the grids that a game reaches, ascending, with the opener's marks as ones.
static CODES: [u16; PER_OPENER] = {
    let mut codes = [0; PER_OPENER];
    let (mut code, mut found) = (0, 0);
    while code < GRID_COUNT {
        let (opener, second) = grid_code::decode(code);
        if Board::from_sides(Player::X, opener, second).is_ok() {
            codes[found] = code as u16;
            found += 1;
        }
        code += 1;
    }
    assert!(found == PER_OPENER);
    codes
};

/// Sixteen codes in a row. Blocks invert [`CODES`] in an eighth of the room of a plain table.
#[derive(Clone, Copy)]
struct Block {
    /// The index of the first of them that a game reaches.
    first_index: u16,
    /// A bit for each of them that a game reaches.
    reached: u16,
}

const BLOCK_LEN: usize = u16::BITS as usize;

static BLOCKS: [Block; GRID_COUNT.div_ceil(BLOCK_LEN)] = {
    let mut blocks = [Block {
        first_index: 0,
        reached: 0,
    }; GRID_COUNT.div_ceil(BLOCK_LEN)];
    let mut index = PER_OPENER;
    while index > 0 {
        index -= 1;
        let code = CODES[index] as usize;
        let block = &mut blocks[code / BLOCK_LEN];
        block.first_index = index as u16;
        block.reached |= 1 << (code % BLOCK_LEN);
    }
    blocks
};

impl Board {
    /// How many boards there are: 5,478 for each opener.
    pub const COUNT: usize = 2 * PER_OPENER;

    /// This board's own number below [`COUNT`](Self::COUNT), for arrays and for
    /// storing in two bytes. It never changes between releases.
    ///
    /// Boards that X opened come first. Within each half, boards ascend by the
    /// sum of cell × 3^(square's index), where an empty cell is 0, the opener's
    /// mark 1 and the other mark 2. So `index() % 5478` is the position,
    /// whoever opened.
    ///
    /// ```
    /// use tictactoe_core::{Board, Square};
    ///
    /// let board = Board::new().play(Square::Center)?;
    /// let mut values = vec![0.0; Board::COUNT];
    /// values[board.index()] = 0.5;
    ///
    /// let stored = board.index() as u16;
    /// assert_eq!(Board::from_index(stored.into()), Some(board));
    /// # Ok::<(), tictactoe_core::MoveError>(())
    /// ```
    #[inline]
    pub fn index(self) -> usize {
        let first = self.first_player();
        let code = grid_code::encode(self.marks(first), self.marks(!first));
        let block = BLOCKS[code / BLOCK_LEN];
        let earlier_in_block = block.reached & ((1 << (code % BLOCK_LEN)) - 1);
        first as usize * PER_OPENER
            + usize::from(block.first_index)
            + earlier_in_block.count_ones() as usize
    }

    /// The board with this [`index`](Self::index), or `None` from [`COUNT`](Self::COUNT) up.
    pub fn from_index(index: usize) -> Option<Self> {
        let first = *Player::ALL.get(index / PER_OPENER)?;
        let (opener, second) = grid_code::decode(CODES[index % PER_OPENER].into());
        Self::from_sides(first, opener, second).ok()
    }

    /// Every board, in [`index`](Self::index) order.
    pub fn all()
    -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        (0..Self::COUNT).map(|index| Self::from_index(index).expect("the index is below COUNT"))
    }
}

/// Boards are ordered by [`index`](Board::index).
impl Ord for Board {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl PartialOrd for Board {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
