use wuzi_board::record::{Fault, NodeId, Record};
use wuzi_board::{Board, Outcome};

use crate::{Error, Result};

/// A game's record, played out to one position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The main line, as far as was asked.
    pub board: Board,
    /// The whole game.
    pub record: Record,
    /// Where in the record the board stands after 0, 1, 2… of its moves.
    pub nodes: Vec<NodeId>,
    /// The board's verdict; failing that, and at the end of the game, the file's.
    pub result: Option<Outcome>,
    /// Why the main line stops before the record does.
    pub fault: Option<Fault>,
}

impl Replay {
    /// Plays so many moves of the main line, or all of them.
    pub fn new(record: Record, ply: Option<usize>) -> Result<Replay> {
        let line = record.main_line();
        let (moves, fault) = (line.board().ply(), line.fault().cloned());
        let ply = ply.unwrap_or(moves);
        if ply > moves {
            let cause = fault.map(|fault| format!(" ({fault})")).unwrap_or_default();
            return Err(Error::refused(format_args!("ply {ply}: this game has plies 0 to {moves}{cause}")));
        }
        let nodes = line.nodes()[..=ply].to_vec();
        let board = line.board().at_ply(ply);
        let result = board.outcome().or(record.stated_result().filter(|_| ply == moves));
        Ok(Replay { board, record, nodes, result, fault })
    }
}

impl From<Board> for Replay {
    fn from(board: Board) -> Replay {
        let record = Record::from_board(&board);
        Replay {
            nodes: record.main_line().nodes().to_vec(),
            result: board.outcome(),
            fault: None,
            board,
            record,
        }
    }
}
