use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::support::example::{Example, quiet};

static REFEREE: LazyLock<Example> = LazyLock::new(|| Example::build("referee"));

fn requests(moves: &[(&str, u8)]) -> Vec<u8> {
    let lines = moves
        .iter()
        .map(|(player, square)| format!("{}\r\n", json!({"player": player, "square": square})));
    lines.collect::<String>().into_bytes()
}

fn replies(input: &[u8]) -> Vec<Value> {
    let output = quiet(REFEREE.run(&[], input));
    output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_game_gets_states_and_typed_refusals() {
    let replies = replies(&requests(&[
        ("X", 1),
        ("X", 2),
        ("O", 1),
        ("O", 4),
        ("X", 2),
        ("O", 5),
        ("X", 3),
        ("O", 6),
    ]));
    assert_eq!(
        [0, 1, 2, 6, 7].map(|line| replies[line].clone()),
        [
            json!({"board": "X../.../...", "game": "1", "turn": "O", "outcome": null, "legal_moves": [2, 3, 4, 5, 6, 7, 8, 9]}),
            json!({"error": "wrong_turn", "expected": "O", "message": "it is O's turn"}),
            json!({"error": "occupied", "square": 1, "by": "X", "message": "square 1 is already taken by X"}),
            json!({"board": "XXX/OO./...", "game": "1 4 2 5 3", "turn": null, "outcome": "X", "legal_moves": []}),
            json!({"error": "game_over", "outcome": "X", "message": "the game is already over (X wins)"}),
        ]
    );
}

#[test]
fn a_malformed_line_gets_an_error_and_changes_nothing() {
    let lines: [&[u8]; 7] = [
        b"",
        b"five",
        b"\xff\xfe",
        br#"{"player": "O"}"#,
        br#"{"player": "O", "square": 0}"#,
        br#"{"player": "O", "square": 1, "twice": true}"#,
        br#"{"player": "O", "square": 1} and more"#,
    ];
    for line in lines {
        let replies =
            replies(&[&requests(&[("X", 5)]), line, b"\n", &requests(&[("O", 9)])].concat());
        assert_eq!(replies.len(), 3);
        assert_eq!(replies[1]["error"], "malformed");
        assert_eq!(replies[2]["game"], "5 9");
    }
}

#[test]
fn a_closed_output_ends_it_quietly() {
    assert_eq!(quiet(REFEREE.run_unheard(&[], &requests(&[("X", 5)]))), "");
}

#[test]
fn a_line_over_the_limit_gets_a_short_error_and_the_game_goes_on() {
    let padded = |bytes: usize, end| format!("{:bytes$}{end}", r#"{"player": "O", "square": 1}"#);
    let long_key = format!("{{\"{}\": 1}}\n", "k".repeat(10_000_000));
    let mut lines = vec![(long_key, false)];
    for bytes in 1022..1030 {
        lines.extend(["\n", "\r\n"].map(|end| (padded(bytes, end), bytes <= 1024)));
    }
    for (line, fits) in lines {
        let input = [
            &requests(&[("X", 5)]),
            line.as_bytes(),
            &requests(&[("O", 9)]),
        ]
        .concat();
        let replies = replies(&input);
        assert_eq!(replies.len(), 3);
        if fits {
            assert_eq!(replies[1]["game"], "5 1");
        } else {
            let message = r#"the line is over the limit of 1024 bytes; a move is like {"player":"O","square":1}"#;
            assert_eq!(
                replies[1],
                json!({"error": "malformed", "message": message})
            );
            assert_eq!(replies[2]["game"], "5 9");
        }
    }
    assert_eq!(replies(&vec![b'z'; 1_000_000]).len(), 1);
}

#[test]
fn a_byte_order_mark_may_come_first() {
    let replies = replies(&["\u{feff}".as_bytes(), &requests(&[("X", 5)])].concat());
    assert_eq!(replies[0]["game"], "5");
}

#[test]
fn replies_keep_their_fields_in_order() {
    let output = quiet(REFEREE.run(&[], &requests(&[("X", 5), ("O", 5)])));
    let expected = [
        r#"{"board":".../.X./...","game":"5","turn":"O","outcome":null,"legal_moves":[1,2,3,4,6,7,8,9]}"#,
        r#"{"error":"occupied","square":5,"by":"X","message":"square 5 is already taken by X"}"#,
    ];
    assert_eq!(Vec::from_iter(output.lines()), expected);
}

#[test]
fn the_larger_games_are_served_alike() {
    let replies = |game: &str, moves: &[(&str, &str)]| {
        let lines = moves
            .iter()
            .map(|(player, square)| format!("{}\n", json!({"player": player, "square": square})));
        let output = quiet(REFEREE.run(&["--game", game], String::from_iter(lines).as_bytes()));
        Vec::from_iter(
            output
                .lines()
                .map(|line| serde_json::from_str::<Value>(line).unwrap()),
        )
    };
    assert_eq!(
        replies("3x1 k=2", &[("X", "a1"), ("O", "d1")]),
        [
            json!({"board": "X.. k=2", "game": "3x1 k=2 a1", "turn": "O", "outcome": null, "legal_moves": ["b1", "c1"]}),
            json!({"error": "off_board", "cell": "d1", "message": "d1 is off the board"}),
        ]
    );
    let ultimate = replies(
        "ultimate",
        &[("X", "e5"), ("O", "a1"), ("O", "j1"), ("O", "d4")],
    );
    assert_eq!(
        (&ultimate[1]["error"], &ultimate[1]["expected"]),
        (&json!("wrong_grid"), &json!(5))
    );
    assert_eq!(
        (&ultimate[2]["error"], &ultimate[3]["game"]),
        (&json!("malformed"), &json!("e5 d4"))
    );
    assert_eq!(replies("gomoku", &[("X", "h8")])[0]["game"], "15x15 k=5 h8");
    assert_eq!(REFEREE.run(&["--game", "20x3"], b"").status.code(), Some(2));
}

#[test]
fn the_request_that_a_refusal_suggests_is_accepted() {
    for game in ["classic", "ultimate", "gomoku", "7x6"] {
        let reply = |line: &str| {
            let output = quiet(REFEREE.run(&["--game", game], line.as_bytes()));
            serde_json::from_str::<Value>(&output).unwrap()
        };
        let refusal = reply("5\n");
        let (_, suggested) = refusal["message"]
            .as_str()
            .unwrap()
            .split_once(" like ")
            .unwrap();
        assert_eq!(reply(suggested)["turn"], "O", "{refusal}");
    }
}

#[test]
fn a_line_length_without_a_size_is_refused() {
    let output = REFEREE.run(&["--k", "4"], b"");
    assert!(String::from_utf8_lossy(&output.stderr).contains("it needs a size"));
    assert_eq!(output.status.code(), Some(2));
}
