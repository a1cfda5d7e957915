//! A self-play game as it is stored, and what each of its positions teaches.

use serde::{Deserialize, Serialize};
use wuzi_board::{Board, Cell, CellSet, Color, Outcome, Rule, Threat};
use wuzi_evaluators::{Score, score};

/// A stored win so many plies away is that much less.
const WON: i16 = 32_000;
/// A stored estimate, in thousandths of its evaluator's scale, is never further from zero.
const MAX_ESTIMATE: i16 = 30_000;
/// A search sees a win this near by itself.
const OBVIOUS_WIN_PLIES: i16 = 5;
/// One position in so many has its move chosen from the whole board, which shows far cells to be poor.
/// A search never asks about those, so the others spend nothing on them.
const WHOLE_BOARD_ODDS: u64 = 4;

/// A cell as a number, which takes two bytes or fewer in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u16", try_from = "u16")]
pub(super) struct Stored(pub Cell);

impl From<Stored> for u16 {
    fn from(stored: Stored) -> u16 {
        stored.0.index() as u16
    }
}

impl TryFrom<u16> for Stored {
    type Error = &'static str;

    fn try_from(index: u16) -> Result<Stored, Self::Error> {
        Cell::from_index(index.into()).map(Stored).ok_or("no such cell")
    }
}

/// One searched position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Step {
    /// The search's choice, which is now and then not played, for variety.
    best: Stored,
    played: Stored,
    /// The search's score for the mover.
    score: i16,
}

impl Step {
    pub(super) fn new(best: Cell, score: Score, scale: Score) -> Step {
        let limit = i64::from(MAX_ESTIMATE);
        let score = match score::win_in(score) {
            Some(plies) => (plies.signum() * Score::from(WON) - plies) as i16,
            None => (i64::from(score) * 1000 / i64::from(scale.max(1))).clamp(-limit, limit) as i16,
        };
        Step { best: Stored(best), played: Stored(best), score }
    }

    /// With another move played than the search's.
    pub(super) fn playing(self, cell: Cell) -> Step {
        Step { played: Stored(cell), ..self }
    }

    pub(super) fn best(self) -> Cell {
        self.best.0
    }

    pub(super) fn played(self) -> Cell {
        self.played.0
    }

    pub(super) fn explores(self) -> bool {
        self.best != self.played
    }

    /// The score as a logarithm of odds, unless it is a win or a loss.
    pub(super) fn lead(self) -> Option<f32> {
        (-MAX_ESTIMATE..=MAX_ESTIMATE).contains(&self.score).then(|| self.log_odds())
    }

    fn log_odds(self) -> f32 {
        f32::from(self.score) / 1000.0
    }

    /// What this step's position teaches, given its [target](Game::targets).
    pub(super) fn target(self, board: &Board, points: f32) -> Target {
        // Fours that win at once look like fours that do not, and a search asks only about the second kind.
        let has_four =
            (Threat::Suspect..Threat::DoubleFour).contains(&board.strongest_threat(board.to_move()));
        let misleads = has_four && self.score >= WON - OBVIOUS_WIN_PLIES;
        // A lost side's move only resists longest, unless it must stop a five.
        let is_chosen = self.score >= -MAX_ESTIMATE || must_block(board);
        let cells = if board.key().is_multiple_of(WHOLE_BOARD_ODDS) {
            board.empty_cells()
        } else {
            board.near_cells()
        };
        let best = cells.iter().position(|cell| cell == self.best.0).filter(|_| is_chosen);
        let is_forced = board.strongest_threat(board.to_move()) >= Threat::DoubleFour || must_block(board);
        Target {
            points: (!misleads).then_some(points),
            lead: (!is_forced).then(|| self.log_odds()),
            choice: best.map(|best| Choice { cells, best }),
        }
    }

    pub(super) fn expected_points(self) -> f32 {
        sigmoid(self.log_odds())
    }
}

/// Whether the opponent threatens a five.
pub(super) fn must_block(board: &Board) -> bool {
    board.threat_count(!board.to_move(), Threat::Five) > 0
}

/// A whole game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Game {
    pub rule: Rule,
    pub size: usize,
    /// Moves that were not searched.
    pub opening: Vec<Stored>,
    pub steps: Vec<Step>,
    /// None for a draw.
    pub winner: Option<Color>,
}

