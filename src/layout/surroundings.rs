//! The step before the four: taking off the title above a board, and the caption below it.

use super::characters::{is_bar, is_blank, is_cell_stroke, is_separator, is_wrapping};
use super::empty_rows::{is_an_empty_run, is_empty_row};
use super::grid::is_rule;
use super::lines::{split_last_line, split_line, without_last_line_end};
use super::scan;
use super::words::{is_caption, is_title};
use crate::text::Size;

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
///
/// The board starts in the first block of lines that has a mark, a label or a number. An empty
/// board may have none of those, so it is the block with the most signs of empty cells.
pub(super) fn split_title(text: &str, size: Size) -> (&str, &str) {
    let text = without_last_line_end(text);
    let (mut block, mut signs) = (text, Signs::default());
    let (mut body, mut most_signs) = (text, Signs::default());
    let mut rest = Some(text);
    while let Some((line, below)) = rest.map(split_line) {
        if line.len() == text.len() {
            // A lone line can only be the board.
            break;
        } else if is_title(line, size.width) {
            (block, signs) = (below.unwrap_or(line), Signs::default());
        } else if line.contains(char::is_alphanumeric) {
            body = block;
            break;
        } else {
            let starts_block = rest.is_some_and(|rest| rest.len() == block.len());
            signs.add(line, starts_block, size);
            if signs >= most_signs {
                (body, most_signs) = (block, signs);
            }
        }
        rest = below;
    }
    text.split_at(text.len() - body.len())
}

/// How much of an empty board a block of lines holds. The first field counts for more.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Signs {
    /// Dots, dashes, bars and the like, but not those of a rule or an underline.
    drawn: usize,
    /// Lines of spaces and rows such as `,,`, which could as well be spare.
    blank_rows: usize,
}

impl Signs {
    fn add(&mut self, line: &str, starts_block: bool, size: Size) {
        let is_a_sign = |c: char| is_cell_stroke(c) || is_separator(c) || is_wrapping(c);
        let is_an_underline = starts_block && line.chars().all(|c| c == '-');
        if is_blank(line) || is_empty_row(line) {
            self.blank_rows += usize::from(!line.is_empty());
        } else if is_an_empty_run(line, size) || !(is_an_underline || is_rule(line, size.width)) {
            self.drawn += scan::count(line, is_a_sign);
        }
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
