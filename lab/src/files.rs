//! Writing files so that a crash loses nothing.

use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Leave it, and fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
    /// Put the new one in its place.
    Replace,
}

/// Writes a whole file or nothing: a reader sees the old contents or the new, never a part.
pub fn write_atomically(path: &Path, contents: &[u8], existing: Existing) -> io::Result<()> {
    let old = path.metadata().ok().filter(|_| existing == Existing::Replace);
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // Renaming over a device or a pipe would destroy it.
        return std::fs::write(path, contents);
    }
    let (path, mut draft) = draft_beside(path)?;
    draft.write_all(contents)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    match existing {
        Existing::Keep => draft.persist_noclobber(path)?,
        Existing::Replace => draft.persist(path)?,
    };
    Ok(())
}

/// Fails as [`write_atomically`] would for want of a folder, of the right to write or of room, and changes nothing.
pub fn try_writing(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(device) if !device.is_file() => Ok(()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => draft_beside(path)?.1.write_all(b"\n"),
    }
}

/// Writes what could not be saved to the system's folder for temporary files, and says where.
pub fn rescue(path: &Path, contents: &[u8]) -> io::Result<PathBuf> {
    let ending = path.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    let mut file = tempfile::Builder::new().prefix("wuzi-").suffix(&ending).tempfile()?;
    file.write_all(contents)?;
    Ok(file.keep()?.1)
}

/// The file to replace, which may be behind a link, and a new one in its folder.
fn draft_beside(path: &Path) -> io::Result<(PathBuf, NamedTempFile)> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    Ok((path, draft))
}

/// The sole right to write a file, among runs that ask for it. It ends when dropped, or with its process.
///
/// The lock is on a hidden neighbour, since the file itself is replaced whenever it is written.
pub(crate) struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    /// None if another run has it.
    pub(crate) fn on(file: &Path) -> io::Result<Option<Claim>> {
        let path = file.with_file_name(format!(".{}.lock", file.file_name().unwrap_or_default().display()));
        let lock = File::create(&path)?;
        // Some network file systems have no locks, which is no reason not to work.
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then(|| Claim { path, _lock: lock }))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.path);
    }
}
