//! The searcher that every other should beat: it plays any candidate.

use wuzi_evaluators::{Options, SetupError};

use crate::{Candidates, Report, Search, Searcher, Variation};

pub(super) struct Random {
    tactics: bool,
    seed: u64,
}

impl Random {
    pub fn new(options: &mut Options) -> Result<Random, SetupError> {
        let tactics = options.switch("tactics")?.unwrap_or(false);
        Ok(Random { tactics, seed: options.number("seed", 0..=u64::MAX)?.unwrap_or(0) })
    }
}

impl Searcher for Random {
    fn search(&mut self, search: &mut Search) -> Report {
        let mut rng = fastrand::Rng::with_seed(self.seed ^ search.board.key());
        let mut cells =
            Vec::from_iter(Candidates::of(&search.board, self.tactics, search.request.banned).cells);
        cells.sort_by_cached_key(|_| rng.u64(..));
        search.clock.tick();
        search.report(1, cells.into_iter().map(|cell| Variation::new(vec![cell], 0, false)).collect())
    }
}