/// What a position should teach. A part is missing where it would mislead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Target {
    /// The mover's expected points, from 0 to 1.
    pub points: Option<f32>,
    /// The search's own score as a logarithm of odds, unless the threats left it nothing to weigh.
    pub lead: Option<f32>,
    pub choice: Option<Choice>,
}

/// Some moves, and the place among them of the search's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Choice {
    pub cells: CellSet,
    pub best: usize,
}

impl Game {
    /// Whether the referee accepts every move, and agrees with the result.
    pub(super) fn is_sound(&self) -> bool {
        let moves: Vec<Cell> =
            self.opening.iter().chain(self.steps.iter().map(|step| &step.played)).map(|it| it.0).collect();
        Board::from_moves(self.size, self.rule, &moves).is_ok_and(|board| winner_of(&board) == self.winner)
    }

    /// The position in which the first search was made.
    pub(super) fn start(&self) -> Board {
        let moves: Vec<Cell> = self.opening.iter().map(|it| it.0).collect();
        Board::from_moves(self.size, self.rule, &moves).expect("games are checked as they are read")
    }

    /// Who made the step with this index.
    pub(super) fn mover(&self, index: usize) -> Color {
        Color::ALL[(self.opening.len() + index) % 2]
    }

    pub(super) fn points_of(&self, color: Color) -> f32 {
        self.winner.map_or(0.5, |winner| f32::from(winner == color))
    }

    /// TD(λ): each target is the search's score, mixed with the next target, and so at last with the result.
    pub(super) fn targets(&self, lambda: f32) -> Vec<f32> {
        let mut next = self.points_of(self.mover(self.steps.len()));
        let mut targets: Vec<f32> = (self.steps.iter().rev())
            .map(|step| {
                // What follows an exploration move says nothing about the position before it.
                let trust = if step.explores() || step.lead().is_none() { 0.0 } else { lambda };
                next = (1.0 - trust) * step.expected_points() + trust * (1.0 - next);
                next
            })
            .collect();
        targets.reverse();
        targets
    }
}

pub(super) fn winner_of(board: &Board) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| board.outcome() == Some(Outcome::Win(color)))
}

pub(super) fn sigmoid(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(steps: &[(&str, &str, Score)], winner: Option<Color>) -> Game {
        let step = |&(best, played, score): &(&str, &str, Score)| {
            Step::new(best.parse().unwrap(), score, 1000).playing(played.parse().unwrap())
        };
        Game {
            rule: Rule::Freestyle,
            size: 15,
            opening: vec![],
            steps: steps.iter().map(step).collect(),
            winner,
        }
    }

    #[test]
    fn td_lambda_carries_the_result_back() {
        let game = game(&[("h8", "h8", 0), ("h9", "h9", 0), ("i8", "i8", 0)], Some(Color::Black));
        assert_eq!(game.targets(0.0), [0.5, 0.5, 0.5]);
        assert_eq!(game.targets(0.5), [0.5625, 0.375, 0.75]);
        assert_eq!(game.targets(1.0), [1.0, 0.0, 1.0]);
    }

    #[test]
    fn an_exploration_move_cuts_the_td_return() {
        let game = game(&[("h8", "h8", 0), ("h9", "a1", 0), ("i8", "i8", 0)], Some(Color::Black));
        assert_eq!(game.targets(1.0), [0.5, 0.5, 1.0]);
    }

    #[test]
    fn scores_are_stored_in_thousandths_of_the_scale() {
        let lead = |score, scale| Step::new(Cell::A1, score, scale).lead();
        assert_eq!(lead(-300, 200), Some(-1.5));
        assert_eq!(lead(score::MAX_HEURISTIC, 1), Some(30.0));
        assert_eq!(lead(-score::win_at(8), 1000), None);
    }

    #[test]
    fn a_game_with_a_false_result_or_a_taken_cell_is_unsound() {
        assert!(game(&[("h8", "h8", 0)], None).is_sound());
        assert!(!game(&[("h8", "h8", 0)], Some(Color::Black)).is_sound());
        assert!(!game(&[("h8", "h8", 0), ("h8", "h8", 0)], None).is_sound());
    }
}
