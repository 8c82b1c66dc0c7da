//! Carries values between the library and the model.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use tictactoe_core::{Board, Game, Outcome, Player, Square, SquareSet};

use crate::support::model::{self, EMPTY, Position};

pub const PLAYERS: [Player; 2] = [Player::X, Player::O];

pub fn player(mark: char) -> Player {
    match mark {
        'X' => Player::X,
        'O' => Player::O,
        _ => panic!("{mark:?} is no mark"),
    }
}

pub fn mark(player: Player) -> char {
    if player == Player::X { 'X' } else { 'O' }
}

pub fn cells(grid: [char; 9]) -> [Option<Player>; 9] {
    grid.map(|cell| (cell != EMPTY).then(|| player(cell)))
}

pub fn indices(set: SquareSet) -> Vec<usize> {
    set.into_iter().map(Square::index).collect()
}

pub fn position(board: Board) -> Position {
    Position {
        cells: board.cells().map(|cell| cell.map_or(EMPTY, mark)),
        first: mark(board.first_player()),
    }
}

pub fn outcome(position: Position) -> Option<Outcome> {
    let ending = position
        .winner()
        .map(player)
        .map_or(Outcome::Draw, Outcome::Win);
    position.is_over().then_some(ending)
}

/// The game of these square numbers, opened by X.
pub fn game_of(numbers: &[u8]) -> Game {
    numbers.iter().fold(Game::new(), |game, &number| {
        game.play(Square::from_number(number).unwrap()).unwrap()
    })
}

/// Every set of squares, with the indices it should hold.
pub fn every_set() -> impl Iterator<Item = (SquareSet, Vec<usize>)> {
    (0..512).map(|bits| {
        let members: Vec<usize> = (0..9).filter(|index| (bits >> index) & 1 == 1).collect();
        (
            members.iter().map(|&index| Square::ALL[index]).collect(),
            members,
        )
    })
}

/// Every position of the model, with the library's board for it.
pub static BOARDS: LazyLock<BTreeMap<Position, Board>> = LazyLock::new(|| {
    let board = |at: Position| Board::from_cells(cells(at.cells), player(at.first)).unwrap();
    let boards: BTreeMap<_, _> = model::reachable()
        .into_iter()
        .map(|at| (at, board(at)))
        .collect();
    assert_eq!(boards.len(), 2 * 5478);
    boards
});

/// Visits every game that `first` opens, finished or not, with its moves.
pub fn for_each_game(first: Player, mut visit: impl FnMut(Game, &[Square])) {
    fn walk(game: Game, moves: &mut Vec<Square>, visit: &mut dyn FnMut(Game, &[Square])) -> u32 {
        visit(game, moves);
        let mut nodes = 1;
        for square in game.board().legal_moves() {
            moves.push(square);
            nodes += walk(game.play(square).unwrap(), moves, visit);
            moves.pop();
        }
        nodes
    }
    assert_eq!(
        walk(Game::starting_with(first), &mut Vec::new(), &mut visit),
        549_946
    );
}

#[cfg(feature = "proptest")]
pub fn mark_count(board: Board) -> usize {
    9 - position(board).count(EMPTY)
}
