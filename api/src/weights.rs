use wuzi_board::Board;
use wuzi_evaluators::{Evaluator, Registry};
use wuzi_search::Player;

use crate::{Error, Result};

/// Asks for an evaluator's weights as commented TOML, to edit and load.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Weights {
    /// The evaluator. If it has weights of the user's, those are checked and given.
    pub player: Player,
    /// Only its rule and size count.
    pub board: Board,
}

impl Weights {
    /// The weights for freestyle on 15x15.
    pub fn new(player: Player) -> Weights {
        Weights { player, board: Board::default() }
    }

    /// Answers at once.
    pub fn ask(self, registry: &Registry) -> Result<String> {
        self.player.evaluator_for(registry, &self.board)?.weights().ok_or_else(|| {
            let has_weights = |name: &&str| {
                registry.evaluator_for(name, &self.board).is_ok_and(|it| it.weights().is_some())
            };
            let others = registry.names().filter(has_weights).map(String::from).collect();
            Error::NoWeights { evaluator: self.player.evaluator().into(), others }
        })
    }
}
