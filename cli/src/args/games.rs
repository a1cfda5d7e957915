//! Many games: files, and folders of them.

use std::path::Path;

use walkdir::WalkDir;
use wuzi_api::{Skipped, Sourced};

use super::GameArgs;
use super::source::{label, names_a_file};

#[derive(clap::Args)]
pub struct GamesArgs {
    /// Game files, folders of them, a move list, or - for standard input
    #[arg(value_name = "FILE")]
    sources: Vec<String>,
    /// Take only this player's games and moves, by the name in the files
    #[arg(long, value_name = "NAME")]
    pub name: Option<String>,
    #[command(flatten)]
    pub choice: GameArgs,
}

/// What was read.
#[derive(Default)]
pub struct Games {
    pub games: Vec<Sourced>,
    pub skipped: Vec<Skipped>,
    /// Every file that was opened.
    pub files: Vec<String>,
}

impl GamesArgs {
    pub fn is_empty(&self) -> bool {
        self.sources.is_empty()
    }

    /// Whether they name no folder, and no second file.
    pub fn is_one_file(&self) -> bool {
        self.sources.len() <= 1 && !self.sources.iter().any(|source| Path::new(source).is_dir())
    }

    pub fn reads_standard_input(&self) -> bool {
        self.sources.iter().any(|source| source == "-")
    }

    /// A bad file in a folder is skipped, and one that is named is an error.
    pub fn open(&self) -> anyhow::Result<Games> {
        let mut read = Games::default();
        for source in &self.sources {
            if !Path::new(source).is_dir() {
                self.add(source, &mut read)?;
                continue;
            }
            // Editors and tools keep their copies in hidden places.
            let is_shown = |name: &str| !name.starts_with('.') && name != "__MACOSX";
            let entries =
                WalkDir::new(source).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
            let before = read.files.len();
            for entry in entries.filter_entry(|it| is_shown(&it.file_name().to_string_lossy())) {
                let (file, added) = match entry {
                    Ok(entry) if !entry.file_type().is_file() => continue,
                    Ok(entry) => {
                        let file = entry.path().to_string_lossy().into_owned();
                        let added = self.add(&file, &mut read);
                        (file, added)
                    }
                    Err(error) => (source.clone(), Err(error.into())),
                };
                let reason = added.err().map(|error| error.to_string().replacen(&format!("{file}: "), "", 1));
                read.skipped.extend(reason.map(|reason| Skipped { file, reason }));
            }
            let is_empty = read.files.len() == before;
            read.skipped.extend(
                is_empty.then(|| Skipped { file: source.clone(), reason: "the folder holds no file".into() }),
            );
        }
        Ok(read)
    }

    fn add(&self, source: &str, read: &mut Games) -> anyhow::Result<()> {
        // The same game counts once, however often it is named.
        if !read.files.iter().any(|file| Path::new(file) == Path::new(source)) {
            read.files.extend(names_a_file(source).then(|| source.into()));
            read.games.extend(Sourced::all(label(source), self.choice.open_all(source)?));
        }
        Ok(())
    }
}
