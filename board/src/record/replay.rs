//! From a line of the tree to a board.

use super::{Fault, NodeId, Record, point};
use crate::{Board, ByColor, CellSet, Color, text};

/// A line of a record, played up to its last good move.
#[derive(Clone, Debug)]
pub struct Line {
    board: Board,
    nodes: Vec<NodeId>,
    fault: Option<Fault>,
}

impl Line {
    /// The position at the end, with the moves since the last set-up stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Gives up the line for its board.
    pub fn into_board(self) -> Board {
        self.board
    }

    /// One node for each position: `nodes()[n]` is where the board stands after `n` of its moves.
    pub fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    /// The node of the last position.
    pub fn end(&self) -> NodeId {
        self.nodes[self.board.ply()]
    }

    /// Why the line stops before its record does.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }
}

impl Record {
    /// The game as it was played: the first variation at every branch.
    pub fn main_line(&self) -> Line {
        self.replay(self.first_line_from(NodeId::ROOT))
    }

    /// The line from the root to a node.
    pub fn line_to(&self, node: NodeId) -> Line {
        self.replay(self.path_to(node))
    }

    fn replay(&self, mut path: impl Iterator<Item = NodeId>) -> Line {
        let board = Board::new(self.size, self.rule()).expect("a record's size is checked");
        let line = Line { board, nodes: vec![NodeId::ROOT], fault: None };
        let (draft, is_judged) = (Some(Draft::default()), self.foreign_rule().is_none());
        let mut replay = Replay { record: self, line, draft, at: NodeId::ROOT, moves: 0, is_judged };
        let fault = path.try_for_each(|node| replay.visit(node)).and_then(|()| replay.finish()).err();
        Line { fault, ..replay.line }
    }

    /// Who moves at a node, whether or not the move can be read.
    pub(super) fn mover_at(&self, node: NodeId) -> Option<Color> {
        let has_move = |&color: &Color| self.values(node, point::letter(color)).next().is_some();
        self.move_at(node).map(|(color, _)| color).or_else(|| Color::ALL.into_iter().find(has_move))
    }
}

/// A position being set up. It becomes a board only when a move needs one, which may tell whose turn it is.
#[derive(Default)]
struct Draft {
    stones: ByColor<CellSet>,
    to_move: Option<Color>,
    node: Option<NodeId>,
}

struct Replay<'a> {
    record: &'a Record,
    line: Line,
    draft: Option<Draft>,
    at: NodeId,
    moves: usize,
    is_judged: bool,
}

impl Replay<'_> {
    fn visit(&mut self, node: NodeId) -> Result<(), Fault> {
        let record = self.record;
        self.at = node;
        // The order of a node's properties means nothing in SGF, so it must not matter here.
        for (name, stone) in [("AE", None), ("AB", Some(Color::Black)), ("AW", Some(Color::White))] {
            for area in record.values(node, name).filter(|area| !area.trim().is_empty()) {
                self.place(area, stone)?;
            }
        }
        if let Some(side) = record.property(node, "PL") {
            self.give_turn(side)?;
        }
        let Some(color) = record.mover_at(node) else { return Ok(()) };
        self.settle(Some(color))?;
        self.moves += 1;
        let Some((_, turn)) = record.move_at(node) else {
            let value = record.property(node, point::letter(color)).unwrap_or_default();
            return Err(Fault::NoCell(self.moves, text::excerpt(value)));
        };
        let board = &mut self.line.board;
        if color != board.to_move() && board.outcome().is_none() {
            return Err(Fault::OutOfTurn(self.moves, color, turn));
        }
        board.play_turn(turn).map_err(|error| Fault::Refused(self.moves, error))?;
        if !self.is_judged {
            board.waive_outcome();
        }
        self.line.nodes.push(node);
        Ok(())
    }

    fn draft(&mut self) -> &mut Draft {
        let stones = || ByColor::from_fn(|color| self.line.board.stones(color));
        let draft = self.draft.get_or_insert_with(|| Draft { stones: stones(), ..Draft::default() });
        draft.node = Some(self.at);
        draft
    }

    fn place(&mut self, area: &str, stone: Option<Color>) -> Result<(), Fault> {
        let off_board = || Fault::SetUp(format!("'{}' is no cell of the board", text::excerpt(area)));
        let cells: CellSet = point::parse_area(area, self.record.size).ok_or_else(off_board)?.collect();
        let stones = &mut self.draft().stones;
        for color in Color::ALL {
            stones[color] = if stone == Some(color) { stones[color] | cells } else { stones[color] - cells };
        }
        Ok(())
    }

    fn give_turn(&mut self, value: &str) -> Result<(), Fault> {
        let no_side = || Fault::SetUp(format!("PL is B or W, not '{}'", text::excerpt(value)));
        let color = point::parse_color(value).ok_or_else(no_side)?;
        // Beside a move, or where it changes nothing, `PL` is no reason to forget the moves so far.
        let is_news = color != self.line.board.to_move() && self.record.move_at(self.at).is_none();
        if self.draft.is_some() || is_news {
            self.draft().to_move = Some(color);
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Fault> {
        let record = self.record;
        self.settle(record.first_line_from(self.at).skip(1).find_map(|node| record.mover_at(node)))
    }

    /// Without `PL`, the turn is the next mover's; failing that, White's if Black has one stone more.
    fn settle(&mut self, next_mover: Option<Color>) -> Result<(), Fault> {
        let Some(Draft { stones, to_move, node }) = self.draft.take() else { return Ok(()) };
        let black_leads = stones[Color::Black].len() == stones[Color::White].len() + 1;
        let to_move = to_move.or(next_mover).unwrap_or(if black_leads { Color::White } else { Color::Black });
        if node.is_none() && to_move == Color::Black {
            return Ok(());
        }
        let stones = Color::ALL.into_iter().flat_map(|color| stones[color].iter().map(move |it| (it, color)));
        self.line.board = Board::from_stones(self.record.size, self.record.rule(), stones, to_move)
            .map_err(|error| Fault::SetUp(error.to_string()))?;
        self.line.nodes = vec![node.unwrap_or(NodeId::ROOT)];
        Ok(())
    }
}
