//! The scores of `rays` as terms, and its matrix as text.

use wuzi_board::{Board, Cell, Color, Direction};

use super::PlainRays;
use super::classes::{joined, representative};
use crate::classic::explain::{Finding, position_terms, role_of};
use crate::classic::form::Form;
use crate::classic::ray::{Ray, stretch};
use crate::{Percentage, RayReading, Role, Score, Subject, Term, Topic};

impl PlainRays {
    pub(super) fn terms(&self, board: &Board, subject: Subject) -> Vec<Term> {
        match subject {
            Subject::Position => position_terms(board, |cell, side| self.capped_findings(board, cell, side)),
            Subject::Move(cell) => {
                [board.to_move(), !board.to_move()].map(|side| self.move_terms(board, cell, side)).concat()
            }
        }
    }

    /// A cell's weighed lines, or single rays with `pairing=off`, heaviest first.
    fn findings(&self, board: &Board, cell: Cell, side: Color) -> Vec<Finding> {
        let mut findings = Vec::new();
        for direction in Direction::ALL {
            let rays = Ray::pair(board, cell, direction, side);
            for (way, form) in self.forms(rays, board.rule().needs_exact_five(side)).into_iter().enumerate() {
                let value = self.by_form[form as usize];
                if value == 0 {
                    continue;
                }
                let seen = [0, 1].map(|it| (self.pairing || it == way).then(|| rays[it].cut(4)));
                let reading = |(ray, forwards): (Option<Ray>, bool)| {
                    Some(RayReading { forwards, counters: None, class: Some(self.classes.name_of(ray?)) })
                };
                findings.push(Finding {
                    shape: form.description().0,
                    value,
                    lines: vec![stretch(cell, direction, side, seen)],
                    rays: seen.into_iter().zip([false, true]).filter_map(reading).collect(),
                    ..Finding::default()
                });
            }
        }
        findings.sort_by_key(|finding| -finding.value);
        findings
    }

    /// The same, or just one where their sum is capped.
    fn capped_findings(&self, board: &Board, cell: Cell, side: Color) -> Vec<Finding> {
        let (findings, value) = (self.findings(board, cell, side), self.attack(board, cell, side));
        if sum(&findings) == value {
            return findings;
        }
        let five = Form::Five.description().0;
        let lines: Vec<_> =
            findings.into_iter().filter(|it| it.shape == five).flat_map(|it| it.lines).collect();
        let shape = if lines.is_empty() { "as much as a five" } else { five };
        vec![Finding { shape, value, lines, ..Finding::default() }]
    }

    fn move_terms(&self, board: &Board, cell: Cell, side: Color) -> Vec<Term> {
        let (role, attack) = (role_of(board, side), self.attack(board, cell, side));
        let mut findings = self.findings(board, cell, side);
        let topic = if sum(&findings) > attack { Topic::Cap { role } } else { Topic::Rounding { role } };
        for finding in findings.iter_mut().filter(|_| role == Role::Defence) {
            finding.percentage = Some(Percentage { percent: self.defence_percent, of: finding.value });
            finding.value = self.defence(finding.value);
        }
        let rest = if role == Role::Defence { self.defence(attack) } else { attack } - sum(&findings);
        let rest = (rest != 0).then(|| Term::about(topic, rest).with_cells([cell]));
        findings.into_iter().map(|finding| finding.move_term(board, cell, side)).chain(rest).collect()
    }

    pub(super) fn drawn_matrix(&self) -> String {
        let names = self.classes.names();
        let mut text = format!("The matrix that these weights give, for reading only:\n\n{:4}", "");
        names.iter().for_each(|name| text += &format!(" {name:>6}"));
        for row in &names {
            text += &format!("\n{row:4}");
            for column in &names {
                let form = joined([representative(row), representative(column)]);
                text += &format!(" {:6}", self.by_form[form as usize]);
            }
        }
        text
    }
}

fn sum(findings: &[Finding]) -> Score {
    findings.iter().map(|finding| finding.value).sum()
}
