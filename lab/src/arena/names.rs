//! A different name for each player of a match.

use std::path::{Component, Path};

use wuzi_board::text::printable;

use super::Entrant;

/// The players' names, with a number on each that comes again. A yardstick keeps its own.
pub(super) fn numbered(entrants: &[Entrant], wanted: impl Fn(&Entrant) -> String) -> Vec<String> {
    let mut order = Vec::from_iter(0..entrants.len());
    order.sort_by_key(|&index| !entrants[index].is_yardstick);
    let mut names = vec![String::new(); entrants.len()];
    for index in order {
        let name = wanted(&entrants[index]);
        let numbered = (2..).map(|number| format!("{name}#{number}"));
        names[index] =
            std::iter::once(name.clone()).chain(numbered).find(|it| !names.contains(it)).unwrap_or_default();
    }
    names
}

/// Files of one name go by their folders: `anna`, or `anna/mine` if that alone would not tell.
pub(super) fn by_folder(entrant: &Entrant, entrants: &[Entrant]) -> String {
    let Some(own) = folder_of(entrant) else { return entrant.name.clone() };
    let namesakes =
        Vec::from_iter(entrants.iter().filter(|it| it.name == entrant.name).filter_map(folder_of));
    let shared = own.ancestors().find(|it| namesakes.iter().all(|folder| folder.starts_with(it)));
    let parts = shared.and_then(|it| own.strip_prefix(it).ok()).unwrap_or(own).components();
    let parts =
        parts.filter(|part| matches!(part, Component::Normal(_))).map(|it| it.as_os_str().to_string_lossy());
    let folder = printable(Vec::from_iter(parts).join("/").trim());
    let is_alone = entrants.iter().filter(|it| folder_of(it) == Some(own) || it.name == folder).count() == 1;
    match folder {
        folder if folder.is_empty() => entrant.name.clone(),
        folder if is_alone => folder,
        folder => format!("{folder}/{}", entrant.name),
    }
}

/// Where its file lies, if it goes by that file's name.
fn folder_of(entrant: &Entrant) -> Option<&Path> {
    let is_unnamed = entrant.name == entrant.player()?.label().trim();
    Path::new(entrant.file()?).parent().filter(|_| is_unnamed)
}

#[cfg(test)]
mod tests {
    use crate::arena::Match;

    #[test]
    fn files_of_one_name_go_by_their_folders() {
        for (files, names) in [
            ("c/ann/m.toml c/bo/m.toml c/m.toml c/eve/e.toml", "ann bo m e"),
            ("a/m.toml a/n.toml b/m.py", "a/m n b"),
            ("c/a/v1/m.toml c/b/v1/m.toml", "a/v1 b/v1"),
            ("c/ann.toml c/ann/m.toml c/bo/m.toml", "ann ann/m bo"),
            ("c/m.toml c/m.py a/x.toml,name=z b/x.toml,name=z", "m m#2 z z#2"),
        ] {
            let plan = Match::new(files.split(' ').map(|file| file.parse().unwrap()));
            assert_eq!(Vec::from_iter(plan.names()).join(" "), names);
        }
    }
}
