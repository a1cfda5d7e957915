//! The state of a training run between two epochs.

use std::path::Path;

use serde::{Deserialize, Serialize};
use wuzi_evaluators::sealed::Format;

use super::adam::Adam;
use super::{Epoch, LearnError};
use crate::files::{Existing, write_atomically};

const FORMAT: Format = Format::new(*b"WUZICKPT", "training state", 1);

#[derive(Serialize, Deserialize)]
pub(super) struct Checkpoint {
    /// The settings and the games, in words. Only the same run may resume.
    run: String,
    pub adam: Adam,
    pub epochs: Vec<Epoch>,
}

impl Checkpoint {
    /// The state at `path`, or a fresh one if there is no such file.
    pub(super) fn open(path: &Path, run: String, initial: Vec<f32>) -> Result<Checkpoint, LearnError> {
        if !path.exists() {
            return Ok(Checkpoint { run, adam: Adam::new(initial), epochs: Vec::new() });
        }
        let bytes = std::fs::read(path).map_err(|error| LearnError::unusable(path, error))?;
        let saved: Checkpoint = FORMAT.open(&bytes).map_err(|error| LearnError::unusable(path, error))?;
        if saved.run != run || !saved.adam.has_len(initial.len()) {
            return Err(LearnError::unusable(
                path,
                format!("it belongs to another run ({}): finish that one, or delete it", saved.run),
            ));
        }
        Ok(saved)
    }

    pub(super) fn save(&self, path: &Path) -> Result<(), LearnError> {
        write_atomically(path, &FORMAT.seal(self), Existing::Replace)
            .map_err(|error| LearnError::write(path, error))
    }
}
