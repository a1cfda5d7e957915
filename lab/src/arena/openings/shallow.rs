//! The openings of matches that were saved as "openings from seed N", which must never change.
//!
//! Their judge is too shallow for new matches, except where openings only seed the players' own.

use std::collections::HashSet;

use wuzi_board::Board;
use wuzi_evaluators::{Score, SetupError};
use wuzi_search::{Engine, Limits, Registry};

use super::{SCATTER, key_of_any_turn};
use crate::scatter::most_level;

const JUDGE: &str = "points:alphabeta,width=10,hash=0";
/// An odd depth overrates the mover and an even one its opponent, so the judge takes their mean.
const JUDGE_DEPTHS: [u32; 2] = [3, 4];
/// A lead that is small enough to look no further: about one open two.
const LEVEL: Score = 100;
/// Of so many random positions the most level is taken, if none is level.
const TRIES: usize = 40;

pub(super) fn openings(seed: u64, empty: Board) -> Result<impl Iterator<Item = Board>, SetupError> {
    let mut judge = Engine::new(Registry::built_in(), &JUDGE.parse()?, empty.rule(), empty.size())?;
    let (mut rng, mut made) = (fastrand::Rng::with_seed(seed), HashSet::new());
    Ok(std::iter::repeat_with(move || {
        let tries = (0..TRIES).map(|_| SCATTER.on(&empty, &mut rng));
        let board = most_level(tries, (false, LEVEL), |board| {
            (made.contains(&key_of_any_turn(board)), lead(&mut judge, board))
        });
        made.insert(key_of_any_turn(&board));
        board
    }))
}

fn lead(judge: &mut Engine, board: &Board) -> Score {
    let [odd, even] = JUDGE_DEPTHS.map(|depth| {
        let report = judge.search(board, &Limits::default().with_depth(depth).into()).ok()?;
        report.win_in().is_none().then(|| report.score())
    });
    odd.zip(even).map_or(Score::MAX, |(odd, even)| odd.midpoint(even).abs())
}

#[cfg(test)]
mod tests {
    use wuzi_board::notation::write_moves;

    use super::*;
    use crate::arena::plan::fingerprint;

    #[test]
    fn the_default_seed_keeps_its_openings() {
        let made = openings(1, Board::default()).unwrap().take(500);
        let lines = String::from_iter(made.map(|board| write_moves(&board.moves()) + "\n"));
        assert!(lines.starts_with("g7f5j1j4\nk12j10m9o10k15\n"));
        assert_eq!(fingerprint(lines.as_bytes()), 0xc6f8_c047_9b62_c40a);
    }
}
