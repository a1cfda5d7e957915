//! In a symmetric position, moves that mirror each other are searched once.

use wuzi_board::{Board, CellSet};

use crate::{Report, Request};

/// Of each set of twins that may be played, all but the first.
pub(crate) fn spare(board: &Board, banned: CellSet) -> CellSet {
    let allowed = board.empty_cells() - banned;
    allowed.iter().filter(|&cell| (board.twins(cell) & allowed).iter().next() != Some(cell)).collect()
}

/// The report with each line followed by its mirror images, as far as lines were asked for.
pub(crate) fn restored(report: &Report, board: &Board, request: &Request) -> Report {
    let (mut variations, mut listed) = (Vec::new(), request.banned);
    for line in report.variations() {
        for symmetry in board.symmetries() {
            let pv = Vec::from_iter(line.pv().iter().map(|&cell| symmetry.apply(cell, board.size())));
            if !listed.contains(pv[0]) && variations.len() < request.multipv {
                listed.insert(pv[0]);
                variations.push(line.with_pv(pv));
            }
        }
    }
    Report::new(variations, report.depth(), report.nodes(), report.time())
}
