//! One thread's state.

use wuzi_board::{Board, Cell, Color};
use wuzi_evaluators::{Evaluator, Score};

use super::history::History;
use super::selectivity::Selectivity;
use super::switches::Switches;
use super::table::Table;
use crate::clock::Clock;

/// No line is longer, which bounds the stack.
pub(super) const MAX_PLY: usize = 120;

/// A board with the evaluator that follows it, and all that a search of it needs.
pub(super) struct Worker<'a, E> {
    pub board: Board,
    pub evaluator: &'a mut E,
    pub clock: Clock,
    pub table: Table<'a>,
    pub history: &'a mut History,
    pub switches: Switches,
    pub selectivity: Selectivity,
    /// Plies from the root.
    pub ply: usize,
    pub root_mover: Color,
    /// Of the positions on the way here, by ply.
    pub static_evals: [Score; MAX_PLY],
    /// No line is extended beyond twice the depth being searched.
    pub extension_limit: usize,
}

impl<E: Evaluator> Worker<'_, E> {
    /// Who moves at this ply, even while the move that leads to it is not yet on the board.
    #[inline]
    pub(super) fn ply_mover(&self) -> Color {
        if self.ply.is_multiple_of(2) { self.root_mover } else { !self.root_mover }
    }

    /// Does some work with a move on the board.
    #[inline]
    pub(super) fn after<T>(&mut self, cell: Cell, work: impl FnOnce(&mut Self) -> T) -> T {
        self.board.make(cell);
        self.evaluator.make(&self.board, cell);
        let result = work(self);
        self.evaluator.unmake(&self.board, cell);
        self.board.unmake();
        result
    }
}
