//! The heart of a game server: one JSON reply for each line of standard input.
//!
//! ```text
//! $ cargo run --example referee --features serde
//! {"player": "X", "square": 5}
//! {"board":".../.X./...","game":"5","turn":"O","outcome":null,"legal_moves":[1,2,3,4,6,7,8,9]}
//! {"player": "O", "square": 5}
//! {"error":"occupied","square":5,"by":"X","message":"square 5 is already taken by X"}
//! ```

use std::io::{self, BufRead, ErrorKind, Write};

use serde::{Deserialize, Serialize};
use tictactoe_core::{Board, Game, MoveError, Outcome, Player, Square, SquareSet};

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = r#"a move like {"player": "X", "square": 5}"#
)]
struct Request {
    player: Player,
    square: Square,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    State {
        board: Board,
        game: Game,
        turn: Option<Player>,
        outcome: Option<Outcome>,
        legal_moves: SquareSet,
    },
    Refused {
        #[serde(flatten)]
        reason: Reason,
        message: String,
    },
}

/// The library's errors have no serde form, so the protocol is the server's own.
#[derive(Serialize)]
#[serde(tag = "error", rename_all = "snake_case")]
enum Reason {
    Malformed,
    GameOver { outcome: Outcome },
    WrongTurn { expected: Player },
    Occupied { square: Square, by: Player },
    Illegal,
}

fn main() -> io::Result<()> {
    match serve(io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn serve(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut game = Game::new();
    // Bytes, so that a line that is not UTF-8 is just another malformed request.
    for line in input.split(b'\n') {
        let reply = match judge(game, &line?) {
            Ok(next) => {
                game = next;
                state_of(game)
            }
            Err(refusal) => refusal,
        };
        writeln!(output, "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(())
}

fn judge(game: Game, line: &[u8]) -> Result<Game, Reply> {
    let Request { player, square } =
        serde_json::from_slice(line).map_err(|error| Reply::Refused {
            reason: Reason::Malformed,
            message: error.to_string(),
        })?;
    game.play_as(player, square)
        .map_err(|error| Reply::Refused {
            reason: match error {
                MoveError::GameOver { outcome } => Reason::GameOver { outcome },
                MoveError::WrongTurn { expected } => Reason::WrongTurn { expected },
                MoveError::Occupied { square, by } => Reason::Occupied { square, by },
                _ => Reason::Illegal,
            },
            message: error.to_string(),
        })
}

fn state_of(game: Game) -> Reply {
    let board = game.board();
    Reply::State {
        board,
        game,
        turn: board.turn(),
        outcome: board.outcome(),
        legal_moves: board.legal_moves(),
    }
}
