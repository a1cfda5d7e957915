//! The facade that commands, the protocol and the studio all drive.

use wuzi_board::{Board, Outcome, Rule, say};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Registry, Score, SetupError};

use crate::searcher::Searcher;
use crate::{Limits, Player, Report, Request, SearcherKind, pvs, textbook};

/// Why there is nothing to search.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The game has ended.
    #[error("{}", say!("the game is over: {outcome}", outcome = .0))]
    GameOver(Outcome),
    /// The request bans every empty cell.
    #[error("{}", say!("every empty cell is banned"))]
    AllBanned,
    /// The board's rule or size is not the engine's.
    #[error("{}", say!("the engine was made for {rule} on {size}x{size}", rule = .0, size = .1))]
    OtherGame(Rule, usize),
}

/// A [`Player`] made ready for one rule and size.
pub struct Engine {
    rule: Rule,
    size: usize,
    limits: Limits,
    /// The other searchers have a depth of their own.
    needs_limit: bool,
    searcher: Box<dyn Searcher>,
    evaluators: Vec<AnyEvaluator>,
}

impl Engine {
    /// Makes the player's evaluator and searcher, and checks every option.
    pub fn new(registry: &Registry, player: &Player, rule: Rule, size: usize) -> Result<Engine, SetupError> {
        let player = player.resolved(registry);
        let mut options = player.options().clone();
        let mut evaluators = vec![player.make_evaluator(registry, rule, size, &mut options)?];
        let limits = Limits::read(&mut options, player.searcher())?;
        let searcher = match player.searcher() {
            SearcherKind::Pvs => pvs::searcher(&mut options)?,
            _ => textbook::searcher(&player, &mut options)?,
        };
        options.finish(&format!("{}:{}", player.evaluator(), player.searcher()))?;
        while evaluators.len() < searcher.threads() {
            evaluators.push(player.make_evaluator(registry, rule, size, &mut options)?);
        }
        Ok(Engine {
            rule,
            size,
            limits,
            needs_limit: player.searcher() == SearcherKind::Pvs,
            searcher,
            evaluators,
        })
    }

    /// Chooses a move. With no good move, or no legal one, it still answers.
    pub fn search(&mut self, board: &Board, request: &Request) -> Result<Report, SearchError> {
        self.search_with_progress(board, request, |_| {})
    }

    /// Like [`search`](Engine::search), and reports each depth as it is completed.
    pub fn search_with_progress(
        &mut self,
        board: &Board,
        request: &Request,
        mut progress: impl FnMut(&Report),
    ) -> Result<Report, SearchError> {
        if (board.rule(), board.size()) != (self.rule, self.size) {
            return Err(SearchError::OtherGame(self.rule, self.size));
        }
        if let Some(outcome) = board.outcome() {
            return Err(SearchError::GameOver(outcome));
        }
        if (board.empty_cells() - request.banned).is_empty() {
            return Err(SearchError::AllBanned);
        }
        let limits = self.limits.tightened(request.limits);
        let request = Request { limits, multipv: request.multipv.max(1), ..request.clone() };
        self.evaluators.iter_mut().for_each(|evaluator| evaluator.reset(board));
        Ok(self.searcher.search(board, &mut self.evaluators, &request, &mut progress))
    }

    /// Forgets earlier searches, as before a new game.
    pub fn clear(&mut self) {
        self.searcher.clear();
    }

    /// The limits among the player's own options.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Those limits; or `usual`, if there are none and the searcher has no depth of its own.
    pub fn limits_or(&self, usual: Limits) -> Limits {
        if self.needs_limit { self.limits.unless_none(usual) } else { self.limits }
    }

    /// The unit of this engine's scores: see [`Evaluator::scale`].
    pub fn scale(&self) -> Score {
        self.evaluators[0].scale()
    }
}
