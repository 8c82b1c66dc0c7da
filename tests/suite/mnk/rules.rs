use std::collections::HashMap;
use std::iter;

use fastrand::Rng;
use tictactoe_core::mnk::{Board, Game, MoveError, PositionError, Shape};
use tictactoe_core::{Outcome, Player};

use crate::support::classic::{BOARDS, player};
use crate::support::games::perft;
use crate::support::iterators::assert_yields;
use crate::support::mnk::*;
use crate::support::mnk_model::{Position, minimax};
use crate::support::model::EMPTY;

const X_WINS: Option<Outcome> = Some(Outcome::Win(Player::X));

fn assert_describes(board: Board, at: &Position) {
    let is_over = at.moves().is_empty();
    let ending = at.winner().map(player).map_or(Outcome::Draw, Outcome::Win);
    assert_eq!(board.outcome(), is_over.then_some(ending), "{board}");
    assert_eq!(board.turn(), (!is_over).then(|| player(at.next_mark())));
    assert_eq!(board.first_player(), player(at.first));
    assert_eq!(places(board.legal_moves()), at.moves());
    assert_eq!(
        places(board.winning_marks()),
        Vec::from_iter(&at.lines_of('X') | &at.lines_of('O'))
    );
    for mark in ['X', 'O'] {
        assert_eq!(places(board.marks(player(mark))), at.places_with(mark));
    }
    assert_eq!(board_of(at), Ok(board));
}

#[test]
fn three_by_three_agrees_with_the_classic_board() {
    let convert = |board: tictactoe_core::Board| {
        Board::from_cells(shape((3, 3, 3)), board.cells(), board.first_player()).unwrap()
    };
    for &classic in BOARDS.values() {
        let board = convert(classic);
        assert_eq!(
            (board.turn(), board.outcome()),
            (classic.turn(), classic.outcome())
        );
        for square in tictactoe_core::Square::ALL {
            let cell = cell((square.row(), square.col()));
            assert_eq!(board.get(cell), classic.get(square));
            assert_eq!(
                board.play(cell).ok(),
                classic.play(square).ok().map(convert)
            );
            assert_eq!(
                board.legal_moves().contains(cell),
                classic.legal_moves().contains(square)
            );
            let is_winning = classic
                .winning_lines()
                .any(|line| line.squares().contains(&square));
            assert_eq!(board.winning_marks().contains(cell), is_winning);
        }
    }
}

#[test]
fn from_cells_accepts_exactly_what_play_reaches() {
    let others = [
        ((3, 4, 3), 'O'),
        ((3, 3, 2), 'X'),
        ((9, 1, 2), 'O'),
        ((2, 2, 1), 'X'),
    ];
    let others = others.map(|(size, first)| minimax(Position::start(size, first)));
    for reached in others.iter().chain([&*FOUR_BY_THREE]) {
        let mut at = reached.keys().next().unwrap().clone();
        for code in 0..3usize.pow((at.rows.len() * at.rows[0].len()) as u32) {
            for (place, cell) in at.rows.iter_mut().flatten().enumerate() {
                *cell = [EMPTY, 'X', 'O'][code / 3usize.pow(place as u32) % 3];
            }
            assert_eq!(board_of(&at).is_ok(), reached.contains_key(&at), "{at:?}");
        }
    }
}

/// The counts were computed with OpenSpiel 2.0.2.
#[test]
fn small_shapes_have_the_published_counts() {
    /// How many games X wins, O wins and are drawn.
    fn games(board: Board, seen: &mut HashMap<Board, [u64; 3]>) -> [u64; 3] {
        if let Some(&counts) = seen.get(&board) {
            return counts;
        }
        let endings = [X_WINS, Some(Outcome::Win(Player::O)), Some(Outcome::Draw)];
        let mut counts = endings.map(|ending| u64::from(board.outcome() == ending));
        for cell in board.legal_moves() {
            let after = games(board.play(cell).unwrap(), seen);
            counts = [0, 1, 2].map(|n| counts[n] + after[n]);
        }
        seen.insert(board, counts);
        counts
    }
    let mut seen = HashMap::new();
    assert_eq!(
        games(Board::new(shape((4, 3, 3))), &mut seen),
        [79_797_600, 56_875_968, 14_515_200]
    );
    let finished = seen.keys().filter(|board| board.turn().is_none());
    assert_eq!((seen.len(), finished.count()), (111_973, 32_410));
    assert_eq!(
        perft(Board::new(shape((4, 4, 3))), 7),
        [16, 240, 3360, 43_680, 524_160, 5_518_656, 52_817_760]
    );
    assert_eq!(
        perft(Board::new(shape((4, 4, 4))), 7),
        [16, 240, 3360, 43_680, 524_160, 5_765_760, 57_657_600]
    );
}

