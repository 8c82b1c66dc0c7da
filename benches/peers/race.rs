use std::time::{Duration, Instant};

const ROUNDS: usize = 101;

/// Runs the entrants in turn, round after round, and prints each one's median
/// time for one of `units`, and its ratio to the first entrant's.
pub fn race<T>(title: &str, units: usize, check: impl Fn(T), entrants: &[(&str, &dyn Fn() -> T)]) {
    let mut times: Vec<Vec<Duration>> = vec![Vec::new(); entrants.len()];
    for _ in 0..ROUNDS {
        for ((_, run), times) in entrants.iter().zip(&mut times) {
            let start = Instant::now();
            let result = run();
            times.push(start.elapsed());
            check(result);
        }
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[ROUNDS / 2].as_secs_f64() * 1e9 / units as f64
    };
    let medians: Vec<f64> = times.into_iter().map(median).collect();
    println!("{title}");
    for ((name, _), time) in entrants.iter().zip(&medians) {
        println!("  {name:36}{time:8.2}{:8.2}×", time / medians[0]);
    }
}
