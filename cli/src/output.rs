//! Standard output and standard error. Unlike `println!`, nothing here panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use wuzi_board::text::printable;
use wuzi_lab::files::{Existing, write_atomically};

use crate::failure::bad_input;

/// Prints text as it is. Its colours are dropped off a terminal and under `NO_COLOR`.
pub fn print(text: impl Display) -> anyhow::Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.to_string().as_bytes())?;
    Ok(stdout.flush()?)
}

/// Prints one JSON value on a line.
pub fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// Tells the user something on standard error.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable_lines(&message.to_string()));
}

pub fn warn(message: impl Display) {
    note(format_args!("warning: {message}"));
}

/// Keeps the line breaks, and nothing else that could steer a terminal.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// A progress bar on standard error, hidden off a terminal.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta:>4} {wide_msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is well formed"))
}

/// Writes a whole file or nothing, with errors that name it.
pub fn save(path: &Path, contents: impl AsRef<[u8]>, existing: Existing) -> anyhow::Result<()> {
    write_atomically(path, contents.as_ref(), existing).map_err(|error| write_failure(path, error))
}

/// A file to [`save`] later, checked now, so that long work is not begun in vain.
pub struct Target<'a> {
    path: &'a Path,
    existing: Existing,
}

impl Target<'_> {
    pub fn new(path: &Path, force: bool) -> anyhow::Result<Target<'_>> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let obstacle = if path.is_dir() {
            io::ErrorKind::IsADirectory
        } else if !force && path.exists() {
            io::ErrorKind::AlreadyExists
        } else if folder.is_some_and(|folder| !folder.is_dir()) {
            io::ErrorKind::NotFound
        } else {
            return Ok(Target { path, existing: if force { Existing::Replace } else { Existing::Keep } });
        };
        Err(write_failure(path, obstacle.into()))
    }

    pub fn save(&self, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
        save(self.path, contents, self.existing)
    }
}

fn write_failure(path: &Path, error: io::Error) -> anyhow::Error {
    use io::ErrorKind::{AlreadyExists, IsADirectory, NotADirectory, NotFound, PermissionDenied};
    let file = path.display();
    match error.kind() {
        AlreadyExists => bad_input(format!("{file} exists: add --force to replace it")),
        NotFound | NotADirectory => bad_input(format!("cannot write {file}: its folder does not exist")),
        IsADirectory => bad_input(format!("cannot write {file}: it is a folder")),
        PermissionDenied => bad_input(format!("cannot write {file}: {}", error.kind())),
        _ => anyhow::Error::new(error).context(format!("cannot write {file}")),
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: impl Into<i128>) -> String {
    let number: i128 = number.into();
    let sign = if number < 0 { "-" } else { "" };
    format!("{sign}{}", indicatif::HumanCount(number.unsigned_abs() as u64))
}
