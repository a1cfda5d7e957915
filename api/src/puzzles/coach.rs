//! The solver and the search, as they are asked about a puzzle. Their limits are nodes, so an answer never varies.

use wuzi_board::{Board, Cell, CellSet, Move, Threat};
use wuzi_evaluators::{Evaluator, ScoredMove};
use wuzi_lab::win_rate;
use wuzi_search::solver::{Mode, Solution, Solver, Verdict};
use wuzi_search::{Engine, Limits, Registry, Request, Stop};

use super::{Puzzle, Theme};
use crate::Result;

/// Settles most positions.
pub(super) const GLANCE: u64 = 5_000;
pub(super) const LOOK: u64 = 100_000;
/// For a position that is known to be a puzzle, or a move that seems to win.
pub(super) const STUDY: u64 = 3_000_000;
/// With a win rate this high, a forced win may lie beyond the limits.
pub(super) const WINNING: f64 = 0.9;
/// The page may be on a phone.
const SOLVER_BYTES: usize = 32 << 20;

pub(super) struct Coach {
    engine: Engine,
    stop: Stop,
}

/// What the search expects, for the side to move.
pub(super) struct Expected {
    pub line: Vec<Cell>,
    pub rate: f64,
}

impl Coach {
    pub fn new(board: &Board, stop: &Stop) -> Result<Coach> {
        let engine = Engine::new(Registry::built_in(), &",hash=4".parse()?, board.rule(), board.size())?;
        Ok(Coach { engine, stop: stop.clone() })
    }

    pub fn solver(&self, mode: Mode, nodes: u64) -> Solver {
        Solver::new(mode).with_nodes(nodes).with_memory(SOLVER_BYTES).with_stop(self.stop.clone())
    }

    /// None if the game is over, or every move is banned.
    pub fn search(&mut self, board: &Board, banned: CellSet, nodes: u64) -> Option<Expected> {
        let request = Request::from(Limits::default().with_nodes(nodes)).with_banned(banned);
        let report = self.engine.search(board, &request.with_stop(self.stop.clone())).ok()?;
        let rate = win_rate(report.score(), self.engine.scale(), board.rule(), board.to_move());
        Some(Expected { line: report.best().pv().to_vec(), rate })
    }

    /// A short win that starts with none of the banned moves.
    pub fn win(&self, board: &Board, banned: CellSet, nodes: u64) -> Option<Solution> {
        won(self.solver(Mode::Vct, nodes).with_banned(banned).with_quiet_fallback().with_shortening(), board)
    }

    /// A win that starts with this move, be it a quiet one. Failing that, what the search expects of the move.
    pub fn win_with(
        &mut self,
        board: &Board,
        cell: Cell,
        nodes: u64,
    ) -> std::result::Result<Solution, Option<Expected>> {
        let others = board.empty_cells() - CellSet::from_iter([cell]);
        let starts_so = |win: &Solution| win.line()[0] == cell;
        if let Some(win) = self.win(board, others, LOOK).filter(starts_so) {
            return Ok(win);
        }
        let expected = self.search(board, others, LOOK);
        let solver = self.solver(Mode::Quiet, nodes).with_banned(others);
        let seems_won = expected.as_ref().is_some_and(|it| it.rate >= WINNING);
        seems_won.then(|| won(solver, board)).flatten().filter(starts_so).ok_or(expected)
    }

    /// Whether the opponent wins after this move. A four only gains time, so it is followed by its block and a pass.
    pub fn against(&self, board: &Board, cell: Cell, nodes: u64) -> Option<Solution> {
        let after = board.clone().after([cell]).ok()?;
        let sequel = block(&after).map(|block| [block.into(), Move::Pass]);
        let solver = self.solver(Mode::Vct, nodes).with_quiet_fallback();
        solver.solve(&after.after(sequel.into_iter().flatten()).ok()?).ok()
    }

