//! A typed tree as the game that is searched. Its least leaf is a loss for MAX, and its greatest a win.

use fastrand::Rng;
use wuzi_evaluators::Score;

use super::game::{Edge, Game, Leaf};
use crate::trace::{Side, Tree};

/// It has no evaluator, so all priors are equal, and every value is a playout's. A move is a child's place.
pub(super) struct Typed<'a> {
    tree: &'a Tree,
    root: Side,
    least: Score,
    span: f64,
    rng: Rng,
}

impl Typed<'_> {
    pub fn new(tree: &Tree, root: Side, seed: u64) -> Typed<'_> {
        let [least, most] = [tree.values().min(), tree.values().max()].map(Option::unwrap_or_default);
        Typed { tree, root, least, span: most.abs_diff(least).into(), rng: Rng::with_seed(seed) }
    }

    /// The leaf that would be worth this to the side that moves at the root.
    pub fn score_of(&self, mean: f32) -> Score {
        let for_max = if self.root == Side::Max { mean } else { 1.0 - mean };
        self.least + (f64::from(for_max) * self.span).round() as Score
    }

    fn leaf(&mut self, line: &[u32]) -> Leaf<u32> {
        let tree = self.tree;
        let mut node = line.iter().fold(0, |node, &place| tree.children(node)[place as usize]);
        let count = tree.children(node).len() as u32;
        let moves = (0..count).map(|action| Edge { action, prior: 1.0 / count as f32 }).collect();
        let mut playout = Vec::new();
        let score = loop {
            if let Some(score) = tree.leaf(node) {
                break score;
            }
            let place = self.rng.u32(..tree.children(node).len() as u32);
            playout.push(place);
            node = tree.children(node)[place as usize];
        };
        let for_max = if self.span > 0.0 { (f64::from(score - self.least) / self.span) as f32 } else { 0.5 };
        let is_max = self.root.after(line.len()) == Side::Max;
        Leaf { moves, playout, ..Leaf::terminal(if is_max { for_max } else { 1.0 - for_max }, None) }
    }
}

impl Game for Typed<'_> {
    type Move = u32;

    fn evaluate(&mut self, lines: &[Vec<u32>]) -> Vec<Leaf<u32>> {
        lines.iter().map(|line| self.leaf(line)).collect()
    }
}
