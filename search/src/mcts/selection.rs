//! Which move to look at next: one that has done well (exploitation), or one that is little known (exploration).

use super::node::Node;

#[derive(Clone, Copy, Debug)]
pub(super) enum Formula {
    /// Q + c·√(ln N / n), and every move once before any comes twice.
    Ucb1 { c: f32 },
    /// Q + c·P·√N / (1 + n). An untried move's Q is its position's, less `fpu`, plus `widening`·√(P·N).
    ///
    /// That last term is progressive widening: a sharp policy would otherwise hide a move for thousands of visits.
    Puct { c: f32, fpu: f32, widening: f32 },
}

/// A move's claim to the next simulation.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    /// Among the node's moves.
    pub index: usize,
    pub mean: f32,
    pub bonus: f32,
}

impl Claim {
    pub fn total(self) -> f32 {
        self.mean + self.bonus
    }
}

impl Formula {
    /// Of each tried move that is not lost, and of the first untried one, which no later one could beat.
    pub fn claims<M: Copy>(self, node: &Node<M>) -> impl Iterator<Item = Claim> {
        let of_parent = match self {
            Formula::Ucb1 { .. } => libm::logf(node.visits.max(1) as f32),
            Formula::Puct { .. } => (node.visits as f32).sqrt(),
        };
        let edges = node.moves.iter().enumerate().take(node.children.len() + 1);
        edges.filter_map(move |(index, edge)| {
            let (mean, bonus) = match (self, node.children.get(index)) {
                (_, Some(child)) if child.decided.is_some() => return None,
                (Formula::Ucb1 { .. }, None) => (0.0, f32::INFINITY),
                (Formula::Ucb1 { c }, Some(child)) => {
                    (child.mean(), c * (of_parent / child.visits as f32).sqrt())
                }
                (Formula::Puct { c, fpu, widening }, None) => {
                    let first_play = 1.0 - node.mean() - fpu + widening * edge.prior.sqrt() * of_parent;
                    (first_play, c * edge.prior * of_parent)
                }
                (Formula::Puct { c, .. }, Some(child)) => {
                    (child.mean(), c * edge.prior * of_parent / (1.0 + child.visits as f32))
                }
            };
            Some(Claim { index, mean, bonus })
        })
    }

    /// The move with the highest claim, and of equals the first. A leaf has none.
    pub fn choose<M: Copy>(self, node: &Node<M>) -> Option<usize> {
        let higher = |best: Claim, other: Claim| if other.total() > best.total() { other } else { best };
        self.claims(node).reduce(higher).map(|claim| claim.index)
    }
}