    /// The puzzle in a position, with one solution. `nodes` are for each proof.
    pub fn puzzle(&mut self, board: &Board, nodes: u64) -> Option<Puzzle> {
        if let Some(win) = self.win(board, CellSet::EMPTY, nodes) {
            return Some(self.graded(board, win.line()[0], Theme::of(&win), &win));
        }
        let threat = self.win(&board.clone().after([Move::Pass]).ok()?, CellSet::EMPTY, LOOK)?;
        let fours = board
            .major_threats(board.to_move())
            .iter()
            .filter(|&it| board.threat(it, board.to_move()).is_four());
        let mut banned = CellSet::from_iter(fours);
        let best = self.search(board, banned, LOOK).filter(|it| it.rate > 1.0 - WINNING)?.line[0];
        self.against(board, best, nodes).filter(|it| it.verdict() == Verdict::NoWin)?;
        // What must be seen is why the next best move fails.
        banned.insert(best);
        let refutation =
            self.search(board, banned, GLANCE).and_then(|it| self.against(board, it.line[0], LOOK));
        let win = refutation.filter(|it| it.verdict() == Verdict::Win).unwrap_or(threat);
        Some(self.graded(board, best, Theme::OnlyDefence, &win))
    }

    /// A puzzle is harder the longer its win, the more replies that must meet, and the less its first move meets the eye.
    fn graded(&self, board: &Board, first: Cell, theme: Theme, win: &Solution) -> Puzzle {
        let mut moves = Vec::from_iter(board.empty_cells().iter().map(ScoredMove::from));
        let mut policy = self
            .engine
            .player()
            .spec()
            .clone()
            .without_option("hash")
            .evaluator_for(Registry::built_in(), board)
            .expect("it plays");
        policy.score_moves(board, &mut moves);
        let own = policy.score_move(board, first);
        let rank = 1 + moves.iter().filter(|it| it.score > own).count();
        let (length, steps) =
            (win.line().len().div_ceil(2).min(12) as u32, win.proof().map_or(1, |it| it.step_count()));
        Puzzle::new(board, vec![first], theme, 500 + 80 * length + 60 * steps.ilog2() + 150 * rank.ilog2())
    }

    /// Adds every other right move that can be proved. It says whether no more are likely, and gives up beyond `most`.
    pub fn list_solutions(&mut self, board: &Board, puzzle: &mut Puzzle, most: usize) -> bool {
        let solutions = &mut puzzle.solutions;
        if puzzle.theme == Theme::OnlyDefence {
            return self.list_defences(board, solutions, most);
        } else if board.threat_count(board.to_move(), Threat::Five) > 0 {
            *solutions = board.threat_cells(board.to_move(), Threat::Five).collect();
            return false;
        }
        let (mut tried, mut is_sure) = (CellSet::from_iter(solutions.clone()), true);
        while solutions.len() <= most && (is_sure || most == usize::MAX) && !self.stop.is_raised() {
            let quick = |coach: &Coach, nodes| {
                won(coach.solver(Mode::Vct, nodes).with_banned(tried), board).map(|it| it.line()[0])
            };
            let seen = |coach: &mut Coach| coach.search(board, tried, LOOK).filter(|it| it.rate >= WINNING);
            let (cell, wins) = if let Some(cell) = quick(self, GLANCE) {
                (cell, true)
            } else if let Some(Expected { line, rate }) = seen(self) {
                if rate < 1.0 {
                    // A lead that is no forced win says that many more moves are as good.
                    is_sure = false;
                    let Some(cell) = quick(self, LOOK) else { break };
                    (cell, true)
                } else {
                    (line[0], self.win_with(board, line[0], 4 * LOOK).is_ok())
                }
            } else if let Some(cell) = quick(self, 2 * LOOK) {
                (cell, true)
            } else {
                return is_sure;
            };
            tried.insert(cell);
            solutions.extend(wins.then_some(cell));
            is_sure &= wins;
        }
        false
    }

    fn list_defences(&self, board: &Board, solutions: &mut Vec<Cell>, most: usize) -> bool {
        let mut is_sure = true;
        for cell in (board.empty_cells() - CellSet::from_iter(solutions.clone()))
            .iter()
            .filter(|&it| board.is_legal(it))
        {
            match self.against(board, cell, 4 * LOOK).map(|it| it.verdict()) {
                Some(Verdict::Win) => {}
                Some(Verdict::Unknown) => is_sure = false,
                _ => solutions.push(cell),
            }
            if solutions.len() > most || !is_sure && most < usize::MAX {
                return false;
            }
        }
        is_sure
    }
}

fn won(solver: Solver, board: &Board) -> Option<Solution> {
    solver.solve(board).ok().filter(|solution| solution.verdict() == Verdict::Win)
}

/// The cell that the side to move must take to stop a five.
pub(super) fn block(board: &Board) -> Option<Cell> {
    board.threat_cells(!board.to_move(), Threat::Five).next()
}
