//! A folder, a zip or one file, read once into memory. Nothing is unpacked to the disk.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use walkdir::WalkDir;
use wuzi_api::grade::Entry;
use wuzi_board::text::decode;
use zip::ZipArchive;

use crate::failure::bad_input;

const MAX_EXPORT_MB: u64 = 256;
const MAX_FILE_MB: u64 = 16;
const MAX_ENTRIES: usize = 20_000;

/// `own` are the paths that are the teacher's, should they lie in the folder.
pub fn read_export(path: &Path, own: &[&Path]) -> anyhow::Result<Vec<Entry>> {
    let is_zip = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    let entries = match path.metadata() {
        Err(error) => Err(error.to_string()),
        Ok(about) if is_zip && about.is_file() => read_zip(path),
        Ok(_) => read_folder(path, own),
    };
    entries.map_err(|cause| bad_input(format!("cannot read {}: {cause}", path.display())))
}

fn refuse_if_large(entries: usize, bytes: u64) -> Result<(), String> {
    match entries > MAX_ENTRIES || bytes > MAX_EXPORT_MB << 20 {
        true => Err(format!("it holds more than {MAX_EXPORT_MB} MB or {MAX_ENTRIES} files")),
        false => Ok(()),
    }
}

/// No more is read than was stated, whatever the file really holds.
fn contents(file: impl Read, stated: u64) -> Result<Vec<u8>, String> {
    if stated > MAX_FILE_MB << 20 {
        return Err(format!("it is larger than {MAX_FILE_MB} MB"));
    }
    let mut bytes = Vec::new();
    file.take(stated + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() as u64 > stated { Err("it is larger than it says".into()) } else { Ok(bytes) }
}

fn read_zip(path: &Path) -> Result<Vec<Entry>, String> {
    let mut zip =
        ZipArchive::new(File::open(path).map_err(|it| it.to_string())?).map_err(|it| it.to_string())?;
    refuse_if_large(zip.len(), 0)?;
    let mut listed = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|it| it.to_string())?;
        listed.push((decode(entry.name_raw()), entry.size(), entry.is_symlink()));
    }
    refuse_if_large(0, listed.iter().fold(0, |sum, it| it.1.saturating_add(sum)))?;
    let names = Vec::from_iter(listed.iter().map(|it| it.0.clone()));
    let is_full_folder =
        |name: &str| name.ends_with(['/', '\\']) && names.iter().any(|it| it != name && it.starts_with(name));
    let entry = |(index, (name, size, is_link)): (usize, (String, u64, bool))| {
        let leaves = name.starts_with(['/', '\\'])
            || name.split(['/', '\\']).any(|it| it == ".." || it.ends_with(':'));
        let path = Vec::from_iter(
            name.trim_start_matches(['/', '\\'])
                .split(['/', '\\'])
                .filter(|it| ![".", ".."].contains(it))
                .map(String::from),
        );
        let contents = match zip.by_index(index) {
            _ if leaves => Err("its path leaves the folder".into()),
            _ if is_link => Err("it is a link".into()),
            Ok(file) => contents(file, size),
            Err(error) => Err(error.to_string()),
        };
        (!path.is_empty()).then_some(Entry { path, contents })
    };
    Ok(listed.into_iter().enumerate().filter(|(_, it)| !is_full_folder(&it.0)).filter_map(entry).collect())
}

fn read_folder(root: &Path, own: &[&Path]) -> Result<Vec<Entry>, String> {
    let is_own = |path: &Path| own.iter().any(|own| same_file::is_same_file(own, path).unwrap_or(false));
    let names = |path: &Path| {
        let below = path.strip_prefix(root).ok().filter(|it| *it != "").or(path.file_name().map(Path::new));
        Vec::from_iter(below.into_iter().flatten().map(|name| decode(name.as_encoded_bytes())))
    };
    let (mut entries, mut bytes) = (Vec::new(), 0);
    // To open a pipe, even to compare it, would be to wait for it.
    let is_plain = |it: &walkdir::DirEntry| it.file_type().is_file() || it.file_type().is_dir();
    let walk = WalkDir::new(root).sort_by_file_name().into_iter();
    for found in walk.filter_entry(|it| it.depth() == 0 || !(is_plain(it) && is_own(it.path()))) {
        let (path, contents) = match found {
            Err(error) => (
                names(error.path().unwrap_or(root)),
                Err(error.io_error().map_or(error.to_string(), |it| it.to_string())),
            ),
            Ok(found) if found.path().is_dir() && (found.file_type().is_dir() || found.depth() == 0) => {
                if found.depth() == 0 || found.path().read_dir().map_or(true, |mut it| it.next().is_some()) {
                    continue;
                }
                ([names(found.path()), vec![String::new()]].concat(), Ok(Vec::new()))
            }
            // A link could lead to another student's file.
            Ok(found) if !found.file_type().is_file() && found.depth() > 0 => {
                (names(found.path()), Err("it is no ordinary file".into()))
            }
            Ok(found) => {
                let opened = File::open(found.path()).and_then(|file| Ok((file.metadata()?.len(), file)));
                (
                    names(found.path()),
                    opened.map_err(|it| it.to_string()).and_then(|(size, file)| contents(file, size)),
                )
            }
        };
        bytes += contents.as_ref().map_or(0, |it| it.len() as u64);
        entries.push(Entry { path, contents });
        refuse_if_large(entries.len(), bytes)?;
    }
    Ok(entries)
}
