//! The dialogue with outside engines, kept in a file.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use wuzi_board::text::printable;

use crate::arena::ArenaError;

/// The default keeps nothing.
#[derive(Clone, Default)]
pub(in crate::arena) struct Log(Option<Arc<Mutex<LogFile>>>);

struct LogFile {
    path: PathBuf,
    file: File,
    opened: Instant,
    failure: Option<io::Error>,
}

impl Log {
    pub(in crate::arena) fn open(path: &Path) -> Result<Log, ArenaError> {
        let file = File::options().append(true).create(true).open(path);
        let file = file.map_err(|error| ArenaError::file(path, error))?;
        let log = LogFile { path: path.into(), file, opened: Instant::now(), failure: None };
        Ok(Log(Some(Arc::new(Mutex::new(log)))))
    }

    pub(in crate::arena) fn voice(&self, name: &str) -> Voice {
        Voice { log: self.clone(), name: name.into(), game: 0 }
    }

    /// Fails if a line could not be written.
    pub(in crate::arena) fn check(&self) -> Result<(), ArenaError> {
        let Some(Ok(mut log)) = self.0.as_deref().map(Mutex::lock) else { return Ok(()) };
        log.failure.take().map_or(Ok(()), |cause| Err(ArenaError::Write { path: log.path.clone(), cause }))
    }
}

/// One engine's part of the log.
#[derive(Clone)]
pub(in crate::arena) struct Voice {
    log: Log,
    name: String,
    pub(super) game: u64,
}

impl Voice {
    /// The mark is `<` for a line to the engine, `>` for one from it, and `!` for its standard error.
    pub(super) fn write(&self, mark: char, text: &str) {
        let Some(Ok(mut log)) = self.log.0.as_deref().map(Mutex::lock) else { return };
        let seconds = log.opened.elapsed().as_secs_f64();
        let line = format!("{seconds:9.3} game {} {} {mark} {}\n", self.game, self.name, printable(text));
        if let Err(error) = log.file.write_all(line.as_bytes()) {
            log.failure = Some(error);
        }
    }
}
