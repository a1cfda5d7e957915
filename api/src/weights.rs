use wuzi_board::Board;
use wuzi_board::text::excerpt;
use wuzi_evaluators::weights::NamedWeights;
use wuzi_evaluators::{Evaluator, Score, SetupError};
use wuzi_search::{Player, Registry};

use crate::{Error, Result};

const MOST_NAMES_LISTED: usize = 40;

/// Asks for an evaluator's weights as commented TOML, to edit and load.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Weights {
    /// The evaluator. If it has weights of the user's, those are checked and given.
    pub player: Player,
    /// Only its rule and size count.
    pub board: Board,
    /// Weights to change, by name.
    pub changes: Vec<(String, Score)>,
}

impl Weights {
    /// The weights for freestyle on 15x15.
    pub fn new(player: Player) -> Weights {
        Weights { player, board: Board::default(), changes: Vec::new() }
    }

    /// Answers at once.
    pub fn ask(self, registry: &Registry) -> Result<String> {
        let player = registry.resolve(&self.player)?.spec().clone();
        let text = self.of(registry, &player)?;
        if self.changes.is_empty() {
            return Ok(text);
        }
        let mut weights = NamedWeights::parse(text)?;
        for (name, value) in &self.changes {
            let Some(place) = weights.names.iter().position(|known| known == name) else {
                let known = weights.names.iter().take(MOST_NAMES_LISTED).cloned().collect();
                return Err(SetupError::UnknownName { kind: "weight", name: excerpt(name), known }.into());
            };
            weights.values[place] = *value;
        }
        self.of(registry, &player.with_weights(weights.to_toml().into_bytes()))
    }

    fn of(&self, registry: &Registry, player: &Player) -> Result<String> {
        let mut options = player.options().clone();
        let text = registry.resolve(player)?.weights_file(&self.board, &mut options)?;
        options.finish(player.evaluator())?;
        text.ok_or_else(|| {
            let has_weights = |name: &&str| {
                registry.evaluator_for(name, &self.board).is_ok_and(|it| it.weights().is_some())
            };
            let others = registry.names().filter(has_weights).map(String::from).collect();
            Error::NoWeights { evaluator: player.evaluator().into(), others }
        })
    }
}
