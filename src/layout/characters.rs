//! What the characters of a board's text can mean.

pub(super) fn is_mark(c: char) -> bool {
    matches!(c, 'X' | 'O' | 'x' | 'o')
}

pub(super) fn is_bar(c: char) -> bool {
    c == '|' || (!c.is_ascii() && is_box_drawing_bar(c))
}

#[inline(never)]
fn is_box_drawing_bar(c: char) -> bool {
    matches!(
        c,
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '╽' | '╿'
    )
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | ':') || is_bar(c)
}

/// The `,`, `;` or else tab with which a spreadsheet would have saved `line`.
#[inline(never)]
pub(super) fn field_end_of(line: &str) -> Option<char> {
    let visible = line.chars().find(|c| matches!(c, ',' | ';'));
    visible.or_else(|| line.contains('\t').then_some('\t'))
}

/// Whether `c` can both spell an empty cell and draw a line.
pub(super) fn is_cell_stroke(c: char) -> bool {
    matches!(c, '.' | '-' | '_')
}

pub(super) fn is_mark_or_cell_stroke(c: char) -> bool {
    is_mark(c) || is_cell_stroke(c)
}

/// Whether `c` can only draw a line. The range is Unicode's box-drawing block.
pub(super) fn is_rule_stroke(c: char) -> bool {
    matches!(c, '+' | '=' | '─'..='╿') && !is_bar(c)
}

pub(super) fn is_stroke(c: char) -> bool {
    is_cell_stroke(c) || is_rule_stroke(c)
}

pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(char::is_whitespace)
}

/// Whether `text` has nothing but these signs, spaces and tabs.
pub(super) fn is_made_of(text: &str, is_sign: impl Fn(char) -> bool) -> bool {
    text.chars().all(|c| is_sign(c) || c == ' ' || c == '\t')
}

/// Whether `text` has nothing but marks, spaces and tabs.
pub(super) fn is_bare(text: &str) -> bool {
    is_made_of(text, is_mark)
}

/// Whether `line` has strokes, and nothing else but separators.
pub(super) fn is_drawn(line: &str) -> bool {
    is_made_of(line, |c| is_stroke(c) || is_separator(c)) && line.contains(is_stroke)
}

/// How many characters `text` has, which is how wide it prints.
#[inline(never)]
pub(super) fn length(text: &str) -> usize {
    text.chars().count()
}

/// Whether `field` has as much padding on its left as on its right.
pub(super) fn is_centred(field: &str) -> bool {
    length(field.trim_start()) == length(field.trim_end())
}

/// The word for an empty cell that JSON, Python or pandas has at the start of `text`.
pub(super) fn null_word(text: &str) -> Option<&str> {
    for word in ["null", "none", "nan"] {
        match text.get(..word.len()) {
            Some(start) if start.eq_ignore_ascii_case(word) => return Some(start),
            _ => {}
        }
    }
    None
}

/// What closes the bracket or quote `opener`.
pub(super) fn closer(opener: char) -> Option<char> {
    match opener {
        '[' => Some(']'),
        '(' => Some(')'),
        '"' | '\'' => Some(opener),
        _ => None,
    }
}

pub(super) fn is_wrapping(c: char) -> bool {
    matches!(c, '[' | ']' | '(' | ')' | '"' | '\'')
}

/// The brackets or quotes that `text` starts with, from end to end, and what follows them.
pub(super) fn split_wrapped(text: &str) -> Option<(&str, &str)> {
    let open = text.chars().next()?;
    let close = closer(open)?;
    let mut depth = 1;
    for (offset, c) in text.char_indices().skip(1) {
        if c == close && depth == 1 {
            return Some(text.split_at(offset + 1));
        }
        depth += i32::from(c == open) - i32::from(c == close);
    }
    None
}

/// What is inside the brackets or quotes, if they wrap all of `text` but its padding.
pub(super) fn unwrapped(text: &str) -> Option<&str> {
    let (wrapped, rest) = split_wrapped(text.trim_start())?;
    is_blank(rest).then(|| &wrapped[1..wrapped.len() - 1])
}
