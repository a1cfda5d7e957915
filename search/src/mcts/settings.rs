//! The options of `uct` and `mcts`, which differ only in their defaults.

use wuzi_evaluators::{Options, SetupError};

use super::selection::Formula;

const HASH_MB: usize = 64;
pub(super) const LEAST_TEMPERATURE: f32 = 0.01;
const MAX_HASH_MB: usize = 16 << 10;
/// What `hash=0` leaves, for one search.
const LEAST_BYTES: usize = 256 << 10;
const MAX_BATCH: usize = 1024;

/// The two ideas that part AlphaZero's search from UCT.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flavour {
    /// Select by PUCT with the evaluator's policy, and not by UCB1.
    pub priors: bool,
    /// A new leaf is worth one random playout, and not the evaluator's win rate.
    pub playouts: bool,
}

impl Flavour {
    pub const UCT: Flavour = Flavour { priors: false, playouts: true };
    pub const MCTS: Flavour = Flavour { priors: true, playouts: false };
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub flavour: Flavour,
    pub formula: Formula,
    /// In a long search, a selected move keeps the next simulations too, up to this share of its visits.
    pub epoch: f32,
    /// Above 1, it flattens the priors. By default the evaluator says.
    pub temperature: Option<f32>,
    pub tactics: bool,
    /// Whether the threats may settle a leaf, or narrow its moves.
    pub threats: bool,
    /// Leaves to evaluate together. By default the evaluator says.
    pub batch: Option<usize>,
    pub hash_mb: usize,
    pub seed: Option<u64>,
}

impl Settings {
    pub fn read(options: &mut Options, default: Flavour) -> Result<Settings, SetupError> {
        let playouts = options.parsed("leaf", "value or playout", |word| match word {
            "value" => Some(false),
            "playout" => Some(true),
            _ => None,
        })?;
        let playouts = playouts.unwrap_or(default.playouts);
        let tactics = options.switch("tactics")?.unwrap_or(true);
        let priors = options.switch("priors")?.unwrap_or(default.priors);
        let c = options.number("c", 0.0..=100.0)?;
        let formula = match priors {
            true => Formula::Puct {
                c: c.unwrap_or(1.1),
                fpu: options.number("fpu", -1.0..=1.0)?.unwrap_or(0.17),
                widening: options.number("widening", 0.0..=100.0)?.unwrap_or(0.06),
            },
            false => Formula::Ucb1 { c: c.unwrap_or(0.35) },
        };
        let temperature =
            if priors { options.number("temperature", LEAST_TEMPERATURE..=100.0)? } else { None };
        Ok(Settings {
            flavour: Flavour { priors, playouts },
            formula,
            epoch: options.number("epoch", 0.0..=1.0)?.unwrap_or(if playouts { 0.0 } else { 0.2 }),
            temperature,
            tactics,
            threats: options.switch("threats")?.unwrap_or(tactics && !playouts),
            batch: options.number("batch", 1..=MAX_BATCH)?,
            hash_mb: options.number("hash", 0..=MAX_HASH_MB)?.unwrap_or(HASH_MB),
            seed: options.number("seed", 0..=u64::MAX)?,
        })
    }

    pub fn tree_bytes(&self) -> usize {
        self.bytes() - self.cache_bytes()
    }

    pub fn cache_bytes(&self) -> usize {
        if self.flavour.playouts { 0 } else { self.bytes() / 4 }
    }

    fn bytes(&self) -> usize {
        self.hash_mb.saturating_mul(1 << 20).max(LEAST_BYTES)
    }
}
