//! `points`: every empty cell earns points for the shapes that a stone there would make.
//!
//! This is the plain definition, which reads the whole board each time. `fast.rs` keeps a table up to date.

mod explain;
mod fast;

pub use fast::Points;
use wuzi_board::{Board, Cell, Color, Direction, Threat};

use super::form::{Form, form_between};
use super::ray::Ray;
use crate::weights::{Schema, Weight, Weights};
use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

static SCHEMA: Schema = Schema::new(
    "points",
    "What a stone on an empty cell (*) earns for the shape that it makes along one line.\n\
                   A five, an open four or a double threat is the cell's whole worth; otherwise its four lines add up.",
    &[
        Weight::of(Form::Five, 20_000),
        Weight::of(Form::OpenFour, 2_000),
        Weight::new("double threat", 2_000, "two fours, or a four and an open three"),
        Weight::of(Form::RushFour, 300),
        Weight::of(Form::JumpRushFour, 250),
        Weight::of(Form::OpenThree, 450),
        Weight::of(Form::JumpOpenThree, 300),
        Weight::of(Form::SleepingThree, 50),
        Weight::of(Form::JumpSleepingThree, 50),
        Weight::of(Form::OpenTwo, 100),
        Weight::of(Form::JumpOpenTwo, 70),
        Weight::of(Form::Dead, -10),
        Weight::scale(5300),
    ],
);

/// The part of a ray that the four run counters describe. A fifth cell matters only for overlines.
fn counted(ray: Ray, exact_five: bool) -> Ray {
    let in_reach = ray.cut(if exact_five { 5 } else { 4 });
    in_reach.cut(in_reach.counters().iter().sum())
}

/// What a stone of `color` on the cell would make along each of its four lines.
fn forms(board: &Board, cell: Cell, color: Color) -> [Form; 4] {
    let exact_five = board.rule().needs_exact_five(color);
    Direction::ALL.map(|direction| {
        let rays = Ray::pair(board, cell, direction, color);
        form_between(rays.map(|ray| counted(ray, exact_five)), exact_five)
    })
}

/// Two fours, or a four and an open three.
fn is_double_threat(forms: [Form; 4]) -> bool {
    let fours = forms.iter().filter(|form| form.is_rush_four()).count();
    fours >= 2 || (fours == 1 && forms.iter().any(|form| form.is_open_three()))
}

#[inline]
fn looks_foul(board: &Board, cell: Cell, color: Color) -> bool {
    board.rule().has_fouls(color) && board.prospect(cell).threat(color) == Threat::Suspect
}

pub(crate) struct PlainPoints {
    weights: Weights,
    by_form: [Score; Form::LIMIT],
    double_threat: Score,
}

impl PlainPoints {
    pub fn new(setup: &mut Setup) -> Result<PlainPoints, SetupError> {
        let weights = SCHEMA.load(setup)?;
        Ok(PlainPoints { by_form: weights.by_form(), double_threat: weights.get("double threat"), weights })
    }

    /// A winning threat is a cell's whole worth. Anything less adds up.
    fn points_for(&self, forms: [Form; 4]) -> Score {
        let points = |form: Form| self.by_form[form as usize];
        if forms.contains(&Form::Five) {
            points(Form::Five)
        } else if forms.contains(&Form::OpenFour) {
            points(Form::OpenFour)
        } else if is_double_threat(forms) {
            self.double_threat
        } else {
            forms.into_iter().map(points).sum()
        }
    }

    /// What an empty cell is worth to one side.
    fn worth(&self, board: &Board, cell: Cell, color: Color) -> Score {
        if looks_foul(board, cell, color) { 0 } else { self.points_for(forms(board, cell, color)) }
    }
}

impl Evaluator for PlainPoints {
    /// The mover's points less the opponent's, over all empty cells.
    fn evaluate(&mut self, board: &Board) -> Score {
        let (mover, mut lead) = (board.to_move(), 0);
        for cell in board.empty_cells() {
            lead += self.worth(board, cell, mover) - self.worth(board, cell, !mover);
        }
        lead
    }

    /// Attack plus defence: what a move makes, and what it takes from the opponent.
    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        let mover = board.to_move();
        for it in moves {
            it.score = self.worth(board, it.cell, mover) + self.worth(board, it.cell, !mover);
        }
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        self.terms(board, subject)
    }

    fn scale(&self) -> Score {
        self.weights.get("scale")
    }

    fn weights(&self) -> Option<String> {
        Some(self.weights.to_toml())
    }
}
