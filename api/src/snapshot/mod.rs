//! What evaluators or searches say of the user's positions, held against what they said before.

mod blame;
mod file;
mod report;
mod subject;

use std::collections::{HashMap, HashSet};

use blame::Blame;
use file::{HEADER, Section, Stored};
pub use report::Differences;
use subject::Subject;
use wuzi_board::text::excerpt;
use wuzi_search::{Player, Registry};

use crate::positions::{Listed, written};
use crate::{Compare, Error, PositionList, Result};

/// Asks for each evaluator's snapshot, and for how it differs from the stored one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Snapshot {
    /// The positions.
    pub positions: PositionList,
    /// Evaluators, with their options and weights; or whole players, whose search is what is recorded.
    pub players: Vec<Player>,
    /// The stored texts, by the [`file_name`](Snapshot::file_name)s of their evaluators.
    pub stored: HashMap<String, String>,
    /// If there are any, only these positions are renewed in the answer's files. Each is a name or its moves.
    pub only: Vec<String>,
}

impl Snapshot {
    /// With nothing stored. With no evaluators, it takes the classics.
    pub fn new(positions: PositionList, mut players: Vec<Player>) -> Snapshot {
        if players.is_empty() {
            players.extend(Compare::CLASSICS.map(|name| Player::default().with_evaluator(name)));
        }
        Snapshot { positions, players, stored: HashMap::new(), only: Vec::new() }
    }

    /// Where an evaluator's snapshot is kept. It leaves out `weights=FILE`, so that other weights can be held against it.
    pub fn file_name(player: &Player) -> String {
        let is_safe = |c: char| c.is_alphanumeric() || "-_".contains(c);
        player.clone().without_option("weights").label().to_lowercase().replace(|c| !is_safe(c), "-") + ".txt"
    }

    /// Whether a file's text is a snapshot, of any version.
    pub fn is_one(text: &str) -> bool {
        text.starts_with(HEADER)
    }

    /// Answers at once.
    pub fn ask(self, registry: &Registry) -> Result<Differences> {
        let mut differences = Differences::default();
        let accepted = self.accepted()?;
        for player in &self.players {
            let name = Snapshot::file_name(player);
            if differences.files.iter().any(|(other, _)| *other == name) {
                return Err(Error::refused(format_args!(
                    "two evaluators would share {name}: give each a file of its own name"
                )));
            }
            let stored = self.stored.get(&name).map(|text| Stored::read(&name, text)).transpose()?;
            let accepts = |title: &str| accepted.is_empty() || accepted.contains(title);
            let text =
                self.record(registry, player, &stored.unwrap_or_default(), &accepts, &mut differences)?;
            differences.files.push((name, text));
        }
        differences.sort();
        Ok(differences)
    }

    /// The titles that `only` names.
    fn accepted(&self) -> Result<HashSet<String>> {
        let mut accepted = HashSet::new();
        let listed = self.positions.positions()?.filter(|_| !self.only.is_empty());
        let mut known = Vec::from_iter(listed.map(|it| (written(&it.board), it.name)));
        // What is left over can be accepted too, and so dropped.
        for stored in self.stored.iter().filter_map(|(name, text)| Stored::read(name, text).ok()) {
            known.extend(stored.sections.iter().map(|it| (it.moves.into(), Some(it.title.into()))));
        }
        let plain = |text: &str| text.to_lowercase().replace(char::is_whitespace, "");
        for wanted in &self.only {
            let is_it = |it: &&(String, Option<String>)| {
                it.1.iter().chain([&it.0]).any(|it| plain(it) == plain(wanted))
            };
            let titles =
                Vec::from_iter(known.iter().filter(is_it).map(|it| it.1.as_ref().unwrap_or(&it.0).clone()));
            if titles.is_empty() {
                let (source, wanted) = (&self.positions.source, excerpt(wanted));
                return Err(Error::refused(format_args!(
                    "{source} has no position '{wanted}': give its name, or its moves"
                )));
            }
            accepted.extend(titles);
        }
        Ok(accepted)
    }

    /// One player's file. A board is large, so only one is held at a time.
    fn record(
        &self,
        registry: &Registry,
        player: &Player,
        stored: &Stored,
        accepts: &dyn Fn(&str) -> bool,
        differences: &mut Differences,
    ) -> Result<String> {
        let (label, ready) = (player.label(), registry.resolve(player)?);
        let (searches, player) = (player.is_a_search(), ready.spec());
        let mut present = Subject::new(ready.clone(), searches);
        let mut former = Some(stored.weights.as_bytes())
            .filter(|weights| !weights.is_empty())
            .and_then(|weights| registry.resolve(&player.clone().with_weights(weights)).ok())
            .map(|former| Subject::new(former, false));
        let mut unmatched: HashMap<&str, Section> =
            stored.sections.iter().map(|it| (it.title, *it)).collect();
        let (mut text, mut titles) = (String::new(), HashMap::new());
        for Listed { line, name, board, .. } in self.positions.positions()? {
            let moves = written(&board);
            let title = name.unwrap_or_else(|| moves.clone());
            match titles.insert(title.clone(), (line, moves.clone())) {
                None => {}
                Some((_, same)) if same == moves => continue,
                Some((first, _)) => {
                    let cause = format!("{first} has the name '{}' already", excerpt(&title));
                    return Err(self.positions.refuse(line, cause));
                }
            }
            if text.is_empty() {
                let weights = ready.weights_file(&board, &mut player.options().clone())?;
                text = file::header(&weights.unwrap_or_default());
            }
            let digest = present.digest(&board).map_err(|error| match error {
                Error::Search(cause) => self.positions.refuse(line, cause),
                error => error,
            })?;
            let (digest, old) = (digest.to_string(), unmatched.remove(&title[..]));
            let new = Section { title: &title, moves: &moves, digest: digest.trim_end() };
            differences.add(&label, old, new, |was, is| {
                if searches || was.best() == is.best() {
                    return Blame::for_score(was, is);
                }
                let former = former.as_mut().and_then(|it| it.evaluator(&board).ok());
                Blame::for_move(&board, (was, former), (is, present.evaluator(&board).ok()?))
            });
            text.extend(if accepts(&title) { Some(new) } else { old }.map(|it| it.text()));
        }
        let left_over = stored.sections.iter().filter(|it| unmatched.contains_key(it.title));
        text.extend(left_over.clone().filter(|it| !accepts(it.title)).map(Section::text));
        differences.leave_over(&label, left_over);
        Ok(text)
    }
}
