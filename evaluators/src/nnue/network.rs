//! The network's weights, and their file.

use std::sync::Arc;

use once_cell::sync::Lazy;
use serde::{Deserialize, Serialize};

use super::layout::{LIMIT, PARAMETERS};
use super::upgrade::{self, PARAMETER_COUNTS};
use super::vector::{FRACTION_BITS, quantise};
use crate::envelope::Format;
use crate::{SetupError, pattern};

const fn format(version: u32) -> Format {
    Format::new(*b"WUZINNUE", "nnue weights", version)
}

/// A network, with the tables whose errors it has learned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    pub(super) tables: pattern::Weights,
    /// As the file's version lays them out.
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

    /// The tables that it corrects.
    pub fn tables(&self) -> &pattern::Weights {
        &self.tables
    }

    /// Writes its parameters over a trainer's. Those that its version lacks are left as they are.
    pub fn copy_into(&self, parameters: &mut [f32]) {
        let unrounded = self.parameters.iter().map(|&it| f32::from(it) / (1 << FRACTION_BITS) as f32);
        upgrade::copy_into(parameters, &Vec::from_iter(unrounded));
    }

    /// Reads a file from `wuzi train --eval nnue` or `wuzi learn`, of any version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, SetupError> {
        let network: Network = format(PARAMETER_COUNTS.len() as u32)
            .open(bytes)
            .map_err(|error| SetupError::Weights(error.to_string()))?;
        let (found, range) = (network.parameters.len(), quantise(-LIMIT)..=quantise(LIMIT));
        if !PARAMETER_COUNTS.contains(&found) {
            Err(SetupError::Weights(format!("the network has {found} parameters, and nnue has {PARAMETERS}")))
        } else if let Some(tables) = network.tables.for_every_rule()
            && network.parameters.iter().all(|it| range.contains(it))
        {
            Ok(Network { tables, parameters: network.parameters })
        } else {
            Err(SetupError::Weights("the file holds weights that `wuzi train` cannot have written".into()))
        }
    }

    /// The binary file, in the version that it was read from.
    pub fn to_bytes(&self) -> Vec<u8> {
        let earlier = PARAMETER_COUNTS.iter().filter(|&&count| count < self.parameters.len()).count();
        format(1 + earlier as u32).seal(self)
    }
}
