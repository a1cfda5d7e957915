//! What lets a run go on after a kill: each finished submission's marks, under the key of its job.

use std::fs;
use std::path::{Path, PathBuf};

use wuzi_api::grade::{Job, Marks};
use wuzi_lab::files::Existing;

use crate::failure::bad_input;
use crate::saving::save;

/// The gradebook as it was last written, to tell whether anybody has worked on it since.
const LAST_SHEET: &str = "grades.csv";

pub struct Records(PathBuf);

impl Records {
    pub fn within(out: &Path) -> anyhow::Result<Records> {
        let folder = out.join(".marks");
        fs::create_dir_all(&folder)
            .map_err(|error| bad_input(format!("cannot make {}: {error}", out.display())))?;
        Ok(Records(folder))
    }

    pub fn get(&self, job: &Job) -> Option<Marks> {
        serde_json::from_slice(&fs::read(self.0.join(job.key())).ok()?).ok()
    }

    /// A crash or a timeout may have been the machine's doing, so it is tried again.
    pub fn put(&self, job: &Job, marks: &Marks) -> anyhow::Result<()> {
        if marks.is_whole {
            save(&self.0.join(job.key()), serde_json::to_vec(marks)?, Existing::Replace)
        } else {
            Ok(())
        }
    }

    pub fn is_as_written(&self, sheet: &Path) -> bool {
        fs::read(sheet).ok() == fs::read(self.0.join(LAST_SHEET)).ok()
    }

    pub fn remember(&self, sheet: &[u8]) -> anyhow::Result<()> {
        save(&self.0.join(LAST_SHEET), sheet, Existing::Replace)
    }
}
