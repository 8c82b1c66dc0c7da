//! The layouts that the tests print.

use crate::support::print::{LINES, Layout, layout};

/// With any spelling of an empty cell, these show every cell.
const HOLD_BLANKS: &[Layout] = &[
    // Separators.
    layout(",", "@", "@\n"),
    layout(";", "@", "Round 2\r\n@\r\n").joined("\r\n"),
    layout(",", "@", "@").joined(","),
    layout(", ", "@", "@").joined("/"),
    layout(",", "@", "@\r").joined("\r"),
    layout(":", "@", "@\n"),
    layout("|", "@", "@"),
    layout("", "@", "@").joined("/"),
    layout("", "@", "@").joined(""),
    // Grids.
    layout(" | ", " @ ", "@\n").joined("\n~\n"),
    layout("|", "@", "Board\n=====\n@\n").joined("\n~\n"),
    layout(" | ", "| @ |", "~\n@\n~\n")
        .joined("\n~\n")
        .ruled('-', '-'),
    layout(" | ", "\t| @ |", "@\n"),
    layout(" │ ", "│ @ │", "~\n@\n~")
        .joined("\n~\n")
        .ruled('┼', '─'),
    layout("|", "@", "@\n")
        .cell("  @  ")
        .joined("\n~\n")
        .ruled('|', '_'),
    // Frames.
    layout("", "|@|", "@\n"),
    layout("", "| @ |", "~\n@\n~\n"),
    layout(" ", "| @ |", "~\n@\n~\n").ruled('-', '-'),
    layout("  ", "║ @ ║", "@\n"),
    // Quotes and brackets.
    layout("", "@", "@\n").cell("[@]"),
    layout(",", "@", "@\n").cell("\"@\""),
    layout("\t", "@", "@\n").cell("\"@\""),
    layout("", "\"@\"", "[@]").joined(", "),
    layout(", ", "@", "[@]").cell("'@'").joined(", "),
    layout(", ", "[@]", "[@]").cell("\"@\"").joined(", "),
    layout(", ", "  [@],", "[\n@\n]\n").cell("'@'"),
    layout(" ", "[@]", "[@]").cell("'@'").joined("\n "),
    // Labels.
    layout(",", "@", "$\n@\n"),
    layout(",", "#,@", "$\n@\n").from('0', 0),
    layout(",", "#,@", "$\n@\n").cell("\"@\"").from('1', 1),
    layout(" | ", "#  @", "$\n@\n").joined("\n~\n"),
    layout(" | ", "# | @ ", "$\n~\n@\n").from('1', 1),
    layout(" | ", "# | @ |", "~\n$\n~\n@\n~\n")
        .joined("\n~\n")
        .from('0', 0),
    layout(" | ", "| # | @ |", "$\n~\n@\n").ruled('|', '-'),
    layout(", ", "# [@]", "@\n").cell("'@'").from('a', 0),
];

/// These show every cell only where an empty one is spelt out.
const NEED_A_SPELLING: &[Layout] = &[
    LINES,
    LINES.joined("\n\n"),
    layout(";", "@;", "@\n"),
    layout("", "    @  ", "\n@\n\n"),
    layout("", "\t@", "@\n"),
    layout("", "@", " @ ").joined(" / "),
    layout("", "@", "@").joined(" "),
    layout("", "@", "~\n@\n~\n").ruled('=', '='),
    layout(" ", "@", "@\n"),
    layout(" ", "  @", "@\n"),
    layout(" ", " @ ", "@\n"),
    layout(" ", "@", "@").joined(" "),
    layout(" ", " @ ", "~\n@\n~\n").joined("\n~\n"),
    layout("  ", "@", "@\n"),
    layout("   ", "@", "@\n"),
    layout("\t", "@", "@\n"),
    layout("\t", "\t@", "@\n"),
    layout("\t", "#\t@", "$\n@\n"),
    layout(" ", "    |@|", "@\n"),
    layout(" ", "    |@|", "    +---+\n@\n    +---+\n"),
    layout("", "    |@|", "@\n"),
    layout(" ", "    | @ |", "@\n"),
    layout(" ", "@", "$\n@\n"),
    layout(" ", "@", "$\n@\n").from('1', 1),
    layout(" ", "@", "@\n$\n").from('0', 0),
    layout("", "# @", "$\n@\n"),
    layout(" ", "# @", "$\n@\n"),
    layout(" ", "# @", "$\n@\n").from('0', 0),
    layout(" ", "# @", "@\n"),
    layout(" ", "#) @", "@\n"),
    layout(" ", "#. @", "@\n"),
    layout(" ", "#. @", "$\n@\n"),
    layout(" ", "# @ #", "$\n@\n$\n"),
    layout(" | ", "#. @", "@\n$\n"),
    layout(" | ", "#: @", "Position\n$\n@\n").from('1', 1),
    layout(" ", "# | @ | #", "$\n@\n$\n"),
    layout("", "# |@|", "$\n@\n"),
    layout("|", "@", "@\n").cell("@  "),
    layout("|", "@", "@\n").cell("   @"),
    layout(" ", "# | @", "$\n~\n@\n"),
];

fn with_empties(layouts: &[Layout<'static>], empties: &[&'static str]) -> Vec<Layout<'static>> {
    let spelt = |&layout: &Layout<'static>| empties.iter().map(move |empty| layout.empty(empty));
    layouts.iter().flat_map(spelt).collect()
}

/// The layouts from which every board must be read.
pub fn whole_layouts() -> Vec<Layout<'static>> {
    let mut layouts = with_empties(HOLD_BLANKS, &[".", "-", "_", " "]);
    layouts.extend(with_empties(NEED_A_SPELLING, &[".", "-", "_", "b"]));
    layouts.extend(with_empties(&HOLD_BLANKS[..5], &["", "null", "None", "#"]));
    layouts.extend(with_empties(&HOLD_BLANKS[..4], &["NaN"]));
    let dotted_rules = layout(" : ", " @ ", "@\n").joined("\n~\n").ruled('.', '.');
    layouts.extend(with_empties(&[dotted_rules], &["b", "-", "_", " "]));
    layouts.extend([
        LINES.empty("#"),
        LINES.joined("").empty("#"),
        layout(" ", "@", "@\n").empty("#"),
        layout(" | ", " @", "@").joined("\n~\n").empty("#"),
        layout("", "@", "~\n@\n~\n"),
        layout("\t", "@", "@\n").empty(""),
        layout("\t", "@", "$\n@\n").empty(""),
        layout("  ", "# @", "$\n@\n").empty("NaN").from('0', 0),
        layout(",", "#\t@", "@\n"),
        layout("", "@", "Board\n-----\n@\n").joined("/"),
        layout("", "\"@\"", "Board\n=====\n[@]\n").joined(","),
        layout("\t", "#\t@", "$\n@\n").empty(""),
        layout(", ", "[@]", "[@]").joined(", ").empty("null"),
        layout(" ", "# @", "$\n@\n").empty(" "),
        layout("  ", "#  @", "$\n@\n").empty(" "),
        layout(",", "@", "Round 2,,\n$\n@\n").empty(""),
    ]);
    layouts
}
