//! Times this crate beside others. See `benches/README.md` for the method and the figures.

mod classic;
mod mnk;
mod race;
mod rivals;
mod ultimate;
#[path = "../speed/work.rs"]
mod work;

/// Runs the games named on the command line, or all of them.
fn main() {
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    let games: [(&str, fn()); 3] = [
        ("classic", classic::run),
        ("mnk", mnk::run),
        ("ultimate", ultimate::run),
    ];
    for (name, run) in games {
        if named.is_empty() || named.iter().any(|arg| arg == name) {
            run();
        }
    }
}
