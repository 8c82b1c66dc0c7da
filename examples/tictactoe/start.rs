//! The game that the command line starts with.

use tictactoe_core::{Playable, dynamic};

use crate::flags::Flags;
use crate::puzzle::has_a_position;
use crate::settings::Opener;

/// The game that `--moves` gives, which is a new one without that flag.
pub fn starting_game(flags: &Flags) -> Result<dynamic::Game, String> {
    let Some(moves) = &flags.moves else {
        return flags.game.read_game("");
    };
    let mut game = flags.game.read_game(moves);
    // A position need not say who opened. Saved moves always do: X, unless they name O.
    let has_only_moves = game.as_ref().is_ok_and(|&game| !has_a_position(game));
    let names_the_opener = moves.to_lowercase().contains("first");
    if flags.first == Some(Opener::O) && !has_only_moves && !names_the_opener {
        game = flags.game.read_game(&format!("{moves} first=O"));
    }
    let game = game?;
    if flags.first == Some(Opener::of(!game.first_player())) {
        return Err(
            "--first disagrees with --moves, where X opened unless they end with first=O".into(),
        );
    }
    Ok(game)
}
