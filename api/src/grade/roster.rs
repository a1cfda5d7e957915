//! Who handed in what, from the paths of a folder or a zip as Moodle, Canvas and Gradescope export them.

use std::collections::BTreeMap;

use wuzi_board::text::{decode, excerpt, printable};
use yaml_rust2::YamlLoader;

use super::{Assignment, Kind};
use crate::draw::words;
use crate::exercises::Sheet;

const MOODLE_MARK: &str = "_assignsubmission_";
const GRADESCOPE_FOLDER: &str = "submission_";
const GRADESCOPE_NAMES: &str = "submission_metadata.yml";

/// A file or an empty folder of an export.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its folders and its name. That of an empty folder ends in an empty name.
    pub path: Vec<String>,
    /// Or why it could not be read.
    pub contents: Result<Vec<u8>, String>,
}

/// All that one student handed in.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    pub(super) name: String,
    /// The platform's number for them, if it gives one.
    pub(super) id: String,
    pub(super) is_late: bool,
    /// By their own names, oldest first.
    pub(super) files: Vec<(String, Result<Vec<u8>, String>)>,
}

/// What a path says.
struct Owner {
    name: String,
    id: String,
    is_late: bool,
    /// Canvas numbers its uploads.
    upload: u64,
    file: Vec<String>,
}

/// Every entry belongs to somebody, but for what operating systems leave beside the submissions.
pub fn roster(mut entries: Vec<Entry>) -> Vec<Submission> {
    entries.retain(|entry| !is_litter(&entry.path[0]) || entry.contents.is_err());
    while is_wrapped(&entries) {
        entries.iter_mut().for_each(|entry| _ = entry.path.remove(0));
        entries.retain(|entry| !is_litter(&entry.path[0]));
    }
    let names = entries.extract_if(.., |entry| entry.path == [GRADESCOPE_NAMES]).last();
    let mut submitters = names.and_then(|entry| submitters(&entry.contents.ok()?)).unwrap_or_default();

    let mut owned = Vec::from_iter(entries.into_iter().map(|entry| (Owner::of(&entry.path), entry.contents)));
    owned.sort_by(|a, b| (a.0.upload, &a.0.file).cmp(&(b.0.upload, &b.0.file)));
    let mut all: BTreeMap<(String, String), Submission> = BTreeMap::new();
    all.extend(submitters.keys().map(|folder| ((folder.clone(), String::new()), Submission::default())));
    for (Owner { name, id, is_late, file, .. }, contents) in owned {
        let submission = all.entry((name, id)).or_default();
        submission.is_late |= is_late;
        submission.files.extend((!file.iter().any(|it| is_litter(it))).then(|| (file.join("/"), contents)));
    }
    // Each member of a group gets a row.
    let named = |((name, id), submission): ((String, String), Submission)| {
        let people = submitters.remove(&name).filter(|it| !it.is_empty()).unwrap_or(vec![(name, id)]);
        people.into_iter().map(move |(name, id)| Submission {
            name: printable(&name),
            id: printable(&id),
            ..submission.clone()
        })
    };
    let mut all = Vec::from_iter(all.into_iter().flat_map(named));
    all.sort_by_cached_key(|it| (it.name.to_lowercase(), it.id.clone()));
    all
}

