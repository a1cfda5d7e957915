//! The facade that commands, the protocol and the studio all drive.

use std::sync::Arc;

use wuzi_board::{Board, Outcome, Rule, say};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Registry, Score, SetupError};

use crate::book::Book;
use crate::pvs::Pvs;
use crate::searcher::Searcher;
use crate::{Limits, Player, Report, Request, SearcherKind, textbook, twins};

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
    pub(crate) kind: SearcherKind,
    pub(crate) searcher: Box<dyn Searcher>,
    pub(crate) evaluators: Vec<AnyEvaluator>,
    book: Option<Arc<Book>>,
    /// A yardstick for what searching is worth under an opening rule.
    pub(crate) opens_at_random: bool,
}

impl Engine {
    /// Makes the player's evaluator and searcher, and checks every option.
    pub fn new(registry: &Registry, player: &Player, rule: Rule, size: usize) -> Result<Engine, SetupError> {
        let player = player.resolved(registry);
        let mut options = player.options().clone();
        let mut evaluators = vec![player.make_evaluator(registry, rule, size, &mut options)?];
        let limits = Limits::read(&mut options, player.searcher())?;
        let searcher: Box<dyn Searcher> = match player.searcher() {
            SearcherKind::Pvs => Box::new(Pvs::new(&mut options)?),
            _ => textbook::searcher(&player, &mut options)?,
        };
        let book = options.remove("book").map(|name| read_book(&name, &player, rule, size)).transpose()?;
        let opens_at_random = options.switch("random-opening")?.unwrap_or(false);
        options.finish(&format!("{}:{}", player.evaluator(), player.searcher()))?;
        while evaluators.len() < searcher.threads() {
            evaluators.push(player.make_evaluator(registry, rule, size, &mut options)?);
        }
        Ok(Engine {
            rule,
            size,
            limits,
            kind: player.searcher(),
            book,
            opens_at_random,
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
        self.check(board, request)?;
        let known = self
            .book
            .as_ref()
            .filter(|_| request.multipv <= 1)
            .map(|book| book.moves(board) - request.banned);
        let Some(known) = known.filter(|known| !known.is_empty()) else {
            return Ok(self.run(board, request, &mut progress));
        };
        let mut request = request.clone().with_banned(board.empty_cells() - known);
        request.limits.depth = (known.len() == 1).then_some(1).or(request.limits.depth);
        Ok(self.run(board, &request, &mut progress))
    }

    /// A search that does not look at the book.
    pub(crate) fn think(&mut self, board: &Board, request: &Request) -> Result<Report, SearchError> {
        self.check(board, request)?;
        Ok(self.run(board, request, &mut |_| {}))
    }

    fn check(&self, board: &Board, request: &Request) -> Result<(), SearchError> {
        if (board.rule(), board.size()) != (self.rule, self.size) {
            Err(SearchError::OtherGame(self.rule, self.size))
        } else if let Some(outcome) = board.outcome() {
            Err(SearchError::GameOver(outcome))
        } else if (board.empty_cells() - request.banned).is_empty() {
            Err(SearchError::AllBanned)
        } else {
            Ok(())
        }
    }

    fn run(&mut self, board: &Board, request: &Request, progress: &mut dyn FnMut(&Report)) -> Report {
        let limits = self.limits.tightened(request.limits);
        let asked = Request { limits, multipv: request.multipv.max(1), ..request.clone() };
        self.evaluators.iter_mut().for_each(|evaluator| evaluator.reset(board));
        // The textbook searchers are exact, so they tell twins apart only if their evaluator does.
        let minds_twins = asked.multipv > 1 && (asked.distinct || self.kind == SearcherKind::Pvs);
        if !minds_twins || board.symmetries().nth(1).is_none() {
            return self.searcher.search(board, &mut self.evaluators, &asked, progress);
        }
        let once = asked.clone().with_banned(asked.banned | twins::spare(board, asked.banned));
        let listed = |report: &Report| {
            if asked.distinct { report.clone() } else { twins::restored(report, board, &asked) }
        };
        listed(
            &self
                .searcher
                .search(board, &mut self.evaluators, &once, &mut |report| progress(&listed(report))),
        )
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
        if self.kind == SearcherKind::Pvs { self.limits.unless_none(usual) } else { self.limits }
    }

    /// The unit of this engine's scores: see [`Evaluator::scale`].
    pub fn scale(&self) -> Score {
        self.evaluators[0].scale()
    }
}

fn read_book(name: &str, player: &Player, rule: Rule, size: usize) -> Result<Arc<Book>, SetupError> {
    let refuse = |cause: String| SetupError::Book(format!("{}: {cause}", wuzi_board::text::printable(name)));
    let file = player.word().book.as_ref().ok_or_else(|| refuse("a file cannot be named here".into()))?;
    player.shelf.book(name, file, rule, size).map_err(refuse)
}
