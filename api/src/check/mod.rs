//! Is an evaluator sound, and how well does it see? Is a search right?

mod failure;
pub(crate) mod suites;
mod text;

pub(crate) use failure::{Failure, Shown};
use serde::Serialize;
use suites::Suite;
use wuzi_board::language::word;
use wuzi_board::{Board, Rule};
use wuzi_evaluators::conformance::{Conformance, Implementation, Property};
use wuzi_search::generic::{self, Algorithm, MoveOrdering, Textbook};
use wuzi_search::{Player, ReadyPlayer, Registry};

use crate::{Error, PositionList, Result};

/// Asks for the conformance kit, the tests for sense, and then graded suites of positions.
/// A searcher on the abstract game is held against the textbook instead.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// The evaluator, with its options and weights; or a searcher's file.
    pub player: Player,
    /// Positions with their right moves, in place of the built-in ones. Those of one name are a suite.
    pub suites: Option<PositionList>,
    /// The rule that the evaluator is for. The built-in suites ask about fouls only under Renju.
    pub rule: Rule,
    /// How many of the positions it must solve.
    pub at_least: usize,
    /// What a searcher is meant to be: by default alpha-beta.
    pub textbook: Option<Textbook>,
}

/// What the checks found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Checked {
    evaluator: String,
    /// Whether it is sound. An evaluator's suites grade it, and cannot fail it.
    pub passed: bool,
    pub(crate) failures: Vec<Failure>,
    /// Of a searcher, one for each property: the games on which it holds.
    pub(crate) suites: Vec<Suite>,
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(skip))]
    textbook: Option<Textbook>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub(crate) ordering: Option<MoveOrdering>,
    #[serde(skip)]
    at_least: usize,
}

impl Check {
    /// With the built-in suites, for freestyle.
    pub fn new(player: Player) -> Check {
        Check { player, suites: None, rule: Rule::default(), at_least: 0, textbook: None }
    }

    /// What cannot be made at all is an error, and not a failure.
    pub fn ask(self, registry: &Registry) -> Result<Checked> {
        let player = registry.resolve(&registry.as_searcher_if_it_is_one(&self.player)?)?;
        match (player.spec().searcher().and_then(|_| player.algorithm()), self.textbook) {
            (Some(_), _) if self.suites.is_some() => {
                Err(Error::refused("a suite is for an evaluator, and this is a searcher"))
            }
            (Some(algorithm), _) => Ok(self.of_searcher(&mut *algorithm?, player.searcher().label())),
            (None, _) if self.player.searcher().is_some() => {
                Err(Error::refused("only a searcher of your own can be checked, so name the evaluator alone"))
            }
            (None, Some(_)) => Err(Error::refused("--as is for a searcher, and this is an evaluator")),
            (None, None) => self.of_evaluator(registry, &player),
        }
    }

    fn of_evaluator(self, registry: &Registry, player: &ReadyPlayer) -> Result<Checked> {
        player.evaluator_for(&Board::default())?;
        let implementation = match Registry::built_in().summary(player.evaluator()) {
            _ if self.player.runs_python() => Implementation::Python,
            Some(_) => Implementation::Weights,
            None => Implementation::Rust,
        };
        let faults = Conformance::new(|board| player.evaluator_for(board))
            .with_implementation(implementation)
            .faults();
        let can_play = faults.iter().all(|it| ![Property::Setup, Property::NoPanic].contains(&it.property()));
        let list = self.suites.unwrap_or_else(|| suites::built_in(self.rule));
        Ok(Checked {
            evaluator: self.player.label(),
            passed: faults.is_empty(),
            failures: faults.iter().map(Failure::of_evaluator).collect(),
            suites: if can_play { suites::solve(&list, registry, player.spec())? } else { Vec::new() },
            textbook: None,
            ordering: None,
            at_least: self.at_least,
        })
    }

    fn of_searcher(self, algorithm: &mut dyn Algorithm, name: String) -> Checked {
        let textbook = self.textbook.unwrap_or_default();
        let found = generic::check(algorithm, textbook);
        let suite = |&(property, solved)| Suite {
            name: word(property),
            solved,
            total: found.cases,
            missed: Vec::new(),
        };
        Checked {
            evaluator: name,
            passed: found.fault.is_none(),
            suites: found.held.iter().map(suite).collect(),
            failures: Vec::from_iter(found.fault.map(Failure::of_searcher)),
            textbook: Some(textbook),
            ordering: found.ordering,
            at_least: self.at_least,
        }
    }
}

impl Checked {
    /// Why a build should fail, if it should.
    pub fn objection(&self) -> Option<String> {
        let ((solved, total), at_least) = (suites::sum(&self.suites), self.at_least);
        match (self.passed, self.textbook) {
            (true, _) => (solved < at_least)
                .then(|| format!("it sees {solved} of {total}, and must see at least {at_least}")),
            (false, None) => Some("the evaluator is not sound".into()),
            (false, Some(textbook)) => Some(format!("the search is not {textbook}")),
        }
    }
}
