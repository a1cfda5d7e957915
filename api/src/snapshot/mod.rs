//! What evaluators say of the user's positions, held against what they said before.

mod report;

use std::collections::HashMap;

pub use report::Differences;
use wuzi_board::text::excerpt;
use wuzi_evaluators::conformance::Glance;
use wuzi_evaluators::{Evaluator, Registry};
use wuzi_search::Player;

use crate::positions::{Listed, written};
use crate::{Compare, Error, PositionList, Result};

const HEADER: &str = "# wuzi snapshot, version ";
const VERSION: &str = "1";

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

/// One position's part of a file.
struct Section<'a> {
    /// Its name, or else its moves.
    title: &'a str,
    moves: &'a str,
    glance: &'a str,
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
        let mut word = player.word().clone();
        word.options.remove("weights");
        let is_safe = |c: char| c.is_alphanumeric() || "-_".contains(c);
        Player::from(word).label().to_lowercase().replace(|c| !is_safe(c), "-") + ".txt"
    }

    /// Whether a file's text is a snapshot, of any version.
    pub fn is_one(text: &str) -> bool {
        text.starts_with(HEADER)
    }

    /// Answers at once.
    pub fn ask(self, registry: &Registry) -> Result<Differences> {
        let (positions, mut differences) = (self.titled_positions()?, Differences::default());
        for player in &self.players {
            let name = Snapshot::file_name(player);
            if differences.files.iter().any(|(other, _)| *other == name) {
                return Err(Error::refused(format_args!(
                    "two evaluators would share {name}: give each a file of its own name"
                )));
            }
            let text = record(registry, player, &positions)?;
            let before = self.stored.get(&name).map_or(Ok(Vec::new()), |stored| sections(&name, stored))?;
            differences.add(&player.label(), &before, &sections(&name, &text)?);
            differences.files.push((name, text));
        }
        differences.sort();
        Ok(differences)
    }

    /// Each position once, with its title.
    fn titled_positions(&self) -> Result<Vec<(String, Listed)>> {
        let (mut all, mut known) = (Vec::new(), HashMap::new());
        for listed in self.positions.positions()? {
            let moves = written(&listed.board);
            let title = listed.name.clone().unwrap_or_else(|| moves.clone());
            match known.insert(title.clone(), (listed.line, moves.clone())) {
                None => all.push((title, listed)),
                Some((_, same)) if same == moves => {}
                Some((line, _)) => {
                    let cause = format!("line {line} has the name '{}' already", excerpt(&title));
                    return Err(self.positions.refuse(listed.line, cause));
                }
            }
        }
        Ok(all)
    }
}

fn record(registry: &Registry, player: &Player, positions: &[(String, Listed)]) -> Result<String> {
    let (mut text, mut evaluators) = (format!("{HEADER}{VERSION}\n"), HashMap::new());
    for (title, Listed { name, board, .. }) in positions {
        let game = (board.rule(), board.size());
        let mut evaluator =
            evaluators.remove(&game).map_or_else(|| player.evaluator_for(registry, board), Ok)?;
        evaluator.reset(board);
        let moves = name.as_ref().map(|_| format!(": {}", written(board))).unwrap_or_default();
        text += &format!("\n== {title}{moves}\n{}", Glance::of(&mut evaluator, board));
        evaluators.insert(game, evaluator);
    }
    Ok(text)
}

fn sections<'a>(file: &str, text: &'a str) -> Result<Vec<Section<'a>>> {
    let mut parts = text.split("\n== ");
    match parts.next().and_then(|header| header.strip_prefix(HEADER)).map(str::trim) {
        Some(VERSION) => {}
        Some(other) => {
            let other = excerpt(other);
            return Err(Error::refused(format_args!(
                "{file} is in version {other}, and this wuzi reads version {VERSION}"
            )));
        }
        None => {
            return Err(Error::refused(format_args!(
                "{file} is no snapshot: move it, or choose another folder"
            )));
        }
    }
    let section = |part: &'a str| {
        let (heading, glance) = part.split_once('\n').unwrap_or((part, ""));
        let (title, moves) = heading.trim().rsplit_once(": ").unwrap_or((heading.trim(), heading.trim()));
        Section { title, moves, glance: glance.trim_end() }
    };
    Ok(parts.map(section).collect())
}
