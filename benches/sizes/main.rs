//! Uses every table of the layers that its features name. It prints its own path for `measure.sh`.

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
        ));
        black_box(tictactoe_core::Board::from_cells(board.cells(), board.first_player()).ok());

        #[cfg(feature = "analysis")]
        {
            let _ = black_box((board.evaluate(), board.canonical(), board.index()));
            black_box(tictactoe_core::Board::from_index(black_box(0)));
        }
    }
}