#[test]
fn seeded_games_follow_the_model_move_by_move() {
    let mut rng = Rng::with_seed(1);
    let mut sizes = vec![
        (1, 1, 1),
        (19, 1, 3),
        (1, 19, 3),
        (19, 1, 19),
        (1, 19, 19),
        (19, 19, 1),
        (19, 19, 5),
        (19, 19, 19),
        (15, 15, 5),
    ];
    for _ in 0..300 {
        let (width, height) = (rng.usize(1..=19), rng.usize(1..=19));
        sizes.push((width, height, rng.usize(1..=width.max(height).min(7))));
    }
    for (size, first) in sizes.into_iter().zip(['X', 'O'].into_iter().cycle()) {
        let mut at = Position::start(size, first);
        let mut game = Game::starting_with(shape(size), player(first));
        let (mut moves, mut boards) = (Vec::new(), vec![game.board()]);
        while let Some(place) = rng.choice(at.moves()) {
            let next = game.play_as(player(at.next_mark()), cell(place)).unwrap();
            assert_eq!(
                (next.undo(), next.last_move()),
                (Some(game), Some(cell(place)))
            );
            (game, at) = (next, at.after(place));
            assert_describes(game.board(), &at);
            assert_eq!(places(game.legal_moves()), at.moves());
            assert_eq!(game.turn().is_none(), game.outcome().is_some());
            moves.push(cell(place));
            boards.push(game.board());
        }
        assert_yields(game.moves(), &moves);
        assert_yields(game.boards(), &boards);
    }
    assert_eq!(Game::new(Shape::GOMOKU).undo(), None);
}

#[test]
fn every_line_of_every_length_wins_whichever_mark_comes_last() {
    for k in 2..=19 {
        for (start, (down, right)) in
            (0..361).flat_map(|n| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|step| (n, step)))
        {
            let line: Vec<_> = (0..k)
                .map(|n| (start / 19 + n * down, start % 19 + n * right))
                .collect();
            if line
                .iter()
                .any(|&(row, col)| row > 18 || !(0..19).contains(&col))
            {
                continue;
            }
            let mut line: Vec<_> = line
                .into_iter()
                .map(|(row, col)| cell((row as usize, col as usize)))
                .collect();
            line.rotate_left((start % k) as usize);
            let mut board = Board::new(shape((19, 19, k as usize)));
            let mut elsewhere = board
                .legal_moves()
                .iter()
                .filter(|cell| !line.contains(cell));
            for &cell in &line[1..] {
                board = board
                    .play(cell)
                    .unwrap()
                    .play(elsewhere.next().unwrap())
                    .unwrap();
            }
            assert_eq!(board.play(line[0]).unwrap().outcome(), X_WINS, "{board}");
        }
    }
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    for text in [
        "4x3 k=3 d1 a3 a2 b3 c1",
        "19x19 k=3 s1 a9 a2 c9 b2",
        "19x19 k=3 r1 a9 s2 c9 a4",
    ] {
        assert_eq!(game_of(text).outcome(), None, "{text}");
    }
}

#[test]
fn diagonals_may_touch_the_first_and_last_columns() {
    for moves in [
        "a1 h8 b2 h9 c3",
        "c1 h8 b2 h9 a3",
        "q17 h8 r18 h9 s19",
        "s17 h8 r18 h9 q19",
    ] {
        assert_eq!(
            game_of(&format!("19x19 k=3 {moves}")).outcome(),
            X_WINS,
            "{moves}"
        );
    }
}

#[test]
fn width_and_height_are_not_swapped() {
    let board = Board::new(shape((5, 2, 4)));
    assert_eq!(
        board.play(cell((1, 4))).unwrap().to_string(),
        "...../....X k=4"
    );
    assert_eq!(
        board.play(cell((4, 1))),
        Err(MoveError::OffBoard { cell: cell((4, 1)) })
    );
}

#[test]
fn joining_two_runs_into_a_longer_line_wins() {
    let game = game_of("9x3 k=5 a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 g1 g3 d1");
    assert_eq!(
        (game.outcome(), game.board().winning_marks().len()),
        (X_WINS, 7)
    );
}

#[test]
fn refused_moves_have_their_facts_in_order() {
    let (board, a1, e1) = (game_of("4x3 k=3 a1").board(), cell((0, 0)), cell((0, 4)));
    assert_eq!(
        board.play(a1),
        Err(MoveError::Occupied {
            cell: a1,
            by: Player::X
        })
    );
    assert_eq!(board.play(e1), Err(MoveError::OffBoard { cell: e1 }));
    assert_eq!(
        board.play_as(Player::X, e1),
        Err(MoveError::WrongTurn {
            expected: Player::O
        })
    );
    assert_eq!(board.get(e1), None);
    let outcome = Outcome::Win(Player::X);
    assert_eq!(
        game_of("2x1 k=1 a1").play(e1),
        Err(MoveError::GameOver { outcome })
    );
}

#[test]
fn too_few_or_endlessly_many_cells_are_refused_at_once() {
    let few = Board::from_cells(Shape::GOMOKU, [None; 224], Player::X);
    assert!(matches!(
        few,
        Err(PositionError::TooFewCells {
            found: 224,
            needed: 225,
            ..
        })
    ));
    let endless = Board::from_cells(Shape::GOMOKU, iter::repeat(None), Player::X);
    assert!(matches!(
        endless,
        Err(PositionError::TooManyCells { needed: 225, .. })
    ));
}
