//! The positions of a proof-number search. Transpositions share one node.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use wuzi_board::Cell;

use super::proof::Step;

pub(super) type NodeId = u32;

/// How much work seems to be left to show that the side to move gets its way, or that it does not.
///
/// The attacker's way is to win, and the defender's is to escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    pub(super) to_succeed: u32,
    pub(super) to_fail: u32,
}

impl Numbers {
    pub(super) const NEVER: u32 = u32::MAX;
    pub(super) const SUCCESS: Numbers = Numbers { to_succeed: 0, to_fail: Numbers::NEVER };
    pub(super) const FAILURE: Numbers = Numbers { to_succeed: Numbers::NEVER, to_fail: 0 };
}

/// A move. Until it is first played, a guess stands in for its node.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) cell: Cell,
    /// The work to show that the move gets its player's way, and that it does not.
    guess: [u16; 2],
    node: NodeId,
}

impl Edge {
    const UNPLAYED: NodeId = NodeId::MAX;

    pub(super) fn new(cell: Cell, to_succeed: u16, to_fail: u16) -> Edge {
        Edge { cell, guess: [to_succeed, to_fail], node: Edge::UNPLAYED }
    }

    pub(super) fn node(self) -> Option<NodeId> {
        (self.node != Edge::UNPLAYED).then_some(self.node)
    }
}

struct Node {
    numbers: Numbers,
    edges: Range<u32>,
    /// The attacker's win by fours: at once on its own turn, and after a pass on the defender's.
    fours: Range<u32>,
}

/// Zobrist keys are as good as hashed already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |key, &byte| key << 8 | u64::from(byte));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[derive(Default)]
pub(super) struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    fours: Vec<Cell>,
    by_key: HashMap<u64, NodeId, BuildHasherDefault<KeyHasher>>,
}

impl Graph {
    /// What the graph takes at worst: a map that grows holds old and new buckets, 3.5 for each node.
    pub(super) fn bytes(&self) -> usize {
        let per_node = size_of::<Node>() + (size_of::<(u64, NodeId)>() + 1) * 7 / 2;
        self.nodes.len() * per_node + size_of_val(&self.edges[..]) + size_of_val(&self.fours[..])
    }

    pub(super) fn find(&self, key: u64) -> Option<NodeId> {
        self.by_key.get(&key).copied()
    }

    /// With no edges, a node keeps the numbers given here.
    pub(super) fn add(
        &mut self,
        key: u64,
        numbers: Numbers,
        edges: impl IntoIterator<Item = Edge>,
        fours: &[Cell],
    ) -> NodeId {
        fn append<T>(all: &mut Vec<T>, more: impl IntoIterator<Item = T>) -> Range<u32> {
            let start = all.len() as u32;
            all.extend(more);
            start..all.len() as u32
        }
        let (edges, fours) = (append(&mut self.edges, edges), append(&mut self.fours, fours.iter().copied()));
        let id = self.nodes.len() as NodeId;
        self.nodes.push(Node { numbers, edges, fours });
        self.by_key.insert(key, id);
        id
    }

    pub(super) fn numbers(&self, id: NodeId) -> Numbers {
        self.nodes[id as usize].numbers
    }

    pub(super) fn set_numbers(&mut self, id: NodeId, numbers: Numbers) {
        self.nodes[id as usize].numbers = numbers;
    }

    pub(super) fn edges(&self, id: NodeId) -> &[Edge] {
        let edges = &self.nodes[id as usize].edges;
        &self.edges[edges.start as usize..edges.end as usize]
    }

    pub(super) fn link(&mut self, id: NodeId, edge: usize, child: NodeId) {
        self.edges[self.nodes[id as usize].edges.start as usize + edge].node = child;
    }

    /// A move's numbers, for the side that plays it.
    pub(super) fn outlook(&self, edge: Edge) -> Numbers {
        match edge.node().map(|child| self.numbers(child)) {
            Some(theirs) => Numbers { to_succeed: theirs.to_fail, to_fail: theirs.to_succeed },
            None => Numbers { to_succeed: edge.guess[0].into(), to_fail: edge.guess[1].into() },
        }
    }

    fn fours(&self, id: NodeId) -> Vec<Cell> {
        let fours = &self.nodes[id as usize].fours;
        self.fours[fours.start as usize..fours.end as usize].to_vec()
    }

    /// The steps of the proof of a won root, in the order in which they are first reached.
    pub(super) fn steps(&self, root: NodeId) -> Vec<Step> {
        let (mut queue, mut numbered) = (vec![root], HashMap::from([(root, 0)]));
        let mut steps = Vec::new();
        while let Some(&id) = queue.get(steps.len()) {
            let wins = |edge: &&Edge| self.outlook(**edge) == Numbers::SUCCESS;
            let Some(attack) = self.edges(id).iter().find(wins) else {
                steps.push(Step::Fours { fours: self.fours(id) });
                continue;
            };
            let mut number = |child| {
                *numbered.entry(child).or_insert_with(|| {
                    queue.push(child);
                    queue.len() - 1
                })
            };
            let replies = self.edges(attack.node).iter().map(|reply| (reply.cell, number(reply.node)));
            let (replies, otherwise) = (replies.collect(), self.fours(attack.node));
            steps.push(Step::Threat { cell: attack.cell, replies, otherwise });
        }
        steps
    }
}
