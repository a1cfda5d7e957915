//! What there is to choose from.

use serde::Serialize;
use wuzi_board::language::word;
use wuzi_board::{MAX_SIZE, MIN_SIZE, Rule};
use wuzi_evaluators::{Score, Term, score};
use wuzi_search::{Level, Player, Registry, SearcherKind};

use crate::Compare;
use crate::draw::{Heat, svg};

/// The evaluators, levels, rules and sizes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct About {
    /// In the order of registration.
    pub evaluators: Vec<EvaluatorEntry>,
    /// Those that are compared unless others are asked for.
    pub classics: Vec<&'static str>,
    /// The one that plays unless another is named.
    pub strongest: String,
    /// A player spec for each searcher that is not built in.
    pub own_searchers: Vec<String>,
    /// Weakest first.
    pub levels: Vec<LevelEntry>,
    /// Likewise.
    pub numbered_levels: Vec<LevelEntry>,
    /// Every rule.
    pub rules: Vec<Rule>,
    /// Every width of board.
    pub sizes: Vec<usize>,
    /// A heat map's colours, from an ordinary move to the best.
    pub ramp: Vec<String>,
    /// How to read a term's line.
    pub legend: String,
    /// How to tell a win from an estimate.
    pub scores: ScoreBands,
}

/// An evaluator that can be chosen.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct EvaluatorEntry {
    /// Its name in a player spec.
    pub name: String,
    /// Its idea in one line.
    pub summary: String,
}

/// A level that can be chosen.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LevelEntry {
    /// Its name in a player spec.
    pub name: &'static str,
    /// The player that it stands for.
    pub player: String,
    /// The level to offer after a win.
    pub above: Option<&'static str>,
    /// After a loss.
    pub below: Option<&'static str>,
}

/// A score beyond `most_heuristic` is a win, as many plies away as it falls short of `win`.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ScoreBands {
    /// A game that is already won.
    pub win: Score,
    /// The furthest that an estimate lies from zero.
    pub most_heuristic: Score,
}

impl About {
    /// What this registry offers.
    pub fn of(registry: &Registry) -> About {
        let evaluator = |name: &str| EvaluatorEntry {
            name: name.into(),
            summary: word(registry.summary(name).unwrap_or_default()),
        };
        let level = |level: &Level| LevelEntry {
            name: level.name(),
            player: level.player().to_string(),
            above: level.above().map(Level::name),
            below: level.below().map(Level::name),
        };
        let color = |level| svg::hex(Heat::color(level as f64 / Heat::LEVELS as f64));
        let searchers = registry.searchers().map(|(name, _)| SearcherKind::from(name));
        let spec = |searcher| Player::default().with_searcher(searcher).to_string();
        About {
            own_searchers: searchers.filter(|it| !it.is_built_in()).map(spec).collect(),
            evaluators: registry.names().map(evaluator).collect(),
            classics: Compare::CLASSICS.into(),
            strongest: Player::default().evaluator().into(),
            levels: Level::ALL.iter().map(level).collect(),
            numbered_levels: Level::NUMBERED.iter().map(level).collect(),
            rules: Rule::ALL.into(),
            sizes: (MIN_SIZE..=MAX_SIZE).collect(),
            ramp: (0..=Heat::LEVELS).map(color).collect(),
            legend: word(Term::LEGEND),
            scores: ScoreBands { win: score::WIN, most_heuristic: score::MAX_HEURISTIC },
        }
    }
}
