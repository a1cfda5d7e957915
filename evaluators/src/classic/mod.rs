//! The three evaluators with hand-set weights.

pub(crate) fn register(registry: &mut crate::Registry) {
    registry.add("lines", "counts the win lines that each side can still fill", |_| Ok(Lines));
    registry.add("rays", "weighs eight rays from each empty cell", |_| Ok(Rays));
    registry.add("points", "keeps a table of the shapes on each empty cell", |_| Ok(Points));
}

/// Not written yet.
pub struct Lines;

impl crate::Evaluator for Lines {
    fn evaluate(&mut self, _: &wuzi_board::Board) -> crate::Score {
        0
    }

    fn score_moves(&mut self, board: &wuzi_board::Board, moves: &mut [crate::ScoredMove]) {
        for it in moves {
            it.score = wuzi_board::Color::ALL.map(|color| board.threat(it.cell, color) as i32).iter().sum();
        }
    }
}

/// Not written yet.
pub struct Rays;

impl crate::Evaluator for Rays {
    fn evaluate(&mut self, _: &wuzi_board::Board) -> crate::Score {
        0
    }

    fn score_moves(&mut self, board: &wuzi_board::Board, moves: &mut [crate::ScoredMove]) {
        for it in moves {
            it.score = wuzi_board::Color::ALL.map(|color| board.threat(it.cell, color) as i32).iter().sum();
        }
    }
}

/// Not written yet.
pub struct Points;

impl crate::Evaluator for Points {
    fn evaluate(&mut self, _: &wuzi_board::Board) -> crate::Score {
        0
    }

    fn score_moves(&mut self, board: &wuzi_board::Board, moves: &mut [crate::ScoredMove]) {
        for it in moves {
            it.score = wuzi_board::Color::ALL.map(|color| board.threat(it.cell, color) as i32).iter().sum();
        }
    }
}
