//! `assignment.toml`: the rules and the rubric. With the handout and the starter file that go with it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wuzi_board::notation::write_moves;
use wuzi_board::text::{decode, excerpt};
use wuzi_board::{DEFAULT_SIZE, Rule};
use wuzi_lab::arena::Openings;
use wuzi_search::generic::Textbook;
use wuzi_search::{Engine, Level, Player, Registry};

use crate::{Error, Result, exercises};

const VERSION: i64 = 1;
const MOST_GAMES: u64 = 1000;

/// What is handed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A table of strings.
    Table,
    /// A Python evaluator.
    Evaluator,
    /// A Python searcher.
    Search,
    /// A sheet of answers to the studio's exercises.
    Exercises,
}

/// What a class is asked for, and how it is marked.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    version: i64,
    pub(super) title: String,
    pub(super) rules: Rules,
    /// Points, by criterion.
    rubric: BTreeMap<String, f64>,
    #[serde(default)]
    pub(super) scale: Scale,
    #[serde(default)]
    pub(super) games: Games,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rules {
    pub kinds: Vec<Kind>,
    #[serde(default)]
    pub exercises: BTreeMap<exercises::Kind, BTreeSet<u32>>,
    pub most_strings: Option<usize>,
    #[serde(default)]
    pub search: Textbook,
    #[serde(default = "two_minutes")]
    pub seconds: u32,
    #[serde(default = "all")]
    pub late_percent: f64,
}

fn two_minutes() -> u32 {
    120
}

fn all() -> f64 {
    100.0
}

/// For each measure, what earns none of its points and what earns all.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Scale {
    pub sees: [f64; 2],
    pub plays: [f64; 2],
    pub ordering: [f64; 2],
}

impl Default for Scale {
    fn default() -> Scale {
        Scale { sees: [30.0, 60.0], plays: [-700.0, -200.0], ordering: [0.0, 30.0] }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Games {
    pub options: String,
    pub opponents: Vec<String>,
    pub each: u64,
    pub seed: u64,
}

impl Default for Games {
    fn default() -> Games {
        let opponents = ["easy", "medium", "hard"].map(String::from).into();
        Games { options: "depth=2,extend=on".into(), opponents, each: 40, seed: 1 }
    }
}

impl Kind {
    const ALL: [Kind; 4] = [Kind::Table, Kind::Evaluator, Kind::Search, Kind::Exercises];

    /// The names and contents of its `assignment.toml`, its handout and any starter file.
    pub fn files(self) -> &'static [(&'static str, &'static str)] {
        macro_rules! files {
            ($folder:literal $(, $starter:literal)?) => {
                &[
                    ("assignment.toml", include_str!(concat!($folder, "/assignment.toml"))),
                    ("handout.md", include_str!(concat!($folder, "/handout.md"))),
                    $(($starter, include_str!(concat!($folder, "/", $starter))),)?
                ]
            };
        }
        match self {
            Kind::Table => files!("table", "table.toml"),
            Kind::Evaluator => files!("evaluator", "evaluator.py"),
            Kind::Search => files!("search", "search.py"),
            Kind::Exercises => files!("exercises"),
        }
    }

    pub(super) fn criteria(self) -> &'static [&'static str] {
        match self {
            Kind::Search => &["value", "move", "leaves", "ordering"],
            Kind::Exercises => &["exercises"],
            Kind::Table | Kind::Evaluator => &["sound", "sees", "plays"],
        }
    }

    /// Whether marking it runs the student's code.
    pub fn is_python(self) -> bool {
        matches!(self, Kind::Evaluator | Kind::Search)
    }

    pub(super) fn in_words(self) -> &'static str {
        [
            "a table of strings (.toml)",
            "a Python evaluator (.py)",
            "a Python searcher (.py)",
            "the studio's file of answers (.json)",
        ][self as usize]
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["table", "evaluator", "search", "exercises"][*self as usize])
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Kind> {
        let found = Kind::ALL.into_iter().find(|kind| kind.to_string().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            Error::refused("an assignment is a table, an evaluator or a search, or else exercises")
        })
    }
}

