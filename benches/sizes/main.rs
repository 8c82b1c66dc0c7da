//! Uses every table and reader of the layers that its features name. It prints its own path for `measure.sh`.

fn main() {
    println!("{}", std::env::current_exe().unwrap().display());

    #[cfg(feature = "rules")]
    {
        use std::hint::black_box;

        let game = black_box(tictactoe_core::Game::new());
        let board = game.board();
        let moves = board.legal_moves();
        black_box(moves.nth(black_box(0)).map(|square| game.play(square)));
        black_box((
            moves.len(),
            board.outcome(),
            board.winning_lines().len(),
            game.undo(),
            board.playout(|count| black_box(count) - 1),
        ));
        black_box(tictactoe_core::Board::from_cells(board.cells(), board.first_player()).ok());

        #[cfg(feature = "analysis")]
        {
            let _ = black_box((
                board.evaluate(),
                board.canonical(),
                board.index(),
                board.analyze(0),
            ));
            black_box(tictactoe_core::Board::from_index(black_box(0)));
            let square = black_box(tictactoe_core::Square::Center);
            let _ = black_box(tictactoe_core::Playable::review(game, square, black_box(0)));
            let player = black_box(tictactoe_core::Player::X);
            let _ = black_box((
                board.safe_moves(),
                board.forks(player),
                board.can_win(player),
            ));
            let _ = black_box(board.candidates(black_box(tictactoe_core::Level::Hard)));
        }

        #[cfg(feature = "binary")]
        {
            let bytes = black_box(b"\x0bXO./.X./...".as_slice());
            let _ = black_box(postcard::from_bytes::<tictactoe_core::Board>(bytes));
        }

        #[cfg(feature = "games")]
        {
            let game = black_box(game.to_string()).parse::<tictactoe_core::Game>();
            let _ = black_box(game.map_err(|error| error.to_string()));
        }

        #[cfg(feature = "text")]
        {
            let board = black_box(format!("{board:#}")).parse::<tictactoe_core::Board>();
            let _ = black_box(board.map_err(|error| error.to_string()));
        }

        #[cfg(all(feature = "analysis", feature = "text"))]
        {
            black_box(Vec::from_iter(
                tictactoe_core::Record::review_backwards(game, black_box(0))
                    .map(|review| review.to_string()),
            ));
        }
    }

    #[cfg(feature = "larger")]
    {
        use tictactoe_core::{Level, mnk, ultimate};

        let level = std::hint::black_box(Level::Perfect);
        let gomoku = mnk::Board::new(mnk::Shape::GOMOKU).candidates(level);
        let _ = std::hint::black_box((gomoku, ultimate::Board::new().candidates(level)));
    }
}
