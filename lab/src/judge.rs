//! Who is right? The strongest player and the solver look behind each move.

use serde::Serialize;
use wuzi_board::{Board, Cell, Outcome};
use wuzi_evaluators::SetupError;
use wuzi_search::solver::{Mode, Solver, Verdict};
use wuzi_search::{Engine, Limits, Player, Registry, Report};

use crate::win_rate::win_rate;

/// A move is clearly wrong if it gives away this much of a point.
const CLEAR_LOSS: f64 = 0.35;
/// A proved loss is wrong only if another move keeps a real chance.
const REAL_CHANCE: f64 = 0.2;
/// Below this, the solver may well find a proof.
const HOPELESS: f64 = 0.15;
const SOLVER_BYTES: usize = 8 << 20;

/// What a move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ruling {
    /// The move.
    #[serde(rename = "move")]
    pub cell: Cell,
    /// The mover's expected points after it, from 0 to 1.
    pub win_rate: f64,
    /// Whether that is a proved win or loss.
    pub proven: bool,
    /// Whether another of the moves that were judged is provably or clearly better.
    pub wrong: bool,
}

/// Judges moves under one rule and size. Its limits are nodes, so its rulings never vary.
pub struct Judge {
    engine: Engine,
    /// For each search.
    pub nodes: u64,
}

impl Judge {
    /// Enough to be quoted.
    pub const THOROUGH: u64 = 100_000;

    /// A thorough one for boards like this.
    pub fn new(board: &Board) -> Result<Judge, SetupError> {
        let player = Player::default().with_option("hash", 1);
        let engine = Engine::new(Registry::built_in(), &player, board.rule(), board.size())?;
        Ok(Judge { engine, nodes: Judge::THOROUGH })
    }

    /// Its own move, in a game that is not over.
    pub fn best(&mut self, board: &Board) -> Cell {
        self.search(board).best_move()
    }

    /// A ruling on each of these empty cells, once for each.
    pub fn rule_on(&mut self, board: &Board, cells: impl IntoIterator<Item = Cell>) -> Vec<Ruling> {
        let mut rulings: Vec<Ruling> = Vec::new();
        for cell in cells {
            if rulings.iter().all(|it| it.cell != cell) {
                let (win_rate, proven) = self.look_behind(board, cell);
                rulings.push(Ruling { cell, win_rate, proven, wrong: false });
            }
        }
        let best = rulings.iter().map(|it| it.win_rate).fold(0.0, f64::max);
        for it in &mut rulings {
            it.wrong =
                best - it.win_rate >= if it.proven && it.win_rate == 0.0 { REAL_CHANCE } else { CLEAR_LOSS };
        }
        rulings
    }

    fn look_behind(&mut self, board: &Board, cell: Cell) -> (f64, bool) {
        let mut after = board.clone();
        after.play(cell).expect("the cell is empty");
        match after.outcome() {
            Some(Outcome::Win(winner)) => return (f64::from(winner == board.to_move()), true),
            Some(Outcome::Draw) => return (0.5, false),
            None => {}
        }
        let report = self.search(&after);
        let rate = 1.0 - win_rate(report.score(), self.engine.scale(), after.rule(), after.to_move());
        let solver = Solver::new(Mode::Vct).with_nodes(self.nodes).with_memory(SOLVER_BYTES);
        if report.best().proven() {
            (rate, true)
        } else if rate < HOPELESS && solver.solve(&after).is_ok_and(|it| it.verdict() == Verdict::Win) {
            (0.0, true)
        } else {
            (rate, false)
        }
    }

    fn search(&mut self, board: &Board) -> Report {
        self.engine.clear();
        self.engine
            .search(board, &Limits::default().with_nodes(self.nodes).into())
            .expect("the game is not over")
    }
}
