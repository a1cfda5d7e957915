//! From the recorder's notes to a tree and its events, in the numbers of one view.

use wuzi_board::Cell;
use wuzi_evaluators::Score;
use wuzi_evaluators::score::INFINITY;

use super::recorder::Note;
use super::{Bound, Bounds, Ending, Event, Node, Shortcut, Side, View};
use crate::value::Window;

/// What a trace can show of a move beyond what the search reported.
pub(super) trait Scenery<M> {
    fn cell(&self, _chosen: M) -> Option<Cell> {
        None
    }

    /// The leaf's value for MAX, if the move leads to a leaf that is known without a search.
    fn leaf(&self, _chosen: M) -> Option<Score> {
        None
    }

    /// The moves that follow it, if they are known without a search.
    fn replies(&self, _chosen: M) -> &[M] {
        &[]
    }
}

pub(super) struct Assembly<'a, M, S> {
    pub scenery: &'a S,
    pub view: View,
    pub root: Side,
    pub pv: &'a [M],
    pub last_ply: usize,
}

impl<M: Copy + PartialEq, S: Scenery<M>> Assembly<'_, M, S> {
    pub fn build(&self, notes: Vec<(usize, Note<M>)>) -> (Node, Vec<Event>) {
        let (mut path, mut events, mut next_id) = (Vec::<Node>::new(), Vec::new(), 0);
        for (ply, note) in notes {
            if let Note::Enter(by, _) = note {
                let on_pv =
                    path.last().is_none_or(|parent| parent.on_pv && self.pv.get(ply - 1) == by.as_ref());
                path.push(Node {
                    on_pv,
                    visited: true,
                    ending: Ending::Searched,
                    ..self.blank(by, ply, &mut next_id)
                });
            }
            let is_done = matches!(note, Note::Leave { .. });
            events.push(self.apply(note, &mut path[ply], ply, &mut next_id));
            if is_done && ply > 0 {
                let child = path.remove(ply);
                path[ply - 1].children.push(child);
            }
        }
        (path.remove(0), events)
    }

    /// Writes a note into its node, and gives the event that it stands for.
    fn apply(&self, note: Note<M>, at: &mut Node, ply: usize, next_id: &mut usize) -> Event {
        let (node, lens) = (at.id, Lens { flips: self.view == View::Minimax && at.side == Side::Min });
        match note {
            Note::Enter(_, window) => {
                at.window = lens.window(window);
                Event::Enter { node, window: at.window }
            }
            Note::Leaf(score) => {
                at.ending = Ending::Leaf;
                Event::Leaf { node, value: lens.score(score) }
            }
            Note::Kill(kill) => {
                let shortcut = Shortcut { level: kill.level, cell: self.scenery.cell(kill.first_move) };
                (at.ending, at.kill) = (Ending::Kill, Some(shortcut));
                Event::Kill { node, value: lens.score(kill.value.score), shortcut }
            }
            Note::Hash(score, bound) => {
                at.ending = Ending::Hash;
                Event::Hash { node, value: lens.score(score), bound: lens.bound(bound) }
            }
            Note::Improve(score, window) => {
                Event::Improve { node, value: lens.score(score), window: lens.window(window) }
            }
            Note::Cutoff(window, moves) => {
                (at.ending, at.cutoff) = (Ending::Cutoff, Some(lens.window(window)));
                let children = self.skipped(&moves, ply + 1, next_id);
                let skipped = children.iter().map(|child| child.id).collect();
                at.children.extend(children);
                Event::Cutoff { node, window: lens.window(window), skipped }
            }
            Note::Leave { score, bound, nodes } => {
                (at.value, at.bound, at.nodes) = (Some(lens.score(score)), lens.bound(bound), nodes);
                Event::Value { node, value: lens.score(score), bound: at.bound }
            }
        }
    }

    fn skipped(&self, moves: &[M], ply: usize, next_id: &mut usize) -> Vec<Node> {
        let node = |&chosen: &M| {
            let blank = self.blank(Some(chosen), ply, next_id);
            let lens = Lens { flips: self.view == View::Negamax && blank.side == Side::Min };
            let value = self.scenery.leaf(chosen).map(|score| lens.score(score));
            Node { value, children: self.skipped(self.scenery.replies(chosen), ply + 1, next_id), ..blank }
        };
        moves.iter().filter(|_| ply <= self.last_ply).map(node).collect()
    }

    fn blank(&self, by: Option<M>, ply: usize, next_id: &mut usize) -> Node {
        *next_id += 1;
        Node {
            id: *next_id - 1,
            cell: by.and_then(|chosen| self.scenery.cell(chosen)),
            side: self.root.after(ply),
            visited: false,
            window: Bounds::default(),
            value: None,
            bound: Bound::Exact,
            ending: Ending::Skipped,
            cutoff: None,
            kill: None,
            nodes: 0,
            on_pv: false,
            children: Vec::new(),
        }
    }
}

/// Shows one side's numbers as they are, or as its opponent sees them.
#[derive(Clone, Copy)]
struct Lens {
    flips: bool,
}

impl Lens {
    fn score(self, score: Score) -> Score {
        if self.flips { -score } else { score }
    }

    fn window(self, window: Window) -> Bounds {
        let Window { alpha, beta } = if self.flips { window.flipped() } else { window };
        let finite = |end: Score| (end.abs() < INFINITY).then_some(end);
        Bounds { alpha: finite(alpha), beta: finite(beta) }
    }

    fn bound(self, bound: Bound) -> Bound {
        match bound {
            Bound::Lower if self.flips => Bound::Upper,
            Bound::Upper if self.flips => Bound::Lower,
            _ => bound,
        }
    }
}
