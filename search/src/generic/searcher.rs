//! An algorithm as a player, with iterative deepening on a budget.

use std::sync::Arc;

use wuzi_board::Board;
use wuzi_evaluators::score::{MAX_HEURISTIC, WIN, is_decided};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Score, ScoredMove, SetupError};

use super::model::Model;
use super::run::answer_of;
use super::{Action, Algorithm, Failure, Game, Misuse, Textbook, contrast};
use crate::registry::SearcherEntry;
use crate::textbook::{Settings, depths};
use crate::{Capabilities, Limits, Report, Search, Searcher, SearcherKind, Variation};

/// Most are Python, and slow.
const DEPTH: u32 = 2;

pub(crate) type MakeAlgorithm = Arc<dyn Fn() -> Result<Box<dyn Algorithm>, SetupError> + Send + Sync>;

pub(crate) fn entry(name: SearcherKind, summary: &str, algorithm: MakeAlgorithm) -> SearcherEntry {
    let capabilities = Capabilities {
        default_limits: Limits::default().with_depth(DEPTH),
        tuning_options: "depth=2",
        trace: Some(contrast::record),
        ..Capabilities::default()
    };
    let make_algorithm = Arc::clone(&algorithm);
    let make = Box::new(move |options: &mut _| {
        let settings = Settings::for_any_search(options)?;
        Ok(Box::new(Generic { settings, algorithm: make_algorithm()? }) as Box<dyn Searcher>)
    });
    SearcherEntry { name, summary: summary.into(), capabilities, make, algorithm: Some(algorithm) }
}

/// Any algorithm, in place of one that must not run here.
pub(crate) fn stand_in() -> Box<dyn Algorithm> {
    Box::new(Model::usual(Textbook::AlphaBeta))
}

struct Generic {
    settings: Settings,
    algorithm: Box<dyn Algorithm>,
}

impl Searcher for Generic {
    fn search(&mut self, search: &mut Search) -> Report {
        // Python may keep its game, so that must own the evaluator.
        let evaluator = std::mem::replace(&mut search.evaluators[0], AnyEvaluator::Custom(Box::new(Lent)));
        let (banned, clock) = (search.request.banned, search.clock.clone());
        let mut game = Game::on_board(&search.board, evaluator, self.settings, banned, clock);
        let line = |action, score| match action {
            Action::Cell(cell) => vec![Variation::new(vec![cell], score, false)],
            Action::Node(_) => unreachable!("the game is a board"),
        };
        let mut answer = None;
        for depth in depths(search.request.limits) {
            game.deepest = 0;
            let (value, action) = match answer_of(&mut *self.algorithm, &mut game, depth) {
                Ok(found) => found,
                Err(Failure::Misuse(Misuse::Stopped)) => break,
                Err(failure) => self.algorithm.abandon(&failure, &search.board),
            };
            search.clock = game.clock.clone();
            answer = Some(search.report(depth, line(action, score_of(value))));
            // Any other has seen the end of the game, or takes no notice of the depth.
            let reaches_horizon = game.deepest == depth as usize;
            if !reaches_horizon
                || is_decided(score_of(value))
                || game.clock.expired()
                || game.clock.has_used(0.25)
            {
                break;
            }
        }
        game.rewind();
        search.clock = game.clock.clone();
        let (depth, variations) = match answer {
            Some(report) => (report.depth(), report.variations().to_vec()),
            None => (0, line(game.moves()[0], game.evaluate())),
        };
        search.evaluators[0] = game.into_evaluator().expect("the game is a board");
        Report::new(variations, depth, search.clock.nodes(), search.clock.elapsed())
    }
}

/// Infinity is the highest estimate, and no win of any length.
pub(super) fn score_of(value: f64) -> Score {
    if value.abs() < WIN.into() { value.round() as Score } else { MAX_HEURISTIC * value.signum() as Score }
}

/// Stands in for an evaluator while a game has it.
struct Lent;

impl Evaluator for Lent {
    fn evaluate(&mut self, _: &Board) -> Score {
        0
    }

    fn score_moves(&mut self, _: &Board, _: &mut [ScoredMove]) {}
}
