//! The network's weights, and their file.

use std::sync::Arc;

use once_cell::sync::Lazy;
use serde::{Deserialize, Serialize};

use super::layout::{LIMIT, PARAMETERS};
use crate::sealed::Format;
use crate::{SetupError, pattern};

const FORMAT: Format = Format::new(*b"WUZINNUE", "nnue weights", 1);
/// Parameters are stored with so many bits after the point.
pub(super) const FRACTION_BITS: u32 = 9;

/// A network, with the tables whose errors it has learned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    pub(super) tables: pattern::Weights,
    pub(super) parameters: Vec<i16>,
}

impl Network {
    /// The network that `nnue` plays with.
    pub fn built_in() -> Arc<Network> {
        static BUILT_IN: Lazy<Arc<Network>> = Lazy::new(|| {
            Arc::new(
                Network::from_bytes(include_bytes!("nnue.weights")).expect("the built-in network is whole"),
            )
        });
        Arc::clone(&BUILT_IN)
    }

    /// Rounds fitted parameters.
    pub fn quantised(tables: pattern::Weights, parameters: &[f32]) -> Network {
        Network {
            tables,
            parameters: parameters.iter().map(|&it| quantise(it.clamp(-LIMIT, LIMIT))).collect(),
        }
    }

    /// Reads a file from `wuzi train --eval nnue`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, SetupError> {
        let network: Network = FORMAT.open(bytes).map_err(|error| SetupError::Weights(error.to_string()))?;
        let (found, range) = (network.parameters.len(), quantise(-LIMIT)..=quantise(LIMIT));
        if found != PARAMETERS {
            Err(SetupError::Weights(format!("the network has {found} parameters, and nnue has {PARAMETERS}")))
        } else if !network.tables.is_complete() || !network.parameters.iter().all(|it| range.contains(it)) {
            Err(SetupError::Weights("the file holds weights that `wuzi train` cannot have written".into()))
        } else {
            Ok(Network { tables: network.tables.with_dead_cells_worthless(), ..network })
        }
    }

    /// The binary file.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.seal(self)
    }
}

pub(super) fn quantise(value: f32) -> i16 {
    (value * (1 << FRACTION_BITS) as f32).round() as i16
}
