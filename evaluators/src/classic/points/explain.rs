//! The scores of `points` as terms.

use wuzi_board::{Board, Cell, Color, Direction};

use super::{PlainPoints, counted, forms, is_double_threat, looks_foul};
use crate::classic::explain::{Finding, position_terms};
use crate::classic::form::Form;
use crate::classic::ray::{Ray, stretch};
use crate::{RayReading, Subject, Term};

/// What sets a cell's worth in place of a sum: its name, its kill level, and the weakest form that takes part.
fn winning_threat(forms: [Form; 4]) -> Option<(&'static str, u8, Form)> {
    let fours = forms.iter().filter(|form| form.is_rush_four()).count();
    match forms.into_iter().max()? {
        Form::Five => Some(("five", 3, Form::Five)),
        Form::OpenFour => Some(("open four", 2, Form::OpenFour)),
        _ if fours > 1 => Some(("double four", 2, Form::JumpRushFour)),
        _ => is_double_threat(forms).then_some(("four-three", 2, Form::JumpOpenThree)),
    }
}

impl PlainPoints {
    pub(super) fn terms(&self, board: &Board, subject: Subject) -> Vec<Term> {
        let Subject::Move(cell) = subject else {
            return position_terms(board, |cell, side| self.findings(board, cell, side));
        };
        let of_side = |side| {
            self.findings(board, cell, side).into_iter().map(move |it| it.move_term(board, cell, side))
        };
        [board.to_move(), !board.to_move()].into_iter().flat_map(of_side).collect()
    }

    fn findings(&self, board: &Board, cell: Cell, side: Color) -> Vec<Finding> {
        if looks_foul(board, cell, side) {
            return vec![Finding { shape: "looks like a foul", ..Finding::default() }];
        }
        let forms = forms(board, cell, side);
        let along = |test: &dyn Fn(Form) -> bool| -> Vec<Direction> {
            Direction::ALL.into_iter().filter(|&direction| test(forms[direction as usize])).collect()
        };
        let finding = |shape, kill_level, value, directions: &[Direction]| {
            let exact_five = board.rule().needs_exact_five(side);
            let rays =
                |direction| Ray::pair(board, cell, direction, side).map(|ray| counted(ray, exact_five));
            let lines = directions.iter().map(|&it| stretch(cell, it, side, rays(it).map(Some))).collect();
            let reading = |(ray, forwards): (Ray, bool)| RayReading {
                forwards,
                counters: Some(ray.counters()),
                class: None,
            };
            let rays = match *directions {
                [only] => rays(only).into_iter().zip([false, true]).map(reading).collect(),
                _ => Vec::new(),
            };
            Finding { shape, kill_level, value, lines, rays, percentage: None }
        };
        if let Some((name, level, weakest)) = winning_threat(forms) {
            return vec![finding(name, Some(level), self.points_for(forms), &along(&|form| form >= weakest))];
        }
        let of_line = |(direction, form): (Direction, Form)| {
            let value = self.by_form[form as usize];
            (value != 0).then(|| finding(form.description().0, None, value, &[direction]))
        };
        let mut findings: Vec<Finding> = Direction::ALL.into_iter().zip(forms).filter_map(of_line).collect();
        findings.sort_by_key(|finding| -finding.value);
        let threes = along(&Form::is_open_three);
        findings.extend((threes.len() > 1).then(|| finding("double three", Some(1), 0, &threes)));
        findings
    }
}
