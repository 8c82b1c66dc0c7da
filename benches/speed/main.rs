//! `cargo bench`. See `benches/README.md` for the method and the figures.

mod work;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use tictactoe_core::{Board, Level, Playable, Record, Square, dynamic, mnk, ultimate};

/// Times `operation` over all of `inputs`, and checks how many results are `Some`.
fn bench_each<Input, Output>(
    criterion: &mut Criterion,
    name: &str,
    inputs: &[Input],
    expected: usize,
    operation: impl Fn(&Input) -> Option<Output>,
) {
    let mut group = criterion.benchmark_group("each");
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            let results = black_box(inputs).iter().filter_map(&operation);
            assert_eq!(results.map(black_box).count(), expected);
        });
    });
}

fn operations(criterion: &mut Criterion) {
    let boards: Vec<Board> = Board::all().collect();
    let unfinished = work::unfinished_boards();
    let moves: Vec<(Board, Square)> = unfinished
        .iter()
        .flat_map(|&board| {
            board
                .legal_moves()
                .into_iter()
                .map(move |square| (board, square))
        })
        .collect();
    let indices: Vec<usize> = (0..Board::COUNT).collect();
    let texts: Vec<String> = boards.iter().map(Board::to_string).collect();
    let grids: Vec<String> = boards.iter().map(|board| format!("{board:#}")).collect();

    bench_each(
        criterion,
        "play",
        &moves,
        moves.len(),
        |&(board, square)| board.play(square).ok(),
    );
    bench_each(criterion, "outcome", &boards, 2 * 958, |board| {
        board.outcome()
    });
    bench_each(criterion, "best move", &unfinished, 4520, |board| {
        board.best_moves().nth(0)
    });
    bench_each(criterion, "medium move", &unfinished, 4520, |&board| {
        Level::Medium.moves(board).nth(0)
    });
    bench_each(criterion, "canonical", &boards, 2 * 765, |&board| {
        (black_box(board.canonical()).0 == board).then_some(())
    });
    bench_each(criterion, "index", &indices, Board::COUNT, |&index| {
        (boards[index].index() == index).then_some(())
    });
    bench_each(criterion, "from_index", &indices, Board::COUNT, |&index| {
        Board::from_index(index)
    });
    bench_each(criterion, "parse", &texts, Board::COUNT, |text| {
        text.parse::<Board>().ok()
    });
    bench_each(criterion, "parse grid", &grids, Board::COUNT, |text| {
        text.parse::<Board>().ok()
    });
}

/// Reads each board of one seeded game of gomoku, in both written forms.
fn gomoku_texts(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = mnk::Game::new(mnk::Shape::GOMOKU);
    while let Some(cell) = rng.choice(game.legal_moves()) {
        game = game.play(cell).unwrap();
    }
    let texts = Vec::from_iter(game.boards().map(|board| board.to_string()));
    let grids = Vec::from_iter(game.boards().map(|board| format!("{board:#}")));
    for (name, texts) in [("parse gomoku", texts), ("parse gomoku grid", grids)] {
        bench_each(criterion, name, &texts, texts.len(), |text| {
            text.parse::<mnk::Board>().ok()
        });
    }
}

fn games(criterion: &mut Criterion) {
    criterion.bench_function("tree walk", |bencher| {
        bencher.iter(|| work::walk().check_walk())
    });
    criterion.bench_function("loop over play", |bencher| {
        bencher.iter(|| work::playouts().check_playouts())
    });
    criterion.bench_function("playout", |bencher| {
        bencher.iter(|| work::whole_playouts().check_playouts())
    });
}

/// Replays 100 seeded games, in the game's own type and through `dynamic`.
fn replays<G: Record + Into<dynamic::Game>>(criterion: &mut Criterion, kind: &str, start: G) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut games = vec![start; 100];
    for game in &mut games {
        while let Some(place) = rng.choice(game.legal_moves()) {
            *game = game.play(place).unwrap();
        }
    }
    let any: Vec<dynamic::Game> = games.iter().map(|&game| game.into()).collect();
    replay(criterion, &format!("{kind} game"), start, &games);
    replay(
        criterion,
        &format!("{kind} dynamic game"),
        start.into(),
        &any,
    );
    replay(criterion, &format!("{kind} board"), start.board(), &games);
    replay(
        criterion,
        &format!("{kind} dynamic board"),
        start.into().board(),
        &any,
    );
}

fn replay<P: Playable>(
    criterion: &mut Criterion,
    name: &str,
    start: P,
    games: &[impl Record<Move = P::Move>],
) {
    let lists = Vec::from_iter(games.iter().map(|game| Vec::from_iter(game.moves())));
    let mut group = criterion.benchmark_group("replay");
    group.throughput(Throughput::Elements(
        lists.iter().map(Vec::len).sum::<usize>() as u64,
    ));
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            for moves in black_box(&lists) {
                let mut position = start;
                for &place in moves {
                    position = position.play(place).unwrap();
                }
                assert!(black_box(position).outcome().is_some());
            }
        });
    });
}

fn dynamic_moves(criterion: &mut Criterion) {
    replays(criterion, "classic", tictactoe_core::Game::new());
    replays(criterion, "gomoku", mnk::Game::new(mnk::Shape::GOMOKU));
    replays(criterion, "ultimate", ultimate::Game::new());
}

criterion_group!(benches, operations, gomoku_texts, games, dynamic_moves);
criterion_main!(benches);
