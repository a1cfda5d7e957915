//! The first three stones of Swap2. The opponent may take either colour, so they should favour neither.

use std::time::Duration;

use wuzi_board::{Board, Cell};
use wuzi_search::{Limits, Request};

use super::Refusal;
use super::thinker::Thinker;

const CANDIDATES: u32 = 16;
/// The time for them all, if the manager sets no limit.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// Tries scattered openings, each with a share of the request's limits, and gives the most level.
pub fn propose(
    thinker: &mut Thinker,
    empty: &Board,
    request: &Request,
    seed: u64,
) -> Result<Vec<Cell>, Refusal> {
    let mut share = request.clone();
    if share.limits == Limits::default() {
        share.limits.time = Some(USUAL_TIME);
    }
    // Two shares are left over, for what it costs to start and end each search.
    share.limits.time = share.limits.time.map(|time| time / (CANDIDATES + 2));
    share.limits.time_left = share.limits.time_left.map(|time| time / (CANDIDATES + 2));
    share.limits.nodes = share.limits.nodes.map(|nodes| nodes.div_ceil(CANDIDATES.into()));

    let mut random = fastrand::Rng::with_seed(seed);
    let mut best = (i32::MAX, Vec::new());
    for _ in 0..CANDIDATES {
        let board = scatter(empty, &mut random);
        let lead = thinker.search(&board, &share, |_| {})?.map_or(0, |report| report.score().abs());
        best = best.min((lead, board.moves()));
    }
    Ok(best.1)
}

/// Three stones within a square of five, anywhere: the edge is what takes away Black's lead.
fn scatter(empty: &Board, random: &mut fastrand::Rng) -> Board {
    let corner = [(); 2].map(|()| random.u32(0..=empty.size() as u32 - 5));
    let mut board = empty.clone();
    while board.stone_count() < 3 {
        let [x, y] = corner.map(|at| (at + random.u32(0..5)) as usize);
        if let Some(cell) = Cell::new(x, y).filter(|&cell| board.is_empty(cell)) {
            board.make(cell);
        }
    }
    board
}
