use wuzi_board::{Board, Cell};
use wuzi_evaluators::AnyEvaluator;

use crate::{Report, Request};

/// A searcher, as the engine holds it.
pub(crate) trait Searcher: Send {
    /// How many evaluators it needs, one for each thread.
    fn threads(&self) -> usize {
        1
    }

    /// Forgets what earlier searches left behind.
    fn clear(&mut self);

    /// The move that earlier searches found to win here, if it remembers one.
    fn winning_move(&mut self, _: &Board) -> Option<Cell> {
        None
    }

    /// The game is not over, some empty cell is not banned, and the evaluators are reset to the board.
    fn search(
        &mut self,
        board: &Board,
        evaluators: &mut [AnyEvaluator],
        request: &Request,
        progress: &mut dyn FnMut(&Report),
    ) -> Report;
}
