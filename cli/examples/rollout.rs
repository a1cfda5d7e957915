//! A searcher from outside the crates, with every evaluator and the whole command line:
//! `cargo run --release --example rollout -- match points:rollout,depth=8 points:greedy`

use wuzi::board::Cell;
use wuzi::search::{Capabilities, Report, Search, Searcher, Variation};

/// Judges each of the best few moves by one greedy game from it: a rollout, cut off ever later.
struct Rollout {
    width: usize,
}

fn roll_out(search: &mut Search, first: Cell, depth: u32) -> Variation {
    let (mut line, mut next) = (Vec::new(), Some(first));
    while let Some(cell) = next {
        search.make(cell);
        line.push(cell);
        let goes_on = line.len() < depth as usize && !search.clock.expired();
        next = if goes_on { search.moves().first().copied() } else { None };
    }
    // A score is for the side to move, and that changes with each ply.
    let score = if line.len() % 2 == 0 { search.evaluate() } else { -search.evaluate() };
    line.iter().for_each(|_| search.unmake());
    Variation::new(line, score, false)
}

impl Searcher for Rollout {
    fn search(&mut self, search: &mut Search) -> Report {
        let mut moves = search.moves();
        moves.truncate(self.width.max(search.request.multipv));
        let mut answer = None;
        for depth in 1..=search.max_depth() {
            let lines = moves.iter().map(|&cell| roll_out(search, cell, depth)).collect();
            // A depth that was cut short is better than nothing, but not than the last one.
            if search.clock.expired() {
                return answer.unwrap_or_else(|| search.report(depth, lines));
            }
            answer = Some(search.report(depth, lines));
        }
        answer.expect("there is a first depth")
    }
}

/// The built-in players, and this searcher.
pub fn registry() -> wuzi::Registry {
    let mut registry = wuzi::Registry::default();
    registry.register_searcher(
        "rollout",
        "plays each move out greedily",
        Capabilities::default(),
        |options| Ok(Rollout { width: options.number("width", 1..=100)?.unwrap_or(8) }),
    );
    registry
}

fn main() -> std::process::ExitCode {
    wuzi::run(registry())
}
