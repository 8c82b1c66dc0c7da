//! What typing and saving add around a text. It stands apart from `text`, which imports `Player`.

/// `text` without a byte-order mark, and without the white space around it.
pub(crate) fn trimmed(text: &str) -> &str {
    without_byte_order_mark(text).trim_ascii()
}

pub(crate) fn without_byte_order_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}
