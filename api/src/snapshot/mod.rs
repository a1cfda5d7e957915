//! What evaluators say of the user's positions, held against what they said before.

mod blame;
mod file;
mod report;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use blame::Blame;
use file::{HEADER, Section, Stored};
pub use report::Differences;
use wuzi_board::text::excerpt;
use wuzi_board::{Board, Rule};
use wuzi_evaluators::conformance::Digest;
use wuzi_evaluators::{AnyEvaluator, Evaluator};
use wuzi_search::{Player, Registry};

use crate::positions::{Listed, written};
use crate::{Compare, Error, PositionList, Result};

/// Asks for each evaluator's snapshot, and for how it differs from the stored one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Snapshot {
    /// The positions.
    pub positions: PositionList,
    /// The evaluators, with their options and weights.
    pub players: Vec<Player>,
    /// The stored texts, by the [`file_name`](Snapshot::file_name)s of their evaluators.
    pub stored: HashMap<String, String>,
}

impl Snapshot {
    /// With nothing stored. With no evaluators, it takes the classics.
    pub fn new(positions: PositionList, mut players: Vec<Player>) -> Snapshot {
        if players.is_empty() {
            players.extend(Compare::CLASSICS.map(|name| Player::default().with_evaluator(name)));
        }
        Snapshot { positions, players, stored: HashMap::new() }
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
        for player in &self.players {
            let name = Snapshot::file_name(player);
            if differences.files.iter().any(|(other, _)| *other == name) {
                return Err(Error::refused(format_args!(
                    "two evaluators would share {name}: give each a file of its own name"
                )));
            }
            let stored = self.stored.get(&name).map(|text| Stored::read(&name, text)).transpose()?;
            let text = self.record(registry, player, &stored.unwrap_or_default(), &mut differences)?;
            differences.files.push((name, text));
        }
        differences.sort();
        Ok(differences)
    }

    /// One evaluator's file. A board is large, so only one is held at a time.
    fn record(
        &self,
        registry: &Registry,
        player: &Player,
        stored: &Stored,
        differences: &mut Differences,
    ) -> Result<String> {
        let (label, ready) = (player.label(), registry.resolve(player)?);
        let (player, mut present) = (ready.spec(), Evaluators::new(registry, ready.spec().clone()));
        let mut former = Some(stored.weights.as_bytes())
            .filter(|weights| !weights.is_empty())
            .map(|weights| Evaluators::new(registry, player.clone().with_weights(weights)));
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
            let evaluator = present.on(&board)?;
            let digest = Digest::of(evaluator, &board).to_string();
            let new = Section { title: &title, moves: &moves, digest: digest.trim_end() };
            differences.add(&label, unmatched.remove(new.title), new, |was, is| {
                if was.best() == is.best() {
                    return Blame::for_score(was, is);
                }
                let former = former.as_mut().and_then(|it| it.on(&board).ok());
                Blame::for_move(&board, (was, former), (is, evaluator))
            });
            text += &new.text();
        }
        differences.leave_over(&label, stored.sections.iter().filter(|it| unmatched.contains_key(it.title)));
        Ok(text)
    }
}

/// A player's evaluator for each rule and size.
struct Evaluators<'a> {
    registry: &'a Registry,
    player: Player,
    made: HashMap<(Rule, usize), AnyEvaluator>,
}

impl<'a> Evaluators<'a> {
    fn new(registry: &'a Registry, player: Player) -> Self {
        Evaluators { registry, player, made: HashMap::new() }
    }

    fn on(&mut self, board: &Board) -> Result<&mut AnyEvaluator> {
        let evaluator = match self.made.entry((board.rule(), board.size())) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(place) => place.insert(self.player.evaluator_for(self.registry, board)?),
        };
        evaluator.reset(board);
        Ok(evaluator)
    }
}
