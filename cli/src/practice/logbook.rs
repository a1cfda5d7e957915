//! The file of a solver's tries.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use wuzi_api::puzzles::{Practice, Try};
use wuzi_board::text::decode;
use wuzi_lab::files::Existing;

use crate::args::read_file;
use crate::failure::bad_input;
use crate::saving::{self, OutputGuard};

const MAX_MB: u64 = 64;

pub struct Logbook {
    path: Option<PathBuf>,
    all: Practice,
    this_run: Practice,
}

impl Logbook {
    /// A script that names no file leaves no trace.
    pub fn open(path: Option<PathBuf>) -> anyhow::Result<Logbook> {
        let folder = dirs::data_dir()
            .filter(|_| path.is_none() && io::stdin().is_terminal())
            .map(|it| it.join("wuzi"));
        folder.iter().try_for_each(std::fs::create_dir_all)?;
        let path = path.or(folder.map(|folder| folder.join("practice.json")));
        path.iter().try_for_each(|path| OutputGuard::new(false).resumed(path))?;
        let all = path.as_deref().map(read).transpose()?.unwrap_or_default();
        Ok(Logbook { path, all, this_run: Practice::default() })
    }

    pub fn all(&self) -> &Practice {
        &self.all
    }

    pub fn this_run(&self) -> &Practice {
        &self.this_run
    }

    /// The file is read again first, since another terminal may have added to it.
    pub fn add(&mut self, tried: Try) -> anyhow::Result<()> {
        if let Some(path) = &self.path {
            self.all = read(path)?;
        }
        self.this_run.tries.push(tried.clone());
        self.all.tries.push(tried);
        self.path.iter().try_for_each(|path| saving::save(path, self.all.to_json(), Existing::Replace))
    }
}

fn read(path: &Path) -> anyhow::Result<Practice> {
    if !path.exists() {
        return Ok(Practice::default());
    }
    Practice::from_json(&decode(&read_file(path, MAX_MB)?))
        .map_err(|error| bad_input(format!("{}: {error}", path.display())))
}
