//! Random openings, for matches and self-play: scatter a few stones, and keep the most level.

use std::ops::RangeInclusive;

use fastrand::Rng;
use wuzi_board::{Board, Cell, Rule};
use wuzi_evaluators::Score;
use wuzi_search::{Engine, Limits, Player, Registry};

/// A search's nodes, and the largest lead that passes it.
pub(crate) type Stage = (u64, Score);

/// A lead tends to grow as the search deepens, so each stage allows only half of what counts as level.
pub(crate) const STAGES: [Stage; 4] = [(1, 600), (300, 500), (3000, 500), (10_000, 500)];
/// About one position in twenty passes every stage.
pub(crate) const CANDIDATES: usize = 64;

/// How stones are scattered. Saved matches name their openings by a seed, so the order of the draws is fixed.
pub struct Scatter {
    /// At most eight, which is too few for a five.
    pub stones: RangeInclusive<u32>,
    /// How far they lie from their middle, at most.
    pub spread: u32,
    /// How far that middle stays from the edge.
    pub margin: u32,
}

impl Scatter {
    /// One such opening on this empty board.
    pub fn on(&self, empty: &Board, rng: &mut Rng) -> Board {
        let last = empty.size() as u32 - 1;
        let margin = self.margin.min(last / 2);
        let middle = [(); 2].map(|()| rng.u32(margin..=last - margin));
        let stones = rng.u32(self.stones.clone()) as usize;
        let mut board = empty.clone();
        while board.stone_count() < stones {
            let [x, y] =
                middle.map(|at| rng.u32(at.saturating_sub(self.spread)..=last.min(at + self.spread)));
            if let Some(cell) = Cell::new(x as usize, y as usize).filter(|&cell| board.is_legal(cell)) {
                board.make(cell);
            }
        }
        board
    }
}

/// Finds level positions with `nnue`. Most candidates fail its first, shortest searches.
pub(crate) struct Judge<'a> {
    engine: Engine,
    stages: &'a [Stage],
}

impl Judge<'_> {
    /// The size is that of a board.
    pub(crate) fn new(rule: Rule, size: usize, stages: &[Stage]) -> Judge<'_> {
        let player = Player::default().with_evaluator("nnue").with_option("hash", 1);
        let engine = Engine::new(Registry::built_in(), &player, rule, size).expect("nnue plays every game");
        Judge { engine, stages }
    }

    /// The first candidate that passes every stage, or else the one that comes nearest.
    pub(crate) fn choose(mut self, candidates: impl IntoIterator<Item = Board>) -> Board {
        most_level(candidates, (0, 0), |board| self.failure(board).unwrap_or_default())
    }

    /// How many stages it has not passed, and its lead in the first of those.
    fn failure(&mut self, board: &Board) -> Option<(usize, Score)> {
        self.stages.iter().enumerate().find_map(|(passed, &(nodes, most))| {
            let report = self.engine.search(board, &Limits::default().with_nodes(nodes).into());
            let lead = report.map_or(Score::MAX, |report| report.score().abs());
            (lead > most).then_some((self.stages.len() - passed, lead))
        })
    }
}

/// The first candidate whose lead is `level` or less, or else the one with the least.
pub(crate) fn most_level<Lead: Ord>(
    candidates: impl IntoIterator<Item = Board>,
    level: Lead,
    mut lead: impl FnMut(&Board) -> Lead,
) -> Board {
    let mut judged = candidates.into_iter().map(|board| (lead(&board), board));
    let mut best = judged.next().expect("there is a candidate");
    while best.0 > level
        && let Some(next) = judged.next()
    {
        best = std::cmp::min_by(best, next, |one, other| one.0.cmp(&other.0));
    }
    best.1
}
