//! The likely cause of a fault. Where the record does not show it, the known mistake that acts the same way is named.

use super::model::{Mistake, Model};
use super::run::Run;
use super::{Case, Failure, Misuse, Property, Textbook};

/// Of the trees, on how many a mistake must act as the search does.
const LEAST_SHARE_ALIKE: f64 = 0.9;

/// `runs` are the search's on every case, and `failed` is one on which the property fails.
pub(super) fn likely(
    property: Property,
    textbook: Textbook,
    failed: &Run,
    runs: &[(Case, Run)],
) -> &'static str {
    let trees = || runs.iter().filter(|(case, _)| matches!(case, Case::Tree(_)));
    let is_like = |model: Model| {
        let differs = |(case, run): &&(Case, Run)| {
            let other =
                Run::of(&mut Model { order: Some(&run.record), ..model }, &mut case.game(), run.depth);
            other.value() != run.value() || other.record.leaves() != run.record.leaves()
        };
        trees().filter(differs).nth(((1.0 - LEAST_SHARE_ALIKE) * trees().count() as f64) as usize).is_none()
    };
    let with = |mistake| {
        let mut forms =
            [Textbook::AlphaBeta, Textbook::Minimax].into_iter().flat_map(|it| Model::right(it, None));
        forms.any(|form| is_like(Model { mistake, ..form }))
    };
    match (property, &failed.answer) {
        (Property::Runs, Err(Failure::Misuse(Misuse::NoSuchMove(_) | Misuse::StillPushed))) => {
            "A pop is missing. Each push needs one, also before a return or a break at a cutoff."
        }
        (Property::Runs, Err(Failure::Misuse(Misuse::NothingToPop))) => {
            "There is a pop too many: one for each push is enough."
        }
        (Property::Depth, _) if failed.record.stops_early(failed.depth) => {
            "The depth is off by one, and it stops a ply too soon. Evaluate at depth 0, and take 1 off for each push."
        }
        (Property::Depth, _) => {
            "The depth is off by one, or is not counted down, and it goes too deep. Evaluate at depth 0."
        }
        _ if failed.record.ignores_an_end() => {
            "It does not ask is_over(). A finished game has no moves, and must be evaluated."
        }
        (Property::Runs, _) => "The message says what went wrong.",
        (Property::Move, Ok((_, None))) => {
            "It returns no move. Keep the move whenever its value is the best so far."
        }
        (Property::Move, _) => {
            "It returns the value of one move with another. Keep the move only when its value is strictly better: \
             after a cutoff, an equal value is only a bound."
        }
        (Property::Leaves, _) if textbook == Textbook::Minimax => {
            "It skips leaves, and minimax visits all. If it prunes, check it as alphabeta."
        }
        (Property::Leaves, _) if is_like(Model::usual(Textbook::Minimax)) => {
            "There is no pruning, so the window is not passed down or never closes. Raise alpha to each value, give a child (-beta, -alpha), and stop once alpha reaches beta."
        }
        _ => match Mistake::ALL.into_iter().find(|&mistake| with(Some(mistake))) {
            Some(mistake) => mistake.advice(),
            None if property == Property::Value => {
                "Check the sign of each child's value, and that a cutoff returns the best value so far."
            }
            None => {
                "Check the window that each child gets, and that the cutoff is tested after alpha is raised."
            }
        },
    }
}

impl Mistake {
    fn advice(self) -> &'static str {
        match self {
            Mistake::NoNegation => "A sign is missing. A child's value is the opponent's, so negate it.",
            Mistake::LeavesForMax => {
                "A sign is wrong. evaluate() is for the side to move, which is not always MAX."
            }
            Mistake::Minimises => "A sign or a comparison is reversed: it takes the worst move.",
            Mistake::StartsAtZero => {
                "The best value starts at 0, so no worse one is ever returned. Start below every value."
            }
            Mistake::LastValue => "It returns the last move's value, and not the best.",
            Mistake::WindowNotSwapped => {
                "The window is not swapped, or not negated: a child gets (-beta, -alpha)."
            }
            Mistake::BetaNotPassed => {
                "Half of the window is not passed down, so deep cutoffs are missed: a child gets (-beta, -alpha)."
            }
            Mistake::RootWindowNotPassed => {
                "The root's window is not passed down. Raise alpha there too, from one move to the next."
            }
        }
    }
}
