//! The step before the four: taking off the title above a board, and the caption below it.

use super::characters::{is_bar, is_cell_stroke, is_separator, is_wrapping};
use super::empty_rows::{is_an_empty_run, is_empty_row};
use super::grid::is_rule;
use super::lines::{is_one_line, lines, split_last_line, split_line, without_last_line_end};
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
    let body = if is_one_line(text) {
        text
    } else {
        from_the_board_on(text, size)
    };
    text.split_at(text.len() - body.len())
}

/// Lines of words cut a text into blocks. The board starts in the first block that has a mark, a
/// label or a number. An empty board may have none of those, so it is the block with the most
/// signs of empty cells.
fn from_the_board_on(text: &str, size: Size) -> &str {
    let (mut likeliest, mut most_signs) = (text, Signs::default());
    let mut rest = Some(text);
    while let Some(onwards) = rest {
        let Some(block) = BareBlock::at_start_of(onwards, size.width) else {
            return onwards;
        };
        let signs = Signs::of(block.lines, size);
        if signs >= most_signs && !block.lines.is_empty() {
            (likeliest, most_signs) = (onwards, signs);
        }
        rest = block.below_words;
    }
    likeliest
}

/// A block without marks, labels or numbers.
struct BareBlock<'a> {
    lines: &'a str,
    /// The text below the line of words that ends it, if there is any.
    below_words: Option<&'a str>,
}

impl<'a> BareBlock<'a> {
    /// `None` if the first block of `text` is not bare.
    fn at_start_of(text: &'a str, width: usize) -> Option<Self> {
        let mut rest = Some(text);
        while let Some((line, below)) = rest.map(split_line) {
            if is_title(line, width) {
                return Some(Self {
                    lines: &text[..offset_in(text, line)],
                    below_words: below,
                });
            } else if line.contains(char::is_alphanumeric) {
                return None;
            }
            rest = below;
        }
        Some(Self {
            lines: text,
            below_words: None,
        })
    }
}

/// How much of an empty board a block holds. The first field counts for more.
#[derive(Default, PartialEq, PartialOrd)]
struct Signs {
    /// Dots, dashes, bars and the like, but not those of a rule or an underline.
    drawn: usize,
    /// Lines of spaces and rows such as `,,`, which could as well be spare.
    blank_rows: usize,
}

impl Signs {
    fn of(block: &str, size: Size) -> Self {
        let is_a_sign =
            |c: char| is_cell_stroke(c) || is_separator(c) || c == '\t' || is_wrapping(c);
        let mut signs = Self::default();
        for (number, line) in lines(block).enumerate() {
            let is_an_underline = number == 0 && line.chars().all(|c| c == '-');
            if line.bytes().all(|byte| byte == b' ') || is_empty_row(line) {
                signs.blank_rows += usize::from(!line.is_empty());
            } else if is_an_empty_run(line, size) || !(is_an_underline || is_rule(line, size.width))
            {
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
