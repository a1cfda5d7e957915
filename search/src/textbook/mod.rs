//! The searchers of the textbooks: greedy, minimax and alpha-beta.

use wuzi_board::Board;
use wuzi_evaluators::{AnyEvaluator, Evaluator, Options, SetupError};

use crate::engine::Searcher;
use crate::{Report, Request, SearcherKind, Variation};

pub(crate) fn searcher(_: SearcherKind, _: &mut Options) -> Result<Box<dyn Searcher>, SetupError> {
    Ok(Box::new(OnePly))
}

struct OnePly;

impl Searcher for OnePly {
    fn clear(&mut self) {}

    fn search(
        &mut self,
        board: &Board,
        all: &mut [AnyEvaluator],
        _: &Request,
        _: &mut dyn FnMut(&Report),
    ) -> Report {
        let cell = board
            .empty_cells()
            .iter()
            .max_by_key(|&cell| (board.is_legal(cell), all[0].score_move(board, cell)));
        Report::new(vec![Variation::new(cell.into_iter().collect(), 0, false)], 1, 1, Default::default())
    }
}
