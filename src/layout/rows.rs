//! The rows of a board, as they are handed from step to step.

use crate::text::Size;

/// The most rows that the reader has room for.
pub(crate) const LONGEST_SIDE: usize = 19;

/// What keeps the rows apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Division<'a> {
    /// Line ends. One more line may be a `header`, with the labels of the columns.
    Lines {
        header: Option<&'a str>,
    },
    Slashes,
    Brackets,
}

#[derive(Clone)]
pub(super) struct Rows<'a> {
    /// Each is a slice of the input, up to the `count`. Any more rows are only counted.
    texts: [&'a str; LONGEST_SIDE],
    count: usize,
    pub(super) division: Division<'a>,
    pub(super) size: Size,
}

impl<'a> Rows<'a> {
    #[inline(never)]
    pub(super) fn new(size: Size, division: Division<'a>) -> Self {
        Self {
            texts: [""; LONGEST_SIDE],
            count: 0,
            division,
            size,
        }
    }

    pub(super) fn with(mut self, rows: impl IntoIterator<Item = &'a str>) -> Self {
        for row in rows {
            if let Some(slot) = self.texts.get_mut(self.count) {
                *slot = row;
            }
            self.count += 1;
        }
        self
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    pub(super) fn as_slice(&self) -> &[&'a str] {
        &self.texts[..self.count.min(LONGEST_SIDE)]
    }

    pub(super) fn top(&self) -> &'a str {
        self.texts[0]
    }

    /// Whether one row holds the cells of several.
    pub(super) fn is_a_run(&self) -> bool {
        self.count == 1 && self.size.height > 1
    }

    /// How many cells each row must have.
    pub(super) fn needed(&self) -> usize {
        if self.is_a_run() {
            self.size.area()
        } else {
            self.size.width
        }
    }

    /// Whether the board has a side of 1 or 2, where spacing and numbers are easily misread.
    pub(super) fn is_thin(&self) -> bool {
        self.size.width.min(self.size.height) < 3
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.as_slice().iter().copied()
    }

    pub(super) fn all(&self, test: impl Fn(&'a str) -> bool) -> bool {
        self.iter().all(test)
    }

    pub(super) fn any(&self, test: impl Fn(&'a str) -> bool) -> bool {
        self.iter().any(test)
    }

    /// Leaves only the same `part` of each row, if they all have it. Tells whether they do.
    pub(super) fn narrow_to(&mut self, part: fn(&'a str) -> Option<&'a str>) -> bool {
        let mut parts = self.texts;
        for row in parts.iter_mut().take(self.count) {
            match part(row) {
                Some(part) => *row = part,
                None => return false,
            }
        }
        self.texts = parts;
        true
    }
}
