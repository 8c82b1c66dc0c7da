//! The examples in the tables of the manual's `layout` page.

use tictactoe_core::Board;

/// The text of each example, and what its row says after it.
fn examples() -> Vec<(String, Option<String>)> {
    let mut examples = Vec::new();
    for line in include_str!("../../../src/layout/mod.rs").lines() {
        let Some(row) = line.strip_prefix("//! | ") else {
            continue;
        };
        let columns = Vec::from_iter(row.trim_end_matches(" |").split(" | "));
        if columns[1] != "Example" {
            let text = columns[1].trim_matches('`').replace("\\|", "|");
            let text = text.replace('⏎', "\n").replace('⇥', "\t").replace('␣', " ");
            examples.push((text, columns.get(2).map(|message| message.to_string())));
        }
    }
    examples
}

#[test]
fn each_example_gives_its_board_or_its_error() {
    let (mut read, mut refused) = (0, 0);
    for (text, message) in examples() {
        let result = text.parse::<Board>().map_err(|error| error.to_string());
        match (result, message) {
            (Ok(board), None) if board.to_string() == "XO./.X./..." => read += 1,
            (Err(error), Some(message)) if error.contains(&message) => refused += 1,
            other => panic!("{text:?}: {other:?}"),
        }
    }
    assert!(read >= 30 && refused >= 12, "{read}, {refused}");
}
