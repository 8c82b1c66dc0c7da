//! Lists of moves, which every game reads and writes alike.

use super::buffer::Buffer;
use super::location::Location;
use super::move_numbers::MoveNumbers;
use super::opener::split_opener;
use super::span::{Limit, Span};
use crate::history::{History, Replay};
use crate::player::Player;

/// How the moves of a game are spelt.
#[derive(Clone, Copy)]
pub(crate) enum Spelling {
    /// `5 1 9`, on a 3×3 board. Moves stand apart and are not numbered, since `1.` looks like a move.
    Digits,
    /// `h8 h7`, `h8h7` or `1. h8 h7`.
    Coordinates,
}

/// How records end a game. Only `#` may touch the last move.
const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "*", "#"];

/// What is wrong with a game's text. A `usize` before a `Location` says which move, from 1.
pub(crate) enum MoveFault<Error> {
    TooLong(usize),
    Suffix(Location),
    Result(Location),
    Missing(usize, Location),
    Unreadable(usize, Location),
    Illegal(usize, Location, Error),
    Misnumbered(usize, Location),
}

/// One piece of a word.
enum Token<'a> {
    Move(Span<'a>),
    /// The digits of `12.` or `12)`.
    Number(Span<'a>),
}

/// A game's text without its `first=`, and who opened.
pub(crate) fn split_game<E>(text: &str, limit: Limit) -> Result<(Span<'_>, Player), MoveFault<E>> {
    let text = Span::new(text, limit).ok_or(MoveFault::TooLong(text.len()))?;
    let (body, first) = split_opener(text).map_err(MoveFault::Suffix)?;
    Ok((body, first.unwrap_or(Player::X)))
}

/// Plays the moves in `text`, which have spaces, line ends or single commas between them.
pub(crate) fn read_moves<B: Replay, const N: usize>(
    start: B,
    text: Span<'_>,
    spelling: Spelling,
) -> Result<History<B, N>, MoveFault<B::Error>> {
    play_moves(start, text, spelling).map_err(|fault| match result_at_the_end(text) {
        Some(result) => MoveFault::Result(result.at()),
        None => fault,
    })
}

fn play_moves<B: Replay, const N: usize>(
    start: B,
    text: Span<'_>,
    spelling: Spelling,
) -> Result<History<B, N>, MoveFault<B::Error>> {
    let has_commas = text.text().contains(',');
    let mut history = History::starting_from(start);
    let mut numbers = MoveNumbers::default();
    let mut played = 0;
    for field in text.split(|c| c == ',') {
        if has_commas && field.is_blank() {
            return Err(MoveFault::Missing(played + 1, field.at()));
        }
        for token in field.words().flat_map(|word| tokens(word, spelling)) {
            match token {
                Token::Number(digits) => {
                    if !numbers.accept(digits.text(), played) {
                        return Err(MoveFault::Misnumbered(played + 1, digits.at()));
                    }
                }
                Token::Move(word) => {
                    if numbers.is_due(played) {
                        return Err(MoveFault::Misnumbered(played + 1, word.at()));
                    }
                    played += 1;
                    let Some(place) = read_move(start, word.text(), spelling) else {
                        return Err(MoveFault::Unreadable(played, word.at()));
                    };
                    history = history
                        .play(place)
                        .map_err(|error| MoveFault::Illegal(played, word.at(), error))?;
                }
            }
        }
    }
    if numbers.awaits_a_move(played) {
        let (_, end) = text.split_at(text.trim_end().text().len());
        return Err(MoveFault::Misnumbered(played + 1, end.at()));
    }
    Ok(history)
}

fn result_at_the_end(moves: Span<'_>) -> Option<Span<'_>> {
    let is_in_a_word = |c: char| !c.is_ascii_whitespace() && c != ',';
    let (_, word) = moves.trim_end().split_last_while(is_in_a_word);
    let result = match word.text().strip_suffix('#') {
        Some(last_move) => word.split_at(last_move.len()).1,
        None => word,
    };
    RESULTS.contains(&result.text()).then_some(result)
}

fn read_move<B: Replay>(board: B, word: &str, spelling: Spelling) -> Option<B::Move> {
    match (spelling, word.as_bytes()) {
        (Spelling::Digits, &[digit @ b'1'..=b'9']) => {
            let index = usize::from(digit - b'1');
            board.move_at(index / 3, index % 3)
        }
        (Spelling::Digits, _) => None,
        (Spelling::Coordinates, _) => word.parse().ok(),
    }
}

/// A comma may stand between the kind or the position and the first move.
pub(crate) fn without_first_comma(moves: Span<'_>) -> Span<'_> {
    match moves.split_once(|c| c == ',') {
        Some((before, after)) if before.is_blank() && !after.is_blank() => after,
        _ => moves,
    }
}

fn tokens(mut word: Span<'_>, spelling: Spelling) -> impl Iterator<Item = Token<'_>> {
    core::iter::from_fn(move || {
        if word.is_blank() {
            return None;
        }
        let (token, rest) = match spelling {
            Spelling::Digits => whole_move(word),
            Spelling::Coordinates => first_token(word),
        };
        word = rest;
        Some(token)
    })
}

/// The number or the move that `word` starts with, and the rest of it.
fn first_token(word: Span<'_>) -> (Token<'_>, Span<'_>) {
    let (letters, after_letters) = word.split_while(|c| c.is_ascii_alphabetic());
    let (digits, rest) = after_letters.split_while(|c| c.is_ascii_digit());
    let next = rest.text().chars().next();
    if letters.is_blank() && !digits.is_blank() && matches!(next, Some('.' | ')')) {
        (Token::Number(digits), rest.split_at(1).1)
    } else if next.is_some_and(|c| c.is_ascii_alphabetic()) {
        let (first, _) = word.split_at(letters.text().len() + digits.text().len());
        (Token::Move(first), rest)
    } else {
        whole_move(word)
    }
}

fn whole_move(word: Span<'_>) -> (Token<'_>, Span<'_>) {
    let (all, nothing) = word.split_at(word.text().len());
    (Token::Move(all), nothing)
}

impl<const BYTES: usize> Buffer<BYTES> {
    /// Ends the text with the moves, and `first=O` if O opened.
    pub(crate) fn with_moves<B: Replay, const N: usize>(mut self, history: History<B, N>) -> Self {
        for place in history.moves() {
            self.push_gap(" ");
            self.push_display(place);
        }
        self.with_opener(" ", history.board.first_player())
    }
}
