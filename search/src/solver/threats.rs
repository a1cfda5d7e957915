//! Wins by continuous threats: depth-first proof-number search (df-pn).

use wuzi_board::{Board, ByCell, Cell, CellSet, Color};
use wuzi_evaluators::Evaluator;

use super::attacks::attacks;
use super::defences::defences;
use super::fours::{ANY_DEPTH, Fours};
use super::graph::{Edge, Graph, NodeId, Numbers};
use super::guide::Guide;
use super::proof::Step;
use super::{Breadth, Miss, Mode, Plan};
use crate::clock::Clock;
use crate::forced::{Reply, five_cell};

/// Nodes and edges are numbered in 32 bits.
const MOST_GRAPH_BYTES: u64 = 8 << 30;

pub(super) struct Threats<'a> {
    fours: Fours<'a>,
    breadth: Breadth,
    allows_quiet_moves: bool,
    guide: Option<&'a mut Guide>,
    /// How many more moves the attacker may make, forced blocks aside.
    moves_left: u8,
    graph: &'a mut Graph,
    graph_bytes: u64,
    /// The clock's count at which to stop between two nodes, so that the graph can be taken up again.
    pause: u64,
    /// For each defence, the move that last beat it. It often does so again in a similar position.
    refutations: ByCell<Option<Cell>>,
}

/// The move of a node to work on next.
struct Choice {
    edge: usize,
    outlook: Numbers,
    /// `to_succeed` of the next best move.
    runner_up: u32,
}

