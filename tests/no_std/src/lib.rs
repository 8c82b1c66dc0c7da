//! Building this is the test. With `std` anywhere below it there would be two
//! panic handlers, and with `alloc` an allocator would be missing.
#![no_std]

use core::panic::PanicInfo;

use tictactoe_core::{Game, Level, Playable, mnk, ultimate};

/// Answers a serialized game with the game after a perfect move, as firmware might.
pub fn reply<'a>(request: &[u8], buffer: &'a mut [u8]) -> Option<&'a mut [u8]> {
    let game: Game = postcard::from_bytes(request).ok()?;
    let next = game.play(game.board().candidates(Level::Perfect).nth(0)?);
    let reply = next.map(|next| (next, next.board(), next.board().evaluate()));
    postcard::to_slice(&reply, buffer).ok()
}

/// Answers a game and a cell with the refusal, or else with the next board and what is known of it.
pub fn judge_larger<'a>(request: &[u8], buffer: &'a mut [u8]) -> Option<&'a mut [u8]> {
    let (game, cell): (mnk::Game, mnk::Cell) = postcard::from_bytes(request).ok()?;
    let reply = game.board().play(cell).map(|next| {
        (
            next,
            next.solve(1000, &mut [0; 64]),
            next.candidates(Level::Perfect),
            next.analyze(1000).proven(),
            game.review(cell, 1000).map(|review| review.better()),
        )
    });
    postcard::to_slice(&reply, buffer).ok()
}

/// The same for ultimate.
pub fn judge_ultimate<'a>(request: &[u8], buffer: &'a mut [u8]) -> Option<&'a mut [u8]> {
    let (game, place): (ultimate::Game, ultimate::Move) = postcard::from_bytes(request).ok()?;
    let reply = game
        .play(place)
        .map(|next| (next, next.board().candidates(Level::Perfect)));
    postcard::to_slice(&reply, buffer).ok()
}

#[panic_handler]
fn halt(_: &PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
