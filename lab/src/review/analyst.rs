//! One look at one position, with the engine and the solver.

use std::time::Duration;

use wuzi_board::{Board, Cell, CellSet, Outcome};
use wuzi_evaluators::SetupError;
use wuzi_search::solver::{Mode, Solution, Solver, Verdict};
use wuzi_search::{Engine, Limits, ReadyPlayer, Request, Stop};

use crate::win_rate::win_rate;

/// The search of one position, for a player with no limit. A doubtful move takes a few such searches.
const DEFAULT_TIME: Duration = Duration::from_millis(100);
/// The solver's nodes beside a search that is limited by depth alone.
const DEFAULT_NODES: u64 = 20_000;

/// What is known of a position, for the side to move.
pub(super) struct Look {
    pub(super) rate: f64,
    /// The play that the search expects. Empty once the game is over.
    pub(super) pv: Vec<Cell>,
    /// Whether the search believes that it sees the end.
    pub(super) is_decided: bool,
    /// The solver's win.
    pub(super) win: Option<Solution>,
}

pub(super) struct Analyst {
    engine: Engine,
    request: Request,
}

impl Analyst {
    pub(super) fn new(player: &ReadyPlayer, game: &Board, stop: Stop) -> Result<Analyst, SetupError> {
        let engine = player.engine(game.rule(), game.size())?;
        let limits = engine.limits().unless_none(Limits::default().with_time(DEFAULT_TIME));
        Ok(Analyst { engine, request: Request::from(limits).with_stop(stop) })
    }

    pub(super) fn examine(&mut self, board: &Board) -> Look {
        let look = self.search(board, CellSet::EMPTY).unwrap_or_else(|| {
            let rate = match board.outcome() {
                Some(Outcome::Win(winner)) => f64::from(winner == board.to_move()),
                _ => 0.5,
            };
            Look { rate, pv: Vec::new(), is_decided: true, win: None }
        });
        // A search that sees a win is a good reason to try harder to prove it.
        let effort = if look.is_decided && look.rate == 1.0 { 4 } else { 1 };
        match self.solve(board, effort).filter(|solution| solution.verdict() == Verdict::Win) {
            None => look,
            win => Look { rate: 1.0, is_decided: true, win, ..look },
        }
    }

    /// The mover's win rate with this move.
    pub(super) fn try_move(&mut self, board: &mut Board, cell: Cell) -> f64 {
        // `play` knows a foul when it sees one.
        if board.play(cell).is_err() {
            return 0.0;
        }
        let rate = 1.0 - self.examine(board).rate;
        board.unmake();
        rate
    }

    /// The engine's view alone. None if the game is over or no move is left.
    pub(super) fn search(&mut self, board: &Board, banned: CellSet) -> Option<Look> {
        let report = self.engine.search(board, &self.request.clone().with_banned(banned)).ok()?;
        Some(Look {
            rate: win_rate(report.score(), self.engine.scale(), board.rule(), board.to_move()),
            pv: report.best().pv().to_vec(),
            is_decided: report.win_in().is_some(),
            win: None,
        })
    }

    /// The solver's view alone, at `effort` times its usual share. None if the game is over.
    pub(super) fn solve(&self, board: &Board, effort: u32) -> Option<Solution> {
        self.solver(effort).solve(board).ok()
    }

    /// A win that is fit to show: shortened, and with quiet moves if need be.
    pub(super) fn prove(&self, board: &Board, effort: u32) -> Option<Solution> {
        let solution = self.solver(effort).with_shortening().with_quiet_fallback().solve(board).ok();
        solution.filter(|solution| solution.verdict() == Verdict::Win)
    }

    fn solver(&self, effort: u32) -> Solver {
        let solver = Solver::new(Mode::Vct).with_stop(self.request.stop.clone());
        match self.request.limits {
            Limits { time: Some(time), .. } => solver.with_time((time / 3).saturating_mul(effort)),
            Limits { nodes, .. } => {
                solver.with_nodes(nodes.unwrap_or(DEFAULT_NODES).saturating_mul(effort.into()))
            }
        }
    }
}
