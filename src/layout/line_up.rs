//! What stands under the labels of the columns, as a terminal shows the text.

use super::characters::is_mark;
use super::rows::Rows;
use crate::text::Span;

const TAB_STOP: usize = 8;

/// The place on the screen after the character `c`, which stands at `place`.
fn advance(place: usize, c: char) -> usize {
    match c {
        '\t' => (place / TAB_STOP + 1) * TAB_STOP,
        _ => place + 1,
    }
}

/// Each character of a `line`, after its place on the screen.
fn on_screen(line: impl Iterator<Item = char>) -> impl Iterator<Item = (usize, char)> {
    line.scan(0, |next, c| {
        let place = *next;
        *next = advance(place, c);
        Some((place, c))
    })
}

/// The column whose label is at this `place` on the screen.
fn label_at(place: usize, labels: &str, width: usize) -> Option<usize> {
    let mut rest = on_screen(labels.chars()).skip_while(|&(own, _)| own < place);
    rest.next()
        .filter(|&(own, c)| own == place && c.is_alphanumeric())?;
    // They are counted from the right, since the corner may have a name.
    let are_tight = labels.matches(char::is_alphanumeric).count() == width;
    let (mut later_labels, mut is_in_a_label) = (0, true);
    for (_, c) in rest {
        later_labels += usize::from(c.is_alphanumeric() && (are_tight || !is_in_a_label));
        is_in_a_label = c.is_alphanumeric();
    }
    width.checked_sub(later_labels + 1)
}

/// The column whose label stands over or under this `character` of the `rows`.
pub(super) fn labelled_column(character: Span<'_>, rows: &Rows<'_>) -> Option<usize> {
    let labels = rows.labels?.text();
    let place = rows.margins(character).0.text().chars().fold(0, advance);
    label_at(place, labels, rows.size.width)
}

/// Whether every mark is in line with a label, and every label with only marks and blanks.
pub(super) fn labels_line_up(rows: &Rows<'_>) -> bool {
    let Some(labels) = rows.labels.filter(|_| !rows.is_a_run()).map(Span::text) else {
        return false;
    };
    // Above the rows' numbers, labels without an indent may have lost it.
    let (margin, _) = rows.margins(rows.top());
    if margin.text().contains(char::is_numeric) && !labels.starts_with([' ', '\t']) {
        return false;
    }
    let is_in_line = |(place, c): (usize, char)| {
        c.is_ascii_whitespace() || is_mark(c) == label_at(place, labels, rows.size.width).is_some()
    };
    rows.iter().all(|row| {
        let (left, right) = rows.margins(row);
        let line = [left, row, right]
            .into_iter()
            .flat_map(|part| part.text().chars());
        on_screen(line).all(is_in_line)
    })
}
