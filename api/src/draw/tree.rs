//! Where the nodes of a tree stand in a picture, root at the top.

/// A node and all below it. Subtrees stand side by side, and a parent midway between its first child and its last.
pub(crate) struct Subtree<T> {
    pub node: T,
    pub children: Vec<Subtree<T>>,
    /// The width of all that.
    pub span: f64,
    /// From the left of the span to the middle of the node.
    middle: f64,
}

/// The middle of a node across, and the level of its ply.
pub(crate) type Point = (f64, f64);

/// A node, and where it stands.
pub(crate) struct Placed<'a, T> {
    pub node: &'a T,
    pub at: Point,
    pub parent: Option<(&'a T, Point)>,
}

impl<T> Subtree<T> {
    /// `width` is the room that the node itself takes, with the gap to its neighbours.
    pub fn new(node: T, width: f64, children: Vec<Subtree<T>>) -> Subtree<T> {
        let span = children.iter().map(|child| child.span).sum::<f64>().max(width);
        let mut tree = Subtree { node, children, span, middle: span / 2.0 };
        let middles = Vec::from_iter(tree.spread().map(|(child, left)| left + child.middle));
        if let Some((first, last)) = middles.first().zip(middles.last()) {
            tree.middle = first.midpoint(*last).max(width / 2.0).min(span - width / 2.0);
        }
        tree
    }

    /// Each child, and where its span begins in this one.
    fn spread(&self) -> impl Iterator<Item = (&Subtree<T>, f64)> {
        let spare = self.span - self.children.iter().map(|child| child.span).sum::<f64>();
        self.children
            .iter()
            .scan(spare / 2.0, |next, child| Some((child, std::mem::replace(next, *next + child.span))))
    }

    /// The plies from the root to the deepest leaf.
    pub fn height(&self) -> f64 {
        self.children.iter().map(|child| 1.0 + child.height()).fold(0.0, f64::max)
    }

    /// Every node, parents first, in a span that begins at `left`. Plies lie `drop` apart.
    pub fn place(&self, (left, top): Point, drop: f64) -> Vec<Placed<'_, T>> {
        let at = (left + self.middle, top);
        let mut all = vec![Placed { node: &self.node, at, parent: None }];
        for (child, offset) in self.spread() {
            let mut below = child.place((left + offset, top + drop), drop);
            below[0].parent = Some((&self.node, at));
            all.extend(below);
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leaf(name: char, width: f64) -> Subtree<char> {
        Subtree::new(name, width, Vec::new())
    }

    fn places(tree: &Subtree<char>) -> Vec<(char, Point)> {
        tree.place((100.0, 0.0), 5.0).iter().map(|it| (*it.node, it.at)).collect()
    }

    #[test]
    fn a_parent_stands_midway_between_its_children() {
        let tree = Subtree::new('r', 10.0, vec![leaf('a', 10.0), leaf('b', 30.0)]);
        assert_eq!(places(&tree), [('r', (115.0, 0.0)), ('a', (105.0, 5.0)), ('b', (125.0, 5.0))]);
        assert_eq!(tree.place((100.0, 0.0), 5.0)[2].parent, Some((&'r', (115.0, 0.0))));
    }

    #[test]
    fn a_wide_parent_stays_within_its_span() {
        let tree = Subtree::new('r', 60.0, vec![leaf('a', 10.0), leaf('b', 30.0)]);
        assert_eq!(places(&tree), [('r', (130.0, 0.0)), ('a', (115.0, 5.0)), ('b', (135.0, 5.0))]);
    }
}
