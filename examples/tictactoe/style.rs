//! Draws one cell in colour. The console drops the colour where it is not wanted.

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
    format!("{}{text}{}", style.render(), style.render_reset())
}
