//! The searchers of the textbooks: random, greedy, minimax and alpha-beta.
//!
//! Minimax and alpha-beta are one function, in `negamax.rs`: start reading there.

mod attention;
mod deepening;
mod game;
mod greedy;
mod kill;
mod negamax;
mod observer;
mod position;
mod random;
mod settings;
mod table;
pub(crate) mod trace;
mod walk;

use deepening::Deepening;
pub(crate) use deepening::depths;
pub(crate) use game::Game;
use greedy::Greedy;
pub(crate) use position::Position;
use random::Random;
pub(crate) use settings::Settings;
pub(crate) use walk::Walk;

use crate::{Capabilities, Limits, Registry, TableUse};

const MINIMAX_DEPTH: u32 = 4;
const ALPHABETA_DEPTH: u32 = 6;

pub(crate) fn register(registry: &mut Registry) {
    let to_depth = |depth| Capabilities {
        default_limits: Limits::default().with_depth(depth),
        // Without quiescence search, tuned weights would learn to fear no five.
        tuning_options: "depth=2,extend=on,hash=0",
        trace: Some(trace::record),
        ..Capabilities::default()
    };
    let greedy = Capabilities { looks_ahead: false, tuning_options: "", trace: None, ..to_depth(1) };
    let random = Capabilities { asks_evaluator: false, ..greedy.clone() };
    registry.register_searcher("random", "plays any cell near the stones", random, Random::new);
    registry.register_searcher("greedy", "plays the best-scored move", greedy, Greedy::new);
    let summary = "looks at every line to a fixed depth";
    registry.register_searcher("minimax", summary, to_depth(MINIMAX_DEPTH), |it| Deepening::new(it, false));
    let alphabeta = Capabilities { table: TableUse::OneSearch, ..to_depth(ALPHABETA_DEPTH) };
    let summary = "is minimax with alpha-beta pruning, move ordering and a transposition table";
    registry.register_searcher("alphabeta", summary, alphabeta, |it| Deepening::new(it, true));
}
