//! `playout` plays by the rules, whatever order it keeps its moves in.

use fastrand::Rng;
use tictactoe_core::{Board, Outcome, Playable, Player, mnk, ultimate};

use crate::support::games::random_game;
use crate::support::mnk::shape;

/// Each game's outcome, and how many legal moves there were before each of its moves.
type Games = Vec<(Vec<usize>, Option<Player>)>;

fn by_the_rules<P: Playable>(position: P, counts: &[usize], games: &mut Games) {
    match position.outcome() {
        Some(outcome) => games.push((counts.to_vec(), outcome.winner())),
        None => {
            let counts = [counts, &[position.legal_moves().into_iter().len()]].concat();
            for place in position.legal_moves() {
                by_the_rules(position.play(place).unwrap(), &counts, games);
            }
        }
    }
}

/// Tries every sequence of picks that starts with `picks`.
fn by_playout<P: Playable>(position: P, picks: &[usize], games: &mut Games) {
    let mut counts = Vec::new();
    let outcome = position.playout(|count| {
        counts.push(count);
        picks.get(counts.len() - 1).copied().unwrap_or(0)
    });
    match counts.get(picks.len()) {
        None => games.push((counts, outcome.winner())),
        Some(&count) => {
            (0..count).for_each(|n| by_playout(position, &[picks, &[n]].concat(), games))
        }
    }
}

/// All the picks together play each possible game once, so even picks make even choices.
fn assert_plays_every_game<P: Playable>(position: P) {
    let (mut expected, mut found) = (Games::new(), Games::new());
    by_the_rules(position, &[], &mut expected);
    by_playout(position, &[], &mut found);
    expected.sort();
    found.sort();
    assert!(found == expected, "{position}");
}

#[test]
fn the_picks_play_every_ending_once() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..60 {
        random_game(Board::new(), &mut rng)
            .into_iter()
            .skip(3)
            .for_each(assert_plays_every_game);
        for size in [
            (1, 1, 1),
            (4, 3, 3),
            (5, 4, 4),
            (1, 9, 3),
            (6, 6, 6),
            (19, 3, 7),
        ] {
            let steps = random_game(mnk::Game::new(shape(size)), &mut rng).into_iter();
            steps
                .filter(|game| game.legal_moves().len() <= 5)
                .for_each(assert_plays_every_game);
        }
        for game in random_game(ultimate::Game::new(), &mut rng) {
            let board = game.board();
            let is_free = |&place: &ultimate::Move| {
                board.get(place).is_none() && board.grid_outcome(place.grid).is_none()
            };
            if ultimate::Board::new()
                .legal_moves()
                .iter()
                .filter(is_free)
                .count()
                <= 7
            {
                assert_plays_every_game(game);
            }
        }
    }
}

#[test]
fn the_first_move_wins_just_where_the_rules_say_for_every_length_of_line() {
    let mut rng = Rng::with_seed(1);
    for (k, (down, right)) in
        (2..=19).flat_map(|k| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|step| (k, step)))
    {
        let mut board = mnk::Board::new(shape((19, 19, k)));
        let (top, left) = (
            rng.usize(..=19 - k),
            rng.usize(..=19 - k) + if right < 0 { k - 1 } else { 0 },
        );
        let cell =
            |n: usize| board.move_at(top + n * down, left.wrapping_add_signed(n as isize * right));
        let mut line = Vec::from_iter((0..k).filter_map(cell));
        rng.shuffle(&mut line);
        for &cell in &line[1..] {
            board = board.play(cell).unwrap();
            let elsewhere = board.legal_moves() - line.iter().copied().collect();
            board = board.play(rng.choice(elsewhere).unwrap()).unwrap();
        }
        let wins_at_once = |&first: &usize| {
            let mut moves = 0;
            board.playout(|_| {
                moves += 1;
                first
            });
            moves == 1
        };
        let wins = (0..board.legal_moves().len()).filter(wins_at_once).count();
        assert_eq!(
            wins,
            board.winning_moves(board.first_player()).len(),
            "{board}"
        );
        assert!(wins > 0);
    }
}

#[test]
fn a_pick_out_of_range_counts_as_the_last() {
    fn check<P: Playable>(position: P) {
        let last: Outcome = position.playout(|count| count - 1);
        assert_eq!(
            [
                position.playout(|count| count),
                position.playout(|_| usize::MAX)
            ],
            [last; 2]
        );
    }
    check(Board::new());
    check(mnk::Board::new(mnk::Shape::GOMOKU));
    check(ultimate::Board::new());
}
