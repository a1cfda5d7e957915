//! A board and an evaluator, as the game that negamax searches.

use wuzi_board::{Board, Cell, CellSet, Color};
use wuzi_evaluators::score::MAX_HEURISTIC;
use wuzi_evaluators::{Evaluator, Score};

use super::game::{Game, Kill};
use super::kill;
use super::settings::Settings;
use crate::candidates::{Candidates, Ranking};
use crate::forced::has_five;
use crate::value::Value;

pub(crate) struct Position<E> {
    board: Board,
    evaluator: E,
    /// The last move, until the evaluator has heard of it. A node that ends in a kill or a hash hit
    /// never asks for an opinion, and so never pays for the update.
    unheard: Option<Cell>,
    settings: Settings,
    ranking: Ranking,
    /// The moves to try at the root. Deepening and multi-PV rearrange them between searches.
    pub root_moves: Vec<Cell>,
    root_has_every_defence: bool,
}

impl<E: Evaluator> Position<E> {
    /// The root gets at least `lines` moves, if it has so many, and none that is banned.
    pub fn new(board: &Board, evaluator: E, settings: Settings, banned: CellSet, lines: usize) -> Self {
        let mut position = Position {
            board: board.clone(),
            evaluator,
            unheard: None,
            settings,
            ranking: Ranking::new(board, settings.seed),
            root_moves: Vec::new(),
            root_has_every_defence: false,
        };
        let mut moves = Vec::new();
        let candidates = Candidates::of(board, settings.tactics, banned);
        let every_defence = position.select(candidates, settings.width.max(lines), &mut moves);
        let root_has_every_defence = every_defence && (banned & board.empty_cells()).is_empty();
        Position { root_moves: moves, root_has_every_defence, ..position }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn into_evaluator(self) -> E {
        self.evaluator
    }

    fn update_evaluator(&mut self) {
        if let Some(cell) = self.unheard.take() {
            self.evaluator.make(&self.board, cell);
        }
    }

    /// Appends the best `width` candidates, and says whether they include every defence.
    fn select(&mut self, candidates: Candidates, width: usize, moves: &mut Vec<Cell>) -> bool {
        self.update_evaluator();
        let (board, first) = (&self.board, moves.len());
        let count = self.ranking.score(board, &mut self.evaluator, candidates.cells).len();
        moves.extend(self.ranking.best(width));
        if !self.settings.order {
            moves[first..].sort_unstable();
        }
        candidates.forced || (count <= width && candidates.hold_every_defence(board))
    }
}

impl<E: Evaluator> Game for Position<E> {
    type Move = Cell;

    fn result(&self, ply: usize) -> Option<Value> {
        Value::of_result(&self.board, ply)
    }

    fn evaluate(&mut self) -> Score {
        self.update_evaluator();
        self.evaluator.evaluate(&self.board).clamp(-MAX_HEURISTIC, MAX_HEURISTIC)
    }

    fn list_moves(&mut self, ply: usize, past_horizon: bool, moves: &mut Vec<Cell>) -> bool {
        if ply == 0 {
            moves.extend(&self.root_moves);
            return self.root_has_every_defence;
        }
        let candidates = Candidates::of(&self.board, self.settings.tactics || past_horizon, CellSet::EMPTY);
        self.select(candidates, self.settings.width, moves)
    }

    fn make(&mut self, cell: Cell) {
        self.update_evaluator();
        if self.board.is_forbidden(cell) {
            // Only fouls were left, and the referee must see this one.
            self.board.play(cell).expect("a candidate is an empty cell of a game in progress");
        } else {
            self.board.make(cell);
        }
        self.unheard = Some(cell);
    }

    fn unmake(&mut self, cell: Cell) {
        if self.unheard.take().is_none() {
            self.evaluator.unmake(&self.board, cell);
        }
        self.board.unmake();
    }

    fn key(&self) -> u64 {
        self.board.key()
    }

    fn kill(&self, ply: usize) -> Option<Kill<Cell>> {
        if self.settings.kill && ply > 0 { kill::shortcut(&self.board, ply) } else { None }
    }

    fn needs_extension(&self) -> bool {
        self.settings.extend && Color::ALL.into_iter().any(|color| has_five(&self.board, color))
    }
}
