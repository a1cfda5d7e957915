//! The tree of moves. Its nodes lie in one vector, so nothing that walks or drops it recurses.

use std::iter::successors;
use std::sync::Arc;

use super::point;
use super::properties::Properties;
use crate::text::Encoding;
use crate::{Board, BoardError, Cell, Color, MAX_SIZE, MIN_SIZE, Move, Rule};

/// One game, with its variations, comments, names and result.
///
/// All but the moves is kept as SGF properties, known or not. Values hold no control character but
/// the line break. Methods panic if given a node of another record.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) size: usize,
    /// None if nobody has named one.
    pub(super) rule: Option<Rule>,
    /// Those about a whole file are shared by its games.
    pub(super) warnings: Arc<[String]>,
    /// That of its file, unless it was Unicode.
    pub(super) code_page: Option<Encoding>,
    nodes: Vec<Node>,
}

/// A place in a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The node before the first move, which holds what concerns the whole game.
    pub const ROOT: NodeId = NodeId(0);

    /// A small number that is unique within the record, for tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A file may hold a node in every byte, so this is kept small.
#[derive(Clone, Debug)]
pub(super) struct Node {
    parent: NodeId,
    /// The root is nobody's child, so here it stands for none.
    last_child: NodeId,
    /// Siblings form a ring: after the last comes the first.
    next: NodeId,
    /// A move that cannot be read stays a `B` or `W` property instead.
    played: Option<Played>,
    pub(super) properties: Option<Box<Properties>>,
}

/// A colour and a [`Move`] in four bytes.
#[derive(Clone, Copy, Debug)]
enum Played {
    Stone(Color, Cell),
    Pass(Color),
}

const _: () = assert!(size_of::<Node>() <= 24);

impl Node {
    fn under(parent: NodeId, next: NodeId) -> Node {
        Node { parent, last_child: NodeId::ROOT, next, played: None, properties: None }
    }
}

impl Record {
    /// A game with no moves yet.
    pub fn new(size: usize, rule: Rule) -> Result<Record, BoardError> {
        Ok(Record::blank(checked_size(size)?, Some(rule)))
    }

    pub(super) fn blank(size: usize, rule: Option<Rule>) -> Record {
        let nodes = vec![Node::under(NodeId::ROOT, NodeId::ROOT)];
        Record { size, rule, warnings: Arc::default(), code_page: None, nodes }
    }

    /// The game that led to a board: its set-up stones, if any, and its moves.
    pub fn from_board(board: &Board) -> Record {
        let mut record = Record::blank(board.size(), Some(board.rule()));
        let start = board.start();
        if start.stone_count() > 0 || start.to_move() == Color::White {
            record.set_up(start.all_stones(), start.to_move());
        }
        record.with_moves(start.to_move(), board.turns())
    }

    pub(super) fn set_up(&mut self, stones: impl Iterator<Item = (Cell, Color)>, to_move: Color) {
        for (cell, color) in stones {
            let name = if color == Color::Black { "AB" } else { "AW" };
            self.add_property(NodeId::ROOT, name, &point::write(cell, self.size));
        }
        self.add_property(NodeId::ROOT, "PL", point::letter(to_move));
    }

    /// A record of just the line from the root to a node, with all that is said along it.
    ///
    /// The stated result stays only if the main line ends there.
    pub fn cut_at(&self, node: NodeId) -> Record {
        let mut cut = Record { code_page: self.code_page, ..Record::blank(self.size, self.rule) };
        let mut end = NodeId::ROOT;
        for kept in self.path_to(node) {
            if kept != NodeId::ROOT {
                end = cut.push_node(end);
            }
            let (from, to) = (&self.nodes[kept.index()], &mut cut.nodes[end.index()]);
            (to.played, to.properties) = (from.played, from.properties.clone());
        }
        if self.main_line().end() != node {
            cut.remove_property(NodeId::ROOT, "RE");
        }
        cut
    }

