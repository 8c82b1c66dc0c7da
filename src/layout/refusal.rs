/// Where the reader stopped, with the piece of the text that stopped it. It is often only a
/// symptom, from which `causes` works out the error.
///
/// Each piece must be a slice of the input, since its address gives its line and column.
#[derive(Clone, Copy)]
pub(super) enum Refusal<'a> {
    RowCount(usize),
    /// This blank line stands among rows that are not evenly spaced.
    BlankLine(&'a str),
    /// This empty row is part of the board, or else one at the other end is.
    EmptyRow(&'a str),
    /// This top row is part of the board, or else a spreadsheet dropped the board's last row.
    Spacer(&'a str),
    /// This line of a title or caption could be a row with a remark.
    Remark(&'a str),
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
    /// This field has too many brackets or quotes around it.
    Nesting(&'a str),
    /// This `sign` is no cell. Cells are numbered from 1.
    Sign {
        sign: &'a str,
        number: usize,
    },
    /// This empty cell is spelt unlike the first.
    Spelling(&'a str),
}
