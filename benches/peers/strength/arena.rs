//! Matches between two players. Our board referees every move.

use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe_core::{Level, Player, Record};

/// Picks the next move of a game.
pub trait Bot<G: Record>: FnMut(G) -> G::Move {}

impl<G: Record, F: FnMut(G) -> G::Move> Bot<G> for F {}

pub fn level<G: Record>(level: Level) -> impl Bot<G> {
    let mut rng = Rng::with_seed(level as u64);
    move |game: G| rng.choice(game.candidates(level)).unwrap()
}

/// Plays each opening from both seats, and prints how `ours` fared.
pub fn contest<G: Record>(
    title: &str,
    openings: &[G],
    mut ours: impl Bot<G>,
    mut theirs: impl Bot<G>,
) {
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    for (mut game, seat) in openings
        .iter()
        .flat_map(|&opening| Player::ALL.map(|seat| (opening, seat)))
    {
        while let Some(mover) = game.turn() {
            let (bot, times): (&mut dyn Bot<G>, _) = if mover == seat {
                (&mut ours, &mut our_times)
            } else {
                (&mut theirs, &mut their_times)
            };
            let start = Instant::now();
            let place = bot(game);
            times.push(start.elapsed());
            game = game.play(place).unwrap();
        }
        match game.outcome().unwrap().winner() {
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
