//! What differs, with what matters most first.

use std::cmp::Reverse;

use serde::Serialize;
use wuzi_board::Cell;
use wuzi_board::text::excerpt;
use wuzi_evaluators::Score;
use wuzi_evaluators::conformance::Digest;

use super::{Blame, Section};
use crate::draw::style::{BAD, FAINT, GOOD, HEADING, paint};
use crate::draw::words::{counted, grouped, signed, spaced};

/// Of each kind of difference, so that the report fits a screen.
const ROWS_SHOWN: usize = 5;

/// How the present snapshots differ from the stored ones. Each evaluator counts once for each position.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Differences {
    unchanged: usize,
    changed: Vec<Change>,
    /// Not stored, or not readable.
    missing: Vec<Entry>,
    /// Stored, but no longer in the list.
    left_over: Vec<Entry>,
    /// The present snapshots: each file's name and text.
    #[serde(skip)]
    pub files: Vec<(String, String)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Entry {
    /// Its moves.
    position: String,
    /// Its name, or its moves again.
    name: String,
    evaluator: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Change {
    #[serde(flatten)]
    entry: Entry,
    score_before: Score,
    score_after: Score,
    move_before: Option<Cell>,
    move_after: Option<Cell>,
    /// Of a search.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line_before: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line_after: Vec<Cell>,
    /// The term that is to blame, how far it moved, and the move whose term it is.
    term: Option<String>,
    term_shift: i64,
    term_move: Option<Cell>,
}

impl Differences {
    pub(super) fn add(
        &mut self,
        evaluator: &str,
        old: Option<Section>,
        new: Section,
        blame: impl FnOnce(&Digest, &Digest) -> Option<Blame>,
    ) {
        let is_same_position = old.is_some_and(|old| old.moves == new.moves);
        if is_same_position && old.is_some_and(|old| old.digest == new.digest) {
            self.unchanged += 1;
            return;
        }
        let entry = Entry::new(evaluator, &new);
        match old.and_then(|old| Some((Digest::parse(old.digest)?, Digest::parse(new.digest)?))) {
            Some((was, is)) if was == is && is_same_position => self.unchanged += 1,
            Some((was, is)) => self.changed.push(Change::between(entry, &was, &is, blame(&was, &is))),
            None => self.missing.push(entry),
        }
    }

    pub(super) fn leave_over<'a>(
        &mut self,
        evaluator: &str,
        sections: impl Iterator<Item = &'a Section<'a>>,
    ) {
        self.left_over.extend(sections.map(|it| Entry::new(evaluator, it)));
    }

    pub(super) fn sort(&mut self) {
        self.changed
            .sort_by_key(|it| (!it.moves_otherwise(), Reverse((it.shift().abs(), it.term_shift.abs()))));
    }

    /// Whether everything is as it was stored.
    pub fn is_empty(&self) -> bool {
        self.changed.is_empty() && self.missing.is_empty() && self.left_over.is_empty()
    }

    /// The best moves that changed, the largest shifts of score, and what is missing or left over.
    pub fn text(&self, _columns: usize) -> String {
        let (moves, scores): (Vec<&Change>, Vec<&Change>) =
            self.changed.iter().partition(|it| it.moves_otherwise());
        let of_move =
            |it: &&Change| it.row(format!("{} → {}", spaced(it.move_before), spaced(it.move_after)));
        let of_score = |it: &&Change| match it.shift() {
            0 if it.line_before != it.line_after => {
                it.row(format!("the same score, by {} → {}", spaced(&it.line_before), spaced(&it.line_after)))
            }
            0 => it.row("the same score".into()),
            _ => it.row(format!("{} → {}", grouped(it.score_before), grouped(it.score_after))),
        };
        let mut text = [
            list("Best moves that changed", moves.iter().map(of_move)),
            list("Scores that changed, the largest shift first", scores.iter().map(of_score)),
            list("Not recorded yet", self.missing.iter().map(Entry::row)),
            list("Recorded, but no longer listed", self.left_over.iter().map(Entry::row)),
        ]
        .concat();
        let counts = [
            (self.changed.len(), "changed"),
            (self.missing.len(), "missing"),
            (self.left_over.len(), "left over"),
        ];
        let others = counts
            .iter()
            .filter(|it| it.0 > 0)
            .map(|&(count, what)| format!(", {} {what}", grouped(count as u64)));
        let summary = format!(
            "{} unchanged{}.",
            counted(self.unchanged as u64, "snapshot", "snapshots"),
            String::from_iter(others)
        );
        text += &paint(if self.is_empty() { GOOD } else { BAD }, summary);
        text + "\n"
    }
}

fn list(heading: &str, rows: impl ExactSizeIterator<Item = String>) -> String {
    let (count, shown) =
        (rows.len(), String::from_iter(rows.take(ROWS_SHOWN).map(|row| format!("  {row}\n"))));
    let more =
        (count > ROWS_SHOWN).then(|| paint(FAINT, format!("  and {} more", count - ROWS_SHOWN)) + "\n");
    if count == 0 {
        String::new()
    } else {
        format!("{}\n{shown}{}", paint(HEADING, heading), more.unwrap_or_default())
    }
}

impl Entry {
    fn new(evaluator: &str, section: &Section) -> Entry {
        Entry { position: section.moves.into(), name: section.title.into(), evaluator: evaluator.into() }
    }

    fn row(&self) -> String {
        format!("{}, {}", self.evaluator, excerpt(&self.name))
    }
}

impl Change {
    fn between(entry: Entry, was: &Digest, is: &Digest, blame: Option<Blame>) -> Change {
        Change {
            entry,
            score_before: was.score,
            score_after: is.score,
            move_before: was.best(),
            move_after: is.best(),
            line_before: was.line.clone(),
            line_after: is.line.clone(),
            term_shift: blame.as_ref().map_or(0, |it| it.shift),
            term_move: blame.as_ref().and_then(|it| it.cell),
            term: blame.map(|it| it.term),
        }
    }

    fn moves_otherwise(&self) -> bool {
        self.move_before != self.move_after
    }

    fn shift(&self) -> i64 {
        i64::from(self.score_after) - i64::from(self.score_before)
    }

    fn row(&self, what: String) -> String {
        let on = self.term_move.map(|cell| format!(", on {cell}")).unwrap_or_default();
        let term = self
            .term
            .as_ref()
            .map(|name| paint(FAINT, format!("  ({} {name}{on})", signed(self.term_shift))));
        format!("{}: {what}{}", self.entry.row(), term.unwrap_or_default())
    }
}
