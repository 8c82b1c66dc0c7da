/// Where the reader stopped, with the piece of the text that stopped it. It is often only a
/// symptom, from which `causes` works out the error.
#[derive(Clone, Copy)]
pub(super) enum Refusal<'a> {
    /// This word of the title names a player.
    Player(&'a str),
    RowCount(usize),
    /// This blank line stands among rows that are not evenly spaced.
    BlankLine(&'a str),
    RowLength {
        row: &'a str,
        found: usize,
    },
    /// This row lacks a border, or sets only some of its cells apart.
    Separators(&'a str),
    /// A blank here could be a cell or a gap.
    Blanks(&'a str),
    /// The columns are unclear inside this frame.
    Frame(&'a str),
    /// This `sign` is no cell. Cells are numbered from 1.
    Sign {
        sign: &'a str,
        number: usize,
    },
    /// This empty cell is spelt unlike the first.
    Spelling(&'a str),
}
