//! The term that is to blame for a change.

use std::collections::BTreeMap;

use wuzi_board::{Board, Cell};
use wuzi_evaluators::conformance::Digest;
use wuzi_evaluators::{AnyEvaluator, Subject};

/// A term, and how far it moved.
pub(super) struct Blame {
    pub term: String,
    pub shift: i64,
    /// The move whose score it is part of, or none for the position's.
    pub cell: Option<Cell>,
}

type Shifts = BTreeMap<String, i64>;

impl Blame {
    /// Where the best move is the same: the term that moved most, in the position's score or else in the move's.
    pub fn for_score(was: &Digest, is: &Digest) -> Option<Blame> {
        let largest = |shifts: Shifts, cell| {
            let (term, shift) = shifts.into_iter().max_by_key(|(_, shift)| shift.abs())?;
            Some(Blame { term, shift, cell })
        };
        largest(shifts(&was.terms, &is.terms), None)
            .or_else(|| largest(shifts(&was.move_terms, &is.move_terms), is.best()))
    }

    /// The term, of the old best move or of the new one, that did most to change their order.
    ///
    /// A snapshot has the terms of one move. Those of the other come from `former`, the evaluator with the stored weights.
    pub fn for_move(
        board: &Board,
        (was, former): (&Digest, Option<&mut AnyEvaluator>),
        (is, present): (&Digest, &mut AnyEvaluator),
    ) -> Option<Blame> {
        let (old, new) = (*was.moves.first()?, *is.moves.first()?);
        if !board.is_legal(old.cell) {
            return None;
        }
        let of_old = shifts(&was.move_terms, &Digest::terms_of(present, board, Subject::Move(old.cell)));
        let former = former.and_then(|former| (Digest::of(former, board) == *was).then_some(former));
        let (of_old, of_new) = if let Some(former) = former {
            (of_old, shifts(&Digest::terms_of(former, board, Subject::Move(new.cell)), &is.move_terms))
        } else {
            // A move that was not listed scored no more than the last one that was.
            let before = was.moves.iter().find(|it| it.cell == new.cell).or(was.moves.last())?;
            let (rise, fall) =
                (i64::from(new.score) - i64::from(before.score), -of_old.values().sum::<i64>());
            if fall > 0 && fall >= rise {
                (of_old, Shifts::new())
            } else {
                // The code has changed, so all that is known is what the new move has over the old.
                (Shifts::new(), shifts(&was.move_terms, &is.move_terms))
            }
        };
        let of = |shifts: &Shifts, term: &str| shifts.get(term).copied().unwrap_or(0);
        let term =
            of_old.keys().chain(of_new.keys()).max_by_key(|term| of(&of_new, term) - of(&of_old, term))?;
        let (shift, cell) = [(of(&of_old, term), old.cell), (of(&of_new, term), new.cell)]
            .into_iter()
            .max_by_key(|(shift, _)| shift.abs())?;
        Some(Blame { term: term.clone(), shift, cell: Some(cell) })
    }
}

/// Of the terms that moved.
fn shifts(before: &[(String, i64)], after: &[(String, i64)]) -> Shifts {
    let mut shifts = Shifts::new();
    for (terms, sign) in [(before, -1), (after, 1)] {
        terms.iter().for_each(|(name, value)| *shifts.entry(name.clone()).or_default() += sign * value);
    }
    shifts.retain(|_, shift| *shift != 0);
    shifts
}
