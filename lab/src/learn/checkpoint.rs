//! The state of a training run between two epochs.

use std::path::Path;

use serde::{Deserialize, Serialize};
use wuzi_evaluators::envelope::Format;
use wuzi_evaluators::nnue::{layout, upgrade};

use super::adam::Adam;
use super::{Epoch, LearnError};
use crate::files::{Existing, write_atomically};

/// The versions differ only in how many parameters a network has.
const FORMAT: Format = Format::new(*b"WUZICKPT", "training state", 4);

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
    pub(super) fn open(path: &Path, run: String, initial: Vec<f32>) -> Result<Checkpoint, LearnError> {
        if !path.exists() {
            return Ok(Checkpoint::new(run, initial));
        }
        let bytes = std::fs::read(path).map_err(|error| LearnError::unusable(path, error))?;
        let saved: Checkpoint = FORMAT.open(&bytes).map_err(|error| LearnError::unusable(path, error))?;
        match saved.adam.carried_over(initial, carry) {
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

/// A network's own parameters may be an earlier version's. Its tables' follow them, from version 3 on.
fn carry(today: &mut [f32], stored: &[f32]) -> Option<()> {
    if stored.len() == today.len() {
        today.copy_from_slice(stored);
        return Some(());
    }
    let (network, tables) = today.split_at_mut_checked(layout::PARAMETERS)?;
    let (stored_network, stored_tables) = upgrade::PARAMETER_COUNTS
        .iter()
        .filter_map(|&count| stored.split_at_checked(count))
        .find(|(_, rest)| [0, tables.len()].contains(&rest.len()))?;
    upgrade::copy_into(network, stored_network);
    tables[..stored_tables.len()].copy_from_slice(stored_tables);
    Some(())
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
    fn a_later_state_keeps_its_tables_if_it_has_any_and_its_risk_and_promise_start_afresh() {
        for (version, tables, last) in [(2, 0, -1.0), (3, 2, 1.0)] {
            let (file, run) = (tempfile::NamedTempFile::new().unwrap(), String::from("a run"));
            let adam = Adam::new(vec![1.0; VALUE.end + tables]);
            let saved = Checkpoint { run: run.clone(), adam, epochs: Vec::new() };
            std::fs::write(&file, Format::new(*b"WUZICKPT", "training state", version).seal(&saved)).unwrap();

            let opened =
                Checkpoint::open(file.path(), run, vec![-1.0; PARAMETERS + 2]).unwrap().adam.parameters;
            assert_eq!(opened[VALUE.end - 1..][..2], [1.0, -1.0]);
            assert_eq!(opened[PARAMETERS - 1..], [-1.0, last, last]);
        }
    }
}
