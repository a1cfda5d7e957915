//! What a trace holds. It serialises as the JSON of `wuzi trace`.

use serde::{Deserialize, Serialize};
use wuzi_board::Cell;
use wuzi_evaluators::Score;

use super::{Bound, Side};

/// Whose numbers a trace shows. The search is the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum View {
    /// Every number is MAX's, as in the textbooks: MAX raises alpha and MIN lowers beta.
    #[default]
    Minimax,
    /// Every number is for the side to move at its node, as in the code.
    Negamax,
}

/// A search window. An end that is missing is infinite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bounds {
    /// The lower end.
    pub alpha: Option<Score>,
    /// The upper end.
    pub beta: Option<Score>,
}

/// How the search was done with a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// It was scored as it stands.
    Leaf,
    /// A kill shortcut settled it.
    Kill,
    /// The transposition table settled it.
    Hash,
    /// Its window closed with moves still to try.
    Cutoff,
    /// Every listed move was tried.
    Searched,
    /// It was cut off, and never visited.
    Skipped,
}

/// The reason for a kill shortcut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Shortcut {
    /// 3 for a five; 2 for an open four, two fours or a four-three; 1 for two open threes.
    pub level: u8,
    /// Where the side to move would make it.
    #[serde(rename = "move")]
    pub cell: Option<Cell>,
}

/// A position in the searched tree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TraceNode"))]
#[non_exhaustive]
pub struct Node {
    /// Its number in a walk of the tree, parents first, from 0. Events name it so.
    pub id: usize,
    /// The move that leads here; none at the root or in a typed tree.
    #[serde(rename = "move")]
    pub cell: Option<Cell>,
    /// Who is to move.
    pub side: Side,
    /// False if it was cut off.
    pub visited: bool,
    /// The window with which the search arrived.
    #[serde(flatten)]
    pub window: Bounds,
    /// What it returned. Of the skipped nodes, only a typed tree's leaves have a value.
    pub value: Option<Score>,
    /// What that says of its true value.
    pub bound: Bound,
    /// How the search was done with it.
    pub ending: Ending,
    /// The window that closed, if the ending is a cutoff.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cutoff: Option<Bounds>,
    /// The threat, if the ending is a kill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kill: Option<Shortcut>,
    /// The nodes visited from here down, itself included, whether the trace shows them or not.
    pub nodes: u64,
    /// Whether it lies on the line of best play.
    pub on_pv: bool,
    /// In the order of the search, with the skipped ones last.
    pub children: Vec<Node>,
}

/// One step of the search, at the node with the id `node`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TraceEvent"))]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// The search arrives, with this window.
    Enter {
        node: usize,
        #[serde(flatten)]
        window: Bounds,
    },
    /// The node is scored as it stands.
    Leaf { node: usize, value: Score },
    /// A kill shortcut gives the node this value.
    Kill {
        node: usize,
        value: Score,
        #[serde(flatten)]
        shortcut: Shortcut,
    },
    /// The transposition table has this value or bound for the node.
    Hash { node: usize, value: Score, bound: Bound },
    /// The child just left gives the node a new best value, and the window is now this.
    Improve {
        node: usize,
        value: Score,
        #[serde(flatten)]
        window: Bounds,
    },
    /// Alpha has reached beta, so these children are skipped.
    Cutoff {
        node: usize,
        #[serde(flatten)]
        window: Bounds,
        skipped: Vec<usize>,
    },
    /// The search leaves the node, with this value or bound.
    Value { node: usize, value: Score, bound: Bound },
}

/// One search. The counts are of all of it; the tree and the events are of the plies that are shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Trace {
    /// The root's value.
    pub value: Score,
    /// How many leaves were visited.
    pub leaves: u64,
    /// How many nodes were visited, leaves included.
    pub nodes: u64,
    /// How many times moves were skipped.
    pub cutoffs: u64,
    /// How many nodes the transposition table settled.
    pub hash_hits: u64,
    /// How many nodes a kill shortcut settled.
    pub kills: u64,
    /// Whose numbers these are.
    pub view: View,
    /// Alpha-beta if true, minimax if false.
    pub pruning: bool,
    /// The depth that was searched, in plies.
    pub depth: u32,
    /// How many plies below the root the tree goes.
    pub plies_shown: usize,
    /// Whether deeper plies were left out, to bound the size.
    pub truncated: bool,
    /// The line of best play; empty for a typed tree.
    pub pv: Vec<Cell>,
    /// The root.
    pub tree: Node,
    /// Every step, in order.
    pub events: Vec<Event>,
}
