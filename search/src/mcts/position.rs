//! A board and an evaluator, as the game that is searched: priors, values and playouts.

use fastrand::Rng;
use wuzi_board::{Board, Cell, CellSet, Outcome};
use wuzi_evaluators::score::MAX_HEURISTIC;
use wuzi_evaluators::{AnyEvaluator, Evaluator, Prediction, Score, ScoredMove};

use super::cache::Cache;
use super::game::{Decided, Edge, Game, Leaf};
use super::settings::{LEAST_TEMPERATURE, Settings};
use crate::{Candidates, Threats};

/// A mean of 0 or 1 is shown as this near to it, since its score would be infinite.
const LEAST_DOUBT: f32 = 1e-4;

pub(super) struct Position<'a> {
    pub cache: Cache,
    root: Board,
    board: Board,
    /// The moves from the root to the board.
    line: Vec<Cell>,
    evaluator: &'a mut AnyEvaluator,
    /// Of the root's moves.
    banned: CellSet,
    settings: Settings,
    rng: Rng,
    /// Of the last leaf's moves, kept to save an allocation.
    odds: Vec<f32>,
}

impl<'a> Position<'a> {
    /// The evaluator is reset to the board.
    pub fn new(board: &Board, evaluator: &'a mut AnyEvaluator, settings: Settings, banned: CellSet) -> Self {
        let rng = Rng::with_seed(settings.seed.unwrap_or(0) ^ board.key());
        Position {
            cache: Cache::default(),
            root: board.clone(),
            board: board.clone(),
            line: Vec::new(),
            evaluator,
            banned,
            settings,
            rng,
            odds: Vec::new(),
        }
    }

    /// How many leaves to evaluate together.
    pub fn batch(&self) -> usize {
        self.settings.batch.unwrap_or(if self.asks_for_batches() { self.evaluator.batch_size() } else { 1 })
    }

