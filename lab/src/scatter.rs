//! Random openings, for matches and self-play: scatter a few stones, and keep the most level.

use std::ops::RangeInclusive;

use fastrand::Rng;
use wuzi_board::{Board, Cell};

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

/// Of so many tries, the first whose lead is `level` or less, or else the one with the least.
pub fn most_level<Lead: Ord>(tries: usize, level: Lead, mut next: impl FnMut() -> (Lead, Board)) -> Board {
    let mut best = next();
    for _ in 1..tries {
        if best.0 <= level {
            break;
        }
        best = std::cmp::min_by(best, next(), |one, other| one.0.cmp(&other.0));
    }
    best.1
}
