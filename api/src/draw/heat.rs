//! What an evaluator thinks of every move, as shades.

use wuzi_board::{Board, Cell};
use wuzi_evaluators::{Evaluator, Score, ScoredMove};

/// Pale yellow to deep red. It darkens all the way, so it reads the same in grey or to colour-blind eyes.
const RAMP: [[u8; 3]; 5] = [[255, 244, 194], [254, 217, 118], [253, 157, 67], [236, 84, 47], [177, 15, 46]];

/// The score of every legal move, and its shade from 0 to 1.
///
/// Evaluators' scales differ, so shades are relative: the best move is 1, and the median move and all
/// below it are 0. Most cells lie far from the stones, so the median is what a move is worth by default.
#[derive(Clone, Debug)]
pub struct Heat {
    /// In cell order.
    moves: Vec<ScoredMove>,
    floor: Score,
    best: Score,
}

impl Heat {
    /// How many steps [`level`](Heat::level) has above 0.
    pub const LEVELS: usize = RAMP.len() - 1;
    /// How text shows each of those steps, with or without colour.
    pub const SYMBOLS: [char; Heat::LEVELS] = ['░', '▒', '▓', '█'];

    /// The evaluator must be reset to the board. A finished game has no moves.
    pub fn of(evaluator: &mut impl Evaluator, board: &Board) -> Heat {
        let playable = |&cell: &Cell| board.outcome().is_none() && board.is_legal(cell);
        let mut moves: Vec<ScoredMove> = board.cells().iter().filter(playable).map(Into::into).collect();
        evaluator.score_moves(board, &mut moves);
        Heat::from_moves(moves)
    }

    /// Shades moves that are already scored.
    pub fn from_moves(mut moves: Vec<ScoredMove>) -> Heat {
        moves.sort_by_key(|it| it.cell);
        let mut scores: Vec<Score> = moves.iter().map(|it| it.score).collect();
        scores.sort_unstable();
        let best = scores.last().copied().unwrap_or(0);
        // Where most moves tie for best, the floor drops to the next score down.
        let lower_half = &scores[..scores.len().div_ceil(2)];
        let floor = lower_half.iter().copied().rfind(|&score| score < best).unwrap_or(best);
        Heat { moves, floor, best }
    }

    /// Shades counts, such as visits, from 0 up.
    pub fn from_zero(moves: Vec<ScoredMove>) -> Heat {
        Heat { floor: 0, ..Heat::from_moves(moves) }
    }

    /// Every legal move with its score, in cell order.
    pub fn moves(&self) -> &[ScoredMove] {
        &self.moves
    }

    /// The moves that share the top score, in cell order.
    pub fn best_moves(&self) -> impl Iterator<Item = Cell> {
        self.moves.iter().filter(|it| it.score == self.best).map(|it| it.cell)
    }

    /// The score of a legal move.
    pub fn score(&self, cell: Cell) -> Option<Score> {
        self.moves.binary_search_by_key(&cell, |it| it.cell).ok().map(|index| self.moves[index].score)
    }

    /// From 0, for an ordinary move or none, to 1 for the best.
    pub fn shade(&self, cell: Cell) -> f64 {
        let above_floor = |score: Score| f64::from(score) - f64::from(self.floor);
        match self.score(cell) {
            Some(score) if score > self.floor => above_floor(score) / above_floor(self.best),
            _ => 0.0,
        }
    }

    /// The shade in whole steps, for a terminal.
    pub fn level(&self, cell: Cell) -> usize {
        (self.shade(cell) * Heat::LEVELS as f64).round() as usize
    }

    /// The colour of a shade, as red, green and blue.
    pub fn color(shade: f64) -> [u8; 3] {
        let place = shade.clamp(0.0, 1.0) * Heat::LEVELS as f64;
        let (from, to) = (RAMP[place.floor() as usize], RAMP[place.ceil() as usize]);
        let mix = |from: u8, to: u8| f64::from(from) + (f64::from(to) - f64::from(from)) * place.fract();
        std::array::from_fn(|channel| mix(from[channel], to[channel]).round() as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shades(scores: &[Score]) -> Vec<f64> {
        let cells = || (0..scores.len()).filter_map(|x| Cell::new(x, 0));
        let heat =
            Heat::from_moves(cells().zip(scores).map(|(cell, &score)| ScoredMove { cell, score }).collect());
        cells().map(|cell| heat.shade(cell)).collect()
    }

    #[test]
    fn shades_run_from_the_median_to_the_best() {
        assert_eq!(shades(&[-900, 10, 10, 60, 110]), [0.0, 0.0, 0.0, 0.5, 1.0]);
        assert_eq!(shades(&[Score::MIN, Score::MAX]), [0.0, 1.0]);
    }

    #[test]
    fn a_plateau_is_shaded_unless_it_is_the_whole_board() {
        assert_eq!(shades(&[1, 5, 5, 5]), [0.0, 1.0, 1.0, 1.0]);
        assert_eq!(shades(&[5, 5, 5]), [0.0; 3]);
    }
}
