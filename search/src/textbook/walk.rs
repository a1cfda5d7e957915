//! A typed tree as the game that is searched.

use wuzi_evaluators::Score;

use super::game::Game;
use crate::trace::{Side, Tree};
use crate::value::Value;

/// A move is the number of the node that it leads to.
pub(crate) struct Walk {
    tree: Tree,
    path: Vec<usize>,
    root: Side,
}

impl Walk {
    pub fn new(tree: Tree, root: Side) -> Walk {
        Walk { tree, path: Vec::new(), root }
    }

    /// From the left. A leaf has none.
    pub fn moves(&self) -> &[usize] {
        self.tree.children(self.here())
    }

    fn here(&self) -> usize {
        self.path.last().copied().unwrap_or(0)
    }

    fn for_mover(&self, for_max: Score) -> Score {
        if self.root.after(self.path.len()) == Side::Max { for_max } else { -for_max }
    }
}

impl Game for Walk {
    type Move = usize;

    fn result(&self, _: usize) -> Option<Value> {
        Some(Value::estimate(self.for_mover(self.tree.leaf(self.here())?)))
    }

    /// The leftmost leaf below. Nodes are numbered as they are written, so it is the next one.
    fn evaluate(&mut self) -> Score {
        self.for_mover((self.here()..).find_map(|node| self.tree.leaf(node)).expect("every branch ends"))
    }

    fn list_moves(&mut self, _: usize, _: bool, moves: &mut Vec<usize>) -> bool {
        moves.extend(self.moves());
        true
    }

    fn make(&mut self, node: usize) {
        self.path.push(node);
    }

    fn unmake(&mut self, _: usize) {
        self.path.pop();
    }

    fn key(&self) -> u64 {
        self.here() as u64
    }
}
