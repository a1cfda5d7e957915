//! Negamax on a typed tree.

use wuzi_evaluators::Score;

use super::assemble::Scenery;
use crate::textbook::game::Game;
use crate::trace::{Side, Tree};
use crate::value::Value;

impl Scenery<usize> for Tree {
    fn leaf(&self, node: usize) -> Option<Score> {
        self.leaf(node)
    }

    fn replies(&self, node: usize) -> &[usize] {
        self.children(node)
    }
}

/// A tree as the game that negamax searches. A move is the number of the node that it leads to.
pub(super) struct Walk<'a> {
    tree: &'a Tree,
    path: Vec<usize>,
    to_move: Side,
}

impl Walk<'_> {
    pub fn new(tree: &Tree, root: Side) -> Walk<'_> {
        Walk { tree, path: Vec::new(), to_move: root }
    }

    fn here(&self) -> usize {
        self.path.last().copied().unwrap_or(0)
    }
}

impl Game for Walk<'_> {
    type Move = usize;

    fn result(&self, _: usize) -> Option<Value> {
        let for_max = Value::estimate(self.tree.leaf(self.here())?);
        Some(if self.to_move == Side::Max { for_max } else { -for_max })
    }

    fn evaluate(&mut self) -> Score {
        unreachable!("a typed tree is searched to its leaves")
    }

    fn list_moves(&mut self, _: usize, _: bool, moves: &mut Vec<usize>) -> bool {
        moves.extend(self.tree.replies(self.here()));
        true
    }

    fn make(&mut self, node: usize) {
        self.path.push(node);
        self.to_move = !self.to_move;
    }

    fn unmake(&mut self, _: usize) {
        self.path.pop();
        self.to_move = !self.to_move;
    }

    fn key(&self) -> u64 {
        self.here() as u64
    }
}
