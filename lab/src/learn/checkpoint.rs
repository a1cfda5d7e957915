//! The state of a training run between two epochs.

use std::path::Path;

use serde::{Deserialize, Serialize};
use wuzi_evaluators::envelope::Format;

use super::adam::Adam;
use super::model::Model;
use super::{Epoch, LearnError};
use crate::files::{Existing, write_atomically};

/// The versions differ only in which parameters a network has, and in their order.
const VERSION: u32 = 5;
const FORMAT: Format = Format::new(*b"WUZICKPT", "training state", VERSION);

#[derive(Serialize, Deserialize)]
pub(super) struct Checkpoint {
    /// The settings and the games, in words. Only the same run may resume.
    run: String,
    pub adam: Adam,
    pub epochs: Vec<Epoch>,
}

impl Checkpoint {
    pub(super) fn new(run: String, initial: Vec<f32>) -> Checkpoint {
        Checkpoint { run, adam: Adam::new(initial), epochs: Vec::new() }
    }

    /// The state at `path`, or a fresh one if there is no such file.
    pub(super) fn open(
        path: &Path,
        run: String,
        model: &dyn Model,
        initial: Vec<f32>,
    ) -> Result<Checkpoint, LearnError> {
        if !path.exists() {
            return Ok(Checkpoint::new(run, initial));
        }
        let bytes = std::fs::read(path).map_err(|error| LearnError::unusable(path, error))?;
        let opened = FORMAT.version_of(&bytes).and_then(|version| Ok((version, FORMAT.open(&bytes)?)));
        let (version, saved): (_, Checkpoint) = opened.map_err(|error| LearnError::unusable(path, error))?;
        let adam = match version {
            VERSION => Some(saved.adam).filter(|it| it.parameters.len() == initial.len()),
            _ => saved.adam.carried_over(initial, |stored, today| model.migrate(version, stored, today)),
        };
        match adam {
            Some(adam) if saved.run == run => Ok(Checkpoint { adam, ..saved }),
            _ => {
                let cause =
                    format!("it belongs to another run ({}): finish that one, or delete it", saved.run);
                Err(LearnError::unusable(path, cause))
            }
        }
    }

    pub(super) fn is_of(path: &Path, run: &str) -> bool {
        std::fs::read(path)
            .is_ok_and(|bytes| FORMAT.open::<Checkpoint>(&bytes).is_ok_and(|saved| saved.run == run))
    }

    pub(super) fn save(&self, path: &Path) -> Result<(), LearnError> {
        write_atomically(path, &FORMAT.seal(self), Existing::Replace)
            .map_err(|error| LearnError::write(path, error))
    }
}
