//! Matches between two players. Our board referees every move.

use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe_core::{Level, Playable, Player};

#[derive(Clone)]
pub struct Opening<B: Playable> {
    pub board: B,
    pub moves: Vec<B::Move>,
}

/// Picks a move, given the board and the moves that led to it.
pub trait Bot<B: Playable>: FnMut(B, &[B::Move]) -> B::Move {}

impl<B: Playable, F: FnMut(B, &[B::Move]) -> B::Move> Bot<B> for F {}

pub fn level<B: Playable>(level: Level) -> impl Bot<B> {
    let mut rng = Rng::with_seed(level as u64);
    move |board: B, _: &[B::Move]| rng.choice(board.candidates(level)).unwrap()
}

/// Plays each opening from both seats, and prints how `ours` fared.
pub fn contest<B: Playable>(
    title: &str,
    openings: &[Opening<B>],
    mut ours: impl Bot<B>,
    mut theirs: impl Bot<B>,
) {
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    for (opening, seat) in openings
        .iter()
        .flat_map(|opening| Player::ALL.map(|seat| (opening, seat)))
    {
        let Opening {
            mut board,
            mut moves,
        } = opening.clone();
        while let Some(mover) = board.turn() {
            let (bot, times): (&mut dyn Bot<B>, _) = if mover == seat {
                (&mut ours, &mut our_times)
            } else {
                (&mut theirs, &mut their_times)
            };
            let start = Instant::now();
            let place = bot(board, &moves);
            times.push(start.elapsed());
            board = board.play(place).unwrap();
            moves.push(place);
        }
        match board.outcome().unwrap().winner() {
            Some(winner) if winner == seat => won += 1,
            Some(_) => lost += 1,
            None => drawn += 1,
        }
    }
    let score = 100.0 * (f64::from(won) + f64::from(drawn) / 2.0) / f64::from(won + drawn + lost);
    println!("{title}: {score:.1}% ({won} won, {drawn} drawn, {lost} lost)");
    println!(
        "  a move takes {}, against {}",
        summary(our_times),
        summary(their_times)
    );
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    format!(
        "{mean:.1?} (median {:.1?}, longest {:.1?})",
        times[times.len() / 2],
        times[times.len() - 1]
    )
}
