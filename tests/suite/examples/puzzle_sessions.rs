//! Whole sessions with a 3×3 puzzle in the terminal, beside minimax. Every claim holds with any seed.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;

use crate::support::cli::play;
use crate::support::minimax::search;
use crate::support::model::{EMPTY, Position, reachable};

const SESSIONS: usize = 2400;
const PLAYERS: [&str; 6] = [
    "--players 2",
    "--players 1 --level random",
    "--players 1 --level easy",
    "--players 1 --level medium",
    "--players 1 --level hard",
    "--players 1 --level perfect",
];

/// Who wins each position with best play.
type Winners = HashMap<Position, Option<char>>;

/// What the program must be doing, worked out from what was typed and what the computer played.
struct Session<'a> {
    winners: &'a Winners,
    /// From the puzzle to the present position.
    history: Vec<Position>,
    has_a_computer: bool,
}

impl Session<'_> {
    fn now(&self) -> Position {
        *self.history.last().unwrap()
    }

    fn solver(&self) -> char {
        self.history[0].next_mark()
    }

    fn worth(&self, at: Position) -> i32 {
        match self.winners[&at] {
            Some(winner) if winner == self.solver() => 1,
            Some(_) => -1,
            None => 0,
        }
    }

    /// Follows one `answer`. If that was a mistake of the solver's, gives the position after it.
    fn follow(&mut self, answer: &str) -> Option<Position> {
        let before = self.now();
        match answer.parse::<usize>() {
            Ok(square) if before.moves().contains(&(square - 1)) => {
                self.history.push(before.after(square - 1));
                let lost_something = self.worth(self.now()) < self.worth(before);
                return (before.next_mark() == self.solver() && lost_something).then(|| self.now());
            }
            Ok(_) => {}
            Err(_) if answer == "new" => self.history.truncate(1),
            Err(_) => {
                let is_a_persons_turn =
                    |at: &Position| !self.has_a_computer || at.next_mark() == self.solver();
                let earlier = &self.history[..self.history.len() - 1];
                if let Some(last) = earlier.iter().rposition(is_a_persons_turn) {
                    self.history.truncate(last + 1);
                }
            }
        }
        None
    }

    fn follow_the_computer(&mut self, reply: &str) {
        if let Some((_, rest)) = reply.split_once(") plays ") {
            let square: usize = rest[..1].parse().unwrap();
            self.history.push(self.now().after(square - 1));
        }
    }

    /// The warning for playing `square`, which led to `after`, below the present board.
    fn warning(&self, square: &str, after: Position) -> (&'static str, String) {
        let (solver, undo) = (self.solver(), "Type undo to take that move back.");
        let (past, present) = match self.winners[&after] {
            Some(winner) => (
                format!("let {winner} force a win"),
                format!("{winner} can force a win"),
            ),
            None => (
                "threw away a forced win".into(),
                format!("{solver} can no longer force a win"),
            ),
        };
        if self.now().is_over() {
            ("over", format!("Playing {square} {past}. {undo}"))
        } else if self.winners[&self.now()] == self.winners[&after] {
            ("still true", format!("After {square}, {present}. {undo}"))
        } else {
            let text = format!("Playing {square} {past}, but the reply was a mistake too.");
            ("given back", text)
        }
    }
}

/// What the program says before each of its questions.
fn replies(output: &str) -> Vec<Vec<&str>> {
    let lines = Vec::from_iter(output.lines());
    let is_a_question = |line: &&str| line.ends_with(" to move: ") || line.contains("(y/n)");
    Vec::from_iter(lines.split(is_a_question).map(<[&str]>::to_vec))
}

/// The cells of the last board among these `lines`.
fn last_board(lines: &[&str]) -> Option<Vec<char>> {
    let rows = lines.iter().filter(|line| line.contains('|'));
    let signs = rows.flat_map(|row| row.chars().filter(char::is_ascii_alphanumeric));
    let cells = Vec::from_iter(signs.map(|sign| if sign.is_numeric() { EMPTY } else { sign }));
    cells.rchunks(9).next().map(<[char]>::to_vec)
}

#[test]
fn just_the_real_mistakes_get_a_warning_that_is_true_of_the_board_above_it() {
    let winners = Winners::from_iter(reachable().into_iter().map(|at| (at, search(at, 9).0.0)));
    let mut puzzles = Vec::from_iter(reachable());
    puzzles.retain(|at| !at.is_over() && (3..9).contains(&at.count(EMPTY)));
    let (mut rng, mut kinds) = (Rng::with_seed(1), BTreeSet::new());

    for number in 0..SESSIONS {
        let (puzzle, players) = (*rng.choice(&puzzles).unwrap(), PLAYERS[number % 6]);
        let mut session = Session {
            winners: &winners,
            history: vec![puzzle],
            has_a_computer: players != PLAYERS[0],
        };
        // Some sessions resume a game that has moves already.
        let mut saved = Vec::from_iter(puzzle.cells.chunks(3).map(String::from_iter)).join("/");
        for _ in 0..rng.usize(..4) {
            if let Some(cell) = rng.choice(session.now().moves()) {
                session.history.push(session.now().after(cell));
                saved += &format!(",{}", cell + 1);
            }
        }
        let answers = Vec::from_iter((0..40).map(|_| match rng.usize(..12) {
            0 => "new".into(),
            1 | 2 => "undo".into(),
            _ => rng.usize(1..=9).to_string(),
        }));
        let (first, seed) = (puzzle.first, rng.u32(..));
        let flags = format!("{players} --seed {seed} --first {first} --moves {saved}");
        let output = play(&flags, answers.join("\n") + "\n");

        let replies = replies(&output);
        session.follow_the_computer(&replies[0].concat());
        assert_eq!(replies.len(), answers.len() + 2, "{flags}: {output}");
        for (answer, reply) in answers.iter().zip(&replies[1..]) {
            let mistake = session.follow(answer);
            session.follow_the_computer(&reply.concat());
            let expected = mistake.map(|after| session.warning(answer, after));
            kinds.extend(expected.as_ref().map(|(kind, _)| *kind));

            let is_a_warning =
                |line: &&str| line.starts_with("After") || line.starts_with("Playing");
            let warnings = Vec::from_iter(reply.iter().copied().filter(is_a_warning));
            let expected = Vec::from_iter(expected.map(|(_, text)| text));
            assert_eq!(warnings, expected, "{flags}: {answers:?}");
            if let Some(cells) = last_board(reply) {
                assert_eq!(cells, session.now().cells, "{flags}: {answers:?}");
            }
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["given back", "over", "still true"]);
}
