//! `pattern`'s scores as terms.

use std::collections::BTreeMap;

use wuzi_board::{Board, Cell, Combination, Shape};

use super::Feature;
use crate::{Score, Term};

const ROOM: &str = "room only";

/// One term for each side and kind of cell, the largest first.
pub(super) fn position(board: &Board, weight: impl Fn(Feature) -> Score) -> Vec<Term> {
    let mut terms: BTreeMap<String, Term> = BTreeMap::new();
    for (feature, cell) in Feature::of_position(board) {
        let term = terms.entry(name(board, feature)).or_insert_with_key(|name| Term::new(name, 0));
        term.value += weight(feature);
        term.cells.extend(cell);
    }
    let mut terms: Vec<Term> = terms.into_values().filter(|term| term.value != 0).collect();
    for term in &mut terms {
        term.cells.dedup();
    }
    terms.sort_by_key(|term| -term.value.abs());
    terms
}

pub(super) fn of_move(board: &Board, cell: Cell, weight: impl Fn(Feature) -> Score) -> Vec<Term> {
    let term = |feature| Term::new(name(board, feature), weight(feature)).with_cells([cell]);
    Feature::of_moves(board, [cell]).flatten().map(term).collect()
}

fn name(board: &Board, feature: Feature) -> String {
    let (mover, opponent) = (board.to_move(), !board.to_move());
    match feature {
        // Both sides have hundreds of these, and only the difference says anything.
        Feature::Own(shapes) | Feature::Opposing(shapes) if notable(shapes) == ROOM => {
            format!("{mover}'s room less {opponent}'s")
        }
        Feature::Own(shapes) => format!("{mover}'s cells with {}", notable(shapes)),
        Feature::Opposing(shapes) => format!("{opponent}'s cells with {}", notable(shapes)),
        Feature::Initiative(own, opposing) => format!("initiative: {own} against {opposing}"),
        Feature::Attack(shapes) => format!("makes {}", notable(shapes)),
        Feature::Defence(shapes) => format!("takes {} from {opponent}", notable(shapes)),
        Feature::Timing(pressure, makes, stops) => {
            format!("timing when {}: {makes} against {stops}", pressure.name())
        }
    }
}

/// The shapes that hold another stone. The rest only say how much room there is.
fn notable(shapes: Combination) -> String {
    let notable =
        shapes.shapes().into_iter().filter(|&shape| shape >= Shape::SleepingTwo || shape == Shape::Overline);
    let names: Vec<String> = notable.map(|shape| shape.to_string()).collect();
    if names.is_empty() { ROOM.into() } else { names.join(" + ") }
}
