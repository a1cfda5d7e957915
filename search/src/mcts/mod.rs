//! Monte Carlo tree search. `uct` and `mcts` are one search, in `simulation.rs`: start reading there.
//!
//! It uses only what any [`Searcher`] may.

mod cache;
mod game;
mod node;
mod position;
mod searcher;
mod selection;
mod settings;
mod simulation;
#[cfg(test)]
mod tests;
pub(crate) mod trace;
mod typed;

use searcher::Mcts;
use settings::{Flavour, Settings};

#[cfg(doc)]
use crate::Searcher;
use crate::{Capabilities, Registry, TableUse};

pub(crate) fn register(registry: &mut Registry) {
    let mcts = Capabilities {
        table: TableUse::Game,
        tuning_options: "nodes=100,hash=1",
        trace: Some(|tracer, player, subject| trace::record(tracer, player, subject, Flavour::MCTS)),
        ..Capabilities::default()
    };
    let uct = Capabilities {
        asks_evaluator: false,
        trace: Some(|tracer, player, subject| trace::record(tracer, player, subject, Flavour::UCT)),
        ..mcts.clone()
    };
    let summary = "is Monte Carlo tree search by UCB1 and random playouts";
    registry.register_searcher("uct", summary, uct, |it| Settings::read(it, Flavour::UCT).map(Mcts::new));
    let summary = "is Monte Carlo tree search by PUCT, with the evaluator's priors and values";
    registry.register_searcher("mcts", summary, mcts, |it| Settings::read(it, Flavour::MCTS).map(Mcts::new));
}
