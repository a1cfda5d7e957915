//! The tree: what it knows, what it can prove, and what it costs.

use std::cmp::Reverse;

use super::game::{Decided, Edge};

/// With the allocator's share. They are fixed, so that every machine prunes alike.
pub(super) const NODE_BYTES: usize = 112;
pub(super) const EDGE_BYTES: usize = 8;

pub(super) struct Node<M> {
    pub visits: u32,
    /// The sum of those visits' values, for the player who moved here.
    pub wins: f64,
    /// None until it is evaluated.
    pub moves: Box<[Edge<M>]>,
    /// One for each move that has been tried. Those come first.
    pub children: Vec<Node<M>>,
    /// The move that was last selected, and the visits that it may reach before the next selection.
    pub selected: u16,
    pub epoch_end: u32,
    pub every_defence: bool,
    pub decided: Option<Decided>,
}

impl<M> Default for Node<M> {
    fn default() -> Node<M> {
        let (moves, children) = Default::default();
        Node {
            visits: 0,
            wins: 0.0,
            moves,
            children,
            selected: 0,
            epoch_end: 0,
            every_defence: false,
            decided: None,
        }
    }
}

impl<M: Copy> Node<M> {
    /// Q, for the player who moved here.
    pub fn mean(&self) -> f32 {
        if self.visits == 0 { 0.5 } else { self.wins as f32 / self.visits as f32 }
    }

    /// The move whose epoch has not ended, if there is one.
    pub fn in_epoch(&self) -> Option<usize> {
        let child = self.children.get(usize::from(self.selected))?;
        (child.visits < self.epoch_end && child.decided.is_none()).then_some(self.selected.into())
    }

    /// As in UCB2, a selected move keeps the next simulations too, up to a share of its visits.
    ///
    /// Leaves that follow each other are then near, and few moves need taking back between them.
    pub fn begin_epoch(&mut self, index: usize, share: f32) {
        let visits = self.children[index].visits;
        (self.selected, self.epoch_end) = (index as u16, visits + 1 + (share * visits as f32) as u32);
    }

    /// Brings the untried move with the highest prior to the front of those. Most are never tried, so none are sorted.
    pub fn line_up_next(&mut self) {
        let untried = &mut self.moves[self.children.len()..];
        // Floats that are not negative are ordered as their bits are.
        let rank =
            |(place, it): (usize, &Edge<M>)| u64::from(it.prior.to_bits()) << 32 | u64::from(!(place as u32));
        if let Some(best) = untried.iter().enumerate().map(rank).max() {
            untried.swap(0, !(best as u32) as usize);
        }
    }

    /// MCTS-Solver: one winning move wins a position, and it is lost if every move loses.
    pub fn solve(&mut self) {
        let results = || self.children.iter().filter_map(|child| Some(child.decided?.one_ply_earlier()));
        let win = results().filter(|it| it.is_win).min_by_key(|it| it.plies);
        let loss = || {
            let longest =
                results().max_by_key(|it| it.plies).filter(|_| results().count() == self.moves.len())?;
            Some(Decided { proven: self.every_defence && results().all(|it| it.proven), ..longest })
        };
        self.decided = win.or_else(loss);
    }

    /// Each node that a path leaves from, with the move that it chose.
    pub fn along<'a>(&'a self, path: &'a [usize]) -> impl Iterator<Item = (&'a Node<M>, usize)> {
        path.iter().scan(Some(self), |next, &index| {
            let node = (*next)?;
            *next = node.children.get(index);
            Some((node, index))
        })
    }

    /// The moves, best first: the shortest win, then the most visited, and last the shortest loss.
    pub fn ranking(&self) -> Vec<usize> {
        // Floats that are not negative are ordered as their bits are.
        let rank = |&index: &usize| {
            let Some(child) = self.children.get(index) else {
                return Reverse((0, 0, self.moves[index].prior.to_bits()));
            };
            let win_in = child.decided.map_or(0, |it| it.one_ply_earlier().win_in());
            let result = win_in.signum() * i32::from(u16::MAX) - win_in;
            Reverse((result, child.visits, child.mean().to_bits()))
        };
        let mut ranking = Vec::from_iter(0..self.moves.len());
        ranking.sort_by_key(rank);
        ranking
    }

    /// This move, and then the best at each turn for as long as the tree knows one.
    pub fn line(&self, first: usize) -> Vec<M> {
        let (mut line, mut node) = (vec![self.moves[first].action], self.children.get(first));
        while let Some(parent) = node.filter(|it| !it.children.is_empty()) {
            let best = parent.ranking()[0];
            line.push(parent.moves[best].action);
            node = parent.children.get(best);
        }
        line
    }

    /// Forgets what lies below each node that has fewer than so many visits, and gives the bytes that are left.
    pub fn prune(&mut self, least_visits: u32) -> usize {
        let kept = |child: &mut Node<M>| {
            if child.visits < least_visits {
                (child.moves, child.children, child.epoch_end) = Default::default();
            }
            child.prune(least_visits)
        };
        NODE_BYTES + EDGE_BYTES * self.moves.len() + self.children.iter_mut().map(kept).sum::<usize>()
    }
}
