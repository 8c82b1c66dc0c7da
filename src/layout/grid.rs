//! Part of step 1: rows on lines of their own, among rules, labels and blank lines.

use super::characters::{
    is_bar, is_bare, is_blank, is_cell_stroke, is_drawn, is_made_of, is_rule_stroke, length,
};
use super::empty_rows::{is_empty_row, without_spare_empty_rows};
use super::labels::{has_column_a, labelled_columns};
use super::lines::{between, lines};
use super::refusal::Refusal;
use super::rows::{Division, LONGEST_SIDE, Rows};
use super::scan;
use crate::text::Size;

/// Room for the most rows, each five lines tall, and two lines of labels.
const MOST_LINES: usize = 5 * LONGEST_SIDE + 2;

pub(super) fn rows_on_lines(body: &str, size: Size) -> Result<Rows<'_>, Refusal<'_>> {
    let (mut room, mut count) = ([""; MOST_LINES], 0);
    let mut empty_rows = 0;
    for line in possible_rows(body, size.width) {
        // A sheet may have hundreds of empty rows, and no board needs more than its height.
        empty_rows = if is_empty_row(line) {
            empty_rows + 1
        } else {
            0
        };
        if empty_rows > size.height {
            continue;
        }
        if let Some(slot) = room.get_mut(count) {
            *slot = line;
        }
        count += 1;
    }
    let lines = room.get(..count).ok_or(Refusal::RowCount(count))?;
    let (header, lines) = split_header(lines, size);
    let lines = without_spare_empty_rows(lines, size.height)?;
    let rows = without_spare_lines(body, lines, Rows::new(size, Division::Lines { header }));
    match blank_line_out_of_step(body, &rows) {
        Some(line) if rows.len() == size.height => Err(Refusal::BlankLine(line)),
        _ => Ok(rows),
    }
}

/// All lines but the rules, and the blank lines that cannot be rows.
fn possible_rows(body: &str, width: usize) -> impl Iterator<Item = &str> {
    let dots_draw_rules =
        body.contains(':') && lines(body).any(|line| line.contains(':') && !line.contains('.'));
    let blanks_are_cells =
        lines(body).all(|line| is_bare(line) || is_drawn(line) || labelled_columns(line) == width);
    lines(body).filter(move |line| {
        if is_blank(line) {
            let tabs = line.matches('\t').count();
            blanks_are_cells && (length(line) >= width || (tabs > 0 && tabs + 1 == width))
        } else {
            !is_rule(line, width) || (line.contains('.') && !dots_draw_rules)
        }
    })
}

/// Whether `line` is drawn across a grid, and no row of empty cells of this `width`.
pub(super) fn is_rule(line: &str, width: usize) -> bool {
    let is_markdown = || line.contains(':') && line.contains(is_bar);
    let strokes = || line.matches(is_cell_stroke).count();
    is_drawn(line) && (line.contains(is_rule_stroke) || is_markdown() || strokes() != width)
}