fn is_litter(name: &str) -> bool {
    name.is_empty()
        || name.starts_with('.')
        || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Whether one folder holds all, and is not one student's.
fn is_wrapped(entries: &[Entry]) -> bool {
    let Some(folder) = entries.first().map(|entry| &entry.path[0]) else { return false };
    let is_a_student = folder.contains(MOODLE_MARK) || folder.starts_with(GRADESCOPE_FOLDER);
    let holds_one_file = matches!(entries, [only] if only.path.len() == 2);
    !is_a_student
        && !holds_one_file
        && entries.iter().all(|entry| entry.path.len() > 1 && entry.path[0] == *folder)
}

/// Each of Gradescope's folders, with the names and numbers of those who handed it in.
fn submitters(file: &[u8]) -> Option<BTreeMap<String, Vec<(String, String)>>> {
    let document = YamlLoader::load_from_str(&decode(file)).ok()?.pop()?;
    let text = |value: &yaml_rust2::Yaml| {
        value.as_str().map(String::from).or(value.as_i64().map(|it| it.to_string()))
    };
    let person = |it: &yaml_rust2::Yaml| Some((text(&it[":name"])?, text(&it[":sid"]).unwrap_or_default()));
    let people =
        |it: &yaml_rust2::Yaml| it[":submitters"].as_vec().into_iter().flatten().filter_map(person).collect();
    document.as_hash()?.iter().map(|(folder, about)| Some((text(folder)?, people(about)))).collect()
}

impl Owner {
    fn of(path: &[String]) -> Owner {
        let (first, rest) = (&path[0], &path[1..]);
        let owner = |name: &str, id: &str, file| Owner {
            name: name.trim().into(),
            id: id.into(),
            is_late: false,
            upload: 0,
            file,
        };
        // "Ada Lovelace_7700_assignsubmission_file", and then a folder or the file's own name.
        if let Some((who, after)) = first.split_once(MOODLE_MARK) {
            let (name, id) = who.rsplit_once('_').unwrap_or((who, ""));
            let own_name = after.split_once('_').map_or(after, |it| it.1);
            return owner(name, id, if rest.is_empty() { vec![own_name.into()] } else { rest.into() });
        } else if !rest.is_empty() {
            return owner(first, "", rest.into());
        }
        // "lovelaceada_LATE_123_456_table-1.toml": her number, the upload's, and a count of those that had this name.
        let words = Vec::from_iter(first.split('_'));
        let Some(at) = (1..words.len().saturating_sub(2))
            .find(|&at| words[at..at + 2].iter().all(|it| it.parse::<u64>().is_ok()))
        else {
            return owner(first.rsplit_once('.').map_or(first, |it| it.0), "", path.into());
        };
        let (is_late, file) =
            (at > 1 && words[at - 1].eq_ignore_ascii_case("late"), words[at + 2..].join("_"));
        let uncounted = || {
            let (stem, ending) = file.rsplit_once('.')?;
            stem.rsplit_once('-')
                .filter(|it| it.1.parse::<u32>().is_ok())
                .map(|it| format!("{}.{ending}", it.0))
        };
        let (name, file) =
            (words[..at - usize::from(is_late)].join("_"), uncounted().unwrap_or_else(|| file.clone()));
        Owner { is_late, upload: words[at + 1].parse().unwrap_or(0), ..owner(&name, words[at], vec![file]) }
    }
}

/// What was handed in instead, if it is of any kind, and why nothing can be marked.
type Unfit = (Option<Kind>, String);

impl Submission {
    /// The kind that a file looks to be. Only running it can tell for sure.
    fn kind_of(name: &str, contents: &[u8]) -> Option<Kind> {
        let (name, text) = (name.to_lowercase(), decode(contents));
        let derives = |bases: &[&str]| {
            let mut classes = text.lines().filter_map(|line| line.strip_prefix("class ")?.split_once('('));
            classes.any(|(_, from)| bases.iter().any(|base| from.contains(base)))
        };
        match name.rsplit_once('.')?.1 {
            "toml" => Some(Kind::Table),
            "json" if Sheet::is_one(contents) => Some(Kind::Exercises),
            "py" if derives(&["Searcher"]) => Some(Kind::Search),
            "py" if derives(&["Evaluator", "Network"]) => Some(Kind::Evaluator),
            _ => None,
        }
    }

    /// The files that could be marked, of which the last is; or why there is none.
    pub(super) fn candidates(&self, assignment: &Assignment) -> Result<Vec<(usize, Kind)>, Unfit> {
        let kind = |(name, contents): &(String, Result<Vec<u8>, String>)| {
            Submission::kind_of(name, contents.as_ref().ok()?)
        };
        let kinds =
            Vec::from_iter(self.files.iter().enumerate().filter_map(|(place, it)| Some((place, kind(it)?))));
        let allowed = Vec::from_iter(kinds.iter().copied().filter(|it| assignment.kinds().contains(&it.1)));
        if !allowed.is_empty() {
            return Ok(allowed);
        }
        let wanted = Vec::from_iter(assignment.kinds().iter().map(|it| it.in_words())).join(" or ");
        let unread = self.files.iter().find_map(|(name, contents)| Some((name, contents.as_ref().err()?)));
        let reason = match (kinds.last(), unread, &self.files[..]) {
            (_, Some((name, cause)), _) => format!("{} was not read: {cause}.", excerpt(name)),
            (Some(&(place, kind)), ..) => {
                format!(
                    "{} is {}, and the assignment asks for {wanted}.",
                    excerpt(&self.files[place].0),
                    kind.in_words()
                )
            }
            (_, _, []) => "No file was handed in.".into(),
            (_, _, files) => {
                let names = words::listed(files.iter().take(5).map(|it| excerpt(&it.0)));
                format!("The assignment asks for {wanted}, and there is none in {names}.")
            }
        };
        Err((kinds.last().map(|it| it.1), reason))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn owners(paths: &[&str]) -> Vec<String> {
        let entry = |path: &&str| Entry {
            path: path.split('/').map(String::from).collect(),
            contents: Ok(Vec::new()),
        };
        let line = |it: Submission| {
            let files = words::spaced(it.files.iter().map(|file| &file.0));
            format!("{}|{}|{files}{}", it.name, it.id, if it.is_late { "|late" } else { "" })
        };
        roster(paths.iter().map(entry).collect()).into_iter().map(line).collect()
    }

    #[test]
    fn each_platform_names_its_students() {
        let moodle = [
            "Jo_Li_7_assignsubmission_file_/t.toml",
            "Jo_Li_8_assignsubmission_file_my_t.toml",
            "Jo_Li_8_assignsubmission_onlinetext/a.html",
        ];
        assert_eq!(owners(&moodle), ["Jo_Li|7|t.toml", "Jo_Li|8|a.html my_t.toml"]);
        let canvas =
            ["lijo_12_460_my_t-1.toml", "lijo_12_99_z.toml", "ng_a_LATE_3_4_t.toml", "notes_1_2.txt"];
        assert_eq!(
            owners(&canvas),
            ["lijo|12|z.toml my_t.toml", "ng_a|3|t.toml|late", "notes_1_2||notes_1_2.txt"]
        );
    }

    #[test]
    fn a_wrapper_and_litter_are_nobody_but_an_empty_folder_is_somebody() {
        let paths = [
            "__MACOSX/c/._a.toml",
            "c/.DS_Store",
            "c/a.toml",
            "c/a.pdf",
            "c/b/",
            "c/d/.t.toml",
            "c/e/x/t.toml",
        ];
        assert_eq!(owners(&paths), ["a||a.pdf a.toml", "b||", "d||", "e||x/t.toml"]);
        assert_eq!(owners(&["ada/t.toml"]), ["ada||t.toml"]);
    }
}
