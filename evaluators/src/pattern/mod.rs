//! The evaluator with learned tables.

pub(crate) fn register(registry: &mut crate::Registry) {
    registry.add("pattern", "looks up learned weights for the shapes on each empty cell", |_| Ok(Pattern));
}

/// Not written yet.
pub struct Pattern;

impl crate::Evaluator for Pattern {
    fn evaluate(&mut self, _: &wuzi_board::Board) -> crate::Score {
        0
    }

    fn score_moves(&mut self, board: &wuzi_board::Board, moves: &mut [crate::ScoredMove]) {
        for it in moves {
            it.score = wuzi_board::Color::ALL.map(|color| board.threat(it.cell, color) as i32).iter().sum();
        }
    }
}
