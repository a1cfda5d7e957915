//! A long search that is far ahead, and still sees no win, asks the solver for one.
//!
//! Where everything wins slowly, pruning hides the line that wins by force.

use wuzi_board::Board;
use wuzi_evaluators::score;

use crate::Variation;
use crate::clock::Clock;
use crate::solver::{Mode, Solver};

/// A shorter search has no nodes to spare.
pub(super) const AFTER_NODES: u64 = 300_000;
const MOST_NODES: u64 = 600_000;
const MOST_BYTES: usize = 8 << 20;

/// A proven win by threats, found on the search's own clock.
pub(super) fn forced_win(board: &Board, clock: &mut Clock) -> Option<Variation> {
    let solver = Solver::new(Mode::Vct).with_memory(MOST_BYTES);
    let solution = solver.solve_on(board, clock.portion(MOST_NODES));
    clock.count(solution.nodes());
    let plies = solution.proof()?.most_plies();
    Some(Variation::new(solution.line().to_vec(), score::win_at(plies), true))
}

#[cfg(test)]
mod tests {
    use wuzi_board::Rule;

    use super::*;
    use crate::{Limits, Request};

    fn ask(moves: &str, limits: Limits) -> (Option<Variation>, Clock) {
        let mut clock = Clock::start(&Request::from(limits));
        (forced_win(&Board::from_text(15, Rule::Freestyle, moves).unwrap(), &mut clock), clock)
    }

    #[test]
    fn a_double_three_is_a_proven_win_in_five_plies_or_more() {
        let (win, clock) = ask("h8a1i8a15j9o1j10o15", Limits::default());
        let win = win.unwrap();
        assert!(win.proven() && win.win_in() >= Some(5) && win.win_in() > Some(win.pv().len() as i32));
        assert!(clock.nodes() > 0 && !clock.expired());
    }

    #[test]
    fn a_quiet_position_has_no_win() {
        assert!(ask("h8h9", Limits::default()).0.is_none());
    }

    #[test]
    fn the_searchs_own_limit_binds_the_solver() {
        let (win, clock) = ask("h8a1i8a15j9o1j10o15", Limits::default().with_nodes(2));
        assert!(win.is_none() && clock.expired());
    }
}
