//! The searchers of the textbooks: greedy, minimax and alpha-beta.
//!
//! Minimax and alpha-beta are one function, in `negamax.rs`: start reading there.

mod candidates;
mod deepening;
mod game;
mod greedy;
mod kill;
mod negamax;
mod observer;
mod position;
mod settings;
mod table;
pub mod trace;

use wuzi_evaluators::{Options, SetupError};

use crate::searcher::Searcher;
use crate::{Player, SearcherKind};

pub(crate) fn searcher(player: &Player, options: &mut Options) -> Result<Box<dyn Searcher>, SetupError> {
    Ok(match player.searcher() {
        SearcherKind::Greedy => Box::new(greedy::Greedy::new(options)?),
        _ => Box::new(deepening::Deepening::new(settings::Settings::read(player, options)?)?),
    })
}
