//! The players of a match, among which a folder stands for its evaluator files.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};
use wuzi_api::Skipped;
use wuzi_lab::arena::{Conditions, Entrant};
use wuzi_search::{Player, Registry};

use crate::failure::bad_input;

/// Each file of a folder, at any depth, either plays or is skipped. A broken one that is named by itself is an error.
pub fn entrants<'a>(
    words: impl Iterator<Item = &'a String>,
    registry: &Registry,
    game: &Conditions,
) -> anyhow::Result<(Vec<Entrant>, Vec<Skipped>)> {
    let (mut entrants, mut skipped) = (Vec::new(), Vec::new());
    for word in words {
        // A name means the same in any folder.
        let is_a_name = registry.summary(word).is_some() || word.parse::<wuzi_search::Level>().is_ok();
        if is_a_name || !Path::new(word).is_dir() {
            entrants.push(word.parse::<Entrant>()?);
            continue;
        }
        if is_empty(Path::new(word)) {
            return Err(bad_input(format!("{word} holds no .toml, .py or .weights file")));
        }
        for entry in WalkDir::new(word).follow_links(true).sort_by_file_name() {
            let (path, tried) = match &entry {
                Ok(entry) if entry.file_type().is_dir() && !is_empty(entry.path()) => continue,
                Ok(entry) => (entry.path(), entrant(entry, registry, game)),
                Err(error) => {
                    let cause = error
                        .io_error()
                        .map_or("it links to a folder that holds it".into(), |it| it.to_string());
                    (error.path().unwrap_or(Path::new(word)), Err(cause))
                }
            };
            match tried {
                Ok(entrant) => entrants.push(entrant),
                Err(reason) => skipped.push(Skipped { file: path.to_string_lossy().into(), reason }),
            }
        }
    }
    Ok((entrants, skipped))
}

fn is_empty(folder: &Path) -> bool {
    folder.read_dir().is_ok_and(|mut entries| entries.next().is_none())
}

fn entrant(entry: &DirEntry, registry: &Registry, game: &Conditions) -> Result<Entrant, String> {
    // Editors and tools keep their copies in hidden places, and none of those is a submission.
    let is_hidden = (entry.path().iter().rev().take(entry.depth()))
        .any(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX");
    let file = match entry.path().to_str() {
        _ if is_hidden => Err("it is hidden"),
        _ if entry.file_type().is_dir() => Err("the folder is empty"),
        _ if !entry.file_type().is_file() => Err("it is not an ordinary file"),
        Some(file) if Player::is_evaluator_file(file) => Ok(file),
        Some(_) => Err("its name should end in .toml, .py or .weights"),
        None => Err("its name is not valid Unicode: rename it"),
    }?;
    let entrant = Entrant::of_file(file);
    entrant.try_out(registry, game).map_err(|error| error.replacen(&format!("weights: {file}: "), "", 1))?;
    Ok(entrant)
}
