//! The first three stones of Swap2. The opponent may take either colour, so they should favour neither.

use std::time::Duration;

use wuzi_board::{Board, Cell};
use wuzi_lab::scatter::{Scatter, most_level};
use wuzi_search::{Limits, Request};

use super::Refusal;
use super::thinker::Thinker;

/// Anywhere on the board: the edge is what takes away Black's lead.
const SCATTER: Scatter = Scatter { stones: 3..=3, spread: 2, margin: 2 };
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
    share.limits = share.limits.unless_none(Limits::default().with_time(USUAL_TIME));
    // Two shares are left over, for what it costs to start and end each search.
    share.limits.time = share.limits.time.map(|time| time / (CANDIDATES + 2));
    share.limits.time_left = share.limits.time_left.map(|time| time / (CANDIDATES + 2));
    share.limits.nodes = share.limits.nodes.map(|nodes| nodes.div_ceil(CANDIDATES.into()));

    let (mut random, mut refusal) = (fastrand::Rng::with_seed(seed), None);
    let opening = most_level(CANDIDATES as usize, 0, || {
        let board = SCATTER.on(empty, &mut random);
        let report =
            thinker.search(&board, &share, |_| {}).unwrap_or_else(|why| refusal.replace(why).and(None));
        (report.map_or(0, |report| report.score().abs()), board)
    });
    refusal.map_or(Ok(opening.moves()), Err)
}
