use proptest::prelude::*;
use proptest::sample::{Index, select};
use tictactoe_core::{Board, Game, strategies};

use crate::support::classic::*;
use crate::support::sampling::seeded;

/// Written boards and games, after a few characters are inserted, replaced or removed.
fn mutated_text() -> impl Strategy<Value = String> {
    let written = prop_oneof![
        strategies::board().prop_map(|board| board.to_string()),
        strategies::board().prop_map(|board| format!("{board:#}")),
        strategies::game().prop_map(|game| game.to_string()),
    ];
    let likely = select(
        "XOxo.-_b0159 \t\r\n/,;:|│─+=f\u{feff}"
            .chars()
            .collect::<Vec<_>>(),
    );
    let inserted = prop::option::of(prop_oneof![4 => likely, 1 => any::<char>()]);
    let edits = prop::collection::vec((any::<Index>(), 0..=1usize, inserted), 1..4);
    (written, edits).prop_map(|(text, edits)| {
        let mut text: Vec<char> = text.chars().collect();
        for (place, removed, inserted) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + removed), inserted);
        }
        String::from_iter(text)
    })
}

/// Neither reader panics, and what one accepts holds just the marks or moves in the text.
fn check_readers(text: &str) -> Result<(), TestCaseError> {
    let upper = text.to_ascii_uppercase();
    let body = upper.split("FIRST=").next().unwrap();
    match text.parse::<Board>() {
        Ok(board) => {
            let at = position(board);
            prop_assert!(BOARDS.contains_key(&at));
            let is_mark = |c: &char| "XO".contains(*c);
            prop_assert!(
                body.chars()
                    .filter(is_mark)
                    .eq(at.cells.into_iter().filter(is_mark))
            );
            prop_assert_eq!(at.first == 'O', upper.contains("FIRST=O"));
        }
        Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
    }
    match text.parse::<Game>() {
        Ok(game) => {
            let numbers = game.moves().map(|square| u32::from(square.number()));
            prop_assert!(body.chars().filter_map(|c| c.to_digit(10)).eq(numbers));
        }
        Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn a_move_adds_the_movers_mark_and_nothing_else((board, square) in strategies::board_and_legal_move()) {
        let mut expected = board.cells();
        prop_assert_eq!(expected[square.index()], None);
        expected[square.index()] = board.turn();
        prop_assert_eq!(board.play(square)?.cells(), expected);
    }

    #[test]
    fn a_game_follows_the_model_through_any_attempts(
        mut game in strategies::game(),
        attempts in prop::collection::vec((strategies::player(), strategies::square()), 0..30),
    ) {
        let mut at = position(game.board());
        for (side, square) in attempts {
            let is_legal = mark(side) == at.next_mark() && at.moves().contains(&square.index());
            let result = game.play_as(side, square);
            prop_assert_eq!(result.is_ok(), is_legal);
            if let Ok(next) = result {
                prop_assert_eq!(next.undo(), Some(game));
                (game, at) = (next, at.after(square.index()));
            }
            prop_assert_eq!(position(game.board()), at);
        }
    }

    #[test]
    fn a_finished_board_refuses_every_move(board in strategies::finished_board(), square in strategies::square()) {
        let outcome = outcome(position(board)).unwrap();
        prop_assert_eq!(board.play(square), Err(tictactoe_core::MoveError::GameOver { outcome }));
    }

    #[test]
    fn arbitrary_text_is_read_or_refused(text in "(?s).{0,40}|[XO.b1-9 \t\r\n/,|│+-]{0,40}|[XO ]{8,10}") {
        check_readers(&text)?;
    }

    #[test]
    fn mutated_text_is_read_or_refused(text in mutated_text()) {
        check_readers(&text)?;
    }
}