impl Assignment {
    /// Checks all of it, so that no submission is blamed for a slip of the teacher's.
    pub fn parse(file: &[u8]) -> Result<Assignment> {
        let text = decode(file);
        let version = text.parse::<toml::Table>().ok().and_then(|table| table.get("version")?.as_integer());
        if let Some(other) = version.filter(|&version| version != VERSION) {
            return Err(Error::refused(format_args!(
                "its version is {other}, and this wuzi reads {VERSION}"
            )));
        }
        let assignment: Assignment =
            toml::from_str(&text).map_err(|error| Error::refused(error.to_string().trim_end()))?;
        assignment.check().map(|()| assignment)
    }

    fn check(&self) -> Result<()> {
        let Assignment { rules, rubric, scale, games, .. } = self;
        let refuse = |cause: &str| Err(Error::refused(cause));
        let Some(criteria) = rules.kinds.first().map(|kind| kind.criteria()) else {
            return refuse("kinds is empty: allow a table, an evaluator or a search");
        };
        let is_a_range = |[none, all]: [f64; 2]| none.is_finite() && all.is_finite() && none < all;
        if rules.kinds.iter().any(|kind| kind.criteria() != criteria) {
            return refuse(
                "a search has its own rubric, as exercises have, so it cannot be one of several kinds",
            );
        } else if rules.kinds[0] == Kind::Exercises && rules.exercises.values().all(BTreeSet::is_empty) {
            return refuse("rules.exercises is empty: give the numbers that count, as in tree = [1, 2]");
        } else if let Some(name) = rubric.keys().find(|name| !criteria.contains(&name.as_str())) {
            return refuse(&format!(
                "the rubric has no '{}': choose from {}",
                excerpt(name),
                criteria.join(", ")
            ));
        } else if !rubric.values().all(|points| (0.0..1e6).contains(points)) || self.max_score() == 0.0 {
            return refuse("the rubric's points are 0 or more, and not all 0");
        } else if rules.search == Textbook::Minimax && self.asks_for("ordering") {
            return refuse("no order of moves saves minimax a node: take ordering out of the rubric");
        } else if ![scale.sees, scale.plays, scale.ordering].into_iter().all(is_a_range) {
            return refuse("a scale is two numbers, of which the second is the greater");
        } else if !(0.0..=100.0).contains(&rules.late_percent) || rules.seconds == 0 {
            return refuse("late_percent is 0 to 100, and seconds 1 or more");
        } else if !(1..=MOST_GAMES).contains(&games.each) || games.opponents.is_empty() {
            return refuse(&format!("it needs an opponent, and 1 to {MOST_GAMES} games against each"));
        }
        self.opponents()?;
        let player = Player::default().with_evaluator("strings").or(&self.search()?);
        Ok(Engine::new(Registry::built_in(), &player, Rule::default(), DEFAULT_SIZE).map(drop)?)
    }

    /// The criteria that have points, in the order in which they are marked.
    pub(super) fn rubric(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let points =
            |&name: &&'static str| Some((name, *self.rubric.get(name).filter(|points| **points > 0.0)?));
        self.rules.kinds[0].criteria().iter().filter_map(points)
    }

    pub(super) fn asks_for(&self, criterion: &str) -> bool {
        self.rubric().any(|(name, _)| name == criterion)
    }

    pub(super) fn max_score(&self) -> f64 {
        self.rubric.values().sum()
    }

    /// The kinds that are allowed.
    pub fn kinds(&self) -> &[Kind] {
        &self.rules.kinds
    }

    pub(super) fn search(&self) -> Result<Player> {
        Ok(format!(",{}", self.games.options).parse()?)
    }

    /// Each with its rating.
    pub(super) fn opponents(&self) -> Result<Vec<(Level, f64)>> {
        let rated = |name: &String| {
            let level: Level = name.parse()?;
            let unrated = || {
                Error::refused(format_args!(
                    "{} has no fixed rating, so it cannot be an opponent",
                    level.name()
                ))
            };
            Ok((level, level.rating().ok_or_else(unrated)?.into()))
        };
        self.games.opponents.iter().map(rated).collect()
    }

    /// The openings of every submission's games, a line each. Those of a new seed take a while to find.
    pub fn openings(&self) -> Result<String> {
        let count = if self.asks_for("plays") { self.games.each.div_ceil(2) as usize } else { 0 };
        let boards = Openings::from_seed(self.games.seed).boards(Rule::default(), DEFAULT_SIZE)?;
        Ok(boards.take(count).map(|board| write_moves(&board.moves()) + "\n").collect())
    }
}
