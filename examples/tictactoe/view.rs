//! Shows the board, in colour where that is welcome, and hints.

use std::env;
use std::io::{self, IsTerminal};

use clap::builder::styling::{AnsiColor, Style};
use tictactoe_core::{Board, Evaluation, Line, Outcome, Player, Square, SquareSet};

/// The board as a grid, with a blank line above and below.
pub fn draw(board: Board) -> String {
    let winning: SquareSet = board.winning_lines().flat_map(Line::squares).collect();
    let coloured = wants_colour();
    let cells = Square::ALL.map(|square| match board.get(square) {
        None => format!(" {square} "),
        Some(player) if coloured => {
            let style = style(player, winning.contains(square));
            format!("{style} {player} {style:#}")
        }
        Some(player) => format!(" {player} "),
    });
    let rows: Vec<String> = cells.chunks(3).map(|row| row.join("|")).collect();
    format!("\n{}\n", rows.join("\n---+---+---\n"))
}

/// The best moves on an unfinished board, and what they lead to.
pub fn hint(board: Board) -> String {
    let moves: Vec<String> = board
        .best_moves()
        .into_iter()
        .map(|square| square.to_string())
        .collect();
    let Evaluation { outcome, plies } = board.evaluate();
    let prospect = match outcome {
        Outcome::Draw => "the game is drawn".into(),
        Outcome::Win(winner) if plies == 1 => format!("{winner} wins at once"),
        Outcome::Win(winner) => format!("{winner} wins in {plies} moves, counting both sides"),
    };
    format!("Best: {}. With perfect play {prospect}.", moves.join(", "))
}

fn style(player: Player, is_winning: bool) -> Style {
    let colour = match player {
        Player::X => AnsiColor::Red,
        Player::O => AnsiColor::Cyan,
    };
    let style = colour.on_default().bold();
    if is_winning { style.invert() } else { style }
}

fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}
