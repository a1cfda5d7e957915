//! Is a search minimax, or alpha-beta?

use serde::Serialize;

use super::cases::POSITIONS;
use super::model::Model;
use super::run::Run;
use super::shrink::shrink;
use super::{Algorithm, Case, Contrast, Property, Textbook, cause};
use crate::trace::Side;

/// Shrinking can end in more than one place, so it starts from so many trees.
const TREES_SHRUNK: usize = 8;
const NODES_SHOWN: usize = 60;
const ORDERING_DEPTH: u32 = 4;
const ORDERING_WIDTH: usize = 10;

/// What [`check`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Findings {
    /// How many trees and boards it searched.
    pub cases: usize,
    /// On how many of them each property holds.
    pub held: Vec<(Property, usize)>,
    /// The most basic fault, which is often the cause of the others.
    pub fault: Option<Fault>,
    /// Of an alpha-beta that has no fault.
    pub ordering: Option<MoveOrdering>,
}

/// A property that fails, on the smallest game that shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault {
    /// What does not hold.
    pub property: Property,
    /// A typed tree, unless only a board shows it.
    pub position: Case,
    /// The search there, beside the right one.
    pub contrast: Contrast,
    /// What to look for, in English.
    pub likely_cause: &'static str,
}

/// The nodes of a few searches of boards whose moves come row by row.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MoveOrdering {
    /// The search's own, with those that it spent on ordering.
    pub nodes: u64,
    /// Alpha-beta's, in that order.
    pub unordered: u64,
    /// Alpha-beta's, when the evaluator's move scores order them for nothing.
    pub ordered: u64,
}

impl MoveOrdering {
    /// The share of the unordered search's nodes that it saves, or 0.
    pub fn saved(&self) -> f64 {
        (1.0 - self.nodes as f64 / self.unordered as f64).max(0.0)
    }
}

/// Runs it on seeded trees, and then on boards. It may order the moves, cut on equality or not, and fail hard or soft.
pub fn check(algorithm: &mut dyn Algorithm, textbook: Textbook) -> Findings {
    let mut attempt = |case: &Case| {
        let mut game = case.game();
        let run = Run::of(algorithm, &mut game, case.depth());
        (run.faults(&run.nearest(&mut game, textbook), &mut game), run)
    };
    let (mut runs, mut faults) = (Vec::new(), Vec::new());
    for case in Case::all() {
        let (found, run) = attempt(&case);
        faults.push(found);
        runs.push((case, run));
    }
    let held =
        Property::ALL.map(|property| (property, faults.iter().filter(|it| !it.contains(&property)).count()));

    let fault = faults.iter().flatten().min().map(|&property| {
        let failed = runs.iter().zip(&faults).filter(|it| it.1.contains(&property)).map(|it| &it.0.0);
        let mut shrunk = |case: &Case| match case {
            Case::Tree(tree) => {
                Case::Tree(shrink(tree, |it| attempt(&Case::Tree(it.clone())).0.first() == Some(&property)))
            }
            board => board.clone(),
        };
        let size = |case: &Case| match case {
            Case::Tree(tree) => (0, tree.leaves(), tree.to_string().len()),
            board => (board.depth(), 0, 0),
        };
        let position = failed.take(TREES_SHRUNK).map(&mut shrunk).min_by_key(size).expect("it failed");
        let run = attempt(&position).1;
        let contrast = Contrast::of(&run, &mut position.game(), Some(textbook), Side::Max, NODES_SHOWN);
        Fault { property, contrast, likely_cause: cause::likely(property, textbook, &run, &runs), position }
    });
    let ordering =
        (fault.is_none() && textbook == Textbook::AlphaBeta).then(|| ordering(algorithm)).flatten();
    Findings { cases: runs.len(), held: held.into(), fault, ordering }
}

/// None if it saves nodes by getting a value wrong.
fn ordering(algorithm: &mut dyn Algorithm) -> Option<MoveOrdering> {
    let mut sum = MoveOrdering { nodes: 0, unordered: 0, ordered: 0 };
    for moves in &POSITIONS[..3] {
        let run = |algorithm: &mut dyn Algorithm, order| {
            Run::of(
                algorithm,
                &mut Case::board(moves, ORDERING_DEPTH, ORDERING_WIDTH, order).game(),
                ORDERING_DEPTH,
            )
        };
        let model = &mut Model::usual(Textbook::AlphaBeta);
        let (own, unordered, ordered) = (run(algorithm, false), run(model, false), run(model, true));
        (own.value() == ordered.value()).then_some(())?;
        (sum.nodes, sum.unordered, sum.ordered) =
            (sum.nodes + own.nodes, sum.unordered + unordered.nodes, sum.ordered + ordered.nodes);
    }
    Some(sum)
}
