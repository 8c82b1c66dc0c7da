//! The heart of a game server: one JSON reply for each line of standard input.
//!
//! ```text
//! $ cargo run --example referee --features serde
//! {"player": "X", "square": 5}
//! {"board":".../.X./...","game":"5","turn":"O","outcome":null,"legal_moves":[1,2,3,4,6,7,8,9]}
//! {"player": "O", "square": 5}
//! {"error":"occupied","square":5,"by":"X","message":"square 5 is already taken by X"}
//! ```
//!
//! A line may have 1,024 bytes before its line end. A longer one is refused as
//! malformed, and is never held in memory.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process::ExitCode;

use serde::{Deserialize, Serialize};
use tictactoe_core::{Board, Game, MoveError, Outcome, Player, Square, SquareSet};

const MAX_LINE_BYTES: usize = 1024;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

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

/// The protocol is the server's own, since it refuses more than the rules do.
#[derive(Serialize)]
#[serde(tag = "error", rename_all = "snake_case")]
enum Reason {
    Malformed,
    GameOver { outcome: Outcome },
    WrongTurn { expected: Player },
    Occupied { square: Square, by: Player },
    Illegal,
}

fn main() -> ExitCode {
    match serve(io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut game = Game::new();
    loop {
        // Bytes, so that a line that is not UTF-8 is just another malformed request.
        let mut line = Vec::new();
        let mut limited = input.by_ref().take((MAX_LINE_BYTES + "\r\n".len()) as u64);
        if limited.read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let is_cut_off = limited.limit() == 0 && !line.ends_with(b"\n");
        let reply = match judge(game, &line) {
            Ok(next) => {
                game = next;
                state_of(game)
            }
            Err(refusal) => refusal,
        };
        writeln!(output, "{}", serde_json::to_string(&reply)?)?;
        if is_cut_off {
            input.skip_until(b'\n')?;
        }
    }
}

fn read_request(line: &[u8]) -> Result<Request, String> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    if line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_LINE_BYTES {
        return Err(format!(
            "the line is over the limit of {MAX_LINE_BYTES} bytes"
        ));
    }
    let json = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
    serde_json::from_slice(json).map_err(|error| error.to_string())
}

fn judge(game: Game, line: &[u8]) -> Result<Game, Reply> {
    let Request { player, square } = read_request(line).map_err(|message| Reply::Refused {
        reason: Reason::Malformed,
        message,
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