    /// The score whose win rate this is.
    pub fn score_of(&self, mean: f32) -> Score {
        let mean = mean.clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT);
        let score = libm::logf(mean / (1.0 - mean)) * self.evaluator.scale().max(1) as f32;
        (score.round() as Score).clamp(-MAX_HEURISTIC, MAX_HEURISTIC)
    }

    fn asks_evaluator(&self) -> bool {
        self.settings.flavour.priors || !self.settings.flavour.playouts
    }

    fn asks_for_batches(&self) -> bool {
        self.asks_evaluator() && self.evaluator.batch_size() > 1
    }

    /// None for a leaf that is not cached: each playout differs, and the root has moves of its own.
    fn key(&self, line: &[Cell]) -> Option<u64> {
        (!self.settings.flavour.playouts && !line.is_empty()).then(|| self.root.key_after_line(line))
    }

    /// One leaf is often near the last, so only the moves that differ are taken back.
    fn go_to(&mut self, line: &[Cell]) {
        let shared = self.line.iter().zip(line).take_while(|(a, b)| a == b).count();
        let follows = self.asks_evaluator() && !self.asks_for_batches();
        for cell in self.line.drain(shared..).rev() {
            if follows {
                self.evaluator.unmake(&self.board, cell);
            }
            self.board.unmake();
        }
        for &cell in &line[shared..] {
            self.board.play(cell).expect("a candidate is an empty cell of a game in progress");
            if follows {
                self.evaluator.make(&self.board, cell);
            }
            self.line.push(cell);
        }
    }

    /// The position at the end of a line, and its candidates if the evaluator has still to be asked about them.
    fn visit(&mut self, line: &[Cell]) -> (Leaf<Cell>, Vec<ScoredMove>) {
        self.go_to(line);
        if let Some(outcome) = self.board.outcome() {
            let value = points(outcome, &self.board);
            let decided = Decided { is_win: value > 0.5, plies: 0, proven: true };
            return (Leaf::terminal(value, (outcome != Outcome::Draw).then_some(decided)), Vec::new());
        }
        // The root needs a move to answer with, and every candidate to list.
        let looks = self.settings.threats && !line.is_empty();
        let (cells, every_defence) =
            match if looks { Threats::of(&mut self.board) } else { Threats::Unsettled } {
                Threats::Decided(plies) => {
                    let result =
                        Decided { is_win: plies > 0, plies: plies.unsigned_abs() as u16, proven: true };
                    return (Leaf::of_result(result), Vec::new());
                }
                Threats::Defences(cells) => (cells, true),
                Threats::Unsettled => {
                    let banned =
                        if line.is_empty() { self.banned & self.board.empty_cells() } else { CellSet::EMPTY };
                    let candidates = Candidates::of(&self.board, self.settings.tactics, banned);
                    (candidates.cells, banned.is_empty() && candidates.hold_every_defence(&self.board))
                }
            };
        let mut leaf = Leaf { every_defence, ..Leaf::terminal(0.5, None) };
        if self.settings.flavour.playouts {
            (leaf.value, leaf.playout) = self.playout();
        }
        let mut moves = Vec::with_capacity(cells.len());
        cells.iter().for_each(|cell| moves.push(cell.into()));
        (leaf, moves)
    }

    /// Plays random candidates to the end of the game, and takes them back.
    fn playout(&mut self) -> (f32, Vec<Cell>) {
        let mut moves = Vec::new();
        let outcome = loop {
            if let Some(outcome) = self.board.outcome() {
                break outcome;
            }
            let cells = Candidates::of(&self.board, self.settings.tactics, CellSet::EMPTY).cells;
            let cell = cells.nth(self.rng.u32(..cells.len() as u32) as usize).expect("it is among them");
            self.board.play(cell).expect("a candidate is an empty cell of a game in progress");
            moves.push(cell);
        };
        moves.iter().for_each(|_| _ = self.board.unmake());
        (points(outcome, &self.board), moves)
    }

    /// Fills in what the evaluator has said: the value by `scale`, and the priors by `move_scale`.
    fn complete(&mut self, leaf: &mut Leaf<Cell>, score: Score, moves: &[ScoredMove]) {
        let flavour = self.settings.flavour;
        if !flavour.playouts {
            leaf.value = 1.0 / (1.0 + libm::expf(-(score as f32) / self.evaluator.scale().max(1) as f32));
        }
        let unit = if flavour.priors { self.evaluator.move_scale().max(1) as f32 } else { f32::INFINITY };
        let temperature = self.settings.temperature.unwrap_or_else(|| self.evaluator.policy_temperature());
        let unit = unit * temperature.max(LEAST_TEMPERATURE);
        let best = moves.iter().map(|it| it.score).max().unwrap_or(0);
        self.odds.clear();
        self.odds.extend(moves.iter().map(|it| exp_of_minus(best.saturating_sub(it.score) as f32 / unit)));
        let share = self.odds.iter().sum::<f32>().recip();
        let edge = |(it, odds): (&ScoredMove, &f32)| Edge { action: it.cell, prior: odds * share };
        leaf.moves = moves.iter().zip(&self.odds).map(edge).collect();
        // Equal moves go by chance. Under a policy they are few, and one draw serves them all.
        // `Rng::shuffle` would draw differently on a 32-bit machine.
        let count = moves.len() as u32;
        if flavour.priors {
            leaf.moves.rotate_left(self.rng.u32(..count) as usize);
        } else {
            (1..count).for_each(|last| leaf.moves.swap(last as usize, self.rng.u32(..=last) as usize));
        }
    }

    fn keep(&mut self, key: Option<u64>, leaf: &Leaf<Cell>) {
        key.into_iter().for_each(|key| self.cache.keep(key, leaf, self.settings.cache_bytes()));
    }

    fn evaluate_one(&mut self, line: &[Cell]) -> Leaf<Cell> {
        let key = self.key(line);
        if let Some(leaf) = key.and_then(|key| self.cache.get(key)) {
            return leaf;
        }
        let ((mut leaf, mut moves), flavour) = (self.visit(line), self.settings.flavour);
        if !moves.is_empty() {
            let score = if flavour.playouts { 0 } else { self.evaluator.evaluate(&self.board) };
            if flavour.priors && moves.len() > 1 {
                self.evaluator.score_moves(&self.board, &mut moves);
            }
            self.complete(&mut leaf, score, &moves);
        }
        self.keep(key, &leaf);
        leaf
    }

    fn evaluate_together(&mut self, lines: &[Vec<Cell>]) -> Vec<Leaf<Cell>> {
        let (mut leaves, mut places, mut batch) = (Vec::new(), Vec::new(), Vec::new());
        for line in lines {
            let key = self.key(line);
            let cached = key.and_then(|key| self.cache.get(key));
            leaves.push(cached.unwrap_or_else(|| {
                let (leaf, moves) = self.visit(line);
                if moves.is_empty() {
                    self.keep(key, &leaf);
                } else {
                    places.push((leaves.len(), key));
                    batch.push(Prediction { board: self.board.clone(), score: 0, moves });
                }
                leaf
            }));
        }
        if !batch.is_empty() {
            self.evaluator.predict(&mut batch);
        }
        for ((place, key), Prediction { score, moves, .. }) in places.into_iter().zip(batch) {
            self.complete(&mut leaves[place], score, &moves);
            self.keep(key, &leaves[place]);
        }
        leaves
    }
}

impl Game for Position<'_> {
    type Move = Cell;

    fn evaluate(&mut self, lines: &[Vec<Cell>]) -> Vec<Leaf<Cell>> {
        match self.asks_for_batches() {
            true => self.evaluate_together(lines),
            false => lines.iter().map(|line| self.evaluate_one(line)).collect(),
        }
    }

    fn remember(&mut self, line: &[Cell], result: Decided) {
        if let Some(key) = self.key(line) {
            self.cache.revise(key, Leaf::of_result(result));
        }
    }
}

/// For the side to move.
fn points(outcome: Outcome, board: &Board) -> f32 {
    match outcome {
        Outcome::Win(winner) => f32::from(winner == board.to_move()),
        Outcome::Draw => 0.5,
    }
}

/// For `x` of zero or more, to five decimals. Unlike a call for each move, this is vectorised.
#[inline]
fn exp_of_minus(x: f32) -> f32 {
    let y = x / 32.0;
    let root = 1.0 + y * (1.0 + y * (1.0 / 2.0 + y * (1.0 / 6.0 + y / 24.0)));
    (0..5).fold(root, |power, _| power * power).recip()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vectorised_exponential_is_close_where_priors_matter_and_falls_to_nothing() {
        for x in (0..2000).map(|it| it as f32 / 100.0) {
            assert!(
                (exp_of_minus(x) - (-x).exp()).abs() < 1e-5 && exp_of_minus(x + 0.01) < exp_of_minus(x),
                "{x}"
            );
        }
        assert_eq!([0.0, 1e9].map(exp_of_minus), [1.0, 0.0]);
    }
}
