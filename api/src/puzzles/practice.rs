//! What somebody has tried, and so their rating and their next puzzle.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use wuzi_board::Rule;

use super::{Puzzle, Theme};
use crate::{Error, Result};

const FORMAT: &str = "wuzi-practice";
const VERSION: u64 = 1;
const FIRST_RATING: f64 = 1000.0;
/// A failed puzzle returns after so many others, and after twice as many each time that it is failed again.
const FIRST_GAP: usize = 3;

/// One go at a puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Try {
    /// All of it, so that it can return without its file.
    pub puzzle: Puzzle,
    /// With no wrong move, and no look at the solution.
    pub solved: bool,
}

/// A solver's record.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Practice {
    /// The earliest first.
    pub tries: Vec<Try>,
}

impl Practice {
    /// Elo, with each puzzle's first try as a game against its difficulty. The early ones weigh most.
    pub fn rating(&self) -> i32 {
        let mut seen = HashSet::new();
        let firsts = self.tries.iter().filter(|it| seen.insert(&it.puzzle.id));
        let rated = |rating: f64, (games, Try { puzzle, solved }): (usize, &Try)| {
            let expected = 1.0 / (1.0 + 10f64.powf((f64::from(puzzle.difficulty) - rating) / 400.0));
            rating + (600.0 / (games + 4) as f64).max(24.0) * (f64::from(*solved) - expected)
        };
        firsts.enumerate().fold(FIRST_RATING, rated).round() as i32
    }

    /// The puzzles whose last try failed, each with the number of tries until it is due. The most overdue comes first.
    pub fn failed(&self) -> Vec<(&Puzzle, isize)> {
        let mut open = HashMap::new();
        for (place, Try { puzzle, solved }) in self.tries.iter().enumerate() {
            let gap = open
                .remove(&puzzle.id)
                .map_or(FIRST_GAP, |(_, _, gap): (_, usize, usize)| (2 * gap).min(100));
            open.extend((!solved).then_some((&puzzle.id, (puzzle, place, gap))));
        }
        let mut failed = Vec::from_iter(open.into_values());
        failed.sort_by_key(|&(_, place, gap)| (place + gap, place));
        Vec::from_iter(
            failed
                .into_iter()
                .map(|(puzzle, place, gap)| (puzzle, (place + 1 + gap) as isize - self.tries.len() as isize)),
        )
    }

    /// Those of some puzzles that have not been tried.
    pub fn untried<'a>(&self, puzzles: &'a [Puzzle]) -> impl Iterator<Item = &'a Puzzle> {
        let tried = HashSet::<&String>::from_iter(self.tries.iter().map(|it| &it.puzzle.id));
        puzzles.iter().filter(move |puzzle| !tried.contains(&puzzle.id))
    }

    /// A failed puzzle that is due; else the fresh one; else a failed one before its time. `fits` narrows the failed.
    pub fn next<'a>(
        &'a self,
        fresh: Option<&'a Puzzle>,
        fits: impl Fn(&Puzzle) -> bool,
    ) -> Option<&'a Puzzle> {
        match self.failed().into_iter().find(|(puzzle, _)| fits(puzzle)) {
            Some((puzzle, wait)) if wait <= 0 || fresh.is_none() => Some(puzzle),
            _ => fresh,
        }
    }

    /// An untried built-in puzzle near the rating. Unless a theme is named, it is rarely that of the last.
    pub fn suited(&self, rule: Rule, theme: Option<Theme>) -> Option<&'static Puzzle> {
        let (rating, last) = (self.rating(), self.tries.last().map(|it| it.puzzle.theme));
        let fits = |it: &&Puzzle| it.rule == rule && theme.is_none_or(|theme| theme == it.theme);
        let distance =
            |it: &&Puzzle| rating.abs_diff(it.difficulty as i32) + 100 * u32::from(Some(it.theme) == last);
        self.untried(Puzzle::built_in()).filter(fits).min_by_key(distance)
    }

    /// Reads what [`to_json`](Practice::to_json) wrote.
    pub fn from_json(text: &str) -> Result<Practice> {
        let damaged =
            |error| Error::refused(format_args!("it is no record of practice, or it is damaged: {error}"));
        let file: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        match file["version"].as_u64().filter(|_| file["format"] == FORMAT) {
            Some(VERSION) => serde_json::from_value(file).map_err(damaged),
            Some(version) => {
                Err(Error::refused(format_args!("it is of version {version}, and needs a newer wuzi")))
            }
            None => Err(Error::refused("it is no record of practice")),
        }
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        serde_json::json!({ "format": FORMAT, "version": VERSION, "tries": self.tries }).to_string() + "\n"
    }
}
