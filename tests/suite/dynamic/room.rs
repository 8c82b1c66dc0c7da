//! The README's room of a server, over whole games.

use std::error::Error;

use fastrand::Rng;
use tictactoe_core::{Outcome, Playable, Record, dynamic::Game, mnk::CellSet};

/// Plays a person's move in a saved game, and answers it. Gives the game to save,
/// and the marks to highlight.
fn room(saved: &str, typed: &str) -> Result<(String, CellSet), Box<dyn Error>> {
    let mut game = saved.parse::<Game>()?.play(typed.parse()?)?;
    // In place of the README's deadline, so that every machine plays the same games.
    let mut questions = 0..200;
    let analysis = game.analyze_until(|| questions.next().is_none());
    if let Some(reply) = analysis.line().next() {
        game = game.play(reply)?;
    }
    Ok((game.to_string(), game.winning_marks()))
}

#[test]
fn a_room_serves_every_kind_to_the_end() {
    let mut rng = Rng::with_seed(1);
    for kind in [
        "classic",
        "ultimate",
        "gomoku",
        "4x3 k=3 first=O",
        "1x1 k=1",
    ]
    .repeat(4)
    {
        let mut game: Game = kind.parse().unwrap();
        while let Some(cell) = rng.choice(game.legal_moves()) {
            let (saved, highlighted) = room(&game.to_string(), &cell.to_string()).unwrap();
            let (played, answered) = (game.play(cell).unwrap(), saved.parse::<Game>().unwrap());
            assert_eq!(
                played.turn().and(answered.undo()).unwrap_or(answered),
                played
            );
            assert_eq!(
                highlighted.is_empty(),
                answered.outcome().and_then(Outcome::winner).is_none()
            );
            assert!(room(&saved, &cell.to_string()).is_err());
            game = answered;
        }
    }
}
