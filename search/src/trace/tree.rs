//! Trees as the textbooks draw them, typed with brackets.

use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wuzi_board::say;
use wuzi_board::text::excerpt;
use wuzi_evaluators::Score;
use wuzi_evaluators::score::MAX_HEURISTIC;

const MAX_NODES: usize = 10_000;
/// Each level nests a trace's JSON by two, and JSON readers commonly stop at 128.
const MAX_LEVELS: usize = 50;

/// Why some text is not a tree. Places count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// There is nothing but space.
    #[error("{}", say!("the tree is empty: write it with brackets, as in ((3 17)(2 12))"))]
    Empty,
    /// A leaf is not a number that fits.
    #[error("{}", say!("'{text}' is not a leaf: write a whole number from -{MAX_HEURISTIC} to {MAX_HEURISTIC}", text = .0, MAX_HEURISTIC))]
    BadLeaf(String),
    /// A bracket is opened at this place and never closed.
    #[error("{}", say!("the bracket at character {at} is never closed", at = .0))]
    Unclosed(usize),
    /// A bracket is closed at this place and was never opened.
    #[error("{}", say!("the bracket at character {at} closes nothing", at = .0))]
    Unopened(usize),
    /// The brackets that open at this place hold nothing.
    #[error("{}", say!("the brackets at character {at} are empty: a node needs a child", at = .0))]
    Childless(usize),
    /// A second root starts at this place.
    #[error("{}", say!("a second tree starts at character {at}: put one pair of brackets around the whole", at = .0))]
    SecondRoot(usize),
    /// It has too many nodes or levels.
    #[error("{}", say!("a tree has at most {MAX_NODES} nodes and {MAX_LEVELS} levels of brackets", MAX_NODES, MAX_LEVELS))]
    TooLarge,
}

/// A game tree such as `((3 17)(2 12))`. A number is a leaf, and holds its value for MAX.
///
/// Leaves may lie at any depth. Square brackets and commas work too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// Parents come before their children.
    nodes: Vec<TreeNode>,
    height: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct TreeNode {
    leaf: Option<Score>,
    children: Vec<usize>,
}

impl Tree {
    /// How many leaves it has.
    pub fn leaves(&self) -> usize {
        self.values().count()
    }

    /// The plies from the root to the deepest leaf.
    pub fn height(&self) -> usize {
        self.height
    }

    /// A leaf's value for MAX. Nodes are numbered from the root, which is 0, in the order in which they are written.
    pub fn leaf(&self, node: usize) -> Option<Score> {
        self.nodes[node].leaf
    }

    /// A node's children, from the left.
    pub fn children(&self, node: usize) -> &[usize] {
        &self.nodes[node].children
    }

    /// The leaves' values, from the left.
    pub fn values(&self) -> impl Iterator<Item = Score> {
        self.nodes.iter().filter_map(|node| node.leaf)
    }

    /// Adds a node under the innermost open bracket.
    fn add(
        &mut self,
        leaf: Option<Score>,
        open: &[(usize, usize)],
        place: usize,
    ) -> Result<usize, TreeError> {
        let id = self.nodes.len();
        if id == MAX_NODES || open.len() > MAX_LEVELS {
            return Err(TreeError::TooLarge);
        }
        match open.last() {
            Some(&(parent, _)) => self.nodes[parent].children.push(id),
            None if id > 0 => return Err(TreeError::SecondRoot(place)),
            None => {}
        }
        self.nodes.push(TreeNode { leaf, children: Vec::new() });
        self.height = self.height.max(open.len());
        Ok(id)
    }
}

impl FromStr for Tree {
    type Err = TreeError;

    fn from_str(text: &str) -> Result<Tree, TreeError> {
        let mut tree = Tree { nodes: Vec::new(), height: 0 };
        // Each open bracket's node, and its place in the text.
        let mut open = Vec::new();
        let mut symbols = text.chars().map(plain).zip(1..).peekable();
        while let Some((symbol, place)) = symbols.next() {
            match symbol {
                ' ' => {}
                '(' => open.push((tree.add(None, &open, place)?, place)),
                ')' => {
                    let (id, opened) = open.pop().ok_or(TreeError::Unopened(place))?;
                    if tree.nodes[id].children.is_empty() {
                        return Err(TreeError::Childless(opened));
                    }
                }
                _ => {
                    let mut word = String::from(symbol);
                    while let Some((next, _)) = symbols.next_if(|&(next, _)| !"() ".contains(next)) {
                        word.push(next);
                    }
                    let leaf =
                        word.parse().ok().filter(|leaf| (-MAX_HEURISTIC..=MAX_HEURISTIC).contains(leaf));
                    tree.add(Some(leaf.ok_or_else(|| TreeError::BadLeaf(excerpt(&word)))?), &open, place)?;
                }
            }
        }
        match open.last() {
            Some(&(_, place)) => Err(TreeError::Unclosed(place)),
            None if tree.nodes.is_empty() => Err(TreeError::Empty),
            None => Ok(tree),
        }
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn written(tree: &Tree, node: usize) -> String {
            let children = || Vec::from_iter(tree.children(node).iter().map(|&child| written(tree, child)));
            tree.leaf(node).map_or_else(|| format!("({})", children().join(" ")), |leaf| leaf.to_string())
        }
        f.pad(&written(self, 0))
    }
}

/// The name of a node's move by its place: A, B and C, and after Z a number.
pub(crate) fn letter(place: u32) -> String {
    ('A'..='Z').nth(place as usize).map_or_else(|| (place + 1).to_string(), String::from)
}

/// Trees are pasted from slides and programs, with their brackets, commas, dashes and full-width forms.
fn plain(symbol: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - FULL_WIDTH_OFFSET).map_or(symbol, plain),
        '[' => '(',
        ']' => ')',
        '−' | '–' => '-',
        ',' | '、' => ' ',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// Who is to move at a node. On a board, MAX is the side to move at the root.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Wants a high value.
    #[default]
    Max,
    /// Wants a low value.
    Min,
}

impl Side {
    /// Who is to move so many plies later.
    pub(crate) fn after(self, plies: usize) -> Side {
        if plies.is_multiple_of(2) { self } else { !self }
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        if self == Side::Max { Side::Min } else { Side::Max }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Side::Max { "MAX" } else { "MIN" })
    }
}
