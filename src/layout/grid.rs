//! Part of step 1: rows on lines of their own, among rules, labels and blank lines.

use super::characters::{
    is_bar, is_bare, is_blank, is_cell_stroke, is_drawn, is_made_of, is_rule_stroke, length,
};
use super::labels::{has_letters, labelled_columns};
use super::lines::{between, lines};
use super::refusal::Refusal;
use super::rows::{Division, LONGEST_SIDE, Rows};
use crate::text::Size;

/// Room for the most rows, each five lines tall, and two lines of labels.
const MOST_LINES: usize = 5 * LONGEST_SIDE + 2;

pub(super) fn rows_on_lines(body: &str, size: Size) -> Result<Rows<'_>, Refusal<'_>> {
    let (mut room, mut count) = ([""; MOST_LINES], 0);
    for line in possible_rows(body, size.width) {
        if let Some(slot) = room.get_mut(count) {
            *slot = line;
        }
        count += 1;
    }
    let lines = room.get(..count).ok_or(Refusal::RowCount(count))?;
    let (header, lines) = split_header(lines, size);
    let rows = without_spare_lines(body, lines, Rows::new(size, Division::Lines { header }));
    match blank_line_out_of_step(body, &rows) {
        Some(line) if rows.len() == size.height => Err(Refusal::BlankLine(line)),
        _ => Ok(rows),
    }
}

/// All lines but the rules, and the blank lines that cannot be rows.
fn possible_rows(body: &str, width: usize) -> impl Iterator<Item = &str> {
    let dots_draw_rules = lines(body).any(|line| line.contains(':') && !line.contains('.'));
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

/// The labels of the columns, from the first line or the last, and the other `lines`.
fn split_header<'a, 'l>(mut lines: &'l [&'a str], size: Size) -> (Option<&'a str>, &'l [&'a str]) {
    let mut header = None;
    for split_end in [<[&str]>::split_first, <[&str]>::split_last] {
        let Some((&line, others @ [_, ..])) = split_end(lines) else {
            break;
        };
        // `1 2 3` is a row of empty cells, unless it is one line too many.
        let is_no_row = others.len() >= size.height || has_letters(line);
        if is_no_row && labelled_columns(line) == size.width {
            (header, lines) = (header.or(Some(line)), others);
        }
    }
    (header, lines)
}

/// Adds the `lines` to `rows`. If they are too many, some may only be part of the drawing.
fn without_spare_lines<'a>(body: &str, lines: &[&'a str], rows: Rows<'a>) -> Rows<'a> {
    let (all, height) = (lines.iter().copied(), rows.size.height);
    if lines.len() <= height {
        return rows.with(all);
    }
    // `---` is a rule if the board is whole without it, and spells no cell with such a stroke.
    let is_sure = |line: &&str| !is_drawn(line) || line.contains('.');
    let sure = all.clone().filter(is_sure);
    let mut drawn = all.clone().filter(|line| !is_sure(line));
    // Under the empty head of a Markdown table and its `|-|-|-|`, other dashes are a row.
    let has_a_row_of_dashes =
        is_filler(lines[0]) && drawn.any(|line| line.trim() != lines[1].trim());
    let dashes_are_cells = has_a_row_of_dashes || sure.clone().any(|row| row.contains(['-', '_']));
    if sure.clone().count() == height && !dashes_are_cells {
        return rows.with(sure);
    }
    // Rules cut the lines into bands. A Markdown table may have one for an empty head.
    let bands = || lines.chunk_by(|upper, lower| is_blank(between(body, upper, lower)));
    if bands().map(<[&str]>::len).eq([1, height]) && is_filler(lines[0]) {
        return rows.with(all.skip(1));
    }
    if bands().count() >= height && bands().all(|band| row_of_band(band).is_some()) {
        return rows.with(bands().filter_map(row_of_band));
    }
    rows.with(all)
}

/// The one row in a `band` of a tall grid. If the band is all filler, its row is blank.
fn row_of_band<'a>(band: &[&'a str]) -> Option<&'a str> {
    let mut rows = band.iter().filter(|line| !is_filler(line));
    let row = rows.next().unwrap_or(&band[0]);
    rows.next().is_none().then_some(row)
}

/// Whether `line` has only bars: it is a blank row, or makes the cells of a grid taller.
pub(super) fn is_filler(line: &str) -> bool {
    is_made_of(line.trim(), is_bar) && line.contains(is_bar)
}

/// A blank line between two rows that have more of them between them than two others have.
fn blank_line_out_of_step<'a>(body: &'a str, rows: &Rows<'a>) -> Option<&'a str> {
    let mut gaps = rows.as_slice().windows(2).map(|pair| {
        // Each gap starts with the end of the upper row's line.
        let lines = lines(between(body, pair[0], pair[1])).skip(1);
        lines.filter(|line| is_blank(line))
    });
    let fewest = gaps.clone().map(Iterator::count).min()?;
    gaps.find(|gap| gap.clone().count() > fewest)?.next()
}
