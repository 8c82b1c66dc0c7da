//! The step before the four: taking off the title above a board, and the caption below it.

use core::iter;

use super::characters::{is_bar, is_blank, is_cell_stroke, is_separator, is_wrapping};
use super::empty_rows::{is_an_empty_run, is_empty_row};
use super::grid::is_rule;
use super::lines::{lines, split_last_line, split_line, without_last_line_end};
use super::scan;
use super::words::{is_caption, is_title};
use crate::text::{Size, offset_in};

/// A text in three parts. A title or caption is lines of words and code fences, and may be empty.
#[derive(Clone, Copy)]
pub(super) struct Parts<'a> {
    pub(super) title: &'a str,
    /// The lines of the board, without their last end.
    pub(super) body: &'a str,
    pub(super) caption: &'a str,
}

impl<'a> Parts<'a> {
    pub(super) fn of(text: &'a str, size: Size) -> Self {
        let (title, rest) = split_title(text, size);
        let (body, caption) = split_caption(rest, size.width);
        Self {
            title,
            body,
            caption,
        }
    }
}

/// The title, and the lines below it without their last end.
pub(super) fn split_title(text: &str, size: Size) -> (&str, &str) {
    let text = without_last_line_end(text);
    let start = block_of_the_board(text, size).map_or(0, |block| offset_in(text, block.onwards));
    text.split_at(start)
}

/// The board starts in the first block that has a mark, a label or a number. An empty board may
/// have none of those, so it is the block with the most signs of empty cells, or the last such.
fn block_of_the_board(text: &str, size: Size) -> Option<Block<'_>> {
    let blocks = Block::all_in(text, size);
    let with_marks = blocks.clone().find(|block| block.has_letters_or_digits());
    with_marks.or_else(|| {
        let with_lines = blocks.filter(|block| block.lines().next().is_some());
        with_lines.max_by_key(|block| block.signs())
    })
}

/// The lines from the top of a text, or from below a line of words, down to the next such line.
#[derive(Clone, Copy)]
struct Block<'a> {
    /// All of the text from its first line on.
    onwards: &'a str,
    size: Size,
}

/// How much of an empty board a block holds. The first field counts for more.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Signs {
    /// Dots, dashes, bars and the like, but not those of a rule or an underline.
    drawn: usize,
    /// Lines of spaces and rows such as `,,`, which could as well be spare.
    blank_rows: usize,
}

impl<'a> Block<'a> {
    fn all_in(text: &'a str, size: Size) -> impl Iterator<Item = Self> + Clone {
        let titles = lines(text).filter(move |line| is_title(line, size.width));
        let below_titles = titles.filter_map(|title| split_line(&text[offset_in(text, title)..]).1);
        let starts = iter::once(text).chain(below_titles);
        starts.map(move |onwards| Self { onwards, size })
    }

    fn lines(self) -> impl Iterator<Item = &'a str> {
        lines(self.onwards).take_while(move |line| !is_title(line, self.size.width))
    }

    fn has_letters_or_digits(self) -> bool {
        self.lines()
            .any(|line| line.contains(char::is_alphanumeric))
    }

    fn signs(self) -> Signs {
        let is_a_sign = |c: char| is_cell_stroke(c) || is_separator(c) || is_wrapping(c);
        let mut signs = Signs::default();
        for (number, line) in self.lines().enumerate() {
            let is_an_underline = number == 0 && line.chars().all(|c| c == '-');
            let is_a_drawing = is_an_underline || is_rule(line, self.size.width);
            if is_blank(line) || is_empty_row(line) {
                signs.blank_rows += usize::from(!line.is_empty());
            } else if !is_a_drawing || is_an_empty_run(line, self.size) {
                signs.drawn += scan::count(line, is_a_sign);
            }
        }
        signs
    }
}

/// The lines above the caption without their last end, and the caption. The first line is
/// never part of it, and nor is a line that could belong to a second board.
pub(super) fn split_caption(text: &str, width: usize) -> (&str, &str) {
    let (mut body, mut rest) = (text, text);
    while let (Some(above), line) = split_last_line(rest) {
        if is_caption(line, width) {
            body = above;
        } else if scan::has(line, |c: char| c.is_alphanumeric() || c == '.' || is_bar(c)) {
            break;
        }
        rest = above;
    }
    text.split_at(body.len())
}
