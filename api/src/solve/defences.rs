//! Every reply to a threat, as lost or holding.

use std::cmp::Reverse;

use serde::Serialize;
use wuzi_board::{Board, Cell, say};
use wuzi_search::solver::{Solver, Verdict};
use wuzi_search::{Instant, SearchError, Stop};

use super::Solve;
use crate::Result;
use crate::draw::{Diagram, layout, words};

/// Each round gives every open reply this many times the nodes of the last, so that no hard one starves the rest.
const GROWTH: u64 = 8;
const FIRST_NODES: u64 = 4_000;
const LOSSES_SHOWN: usize = 5;

/// The replies of the side to move.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Defences {
    /// How the opponent would win after a pass. Empty if no such win was found.
    pub threat: Vec<Cell>,
    /// Every legal move, if there is a threat: those that hold, then the unknown, then the lost, the longest fight first.
    pub defences: Vec<Defence>,
    #[serde(skip)]
    board: Board,
    #[serde(skip)]
    is_safe: bool,
}

/// One reply.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Defence {
    /// The move.
    #[serde(rename = "move")]
    pub cell: Cell,
    /// `holds`, `lost` or `unknown`.
    pub result: &'static str,
    /// How the opponent then wins.
    pub line: Vec<Cell>,
}

impl Solve {
    /// Solves for the opponent after each legal move. The time is for all of them, and the nodes for each.
    pub fn defences(self, stop: &Stop) -> Result<Defences> {
        if let Some(outcome) = self.game.board.outcome() {
            return Err(SearchError::GameOver(outcome).into());
        }
        let (mut board, started, time) = (self.game.board.clone(), Instant::now(), self.time_limit());
        let left = || time.map(|time| time.saturating_sub(started.elapsed()));
        let most_nodes = self.nodes.unwrap_or(u64::MAX);
        let solve = |board: &Board, nodes| {
            left().into_iter().fold(self.solver(stop).with_nodes(nodes), Solver::with_time).solve(board)
        };
        board.pass();
        let threat = solve(&board, most_nodes)?;
        board.unmake();

        let replies = board
            .empty_cells()
            .iter()
            .filter(|&cell| board.is_legal(cell) && threat.verdict() == Verdict::Win);
        let mut defences =
            Vec::from_iter(replies.map(|cell| Defence { cell, result: "unknown", line: Vec::new() }));
        let goes_on = || !stop.is_raised() && left().is_none_or(|left| !left.is_zero());
        let grown = |&nodes: &u64| (nodes < most_nodes).then(|| nodes.saturating_mul(GROWTH).min(most_nodes));
        for nodes in std::iter::successors(Some(FIRST_NODES.min(most_nodes)), grown) {
            for defence in defences.iter_mut().filter(|it| it.result == "unknown" && goes_on()) {
                board.make(defence.cell);
                // A move that ends the game cannot lose it.
                let solution = solve(&board, nodes).ok();
                board.unmake();
                defence.line = solution.as_ref().map(|it| it.line().to_vec()).unwrap_or_default();
                defence.result = match solution.map(|it| it.verdict()) {
                    Some(Verdict::Win) => "lost",
                    Some(Verdict::Unknown) => "unknown",
                    _ => "holds",
                };
            }
        }
        // Of fights that are equally long, a move that makes or blocks something is the real try.
        let (mover, key) = (board.to_move(), threat.line().first());
        defences.sort_by_key(|it| {
            let purpose = board.threat(it.cell, mover).max(board.threat(it.cell, !mover));
            let distance = key.map(|&key| it.cell.distance(key));
            (it.result == "lost", it.result == "unknown", Reverse((it.line.len(), purpose)), distance)
        });
        Ok(Defences {
            threat: threat.line().to_vec(),
            defences,
            board,
            is_safe: threat.verdict() == Verdict::NoWin,
        })
    }
}

impl Defences {
    /// The board with the replies marked that are not known to lose, and the verdicts.
    pub fn text(&self, columns: usize) -> String {
        let with = |result| self.defences.iter().filter(move |it| it.result == result);
        let cells = |result| Some(words::spaced(with(result).map(|it| it.cell))).filter(|it| !it.is_empty());
        let (side, count) = (!self.board.to_move(), with("lost").count());
        let mut notes = vec![match self.threat[..] {
            [] if self.is_safe => say!("{side} threatens no forced win.", side),
            [] => say!("No threat was found. Allow more with --time or --nodes."),
            _ => say!("{side} threatens {line}.", side, line = words::spaced(&self.threat)),
        }];
        notes.extend(cells("holds").map(|cells| say!("Holding: {cells}.", cells)));
        notes.extend(cells("unknown").map(|cells| say!("Not refuted within the limits: {cells}.", cells)));
        notes.extend(
            (count > 0).then(|| {
                say!("Lost: {count} of {all}. The longest fights:", count, all = self.defences.len())
            }),
        );
        notes.extend(
            with("lost").take(LOSSES_SHOWN).map(|it| format!("{}: {}", it.cell, words::spaced(&it.line))),
        );
        let diagram =
            Diagram::new(&self.board).with_marks(with("holds").chain(with("unknown")).map(|it| it.cell));
        format!("{diagram}{}", layout::paragraphs(notes, columns))
    }
}