/// The labels of the columns, from the first line or the last, and the other `lines`. Empty rows
/// beyond the labels are spare.
fn split_header<'a, 'l>(mut lines: &'l [&'a str], size: Size) -> (Option<&'a str>, &'l [&'a str]) {
    // `1 2 3` is a row of empty cells, unless it is one line too many.
    let is_a_header = |line: &str, rows: &[&str]| {
        let is_no_row = rows.len() >= size.height || (!rows.is_empty() && has_column_a(line));
        is_no_row && labelled_columns(line) == size.width
    };
    let mut header = None;
    // Labels with a whole board of empty rows above them, and none below, are at its bottom.
    let is_above_the_board = |&top: &usize| {
        let below = &lines[top + 1..];
        top < size.height
            || below.len() >= size.height
            || !below.iter().all(|row| is_empty_row(row))
    };
    let top = lines.iter().position(|line| !is_empty_row(line));
    if let Some(top) = top.filter(is_above_the_board) {
        if is_a_header(lines[top], &lines[top + 1..]) {
            (header, lines) = (Some(lines[top]), &lines[top + 1..]);
        }
    }
    if let Some(bottom) = lines.iter().rposition(|line| !is_empty_row(line)) {
        if is_a_header(lines[bottom], &lines[..bottom]) {
            (header, lines) = (header.or(Some(lines[bottom])), &lines[..bottom]);
        }
    }
    (header, lines)
}

/// Adds the `lines` to `rows`. If they are too many, some may only be part of the drawing.
/// In the samples, `⏎` ends a line.
fn without_spare_lines<'a>(body: &str, lines: &[&'a str], rows: Rows<'a>) -> Rows<'a> {
    let (all, height) = (lines.iter().copied(), rows.size.height);
    // `XO.⏎.X.⏎...`
    if lines.len() <= height {
        return rows.with(all);
    }
    // `| | | |⏎|-|-|-|⏎|X|O|-|⏎…`: a Markdown table, whose rule looks like a row.
    if lines.len() == height + 2 && has_an_empty_head_and_a_rule(lines, rows.size.width) {
        return rows.with(all.skip(2));
    }
    // `| | | |⏎|---|---|---|⏎|X|O| |⏎…`: rules cut the lines into bands, and the first is a head.
    let bands = || lines.chunk_by(|upper, lower| is_blank(between(body, upper, lower)));
    if is_filler(lines[0]) && bands().map(<[&str]>::len).eq([1, height]) {
        return rows.with(all.skip(1));
    }
    // `XO.⏎---⏎.X.⏎---⏎...`: the board is whole without `---`, and spells no cell with a dash.
    let sure = all
        .clone()
        .filter(|line| !is_drawn(line) || line.contains('.'));
    if sure.clone().count() == height && !sure.clone().any(|row| row.contains(['-', '_'])) {
        return rows.with(sure);
    }
    // `   |   |⏎ X | O |⏎___|___|___⏎…`: a tall grid, with one row in each band.
    if bands().count() >= height && bands().all(|band| row_of_band(band).is_some()) {
        return rows.with(bands().filter_map(row_of_band));
    }
    // `X..⏎...⏎...⏎...` has a row too many, which the caller refuses.
    rows.with(all)
}

/// Whether `lines` start as a Markdown table does. They do not if later dashes stand between
/// rows with blanks, as they do in a grid whose top row is blank.
fn has_an_empty_head_and_a_rule(lines: &[&str], width: usize) -> bool {
    let [head, rule, rows @ ..] = lines else {
        return false;
    };
    let is_dashed = |line: &str| is_drawn(line) && scan::count_of(line, '-') > 0;
    let has_a_blank_cell = |row: &&str| scan::count_filled(row, is_bar) < width;
    let is_a_grid = rows.iter().any(|row| is_dashed(row)) && rows.iter().any(has_a_blank_cell);
    let is_a_head = is_filler(head) && scan::count_of(head, '|') == width + 1;
    is_a_head && is_dashed(rule) && !is_a_grid
}

/// The one row in a `band` of a tall grid. If the band is all filler, its row is blank.
fn row_of_band<'a>(band: &[&'a str]) -> Option<&'a str> {
    let mut rows = band.iter().filter(|line| !is_filler(line));
    let row = rows.next().unwrap_or(&band[0]);
    rows.next().is_none().then_some(row)
}

/// Whether `line` has only bars: it is a blank row, or makes the cells of a grid taller.
#[inline(never)]
pub(super) fn is_filler(line: &str) -> bool {
    is_made_of(line.trim(), is_bar) && line.contains(is_bar)
}

/// A blank line between two rows that have more of them between them than two others have.
fn blank_line_out_of_step<'a>(body: &'a str, rows: &Rows<'a>) -> Option<&'a str> {
    // Of many empty rows above the marks, only the first were kept. The others are no gap.
    let starts_empty = is_empty_row(rows.top());
    let is_a_gap = |line: &&str| is_blank(line) && !(starts_empty && is_empty_row(line));
    let mut gaps = rows.as_slice().windows(2).map(|pair| {
        // Each gap starts with the end of the upper row's line.
        let lines = lines(between(body, pair[0], pair[1])).skip(1);
        lines.filter(is_a_gap)
    });
    let (mut fewest, mut most) = (usize::MAX, 0);
    for count in gaps.clone().map(Iterator::count) {
        (fewest, most) = (fewest.min(count), most.max(count));
    }
    if most <= fewest {
        return None;
    }
    gaps.find(|gap| gap.clone().count() > fewest)?.next()
}