impl<'a> Threats<'a> {
    pub(super) fn new(
        clock: &'a mut Clock,
        guide: Option<&'a mut Guide>,
        plan: Plan,
        breadth: Breadth,
        graph: &'a mut Graph,
        bytes: usize,
    ) -> Threats<'a> {
        let for_fours = bytes / 16;
        Threats {
            fours: Fours::new(clock, breadth, for_fours),
            breadth,
            allows_quiet_moves: plan.mode == Mode::Quiet,
            guide,
            moves_left: plan.most_moves,
            graph,
            pause: u64::MAX,
            graph_bytes: MOST_GRAPH_BYTES.min((bytes - for_fours) as u64),
            refutations: ByCell::default(),
        }
    }

    /// Goes on from what the graph holds.
    pub(super) fn prove(mut self, board: &mut Board, banned: CellSet, pause: u64) -> Result<Vec<Step>, Miss> {
        let attacker = board.to_move();
        let root = self.graph.find(board.key()).unwrap_or_else(|| self.add_attack(board, banned));
        self.pause = pause;
        let unbounded = Numbers { to_succeed: Numbers::NEVER, to_fail: Numbers::NEVER };
        self.search(board, attacker, root, unbounded)?;
        match self.graph.numbers(root) {
            Numbers::SUCCESS => Ok(self.graph.steps(root)),
            _ if self.fours.clock.expired() => Err(Miss::Stopped),
            _ => Err(Miss::Exhausted),
        }
    }

    /// Works below a node until one of its numbers reaches its bound.
    fn search(
        &mut self,
        board: &mut Board,
        attacker: Color,
        id: NodeId,
        bounds: Numbers,
    ) -> Result<(), Miss> {
        while let Some(choice) = self.update(id) {
            let numbers = self.graph.numbers(id);
            if numbers.to_succeed >= bounds.to_succeed || numbers.to_fail >= bounds.to_fail {
                if numbers == Numbers::SUCCESS
                    && board.to_move() == attacker
                    && let Some(last) = board.last_move()
                {
                    self.refutations[last] = Some(self.graph.edges(id)[choice.edge].cell);
                }
                break;
            }
            if self.fours.clock.tick() || self.fours.clock.nodes() >= self.pause {
                return Err(Miss::Stopped);
            }
            // Staying a little past the runner-up spares much going to and fro.
            let patience = choice.runner_up.saturating_add(choice.runner_up / 4 + 1);
            let child_bounds = Numbers {
                to_succeed: (bounds.to_fail - numbers.to_fail).saturating_add(choice.outlook.to_fail),
                to_fail: bounds.to_succeed.min(patience),
            };
            let edge = self.graph.edges(id)[choice.edge];
            let moves_left = self.moves_left;
            if moves_left != ANY_DEPTH
                && board.to_move() == attacker
                && matches!(Reply::of(board), Reply::Free)
            {
                self.moves_left -= 1;
            }
            board.make(edge.cell);
            self.guide.iter_mut().for_each(|guide| guide.evaluator().make(board, edge.cell));
            let searched = edge.node().map_or_else(|| self.node_for(board, attacker), Ok).and_then(|child| {
                self.graph.link(id, choice.edge, child);
                self.search(board, attacker, child, child_bounds)
            });
            self.guide.iter_mut().for_each(|guide| guide.evaluator().unmake(board, edge.cell));
            board.unmake();
            self.moves_left = moves_left;
            searched?;
        }
        Ok(())
    }

    /// Works out a node's numbers from its moves, if it has any.
    fn update(&mut self, id: NodeId) -> Option<Choice> {
        let mut best: Option<Choice> = None;
        let mut sum = 0u64;
        for (edge, outlook) in self.graph.edges(id).iter().map(|&edge| self.graph.outlook(edge)).enumerate() {
            sum += u64::from(outlook.to_fail);
            match &mut best {
                Some(best) if outlook.to_succeed >= best.outlook.to_succeed => {
                    best.runner_up = best.runner_up.min(outlook.to_succeed);
                }
                _ => {
                    let runner_up = best.map_or(Numbers::NEVER, |best| best.outlook.to_succeed);
                    best = Some(Choice { edge, outlook, runner_up });
                }
            }
        }
        let best = best?;
        let numbers = match best.outlook.to_succeed {
            0 => Numbers::SUCCESS,
            to_succeed => Numbers { to_succeed, to_fail: sum.min(u64::from(Numbers::NEVER - 1)) as u32 },
        };
        self.graph.set_numbers(id, numbers);
        Some(best)
    }

    fn node_for(&mut self, board: &mut Board, attacker: Color) -> Result<NodeId, Miss> {
        if let Some(id) = self.graph.find(board.key()) {
            return Ok(id);
        }
        if self.graph.bytes() as u64 > self.graph_bytes {
            return Err(Miss::OutOfMemory);
        }
        let id = if board.to_move() == attacker {
            self.add_attack(board, CellSet::EMPTY)
        } else {
            self.add_defence(board)
        };
        // A search of fours that was cut short has said "none" without knowing.
        if self.fours.clock.expired() { Err(Miss::Stopped) } else { Ok(id) }
    }

    fn add_attack(&mut self, board: &mut Board, banned: CellSet) -> NodeId {
        let key = board.key();
        if let Some(fours) = self.fours.find_within(board, self.moves_left, banned) {
            return self.graph.add(key, Numbers::SUCCESS, [], &fours);
        }
        let edges = match Reply::of(board) {
            Reply::Block(block) if !banned.contains(block) => vec![Edge::new(block, 1, 1)],
            Reply::Free if self.moves_left > 1 => {
                let refutation = board.last_move().and_then(|last| self.refutations[last]);
                let breadth = if self.allows_quiet_moves { Breadth::Whole } else { self.breadth };
                let attacks = attacks(board, breadth).filter(|&(cell, _)| !banned.contains(cell));
                let edges = match &mut self.guide {
                    Some(guide) => guide.attacks(board, &Vec::from_iter(attacks.map(|(cell, _)| cell))),
                    None => attacks.map(|(cell, difficulty)| Edge::new(cell, difficulty.into(), 1)).collect(),
                };
                edges
                    .into_iter()
                    .map(|it| if Some(it.cell) == refutation { Edge::new(it.cell, 1, 1) } else { it })
                    .collect()
            }
            _ => Vec::new(),
        };
        self.graph.add(key, Numbers::FAILURE, edges, &[])
    }

    fn add_defence(&mut self, board: &mut Board) -> NodeId {
        let key = board.key();
        if board.outcome().is_some() || five_cell(board, board.to_move()).is_some() {
            return self.graph.add(key, Numbers::SUCCESS, [], &[]);
        }
        let (replies, fours) = match Reply::of(board) {
            Reply::Unstoppable => (Vec::new(), Vec::new()),
            Reply::Block(block) => (vec![block], Vec::new()),
            Reply::Free if self.fours.find(board).is_some() => {
                return self.graph.add(key, Numbers::SUCCESS, [], &[]);
            }
            Reply::Free => match self.threatened_fours(board) {
                Some(fours) => (defences(board, &fours), fours),
                None if self.allows_quiet_moves => {
                    (board.empty_cells().iter().filter(|&cell| board.is_legal(cell)).collect(), Vec::new())
                }
                None => return self.graph.add(key, Numbers::SUCCESS, [], &[]),
            },
        };
        let edges = match &mut self.guide {
            Some(guide) if !replies.is_empty() => guide.defences(board, &replies),
            _ => replies.into_iter().map(|cell| Edge::new(cell, 1, 1)).collect(),
        };
        self.graph.add(key, Numbers::FAILURE, edges, &fours)
    }

    /// The fours that win if the defender passes.
    fn threatened_fours(&mut self, board: &mut Board) -> Option<Vec<Cell>> {
        board.pass();
        let fours = self.fours.find_within(board, self.moves_left, CellSet::EMPTY);
        let fours = fours.map(|fours| self.fours.shorten(board, fours, CellSet::EMPTY));
        board.unmake();
        fours
    }
}
