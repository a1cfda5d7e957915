//! `rays`: from every empty cell look along eight rays, and weigh each opposite pair in a matrix.
//!
//! This is the plain definition, which reads the whole board each time. `fast.rs` keeps a table up to date.

mod classes;
mod explain;
mod fast;

use classes::{Classes, OPEN, joined, representative};
pub use fast::Rays;
use wuzi_board::{Board, Cell, Color, Direction};

use super::form::{Form, run_length};
use super::ray::{Ray, RayPair};
use crate::weights::document::commented;
use crate::weights::{Schema, Weight, Weights};
use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

// An open four outweighs four open threes. Four open fours are less than a fifth of a five, so nothing
// lifts the block of a five over a five, or any other cell over the block.
static SCHEMA: Schema = Schema::new(
    "rays",
    "Two opposite rays join into a line. Its entry in the matrix is the weight of the shape that a stone\n\
                   between them (*) makes, with whatever the rays' classes leave out taken to be empty.",
    &[
        Weight::of(Form::Five, 100_000),
        Weight::of(Form::OpenFour, 4_000),
        Weight::of(Form::RushFour, 700),
        Weight::of(Form::JumpRushFour, 600),
        Weight::of(Form::OpenThree, 600),
        Weight::of(Form::JumpOpenThree, 500),
        Weight::of(Form::SleepingThree, 120),
        Weight::of(Form::JumpSleepingThree, 100),
        Weight::of(Form::OpenTwo, 120),
        Weight::of(Form::JumpOpenTwo, 90),
        Weight::of(Form::SleepingTwo, 20),
        Weight::of(Form::FarGroup, -5),
        Weight::new("defence percent", 80, "a move's share of the opponent's sum").within(0..=100),
        Weight::scale(5300),
    ],
);

pub(crate) struct PlainRays {
    weights: Weights,
    by_form: [Score; Form::LIMIT],
    defence_percent: Score,
    classes: Classes,
    /// For each ray, the one that stands for its whole class.
    representatives: [Ray; Ray::LIMIT],
    pairing: bool,
}

impl PlainRays {
    pub fn new(setup: &mut Setup) -> Result<PlainRays, SetupError> {
        let (classes, weights) = (Classes::chosen(setup.options())?, SCHEMA.load(setup)?);
        Ok(PlainRays {
            by_form: weights.by_form(),
            defence_percent: weights.get("defence percent"),
            weights,
            classes,
            representatives: Ray::tabulate(|ray| representative(&classes.name_of(ray))),
            pairing: setup.options().switch("pairing")?.unwrap_or(true),
        })
    }

    /// What two opposite rays are weighed as: one joined line, or with `pairing=off` each ray by itself.
    fn forms(&self, rays: RayPair, exact_five: bool) -> [Form; 2] {
        let [behind, ahead] = rays.map(|ray| self.representatives[ray.index()]);
        if exact_five && run_length(rays) > 5 {
            [Form::Nothing, Form::Nothing]
        } else if self.pairing {
            [joined([behind, ahead]), Form::Nothing]
        } else {
            [joined([behind, OPEN]), joined([ahead, OPEN])]
        }
    }

    /// What an empty cell is worth to one side: the sum of its four lines, but never more than one five.
    fn attack(&self, board: &Board, cell: Cell, color: Color) -> Score {
        let mut sum = 0;
        for direction in Direction::ALL {
            let rays = Ray::pair(board, cell, direction, color);
            for form in self.forms(rays, board.rule().needs_exact_five(color)) {
                sum += self.by_form[form as usize];
            }
        }
        sum.min(self.by_form[Form::Five as usize])
    }

    /// Stopping an attack is worth a little less than making it.
    #[inline]
    fn defence(&self, attack: Score) -> Score {
        (attack * self.defence_percent).div_euclid(100)
    }
}

impl Evaluator for PlainRays {
    /// The mover's attack less the opponent's, over all empty cells.
    fn evaluate(&mut self, board: &Board) -> Score {
        let (mover, mut lead) = (board.to_move(), 0);
        for cell in board.empty_cells() {
            lead += self.attack(board, cell, mover) - self.attack(board, cell, !mover);
        }
        lead
    }

    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        let mover = board.to_move();
        for it in moves {
            it.score = self.attack(board, it.cell, mover) + self.defence(self.attack(board, it.cell, !mover));
        }
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        self.terms(board, subject)
    }

    fn scale(&self) -> Score {
        self.weights.get("scale")
    }

    fn weights(&self) -> Option<String> {
        Some(format!("{}\n{}", self.weights.to_toml(), commented(&self.drawn_matrix())))
    }
}
