//! All that decides how a match's games are played, in words. Saved games carry them, so the wording is fixed.

use wuzi_board::text::printable;
use wuzi_search::Player;

use super::entrant::Kind;
use super::plan::fingerprint;
use super::{Entrant, Match};

/// A larger field is listed only once in a file, which would otherwise grow with the cube of its size.
const MOST_LISTED: usize = 4;

pub(super) struct Description {
    pub(super) full: String,
    /// With a count in place of a long list of players.
    pub(super) brief: String,
    /// The fingerprint of the full one.
    pub(super) id: u64,
}

impl Description {
    pub(super) fn of(plan: &Match) -> Description {
        let (conditions, count) = (&plan.conditions, plan.entrants.len());
        let format = if plan.gauntlet && count > 2 { "gauntlet" } else { "round robin" };
        let game =
            format!("{conditions}; {} MB; {format}; {}", conditions.memory_mb, plan.openings.description());
        let full = printable(&format!(
            "{game}; {}",
            Vec::from_iter(plan.entrants.iter().map(|it| player(it, plan.minds_helpers))).join("; ")
        ));
        let id = fingerprint(full.as_bytes());
        let brief = if count > MOST_LISTED {
            printable(&format!("{game}; {count} players, match {id:016x}"))
        } else {
            full.clone()
        };
        Description { full, brief, id }
    }

    /// Whether a saved game that says this belongs to the match.
    pub(super) fn is(&self, saved: &str) -> bool {
        saved == self.brief || saved == self.full
    }

    /// Two lines that show how a saved match differs. For a large field, they leave out what the two share.
    pub(super) fn contrast(&self, saved: &str) -> String {
        let own = |text: &str, other: &str| {
            let is_shared = |part: &&str| self.brief != self.full && other.split("; ").any(|it| it == *part);
            let own = Vec::from_iter(text.split("; ").filter(|part| !is_shared(part))).join("; ");
            if own.is_empty() { "…".into() } else { own }
        };
        format!("  saved: {}\n  asked: {}", own(saved, &self.full), own(&self.full, saved))
    }
}

/// The fingerprint of the match that a saved description, full or brief, stands for.
pub(super) fn id_of(saved: &str) -> u64 {
    let stated = saved.rsplit_once(" players, match ").and_then(|(_, id)| u64::from_str_radix(id, 16).ok());
    stated.unwrap_or_else(|| fingerprint(saved.as_bytes()))
}

fn player(entrant: &Entrant, minds_helpers: bool) -> String {
    match &entrant.kind {
        Kind::Outside(program) => format!("{} = {program}", entrant.name),
        Kind::BuiltIn(player) | Kind::Hosted(player) => {
            format!("{} = {player}{}", entrant.name, fingerprints(player, minds_helpers))
        }
    }
}

/// Of each file that decides how it plays.
fn fingerprints(player: &Player, minds_helpers: bool) -> String {
    let helpers = minds_helpers.then(|| player.helpers()).flatten();
    let files = [
        ("weights", player.contents("weights")),
        ("script", player.contents("script")),
        ("search", player.contents("search")),
        ("helpers", helpers.as_deref().map(str::as_bytes)),
        ("book", player.contents("book")),
    ];
    let with = |(kind, bytes)| Some(format!(" with {kind} {:016x}", Option::map(bytes, fingerprint)?));
    let of_parts = player.parts().flat_map(|it| it.1).map(|part| fingerprints(&part, minds_helpers));
    files.into_iter().filter_map(with).chain(of_parts).collect()
}
