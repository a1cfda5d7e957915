//! `pattern`'s scores as terms.

use wuzi_board::{Board, Cell, Color, Combination, Direction, Shape};

use super::Feature;
use crate::term::Stretch;
use crate::{Score, Term, Topic};

/// One term for each side and kind of cell, the largest first.
pub(super) fn position(board: &Board, weight: impl Fn(Feature) -> Score) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    for (feature, cell) in Feature::of_position(board) {
        let topic = topic(board, feature);
        let place = terms.iter().position(|term| term.topic == topic).unwrap_or(terms.len());
        if place == terms.len() {
            terms.push(Term::about(topic, 0));
        }
        terms[place].value += weight(feature);
        terms[place].cells.extend(cell);
        cell.into_iter().for_each(|cell| terms[place].add_lines(board, &lines(board, cell, feature)));
    }
    terms.retain(|term| term.value != 0);
    terms.iter_mut().for_each(|term| term.cells.dedup());
    terms.sort_by_cached_key(|term| (-term.value.abs(), term.name.clone()));
    terms
}

pub(super) fn of_move(board: &Board, cell: Cell, weight: impl Fn(Feature) -> Score) -> Vec<Term> {
    let term = |feature| {
        let mut term = Term::about(topic(board, feature), weight(feature)).with_cells([cell]);
        term.add_lines(board, &lines(board, cell, feature));
        term
    };
    Feature::of_moves(board, [cell]).flatten().map(term).collect()
}

fn topic(board: &Board, feature: Feature) -> Topic {
    let (mover, opponent) = (board.to_move(), !board.to_move());
    match feature {
        // Both sides have hundreds of these, and only the difference says anything.
        Feature::Own(shapes) | Feature::Opposing(shapes) if notable(shapes).is_empty() => {
            Topic::Room { side: mover }
        }
        Feature::Own(shapes) => Topic::Cells { side: mover, shapes: notable(shapes) },
        Feature::Opposing(shapes) => Topic::Cells { side: opponent, shapes: notable(shapes) },
        Feature::Initiative(own, opposing) => {
            Topic::Initiative { own: own.to_string(), opposing: opposing.to_string() }
        }
        Feature::Attack(shapes) => Topic::Makes { shapes: notable(shapes) },
        Feature::Defence(shapes) => Topic::Takes { side: opponent, shapes: notable(shapes) },
        Feature::Timing(pressure, makes, stops) => Topic::Timing {
            pressure: pressure.name().into(),
            makes: makes.to_string(),
            stops: stops.to_string(),
        },
    }
}

/// The lines of the shapes that a feature names, strongest first.
fn lines(board: &Board, cell: Cell, feature: Feature) -> Vec<Stretch> {
    let side: Color = match feature {
        Feature::Own(_) | Feature::Attack(_) => board.to_move(),
        Feature::Opposing(_) | Feature::Defence(_) => !board.to_move(),
        _ => return Vec::new(),
    };
    let shape = |direction: &Direction| board.prospect(cell).shape(side, *direction);
    let mut directions: Vec<Direction> =
        Direction::ALL.into_iter().filter(|it| is_notable(shape(it))).collect();
    directions.sort_by_key(|it| std::cmp::Reverse(shape(it)));
    directions.into_iter().map(|direction| Stretch::whole(board, cell, direction, side)).collect()
}

/// Whether a shape holds another stone. The rest only say how much room there is.
fn is_notable(shape: Shape) -> bool {
    shape >= Shape::SleepingTwo || shape == Shape::Overline
}

fn notable(shapes: Combination) -> Vec<String> {
    shapes.shapes().into_iter().filter(|&shape| is_notable(shape)).map(|shape| shape.to_string()).collect()
}
