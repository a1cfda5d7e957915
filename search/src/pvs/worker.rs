//! One thread's state.

use wuzi_board::{Board, Cell};
use wuzi_evaluators::Evaluator;

use super::history::History;
use super::selectivity::Selectivity;
use super::switches::Switches;
use super::table::Table;
use crate::clock::Clock;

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
    /// No line is extended beyond twice the depth being searched.
    pub extension_limit: usize,
}

impl<E: Evaluator> Worker<'_, E> {
    /// Does some work with a move on the board.
    #[inline]
    pub(super) fn after<T>(&mut self, cell: Cell, work: impl FnOnce(&mut Self) -> T) -> T {
        self.table.prefetch(self.board.key_after(cell));
        self.board.make(cell);
        self.evaluator.make(&self.board, cell);
        self.ply += 1;
        let result = work(self);
        self.ply -= 1;
        self.evaluator.unmake(&self.board, cell);
        self.board.unmake();
        result
    }
}
