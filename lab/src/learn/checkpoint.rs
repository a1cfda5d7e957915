//! The state of a training run between two epochs.

use std::path::Path;

use serde::{Deserialize, Serialize};
use wuzi_support::sealed::Format;

use super::adam::Adam;
use super::{Epoch, LearnError};
use crate::files::{Existing, write_atomically};

/// The versions differ only in how many parameters a network has.
const FORMAT: Format = Format::new(*b"WUZICKPT", "training state", 3);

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
        match saved.adam.laid_out_as(initial) {
            Some(adam) if saved.run == run => Ok(Checkpoint { adam, ..saved }),
            _ => {
                let cause =
                    format!("it belongs to another run ({}): finish that one, or delete it", saved.run);
                Err(LearnError::unusable(path, cause))
            }
        }
    }

    pub(super) fn save(&self, path: &Path) -> Result<(), LearnError> {
        write_atomically(path, &FORMAT.seal(self), Existing::Replace)
            .map_err(|error| LearnError::write(path, error))
    }
}

#[cfg(test)]
mod tests {
    use wuzi_evaluators::nnue::layout::{KERNEL, PARAMETERS, VALUE};
    use wuzi_evaluators::nnue::upgrade::FIRST_PARAMETERS;

    use super::*;

    #[test]
    fn a_first_networks_state_is_kept_and_the_new_parameters_start_afresh() {
        let (file, run) = (tempfile::NamedTempFile::new().unwrap(), String::from("a run"));
        let adam = Adam::new((0..FIRST_PARAMETERS).map(|index| index as f32).collect());
        let first = Format::new(*b"WUZICKPT", "training state", 1);
        std::fs::write(&file, first.seal(&Checkpoint { run: run.clone(), adam, epochs: Vec::new() }))
            .unwrap();

        let parameters =
            Checkpoint::open(file.path(), run.clone(), vec![-1.0; PARAMETERS + 5]).unwrap().adam.parameters;
        assert_eq!(parameters.iter().filter(|&&it| it >= 0.0).count(), FIRST_PARAMETERS);
        assert_eq!([parameters[7], parameters[KERNEL.start]], [7.0, -1.0]);
        assert_eq!(parameters[VALUE.start + 31], (FIRST_PARAMETERS - 1) as f32);
        assert!(Checkpoint::open(file.path(), run, vec![0.0; 9]).is_err());
    }

    #[test]
    fn a_state_without_tables_is_kept_and_the_tables_start_afresh() {
        let (file, run) = (tempfile::NamedTempFile::new().unwrap(), String::from("a run"));
        let saved =
            Checkpoint { run: run.clone(), adam: Adam::new(vec![1.0; PARAMETERS]), epochs: Vec::new() };
        std::fs::write(&file, Format::new(*b"WUZICKPT", "training state", 2).seal(&saved)).unwrap();

        let opened = Checkpoint::open(file.path(), run, vec![-1.0; PARAMETERS + 2]).unwrap();
        assert_eq!(opened.adam.parameters[PARAMETERS - 1..], [1.0, -1.0, -1.0]);
    }
}
