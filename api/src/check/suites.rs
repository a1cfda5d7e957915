//! What an evaluator sees with no search: positions with their right moves.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde::Serialize;
use wuzi_board::language::word;
use wuzi_board::{Cell, Rule};
use wuzi_search::{Engine, Player, Registry, Request, SearcherKind};

use crate::positions::{Listed, written};
use crate::{PositionList, Result};

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Suite {
    pub name: String,
    pub solved: usize,
    pub total: usize,
    pub missed: Vec<Miss>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Miss {
    pub position: String,
    #[serde(rename = "move")]
    pub cell: Cell,
    pub answers: Vec<Cell>,
}

impl Suite {
    /// The one with the fewest stones, which is the easiest to read.
    pub fn smallest_miss(&self) -> Option<&Miss> {
        self.missed.iter().min_by_key(|it| it.position.len())
    }
}

/// Fouls count only under Renju.
pub(crate) fn built_in(rule: Rule) -> PositionList {
    let lines = concat!(include_str!("suites.txt"), include_str!("judged.txt")).split_inclusive('\n');
    PositionList::new(
        "the built-in suites",
        String::from_iter(lines.filter(|it| rule == Rule::Renju || !it.contains("renju"))),
    )
}

/// How many are solved, and how many there are.
pub(crate) fn sum(suites: &[Suite]) -> (usize, usize) {
    suites.iter().fold((0, 0), |sum, it| (sum.0 + it.solved, sum.1 + it.total))
}

pub(crate) fn solve(list: &PositionList, registry: &Registry, player: &Player) -> Result<Vec<Suite>> {
    let player = player.clone().with_searcher(SearcherKind::Greedy).with_option("tactics", "off");
    let (mut suites, mut engines) = (Vec::<Suite>::new(), HashMap::new());
    for Listed { line, name, board, answers } in list.positions()? {
        if answers.is_empty() {
            return Err(list.refuse(line, "it has no answer: end it in = and the right moves"));
        }
        let engine = match engines.entry((board.rule(), board.size())) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(place) => place.insert(Engine::new(registry, &player, board.rule(), board.size())?),
        };
        let report = engine.search(&board, &Request::default());
        let cell = report.map_err(|error| list.refuse(line, error))?.best_move();
        let name = name.map_or_else(|| list.source.clone(), word);
        let place = suites.iter().position(|suite| suite.name == name).unwrap_or(suites.len());
        suites.extend((place == suites.len()).then(|| Suite { name, ..Suite::default() }));
        suites[place].total += 1;
        match answers.contains(&cell) {
            true => suites[place].solved += 1,
            false => suites[place].missed.push(Miss { position: written(&board), cell, answers }),
        }
    }
    Ok(suites)
}
