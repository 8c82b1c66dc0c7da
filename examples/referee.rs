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
//! `--game` chooses another game, as in the terminal game: `ultimate`, `gomoku`,
//! `7x6` or `"7x6 k=4"`. There a square is text, as in `{"player": "X", "square": "h8"}`.
//!
//! A line may have 1,024 bytes before its line end. A longer one is refused as
//! malformed, and is never held in memory.

#[path = "tictactoe/game_choice.rs"]
mod game_choice;

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tictactoe_core::dynamic::Kind;
use tictactoe_core::{Game, Player, Record, mnk, ultimate};

use game_choice::GameFlags;

const MAX_LINE_BYTES: usize = 1024;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

const SAMPLE_MOVES: &str = r#"A move in the 3x3 game:  {"player": "X", "square": 5}
A move in the others:    {"player": "X", "square": "b2"}"#;

/// Answers each move, a line of JSON, with the new state of the game or a refusal.
#[derive(Parser)]
#[command(name = "referee", version, after_help = SAMPLE_MOVES)]
struct Flags {
    #[command(flatten)]
    game: GameFlags,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a player and a square")]
struct Request<Move> {
    player: Player,
    square: Move,
}

fn main() -> ExitCode {
    // Each game keeps its own type here, since the replies spell its moves and errors its way.
    let ending = match Flags::parse().game.read_game("").map(|game| game.kind()) {
        Ok(Kind::Classic) => serve(Game::new()),
        Ok(Kind::Ultimate) => serve(ultimate::Game::new()),
        Ok(Kind::Mnk(shape)) => serve(mnk::Game::new(shape)),
        Err(reason) => Flags::command()
            .error(clap::error::ErrorKind::ValueValidation, reason)
            .exit(),
    };
    match ending {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            // Unlike `eprintln!`, this does not panic on a closed pipe.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn serve<G>(mut game: G) -> io::Result<()>
where
    G: Record<Move: DeserializeOwned + Serialize, Moves: Serialize, Error: Serialize> + Serialize,
{
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        // Bytes, so that a line that is not UTF-8 is just another malformed request.
        let mut line = Vec::new();
        let mut limited = input.by_ref().take((MAX_LINE_BYTES + "\r\n".len()) as u64);
        if limited.read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let is_cut_off = limited.limit() == 0 && !line.ends_with(b"\n");
        let reply = match read_request(&line) {
            Err(message) => json!({"error": "malformed", "message": message + &advice(game)}),
            Ok(Request { player, square }) => match game.play_as(player, square) {
                Err(error) => refusal(json!(error), error.to_string()),
                Ok(next) => {
                    game = next;
                    state_of(game)
                }
            },
        };
        writeln!(output, "{reply}")?;
        if is_cut_off {
            input.skip_until(b'\n')?;
        }
    }
}

fn read_request<Move: DeserializeOwned>(line: &[u8]) -> Result<Request<Move>, String> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    if line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_LINE_BYTES {
        return Err(format!(
            "the line is over the limit of {MAX_LINE_BYTES} bytes"
        ));
    }
    let json = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
    serde_json::from_slice(json).map_err(|error| error.to_string())
}

/// A request that would be accepted, if the game goes on.
fn advice<G: Record<Move: Serialize>>(game: G) -> String {
    match (game.turn(), game.legal_moves().into_iter().next()) {
        (Some(player), Some(square)) => format!(
            "; a move is like {}",
            json!({"player": player, "square": square})
        ),
        _ => String::new(),
    }
}

/// Flattens the library's `{"occupied": {"square": 5, "by": "X"}}` into this protocol's reply.
fn refusal(error: Value, message: String) -> Value {
    let mut reply = json!({});
    for (kind, facts) in error.as_object().into_iter().flatten() {
        reply["error"] = json!(kind);
        for (name, value) in facts.as_object().into_iter().flatten() {
            reply[name] = value.clone();
        }
    }
    reply["message"] = json!(message);
    reply
}

/// An ultimate board is only for showing, so a client that stores the state keeps `game`.
fn state_of<G: Record<Moves: Serialize> + Serialize>(game: G) -> Value {
    json!({
        "board": game.board().to_string(),
        "game": game,
        "turn": game.turn(),
        "outcome": game.outcome(),
        "legal_moves": game.legal_moves(),
    })
}
