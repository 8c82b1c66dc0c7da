//! The examples in the tables of the manual's `layout` page.

use tictactoe_core::Board;

/// For each row of a table, its columns from the example on.
fn examples() -> Vec<Vec<String>> {
    let mut examples = Vec::new();
    for line in include_str!("../../../src/layout/mod.rs").lines() {
        let Some(row) = line.strip_prefix("//! | ") else {
            continue;
        };
        let columns = Vec::from_iter(row.trim_end_matches(" |").split(" | "));
        if columns[1] != "Example" {
            examples.push(columns[1..].iter().map(|text| as_typed(text)).collect());
        }
    }
    examples
}

fn as_typed(column: &str) -> String {
    let text = column.trim_matches('`').replace("\\|", "|");
    text.replace('⏎', "\n").replace('⇥', "\t").replace('␣', " ")
}

fn read(text: &str) -> Result<String, String> {
    match text.parse::<Board>() {
        Ok(board) => Ok(board.to_string()),
        Err(error) => Err(error.to_string()),
    }
}

#[test]
fn each_example_gives_its_board_or_its_error() {
    let (mut boards, mut doubts, mut ties) = (0, 0, Vec::new());
    for example in examples() {
        match (read(&example[0]), &example[1..]) {
            (Ok(board), []) if board == "XO./.X./..." => boards += 1,
            (Err(error), [message]) if error.contains(message) => doubts += 1,
            (Ok(board), [taken, cure]) if board == *taken => ties.push(read(cure).unwrap()),
            other => panic!("{:?}: {other:?}", example[0]),
        }
    }
    assert!(boards >= 32 && doubts >= 14, "{boards}, {doubts}");
    assert_eq!(ties, [".../XOX/OXO", ".../XOX/OXO", "X.O/.X./..."]);
}
