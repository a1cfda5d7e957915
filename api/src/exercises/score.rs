//! One move's score under each classic, to work out from its weights.

use serde::Serialize;
use wuzi_board::{Board, Cell, Color, Rule};
use wuzi_evaluators::Score;
use wuzi_search::Registry;

use super::dice::Dice;
use super::{Attempt, Marked};
use crate::{Eval, Game, Result};

const SIZE: usize = 11;

/// The centre, with a few stones of each side along one of its lines. Each part's attempt gives a `score`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CellScore {
    game: Game,
    cell: Cell,
}

impl CellScore {
    pub(super) fn new(number: u32) -> Result<CellScore> {
        let (mut dice, mut stones) = (Dice::new(number), Vec::new());
        let (centre, mut lines) = (SIZE as isize / 2, vec![(1, 0), (0, -1), (1, -1), (1, 1)]);
        for (color, least) in [(Color::Black, 2), (Color::White, 1)] {
            let ((right, up), mut steps) = (dice.draw(&mut lines), vec![-3, -2, -1, 1, 2]);
            for _ in 0..least + dice.below(2) {
                let step = dice.draw(&mut steps);
                let cell = Cell::new((centre + step * right) as usize, (centre + step * up) as usize);
                stones.extend(cell.map(|cell| (cell, color)));
            }
        }
        let board = Board::from_stones(SIZE, Rule::Freestyle, stones, Color::Black)?;
        Ok(CellScore { game: Game::of(&board), cell: board.center() })
    }

    pub(super) fn mark(&self, registry: &Registry, attempt: &Attempt) -> Result<Marked> {
        let mut request = Eval::new(self.game.board()?, attempt.part.parse()?);
        request.cell = Some(self.cell);
        let (given, explanation) = (attempt.field::<Score>("score")?, request.ask(registry)?);
        let right = given == explanation.score;
        let wrong = Vec::from_iter((!right).then(|| "score".into()));
        Ok(Marked { right, wrong, reasons: Vec::new(), explanation: (!right).then_some(explanation) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The card of `rays` says that a stone beyond two empty cells is not seen, and that all else is.
    #[test]
    fn rays_scores_the_shapes_of_the_stones_that_its_card_counts() {
        let registry = Registry::default();
        for number in 0..300 {
            let problem = CellScore::new(number).unwrap();
            let (board, cell) = (problem.game.board().unwrap(), problem.cell);
            let is_seen = |&(stone, color): &(Cell, Color)| {
                let is_between = |it: Cell| it.distance(cell) < 3 && it.distance(stone) < 3;
                stone.distance(cell) < 3 || board.stones(color).iter().any(is_between)
            };
            let seen =
                Board::from_stones(SIZE, board.rule(), board.all_stones().filter(is_seen), Color::Black);
            let mut request = Eval::new(seen.unwrap(), "rays,classes=31".parse().unwrap());
            request.cell = Some(cell);
            let answers = [("score".into(), request.ask(&registry).unwrap().score.to_string())].into();
            assert!(
                problem.mark(&registry, &Attempt { part: "rays".into(), answers }).unwrap().right,
                "{number}"
            );
        }
    }
}
