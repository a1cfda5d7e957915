//! One simulation: select, expand, evaluate, back up.
//!
//! A value runs from 0 for a loss to 1 for a win, so what is `v` to one side is `1 - v` to the other.

use super::game::{Game, Leaf};
use super::node::{EDGE_BYTES, NODE_BYTES, Node};
use super::selection::Formula;
use super::settings::Settings;

/// From the root, the place of each move among its node's.
pub(super) type Path = Vec<usize>;

/// Few paths are longer, so few have to grow.
const USUAL_DEPTH: usize = 64;
/// Until the root has so many visits there are no epochs, so a short search is the textbook's.
const EXACT_VISITS: u32 = 1000;

/// A search in progress.
pub(super) struct Tree<M> {
    pub root: Node<M>,
    pub formula: Formula,
    epoch: f32,
    max_depth: usize,
    bytes: usize,
    max_bytes: usize,
}

impl<M: Copy> Tree<M> {
    /// Goes on from what is known of the root, which may be nothing.
    pub fn new(
        game: &mut impl Game<Move = M>,
        mut root: Node<M>,
        settings: &Settings,
        max_depth: usize,
    ) -> Self {
        if root.moves.is_empty() {
            let leaf = game.evaluate(&[Vec::new()]).remove(0);
            root = Node { moves: leaf.moves, every_defence: leaf.every_defence, ..Node::default() };
            root.line_up_next();
        }
        root.solve();
        let Settings { formula, epoch, .. } = *settings;
        Tree { bytes: root.prune(0), root, formula, epoch, max_depth, max_bytes: settings.tree_bytes() }
    }

    /// Runs one simulation, or up to `batch` whose leaves are evaluated together. It says how many it ran.
    pub fn simulate(&mut self, game: &mut impl Game<Move = M>, batch: usize) -> usize {
        let (mut paths, mut lines) = (Vec::new(), Vec::new());
        while paths.len() < batch {
            let path = self.select();
            if paths.contains(&path) {
                break;
            }
            lines.push(self.expand(&path));
            paths.push(path);
        }
        for ((path, line), leaf) in paths.iter().zip(&lines).zip(game.evaluate(&lines)) {
            let is_decided = leaf.decided.is_some();
            back_up(&mut self.root, path, leaf, &mut self.bytes);
            if is_decided {
                for (ply, (node, index)) in self.root.along(path).enumerate() {
                    node.children[index].decided.into_iter().for_each(|it| game.remember(&line[..=ply], it));
                }
            }
        }
        self.make_room();
        paths.len()
    }

    /// 1. Select: go down by the formula, to a move that has not been tried or a node that has none.
    pub fn select(&self) -> Path {
        let (mut path, mut node) = (Path::with_capacity(USUAL_DEPTH), Some(&self.root));
        while let Some(parent) = node.filter(|_| path.len() < self.max_depth)
            && let Some(index) = parent.in_epoch().or_else(|| self.formula.choose(parent))
        {
            path.push(index);
            node = parent.children.get(index);
        }
        path
    }

    /// 2. Expand: give that move a node, and say which line leads to it, for the game to 3. evaluate.
    ///
    /// The visit counts at once, and its value only later. Until then it is a *virtual loss*, which sends the
    /// rest of a batch elsewhere.
    fn expand(&mut self, path: &[usize]) -> Vec<M> {
        let epoch = if self.root.visits < EXACT_VISITS { 0.0 } else { self.epoch };
        let (mut node, mut line) = (&mut self.root, Vec::with_capacity(path.len()));
        for &index in path {
            node.visits += 1;
            line.push(node.moves[index].action);
            if index == node.children.len() {
                node.children.reserve_exact(1);
                node.children.push(Node::default());
                node.line_up_next();
                self.bytes += NODE_BYTES;
            }
            if node.in_epoch().is_none() {
                node.begin_epoch(index, epoch);
            }
            node = &mut node.children[index];
        }
        node.visits += 1;
        line
    }

    /// A full tree drops its least visited branches. Their counts stay, and they grow again if they matter.
    fn make_room(&mut self) {
        let (is_full, mut least_visits) = (self.bytes > self.max_bytes, 2_u32);
        while is_full && self.bytes > self.max_bytes / 2 && least_visits < u32::MAX {
            self.bytes = self.root.prune(least_visits);
            least_visits = least_visits.saturating_mul(2);
        }
    }
}

/// 4. Back up: each node on the path adds the leaf's value. This gives it for the side to move at `node`.
fn back_up<M: Copy>(node: &mut Node<M>, path: &[usize], leaf: Leaf<M>, bytes: &mut usize) -> f32 {
    let value = if let [index, rest @ ..] = path {
        let child = &mut node.children[*index];
        let value = 1.0 - back_up(child, rest, leaf, bytes);
        if child.decided.is_some() {
            node.solve();
        }
        value
    } else {
        if node.moves.is_empty() {
            *bytes += EDGE_BYTES * leaf.moves.len();
            (node.moves, node.every_defence, node.decided) = (leaf.moves, leaf.every_defence, leaf.decided);
            node.line_up_next();
        }
        leaf.value
    };
    node.wins += f64::from(1.0 - value);
    value
}
