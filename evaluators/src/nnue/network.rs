//! The network's weights, and their file.

use std::borrow::Cow;
use std::sync::Arc;

use once_cell::sync::Lazy;
use serde::{Deserialize, Serialize};
use wuzi_board::text::excerpt;

use super::layout::{self, LIMIT};
use super::upgrade::{self, Tensors};
use super::vector::{FRACTION_BITS, quantise};
use crate::envelope::{EnvelopeError, Format};
use crate::{SetupError, pattern};

const FORMAT: Format = Format::new(*b"WUZINNUE", "nnue weights", 4);
const IMPOSSIBLE: &str = "the file holds weights that `wuzi train` cannot have written";

/// A network of any shape, with the tables whose errors it has learned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    pub(super) shape: String,
    pub(super) tables: pattern::Weights,
    pub(super) tensors: Tensors<i16>,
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

    /// Rounds fitted tensors.
    pub fn quantised<'a>(
        shape: &str,
        tables: pattern::Weights,
        tensors: impl IntoIterator<Item = (&'a str, &'a [f32])>,
    ) -> Network {
        let rounded = |tensor: &[f32]| tensor.iter().map(|&it| quantise(it.clamp(-LIMIT, LIMIT))).collect();
        let tensors = tensors.into_iter().map(|(name, tensor)| (name.into(), rounded(tensor))).collect();
        Network { shape: shape.into(), tables, tensors }
    }

    /// The name of its shape.
    pub fn shape(&self) -> &str {
        &self.shape
    }

    /// The tables that it corrects.
    pub fn tables(&self) -> &pattern::Weights {
        &self.tables
    }

    /// Whether it has a tensor of this name and length.
    pub fn has(&self, name: &str, len: usize) -> bool {
        self.tensors.get(name).is_some_and(|tensor| tensor.len() == len)
    }

    /// One of its tensors, for a trainer.
    pub fn unrounded(&self, name: &str) -> Option<Vec<f32>> {
        Some(self.tensors.get(name)?.iter().map(|&it| f32::from(it) / (1 << FRACTION_BITS) as f32).collect())
    }

    /// One of the [`layout`]'s tensors. A network of an earlier version has zeros for those that it lacks.
    pub(super) fn tensor(&self, name: &str) -> Cow<'_, [i16]> {
        let (_, len) = layout::tensors().find(|it| it.0 == name).expect("the layout has the tensor");
        self.tensors.get(name).map_or_else(|| vec![0; len].into(), Cow::from)
    }

    /// Itself, if each of its tensors has a place in the [`layout`].
    pub(super) fn playable(self) -> Result<Network, SetupError> {
        let fitting = layout::tensors().filter(|&(name, len)| self.has(name, len)).count();
        if ![layout::SHAPE, upgrade::SHAPE].contains(&self.shape()) {
            let (found, played) = (excerpt(&self.shape), layout::SHAPE);
            Err(SetupError::Weights(format!("the network has the shape {found}, and nnue plays {played}")))
        } else if fitting < self.tensors.len() {
            Err(SetupError::Weights(IMPOSSIBLE.into()))
        } else {
            Ok(self)
        }
    }

    /// Reads a file from `wuzi train --eval nnue` or `wuzi learn`, of any version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, SetupError> {
        let network = Network::open(bytes).map_err(|error| SetupError::Weights(error.to_string()))?;
        let range = quantise(-LIMIT)..=quantise(LIMIT);
        if let Some(tables) = network.tables.for_every_rule()
            && network.tensors.values().flatten().all(|it| range.contains(it))
        {
            Ok(Network { tables, ..network })
        } else {
            Err(SetupError::Weights(IMPOSSIBLE.into()))
        }
    }

    fn open(bytes: &[u8]) -> Result<Network, EnvelopeError> {
        let version @ ..=3 = FORMAT.version_of(bytes)? else { return FORMAT.open(bytes) };
        let (tables, list): (_, Vec<i16>) = FORMAT.open(bytes)?;
        let Some((tensors, [])) = upgrade::tensors(version, &list) else {
            return Err(EnvelopeError::Damaged);
        };
        Ok(Network { shape: upgrade::SHAPE.into(), tables, tensors })
    }

    /// The binary file.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.seal(self)
    }
}
