//! The observer that takes notes, within a bound on their size.

use wuzi_evaluators::Score;

use super::Bound;
use crate::textbook::game::Kill;
use crate::textbook::observer::Observer;
use crate::value::Window;

/// What negamax reported, in its own numbers.
pub(super) enum Note<M> {
    Enter(Option<M>, Window),
    Leaf(Score),
    Kill(Kill<M>),
    Hash(Score, Bound),
    Improve(Score, Window),
    Cutoff(Window, Vec<M>),
    Leave { score: Score, bound: Bound, nodes: u64 },
}

#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub nodes: u64,
    pub leaves: u64,
    pub cutoffs: u64,
    pub hash_hits: u64,
    pub kills: u64,
}

/// A node on the path from the root, and what is known of its score so far.
#[derive(Clone, Copy)]
struct Visit {
    nodes_before: u64,
    may_be_higher: bool,
    may_be_lower: bool,
}

pub(super) struct Recorder<M> {
    /// Each note, with the ply of its node.
    pub notes: Vec<(usize, Note<M>)>,
    pub counts: Counts,
    /// Set once the tree has outgrown `max_nodes`. Whole plies go, deepest first, so the top stays complete.
    pub last_ply: Option<usize>,
    max_nodes: usize,
    kept_by_ply: Vec<usize>,
    path: Vec<Visit>,
    last_child_may_be_higher: bool,
}

impl<M> Recorder<M> {
    pub fn new(max_nodes: usize) -> Recorder<M> {
        Recorder {
            notes: Vec::new(),
            counts: Counts::default(),
            last_ply: None,
            max_nodes: max_nodes.max(1),
            kept_by_ply: Vec::new(),
            path: Vec::new(),
            last_child_may_be_higher: false,
        }
    }

    fn ply(&self) -> usize {
        self.path.len() - 1
    }

    fn is_kept(&self) -> bool {
        self.last_ply.is_none_or(|last| self.ply() <= last)
    }

    fn note(&mut self, note: impl FnOnce() -> Note<M>) {
        if self.is_kept() {
            self.notes.push((self.ply(), note()));
        }
    }

    fn visit(&mut self) -> &mut Visit {
        self.path.last_mut().expect("negamax enters a node before it reports on it")
    }

    fn keep_one_more(&mut self) {
        let ply = self.ply();
        self.kept_by_ply.resize(self.kept_by_ply.len().max(ply + 1), 0);
        self.kept_by_ply[ply] += 1;
        if self.kept_by_ply.iter().sum::<usize>() > self.max_nodes {
            self.kept_by_ply.pop();
            let last = self.kept_by_ply.len() - 1;
            self.notes.retain(|&(ply, _)| ply <= last);
            self.last_ply = Some(last);
        }
    }
}

impl<M: Copy> Observer<M> for Recorder<M> {
    fn enter(&mut self, by: Option<M>, window: Window) {
        self.path.push(Visit { nodes_before: self.counts.nodes, may_be_higher: false, may_be_lower: false });
        self.counts.nodes += 1;
        if self.is_kept() {
            self.note(|| Note::Enter(by, window));
            self.keep_one_more();
        }
    }

    fn leaf(&mut self, score: Score) {
        self.counts.leaves += 1;
        self.note(|| Note::Leaf(score));
    }

    fn kill(&mut self, kill: Kill<M>) {
        self.counts.kills += 1;
        self.note(|| Note::Kill(kill));
    }

    fn hash_hit(&mut self, score: Score, bound: Bound) {
        self.counts.hash_hits += 1;
        let visit = self.visit();
        (visit.may_be_higher, visit.may_be_lower) = (bound == Bound::Lower, bound == Bound::Upper);
        self.note(|| Note::Hash(score, bound));
    }

    fn improve(&mut self, score: Score, window: Window) {
        self.visit().may_be_lower = self.last_child_may_be_higher;
        self.note(|| Note::Improve(score, window));
    }

    fn cutoff(&mut self, window: Window, skipped: &[M]) {
        if !skipped.is_empty() {
            self.counts.cutoffs += 1;
            self.visit().may_be_higher = true;
            self.note(|| Note::Cutoff(window, skipped.to_vec()));
        }
    }

    /// A score is called a bound only if something that was skipped could have changed it.
    fn leave(&mut self, score: Score) {
        let visit = *self.visit();
        let bound = match (visit.may_be_higher, visit.may_be_lower) {
            (true, _) => Bound::Lower,
            (false, true) => Bound::Upper,
            (false, false) => Bound::Exact,
        };
        let nodes = self.counts.nodes - visit.nodes_before;
        self.note(|| Note::Leave { score, bound, nodes });
        self.path.pop();
        self.last_child_may_be_higher = visit.may_be_higher;
        if let Some(parent) = self.path.last_mut() {
            parent.may_be_higher |= visit.may_be_lower;
        }
    }
}