    pub(super) fn path_to(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node)).collect::<Vec<_>>().into_iter().rev()
    }

    /// Every node, each after its parent.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// The node before this one; none for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != NodeId::ROOT).then(|| self.node(node).parent)
    }

    /// The nodes that can follow this one, the main line first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let last = Some(self.node(node).last_child).filter(|&last| last != NodeId::ROOT);
        successors(last.map(|last| self.node(last).next), |&child| self.next_sibling(child))
    }

    pub(super) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        (self.node(self.parent(node)?).last_child != node).then(|| self.node(node).next)
    }

    /// This node, its first child, that one's first child, and so on.
    pub fn first_line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.children(node).next())
    }

    /// The move made at a node. The root has none, nor has a node of remarks or set-up stones.
    pub fn move_at(&self, node: NodeId) -> Option<(Color, Move)> {
        self.node(node).played.map(|played| match played {
            Played::Stone(color, cell) => (color, Move::Stone(cell)),
            Played::Pass(color) => (color, Move::Pass),
        })
    }

    /// The node where the side to move at `parent` makes this move, added as its last child if it is new.
    ///
    /// Whether the move is legal shows when its line is replayed.
    pub fn add_move(&mut self, parent: NodeId, turn: Move) -> NodeId {
        let color = match self.move_at(parent) {
            Some((color, _)) => !color,
            None => self.line_to(parent).board().to_move(),
        };
        let known = self.children(parent).find(|&child| self.move_at(child) == Some((color, turn)));
        known.unwrap_or_else(|| self.push_move(parent, color, turn))
    }

    /// Adds one move after another, and gives the last one's node.
    pub fn add_line(&mut self, parent: NodeId, moves: &[impl Into<Move> + Copy]) -> NodeId {
        moves.iter().fold(parent, |node, &turn| self.add_move(node, turn.into()))
    }

    /// Makes a node the first of its parent's children, so that it continues its parent's main line.
    pub fn promote(&mut self, node: NodeId) {
        self.rearrange(node, |children| children.sort_by_key(|&child| child != node));
    }

    /// Makes a variation the main line: each move in turn is chosen at the first place that offers it.
    ///
    /// The error is the first move that is not offered.
    pub fn choose_variation(&mut self, moves: &[Move]) -> Result<(), Move> {
        let mut at = NodeId::ROOT;
        for &turn in moves {
            let plays_it = |&node: &NodeId| self.move_at(node).is_some_and(|it| it.1 == turn);
            let found = self.first_line_from(at).flat_map(|node| self.children(node)).find(plays_it);
            at = found.ok_or(turn)?;
            if self.parent(at).and_then(|parent| self.children(parent).next()) != Some(at) {
                self.promote(at);
                self.remove_property(NodeId::ROOT, "RE");
            }
        }
        Ok(())
    }

    /// Takes a node, and all that follows it, out of the game. Their ids stay valid.
    pub fn detach(&mut self, node: NodeId) {
        self.rearrange(node, |children| children.retain(|&child| child != node));
    }

    fn rearrange(&mut self, node: NodeId, change: impl FnOnce(&mut Vec<NodeId>)) {
        let Some(parent) = self.parent(node) else { return };
        let mut children = Vec::from_iter(self.children(parent));
        change(&mut children);
        self.node_mut(parent).last_child = children.last().copied().unwrap_or(NodeId::ROOT);
        for (&child, &next) in children.iter().zip(children.iter().cycle().skip(1)) {
            self.node_mut(child).next = next;
        }
    }

    pub(super) fn push_move(&mut self, parent: NodeId, color: Color, turn: impl Into<Move>) -> NodeId {
        let turn = turn.into();
        if turn.cell().is_some_and(|cell| cell.x().max(cell.y()) >= self.size) {
            return self.push_bad_move(parent, color, &turn.to_string());
        }
        let node = self.push_node(parent);
        self.set_move(node, color, turn);
        node
    }

    /// Gives a record with no moves its main line.
    pub(super) fn with_moves(mut self, first: Color, moves: impl IntoIterator<Item: Into<Move>>) -> Record {
        let turns = moves.into_iter().zip([first, !first].into_iter().cycle());
        turns.fold(NodeId::ROOT, |node, (turn, color)| self.push_move(node, color, turn));
        self.finished()
    }

    /// Keeps what stood where a move should, in a form that SGF will not take for a cell or a pass.
    pub(super) fn push_bad_move(&mut self, parent: NodeId, color: Color, text: &str) -> NodeId {
        let (node, text) = (self.push_node(parent), crate::text::printable(text));
        let text = text.trim();
        let misleads = point::parse_move(text, self.size).is_some();
        let mark = if misleads { "?" } else { "" };
        self.add_property(node, point::letter(color), &format!("{text}{mark}"));
        node
    }

    pub(super) fn set_move(&mut self, node: NodeId, color: Color, turn: Move) {
        self.node_mut(node).played =
            Some(turn.cell().map_or(Played::Pass(color), |it| Played::Stone(color, it)));
    }

    pub(super) fn push_node(&mut self, parent: NodeId) -> NodeId {
        let node = NodeId(self.nodes.len() as u32);
        let first = match std::mem::replace(&mut self.node_mut(parent).last_child, node) {
            NodeId::ROOT => node,
            elder => std::mem::replace(&mut self.node_mut(elder).next, node),
        };
        self.nodes.push(Node::under(parent, first));
        node
    }

    pub(super) fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }

    pub(super) fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.index()]
    }

    pub(super) fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve_exact(nodes);
    }

    /// Gives back the room for more nodes, which adds up in a file of many short games.
    pub(super) fn finished(mut self) -> Record {
        self.nodes.shrink_to_fit();
        self
    }
}

pub(super) fn checked_size(size: usize) -> Result<usize, BoardError> {
    if (MIN_SIZE..=MAX_SIZE).contains(&size) { Ok(size) } else { Err(BoardError::Size(size)) }
}
