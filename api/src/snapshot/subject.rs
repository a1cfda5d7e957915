//! A player that is asked about positions of any rule and size.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use wuzi_board::{Board, Rule};
use wuzi_evaluators::conformance::Digest;
use wuzi_evaluators::{AnyEvaluator, Evaluator};
use wuzi_search::{ReadyPlayer, Request};

use crate::{Error, Result};

pub(super) struct Subject {
    player: ReadyPlayer,
    searches: bool,
    evaluators: HashMap<(Rule, usize), AnyEvaluator>,
}

impl Subject {
    pub fn new(player: ReadyPlayer, searches: bool) -> Subject {
        Subject { player, searches, evaluators: HashMap::new() }
    }

    /// Reset to this board.
    pub fn evaluator(&mut self, board: &Board) -> Result<&mut AnyEvaluator> {
        let evaluator = match self.evaluators.entry((board.rule(), board.size())) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(place) => place.insert(self.player.evaluator_for(board)?),
        };
        evaluator.reset(board);
        Ok(evaluator)
    }

    /// Each search has an engine of its own, so that no position's answer depends on those before it.
    pub fn digest(&mut self, board: &Board) -> Result<Digest> {
        if !self.searches {
            return Ok(Digest::of(self.evaluator(board)?, board));
        }
        let mut engine = self.player.engine(board.rule(), board.size())?;
        let has_helpers = self.player.spec().options().peek("threads").is_some_and(|count| count != "1");
        if has_helpers || engine.limits().unless_none(self.player.default_limits()).time.is_some() {
            return Err(Error::refused(format_args!(
                "{} would answer differently on each run: give it a depth or nodes, no time, and one thread",
                self.player
            )));
        }
        let report = engine.search(board, &Request::default())?;
        Ok(Digest::of_search(report.score(), report.best().pv()))
    }
}
