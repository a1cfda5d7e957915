//! The one guard that every file goes through before a command writes it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;
use wuzi_api::draw::svg;
use wuzi_board::record::Format;
use wuzi_board::text::Encoding;
use wuzi_lab::files::{Existing, rescue, try_writing, write_atomically};

use crate::failure::bad_input;

/// A picture under one of these names would open in no viewer.
const OTHER_PICTURES: [&str; 12] =
    ["avif", "bmp", "eps", "gif", "heic", "jpeg", "jpg", "pdf", "png", "tif", "tiff", "webp"];

/// More than the largest picture.
const MOST_BYTES_JUDGED: u64 = 64 << 20;

/// Checks a command's outputs before its work begins. None may be an input, or another output.
pub struct OutputGuard {
    force: bool,
    /// The files that are spoken for, and as what.
    taken: Vec<(PathBuf, &'static str)>,
}

impl OutputGuard {
    pub fn new(force: bool) -> OutputGuard {
        OutputGuard { force, taken: Vec::new() }
    }

    /// Names files that the command reads. `-` is whatever standard input comes from.
    pub fn reading(mut self, inputs: impl IntoIterator<Item: AsRef<Path>>) -> OutputGuard {
        self.taken.extend(inputs.into_iter().map(|path| (path.as_ref().into(), "is read")));
        self
    }

    /// A file that replaces another only with `--force`.
    pub fn file(&mut self, path: &Path) -> anyhow::Result<Target> {
        self.admit(path, false, "exists: add --force to replace it")
    }

    /// The same for games, which a name of another format would belie.
    pub fn sgf(&mut self, path: &Path) -> anyhow::Result<Target> {
        let format = path.extension().and_then(|ending| Format::from_extension(ending.to_str()?));
        if format.is_some_and(|format| format != Format::Sgf) {
            return Err(bad_input(format!(
                "{}: this is written as SGF, so end the name in .sgf",
                path.display()
            )));
        }
        self.file(path)
    }

    /// An SVG file, which may replace one that is still as wuzi drew it.
    pub fn picture(&mut self, path: &Path) -> anyhow::Result<Target> {
        let ending = path.extension().unwrap_or_default();
        if OTHER_PICTURES.iter().any(|other| ending.eq_ignore_ascii_case(other)) {
            return Err(bad_input(format!("pictures are drawn as SVG, so end {} in .svg", path.display())));
        }
        let is_ours = holds_nothing_but(path, svg::is_as_drawn);
        self.admit(path, is_ours, "is no picture as wuzi drew it: add --force to replace it")
    }

    /// A log, which may grow from an earlier one.
    pub fn log(&mut self, path: &Path) -> anyhow::Result<()> {
        let is_log = |start: &str| start.split(' ').nth(1) == Some("game");
        self.admit(path, holds_nothing_but(path, is_log), "is no log: add --force to append to it").map(drop)
    }

    /// A file that its writer goes on from, and so judges by itself.
    pub fn resumed(&mut self, path: &Path) -> anyhow::Result<()> {
        self.admit(path, true, "").map(drop)
    }

    fn admit(&mut self, path: &Path, is_expendable: bool, objection: &str) -> anyhow::Result<Target> {
        let (name, may_replace) = (path.display(), self.force || is_expendable);
        if let Some((_, role)) = self.taken.iter().find(|(other, _)| is_same_file(path, other)) {
            return Err(bad_input(format!("{name} {role} by this command: choose another file to write")));
        } else if path.is_dir() {
            return Err(write_failure(path, io::ErrorKind::IsADirectory.into()));
        } else if !folder_of(path).is_dir() {
            return Err(write_failure(path, io::ErrorKind::NotFound.into()));
        } else if path.exists() && !may_replace {
            return Err(bad_input(format!("{name} {objection}")));
        }
        try_writing(path).map_err(|error| bad_input(format!("cannot write {name}: {}", error.kind())))?;
        self.taken.push((path.into(), "is written twice"));
        // What appears there during the work was not looked at.
        let existing = if self.force || path.exists() { Existing::Replace } else { Existing::Keep };
        Ok(Target { path: path.into(), existing })
    }
}

/// A file that has passed the [`OutputGuard`].
pub struct Target {
    path: PathBuf,
    existing: Existing,
}

impl Target {
    /// The work is done by now, so what cannot be saved here is saved elsewhere, and the error says where.
    pub fn save(&self, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
        let Err(error) = save(&self.path, &contents, self.existing) else { return Ok(()) };
        match rescue(&self.path, contents.as_ref()) {
            Ok(place) => anyhow::bail!("{error:#}. It is saved as {} instead", place.display()),
            Err(_) => anyhow::bail!("{error:#}"),
        }
    }
}

/// Writes a whole file or nothing, with errors that name it.
pub fn save(path: &Path, contents: impl AsRef<[u8]>, existing: Existing) -> anyhow::Result<()> {
    write_atomically(path, contents.as_ref(), existing).map_err(|error| write_failure(path, error))
}

/// Whether it is a device, an empty file, or a file of this kind.
fn holds_nothing_but(path: &Path, is_of_kind: impl Fn(&str) -> bool) -> bool {
    let mut start = Vec::new();
    let read = |file: File| file.take(MOST_BYTES_JUDGED).read_to_end(&mut start);
    !path.is_file()
        || File::open(path)
            .and_then(read)
            .is_ok_and(|length| length == 0 || is_of_kind(&Encoding::UTF_8.decode(&start)))
}

pub fn is_same_file(output: &Path, other: &Path) -> bool {
    if !output.exists() {
        let place = |path: &Path| Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
        return place(output).is_some() && place(output) == place(other);
    }
    // To open a pipe would be to wait for it.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let other = if other == "-" { Handle::stdin().ok() } else { handle(other) };
    other.is_some() && handle(output) == other
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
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
