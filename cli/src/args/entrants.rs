//! The players of a match, among which a folder stands for its evaluator files.

use std::fs;
use std::path::{Path, PathBuf};

use wuzi_api::Skipped;
use wuzi_evaluators::Registry;
use wuzi_lab::arena::{Conditions, Entrant};
use wuzi_search::Player;
use wuzi_support::Word;

use crate::failure::bad_input;

/// A broken file of a folder is skipped. One that is named by itself is an error.
pub fn entrants(
    words: &[String],
    registry: &Registry,
    game: &Conditions,
) -> anyhow::Result<(Vec<Entrant>, Vec<Skipped>)> {
    let (mut entrants, mut skipped) = (Vec::new(), Vec::new());
    for word in words {
        // A name means the same in any folder.
        let is_a_name = registry.summary(word).is_some() || word.parse::<wuzi_search::Level>().is_ok();
        if is_a_name || !Path::new(word).is_dir() {
            entrants.push(word.parse::<Entrant>()?.load_weights()?);
            continue;
        }
        for path in evaluator_files(word)? {
            let file = path.to_string_lossy().into_owned();
            match entrant(&file, registry, game) {
                Ok(entrant) => entrants.push(entrant),
                Err(error) => skipped
                    .push(Skipped { reason: error.replacen(&format!("weights: {file}: "), "", 1), file }),
            }
        }
    }
    Ok((entrants, skipped))
}

fn entrant(file: &str, registry: &Registry, game: &Conditions) -> Result<Entrant, String> {
    if !Word::is_evaluator_file(file) {
        return Err("its name should end in .toml or .py".into());
    }
    let player = Player::from(Word::of_file(file));
    let entrant = Entrant::from(player.clone()).with_name(&player.label()).load_weights();
    entrant.map_err(|error| error.to_string()).and_then(|it| it.try_out(registry, game).map(|()| it))
}

/// Also those that an editor gave a second ending, so that nobody is left out in silence.
fn evaluator_files(folder: &str) -> anyhow::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        paths.map_err(|error| bad_input(format!("cannot read {folder}: {error}")))?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        !name.starts_with('.')
            && (Word::is_evaluator_file(&name) || name.contains(".toml.") || name.contains(".py."))
    });
    paths.sort();
    if paths.is_empty() {
        Err(bad_input(format!("{folder} holds no .toml, .py or .weights file")))
    } else {
        Ok(paths)
    }
}
