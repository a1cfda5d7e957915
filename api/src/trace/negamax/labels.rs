//! The words and numbers that the text and the picture of a trace share.

use wuzi_board::language::word;
use wuzi_board::say;
use wuzi_evaluators::{Score, score};
use wuzi_search::Player;
use wuzi_search::trace::{Bound, Bounds, Ending, Node, Trace, View};

use super::Subject;
use crate::draw::words::{self, counted, grouped};

/// A number, or a decided game with its plies from the root: "win 3".
pub fn score(score: Score) -> String {
    match score::win_in(score) {
        Some(plies) if plies > 0 => say!("win {plies}", plies),
        Some(plies) => say!("loss {plies}", plies = -plies),
        None => score.to_string(),
    }
}

/// What the node returned: "3", or "≤ 2" if moves were skipped that could have lowered it.
pub fn value(node: &Node) -> String {
    let sign = match node.bound {
        Bound::Exact => "",
        Bound::Lower => "≥ ",
        Bound::Upper => "≤ ",
    };
    node.value.map(|value| format!("{sign}{}", score(value))).unwrap_or_default()
}

/// Alpha and beta.
pub fn ends(window: Bounds) -> [String; 2] {
    [window.alpha.map_or("-∞".into(), score), window.beta.map_or("+∞".into(), score)]
}

/// The reason for a cutoff: "α 3 ≥ β 2".
pub fn closed(window: Bounds) -> String {
    let [alpha, beta] = ends(window);
    format!("α {alpha} ≥ β {beta}")
}

/// Why the node has no children to show, unless it is a plain leaf.
pub fn aside(node: &Node) -> Option<String> {
    match (node.kill, node.ending) {
        (Some(kill), _) => {
            Some(say!("kill {level} at {cell}", level = kill.level, cell = words::spaced(kill.cell)))
        }
        (_, Ending::Hash) => Some(say!("hash hit")),
        _ if node.children.is_empty() && node.nodes > 1 => {
            Some(say!("{nodes} below", nodes = grouped(node.nodes - 1)))
        }
        _ => None,
    }
}

/// What was searched, and how.
pub fn heading(trace: &Trace, subject: &Subject, player: &Player) -> String {
    match subject {
        Subject::Tree(..) if trace.pruning => say!("Alpha-beta on a typed tree"),
        Subject::Tree(..) => say!("Minimax on a typed tree"),
        Subject::Position(board) => {
            let depth = player
                .options()
                .peek("depth")
                .map_or(say!(" to depth {depth}", depth = trace.depth), |_| String::new());
            format!("{player}{depth}; {}", words::caption(board))
        }
    }
}

/// "Value 3, from 6 of 12 leaves: 15 nodes, 3 cutoffs."
pub fn summary(trace: &Trace, subject: &Subject) -> String {
    let leaves = match subject {
        Subject::Tree(tree, _) => {
            say!(
                "{leaves} of {all}",
                leaves = grouped(trace.leaves),
                all = counted(tree.leaves() as u64, "leaf", "leaves")
            )
        }
        Subject::Position(..) => counted(trace.leaves, "leaf", "leaves"),
    };
    let counts = [
        (trace.nodes, "node", "nodes"),
        (trace.cutoffs, "cutoff", "cutoffs"),
        (trace.kills, "kill", "kills"),
        (trace.hash_hits, "hash hit", "hash hits"),
    ];
    let counts = counts
        .into_iter()
        .filter(|&(count, ..)| count > 0)
        .map(|(count, one, many)| counted(count, one, many));
    say!(
        "Value {value}, from {leaves}: {counts}.",
        leaves,
        value = score(trace.value),
        counts = words::listed(counts)
    )
}

/// How to read the numbers.
pub fn point_of_view(trace: &Trace, subject: &Subject) -> String {
    match (trace.view, subject) {
        (View::Negamax, _) => say!("Every number is for the side to move at its node."),
        (View::Minimax, Subject::Tree(..)) => say!("Every number is MAX's."),
        (View::Minimax, Subject::Position(board)) => {
            say!("MAX is {side}, and every number is MAX's.", side = board.to_move())
        }
    }
}

/// Says what the bound on the size has left out.
pub fn truncation(trace: &Trace) -> Option<String> {
    trace
        .truncated
        .then(|| say!("Shown to ply {ply} of {depth}.", ply = trace.plies_shown, depth = trace.depth))
}

/// Who is to move at a node. Negamax has no MAX and MIN, only sides that take turns.
pub fn mover(node: &Node, trace: &Trace, subject: &Subject) -> String {
    let moves_first = node.side == trace.tree.side;
    match (trace.view, subject) {
        (View::Minimax, _) => node.side.to_string(),
        (View::Negamax, Subject::Tree(..)) => word(if moves_first { "first" } else { "second" }),
        (View::Negamax, Subject::Position(board)) => {
            word(if moves_first { board.to_move() } else { !board.to_move() })
        }
    }
}
