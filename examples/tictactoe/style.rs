//! Draws one cell, in colour where that is welcome.

use std::env;
use std::io::{self, IsTerminal};

use clap::builder::styling::AnsiColor;
use tictactoe_core::Player;

#[derive(Clone, Copy, PartialEq)]
pub enum Accent {
    Plain,
    LastMove,
    Winning,
}

impl Accent {
    pub fn of(is_winning: bool, is_last: bool) -> Self {
        match (is_winning, is_last) {
            (true, _) => Self::Winning,
            (false, true) => Self::LastMove,
            (false, false) => Self::Plain,
        }
    }
}

/// A mark in three columns, whose accent shows without colour too.
pub fn mark(player: Player, accent: Accent) -> String {
    let text = match accent {
        Accent::Plain => format!(" {player} "),
        Accent::LastMove => format!("[{player}]"),
        Accent::Winning => format!("*{player}*"),
    };
    paint(text, player, accent == Accent::Winning)
}

pub fn paint(text: String, player: Player, is_winning: bool) -> String {
    let colour = match player {
        Player::X => AnsiColor::Red,
        Player::O => AnsiColor::Cyan,
    };
    let style = colour.on_default().bold();
    let style = if is_winning { style.invert() } else { style };
    if wants_colour() {
        format!("{style}{text}{style:#}")
    } else {
        text
    }
}

fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}
