//! A walk through every variation that can be played.

use super::{Line, NodeId, Record};
use crate::{Board, Move};

impl Record {
    /// Whether a node sets up stones, or has a move that cannot be read.
    pub fn disturbs(&self, node: NodeId) -> bool {
        self.properties(node).any(|(name, value)| match name {
            "AB" | "AW" | "AE" => !value.trim().is_empty(),
            _ => name == "B" || name == "W",
        })
    }

    /// Visits the nodes that legal moves reach from a line's start, in the file's order, each with the
    /// position before it. Gives the number of variations that stop short.
    pub fn walk(&self, line: &Line, mut visit: impl FnMut(NodeId, &Board)) -> usize {
        let (mut board, mut broken) = (line.board().start(), 0);
        let mut path = vec![(self.children(line.nodes()[0]), 0)];
        while let Some((children, ply)) = path.last_mut() {
            let Some(node) = children.next() else {
                path.pop();
                continue;
            };
            while board.ply() > *ply {
                board.unmake();
            }
            let played = self.move_at(node);
            // A foul can be played, and ends the game.
            let is_playable = |(color, turn): (_, Move)| {
                let has_room = turn.cell().is_none_or(|cell| board.is_empty(cell));
                color == board.to_move() && board.outcome().is_none() && has_room
            };
            if self.disturbs(node) || !played.is_none_or(is_playable) {
                broken += 1;
                continue;
            }
            visit(node, &board);
            if let Some((_, turn)) = played {
                board.play_turn(turn).expect("the cell is empty");
            }
            path.push((self.children(node), board.ply()));
        }
        broken
    }
}
