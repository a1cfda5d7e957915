//! The smallest tree on which a search still fails.

use std::fmt;

use wuzi_evaluators::Score;

use crate::trace::Tree;

/// Tried in this order in place of a leaf.
const PLAIN_VALUES: [Score; 9] = [0, 1, 2, 3, 4, 5, -1, -2, -3];

#[derive(Clone)]
enum Sketch {
    Leaf(Score),
    Node(Vec<Sketch>),
}

/// Takes the first simpler tree that fails, for as long as there is one.
pub(super) fn shrink(tree: &Tree, mut fails: impl FnMut(&Tree) -> bool) -> Tree {
    let (mut sketch, mut smallest) = (Sketch::of(tree, 0), tree.clone());
    let mut failing = |sketch: Sketch| {
        let tree: Tree = sketch.to_string().parse().ok()?;
        (tree.height() > 0 && fails(&tree)).then_some((sketch, tree))
    };
    while let Some(simpler) = sketch.simpler().into_iter().chain(sketch.ranked()).find_map(&mut failing) {
        (sketch, smallest) = simpler;
    }
    smallest
}

impl Sketch {
    fn of(tree: &Tree, node: usize) -> Sketch {
        let children =
            || Sketch::Node(tree.children(node).iter().map(|&child| Sketch::of(tree, child)).collect());
        tree.leaf(node).map_or_else(children, Sketch::Leaf)
    }

    /// Each differs in one place, and the largest changes come first.
    fn simpler(&self) -> Vec<Sketch> {
        let children = match self {
            Sketch::Leaf(value) => {
                return PLAIN_VALUES
                    .iter()
                    .take_while(|it| *it != value)
                    .map(|&it| Sketch::Leaf(it))
                    .collect();
            }
            Sketch::Node(children) => children,
        };
        let with = |place: usize, child: Option<Sketch>| {
            Sketch::Node([&children[..place], child.as_slice(), &children[place + 1..]].concat())
        };
        let (places, leaves) = (0..children.len(), self.values().into_iter().map(Sketch::Leaf));
        // A grandchild has the same side to move.
        let grandchildren = children
            .iter()
            .flat_map(|it| if let Sketch::Node(below) = it { below.clone() } else { Vec::new() });
        let changed =
            |place: usize| children[place].simpler().into_iter().map(move |child| with(place, Some(child)));
        (leaves.chain(grandchildren).chain(children.clone()))
            .chain(places.clone().map(|place| with(place, None)))
            .chain(places.flat_map(changed))
            .collect()
    }

    /// With each leaf's rank among them for its value, if that is plainer.
    fn ranked(&self) -> Option<Sketch> {
        let values = self.values();
        Some(self.map(&|value| values.partition_point(|&it| it < value) as Score))
            .filter(|it| it.cost() < self.cost())
    }

    fn cost(&self) -> usize {
        let cost = |value| PLAIN_VALUES.iter().position(|&it| it == value).unwrap_or(PLAIN_VALUES.len());
        match self {
            Sketch::Leaf(value) => cost(*value),
            Sketch::Node(children) => children.iter().map(Sketch::cost).sum(),
        }
    }

    fn map(&self, change: &dyn Fn(Score) -> Score) -> Sketch {
        match self {
            Sketch::Leaf(value) => Sketch::Leaf(change(*value)),
            Sketch::Node(children) => Sketch::Node(children.iter().map(|child| child.map(change)).collect()),
        }
    }

    /// Those that differ, from the least.
    fn values(&self) -> Vec<Score> {
        let mut values = match self {
            Sketch::Leaf(value) => vec![*value],
            Sketch::Node(children) => children.iter().flat_map(Sketch::values).collect(),
        };
        values.sort_unstable();
        values.dedup();
        values
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sketch::Leaf(value) => value.fmt(f),
            Sketch::Node(children) => {
                write!(f, "({})", Vec::from_iter(children.iter().map(Sketch::to_string)).join(" "))
            }
        }
    }
}
