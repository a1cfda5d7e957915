//! The scores of `strings` as terms: one for each side and string.

use wuzi_board::{Board, Cell, CellSet, Color, Direction};

use super::{Line, PlainStrings, all_lines, find, in_band, line_through, spell};
use crate::term::draw;
use crate::{Role, Subject, Term, Topic};

impl PlainStrings {
    pub(super) fn terms(&self, board: &Board, subject: Subject) -> Vec<Term> {
        let (mover, played) =
            (board.to_move(), if let Subject::Move(cell) = subject { Some(cell) } else { None });
        let lines: Vec<Line> = match played {
            Some(cell) => Direction::ALL.map(|direction| line_through(board, cell, direction)).into(),
            None => all_lines(board).map(|(_, line)| line).collect(),
        };
        let sign = if played.is_some() { 1 } else { -1 };
        let (mut terms, own) = self.terms_of(board, &lines, mover, played, 1);
        let (theirs, opposing) = self.terms_of(board, &lines, !mover, played, sign);
        terms.extend(theirs);

        let (percent, score) = (self.table.defence_percent, self.combined(own, opposing));
        let discount = opposing * i64::from(percent) / 100 - opposing;
        terms.extend(
            (discount != 0)
                .then(|| Term::about(Topic::Discount { side: !mover, percent }, in_band(discount))),
        );
        if terms.iter().map(|term| i64::from(term.value)).sum::<i64>() != i64::from(score) {
            return vec![Term::about(Topic::OutOfRange, score)];
        }
        terms
    }

    /// One side's terms, and their exact sum. Of a move, only the stretches that it makes or breaks count.
    fn terms_of(
        &self,
        board: &Board,
        lines: &[Line],
        side: Color,
        played: Option<Cell>,
        sign: i32,
    ) -> (Vec<Term>, i64) {
        let spelt = |added| Vec::from_iter(lines.iter().map(|line| (line, spell(board, line, side, added))));
        let role = played.map(|_| if side == board.to_move() { Role::Attack } else { Role::Defence });
        let readings = [Some((spelt(played), true)), played.map(|_| (spelt(None), false))];
        let (mut terms, mut sum) = (Vec::new(), 0);
        for (reading, is_made) in readings.into_iter().flatten() {
            for (string, value) in self.table.strings.iter().filter(|(_, value)| *value != 0) {
                let found = reading
                    .iter()
                    .flat_map(|(line, letters)| find(string, letters).map(|at| &line[at..][..string.len()]));
                let found =
                    Vec::from_iter(found.filter(|stretch| played.is_none() || stretch.contains(&played)));
                let Some(first) = found.first() else { continue };
                let (count, weight) =
                    (found.len() as i32, if is_made { sign * value } else { -sign * value });
                let exact = i64::from(count) * i64::from(weight);
                let one = Term::about(Topic::Spelt { side, string: string.clone(), role, is_made }, weight);
                let term = if count.checked_mul(weight).is_some() { one.times(count) } else { one };
                let cells: CellSet = found.iter().copied().flatten().flatten().copied().collect();
                let mut term = term
                    .with_cells(played.into_iter().chain(cells & board.stones(side)))
                    .with_lines(found.iter().map(|stretch| stretch.iter().flatten().copied().collect()));
                term.drawings.push(draw(board, first.iter().copied(), played));
                terms.push(term);
                sum += exact;
            }
        }
        terms.sort_by_key(|term| std::cmp::Reverse(term.value.unsigned_abs()));
        (terms, sum)
    }
}
