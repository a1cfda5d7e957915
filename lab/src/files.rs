//! Writing files so that a crash loses nothing.

use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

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
    // Through a link, it is the file behind it that is replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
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
