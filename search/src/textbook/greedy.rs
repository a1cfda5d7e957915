//! The searcher that does not search: it plays the best-scored move.

use wuzi_board::{Board, Cell, CellSet, Threat};
use wuzi_evaluators::score::{MAX_HEURISTIC, win_at};
use wuzi_evaluators::{Evaluator, Options, Score, SetupError};

use super::settings::only_off;
use super::{attention, kill};
use crate::candidates::{Candidates, Ranking, dice};
use crate::{Report, Search, Searcher, Variation};

pub(super) struct Greedy {
    tactics: bool,
    kill: bool,
    /// Each move's score gains a random amount up to this, for an opponent that errs.
    noise: Score,
    /// The chance, in per cent, of not noticing a stone of the opponent's that is far from the last move.
    overlook: usize,
    seed: Option<u64>,
}

impl Greedy {
    pub fn new(options: &mut Options) -> Result<Greedy, SetupError> {
        only_off(options, "extend")?;
        Ok(Greedy {
            tactics: options.switch("tactics")?.unwrap_or(true),
            kill: options.switch("kill")?.unwrap_or(false),
            noise: options.number("noise", 0..=MAX_HEURISTIC)?.unwrap_or(0),
            overlook: options.number("overlook", 0..=100)?.unwrap_or(0),
            seed: options.number("seed", 0..=u64::MAX)?,
        })
    }

    fn choices(&self, board: &Board, banned: CellSet) -> CellSet {
        let candidates = Candidates::of(board, self.tactics, banned).cells;
        let mover = board.to_move();
        let levels = (1..=kill::FIVE).rev().flat_map(|level| [(mover, level), (!mover, level)]);
        let killers = |(color, level)| kill::cells(board, color, level).collect::<CellSet>() & candidates;
        levels.filter(|_| self.kill).map(killers).find(|cells| !cells.is_empty()).unwrap_or(candidates)
    }
}

impl Searcher for Greedy {
    fn search(&mut self, search: &mut Search) -> Report {
        let (board, evaluator, request) = (&*search.board, &mut search.evaluators[0], search.request);
        let choices = self.choices(board, request.banned);
        let mut ranking = Ranking::new(board, self.seed);
        let noticed =
            (self.overlook > 0).then(|| attention::noticed(board, self.overlook, self.seed.unwrap_or(0)));
        let seen = noticed.iter().flatten().inspect(|seen| evaluator.reset(seen)).next().unwrap_or(board);
        for it in ranking.score(seen, evaluator, choices) {
            let noise = dice(self.seed.unwrap_or(0) ^ board.key(), it.cell).i32(0..=self.noise);
            it.score = it.score.saturating_add(noise);
        }
        let variation = |cell: Cell| match board.threat(cell, board.to_move()) {
            Threat::Five => Variation::new(vec![cell], win_at(1), true),
            _ => Variation::new(
                vec![cell],
                evaluator.score_move(seen, cell).clamp(-MAX_HEURISTIC, MAX_HEURISTIC),
                false,
            ),
        };
        let variations = ranking.best(request.multipv).map(variation).collect();
        search.clock.count(1 + choices.len() as u64);
        search.report(1, variations)
    }
}
