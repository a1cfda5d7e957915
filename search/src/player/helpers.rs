//! The files beside a Python evaluator that decide its play: the modules that it imports, and the data that it names.
//!
//! They are found by reading, since a stranger's code runs only in a process of its own.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Endings of the files that tables and models are kept in.
const DATA: &str = "bin csv dat h5 ini joblib json keras npy npz onnx pickle pkl pt pth safetensors toml tsv txt weights yaml yml";
/// A file that is named beside one of these is the script's output.
const WRITE_MODES: [&str; 6] = ["w", "wb", "w+", "a", "ab", "a+"];

/// A line for each such file, with its name and its checksum. None if the script stands alone.
pub(crate) fn checksums(script: &Path, source: &[u8]) -> Option<String> {
    let folder = script.parent()?;
    let (mut found, mut waiting) = (BTreeMap::new(), named_in(source, vec![folder.into()]));
    while let Some(path) = waiting.pop() {
        if path == script || found.contains_key(&path) {
            continue;
        }
        let Ok(bytes) = fs::read(&path) else { continue };
        if path.extension().is_some_and(|ending| ending == "py") {
            waiting.extend(named_in(&bytes, vec![folder.into(), path.with_file_name("")]));
        }
        found.insert(path, crc32fast::hash(&bytes));
    }
    let line = |(path, sum): (&PathBuf, &u32)| {
        format!("{} {sum:08x}\n", path.file_name().unwrap_or_default().display())
    };
    Some(String::from_iter(found.iter().map(line))).filter(|lines| !lines.is_empty())
}

/// The files that a source imports or names, in these folders or in one that it quotes.
fn named_in(source: &[u8], mut folders: Vec<PathBuf>) -> Vec<PathBuf> {
    let text = wuzi_board::text::decode(source).replace("\\\n", " ");
    let lines = || text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let is_name = |name: &&str| name.starts_with(char::is_alphanumeric) && !name.contains("..");
    let quoted_folders = lines().flat_map(quoted).filter(is_name).map(|name| folders[0].join(name));
    folders.extend(Vec::from_iter(quoted_folders.filter(|path| path.is_dir())));

    let (mut files, mut is_in_brackets) = (Vec::new(), false);
    for line in lines() {
        let code = line.split('#').next().unwrap_or_default();
        let is_import = |word| ["import", "import_module", "__import__"].contains(&word);
        let imports = is_in_brackets || code.split(|c: char| !is_in_name(c)).any(is_import);
        is_in_brackets = imports && (is_in_brackets || code.contains('(')) && !code.contains(')');
        for dotted in code.split(|c| !is_in_name(c) && c != '.').filter(|_| imports) {
            let parts = || dotted.split('.').filter(|part| !part.is_empty());
            for mut module in folders.clone() {
                for part in parts() {
                    module.push(part);
                    files.extend([module.with_extension("py"), module.join("__init__.py")]);
                }
                // What follows on the line may be a module of this package.
                if module.is_dir() && !folders.contains(&module) {
                    folders.push(module);
                }
            }
        }
        if !quoted(line).any(|word| WRITE_MODES.contains(&word)) {
            let is_data = |name: &&str| {
                name.rsplit_once('.').is_some_and(|(_, ending)| DATA.split(' ').any(|it| it == ending))
            };
            for name in quoted(line).filter(is_data) {
                files.extend(folders.iter().map(|folder| folder.join(name.trim_start_matches('/'))));
                files.push(name.into());
            }
        }
    }
    files.retain(|path| path.is_file());
    files
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn quoted(line: &str) -> impl Iterator<Item = &str> {
    line.split(['"', '\'']).skip(1).step_by(2)
}
