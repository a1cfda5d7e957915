//! The facade that commands, the protocol and the studio all drive.

use std::borrow::Cow;
use std::sync::Arc;

use wuzi_board::text::printable;
use wuzi_board::{Board, Cell, Outcome, Rule, say};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Score, SetupError};

use crate::book::Book;
use crate::{
    Clock, Limits, Player, ReadyPlayer, Registry, Report, Request, Search, Searcher, TableUse, twins,
};

const MAX_THREADS: usize = 256;

/// Why a search has no answer.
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
    /// A searcher has answered with a cell that is taken, banned or off the board.
    #[error("{}", say!("the searcher chose {cell}, which is not one of the moves", cell = .0))]
    BadMove(Cell),
}

/// A player's evaluator and searcher, made for one rule and size.
pub struct Engine {
    rule: Rule,
    size: usize,
    limits: Limits,
    player: ReadyPlayer,
    pub(crate) searcher: Box<dyn Searcher>,
    pub(crate) evaluators: Vec<AnyEvaluator>,
    book: Option<Arc<Book>>,
    /// A yardstick for what searching is worth under an opening rule.
    pub(crate) opens_at_random: bool,
}

impl ReadyPlayer {
    /// Makes its evaluator and searcher, and checks every option.
    pub fn engine(&self, rule: Rule, size: usize) -> Result<Engine, SetupError> {
        let (mut options, can) = (self.spec().options().clone(), self.capabilities());
        let mut evaluators = vec![self.make_evaluator(rule, size, &mut options)?];
        let limits = Limits::read(&mut options, can.looks_ahead)?;
        // Any searcher may be given these, by a face that does not know which it has.
        let threads = options.number("threads", 1..=if can.is_parallel { MAX_THREADS } else { 1 })?;
        options.number("seed", 0..=u64::MAX)?;
        if can.table == TableUse::None {
            options.number("hash", 0..=0)?;
        }
        let searcher = (self.searcher.make)(&mut options)?;
        let book = options.remove("book").zip(self.spec().contents("book")).map(|(name, file)| {
            let refuse = |cause| SetupError::Book(format!("{}: {cause}", printable(&name)));
            self.books.book(&name, file, rule, size).map_err(refuse)
        });
        let (book, opens_at_random) = (book.transpose()?, options.switch("random-opening")?.unwrap_or(false));
        options.finish(&format!("{}:{}", self.evaluator(), self.searcher()))?;
        for _ in 1..threads.unwrap_or(1) {
            evaluators.push(self.make_evaluator(rule, size, &mut options)?);
        }
        Ok(Engine { rule, size, limits, player: self.clone(), book, opens_at_random, searcher, evaluators })
    }
}

impl Engine {
    /// Resolves the player, and makes its [engine](ReadyPlayer::engine).
    pub fn new(registry: &Registry, player: &Player, rule: Rule, size: usize) -> Result<Engine, SetupError> {
        registry.resolve(player)?.engine(rule, size)
    }

    /// Who plays.
    pub fn player(&self) -> &ReadyPlayer {
        &self.player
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
            return self.run(board, request, &mut progress);
        };
        let mut request = request.clone().with_banned(board.empty_cells() - known);
        request.limits.depth = (known.len() == 1).then_some(1).or(request.limits.depth);
        self.run(board, &request, &mut progress)
    }

    /// A search that does not look at the book.
    pub(crate) fn think(&mut self, board: &Board, request: &Request) -> Result<Report, SearchError> {
        self.check(board, request)?;
        self.run(board, request, &mut |_| {})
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

    fn run(
        &mut self,
        board: &Board,
        request: &Request,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, SearchError> {
        let limits = self.limits.tightened(request.limits).unless_none(self.player.default_limits());
        let asked = Request { limits, multipv: request.multipv.max(1), ..request.clone() };
        let searches_twins_once = asked.multipv > 1
            && (asked.distinct || self.player.capabilities().searches_twins_once)
            && board.symmetries().nth(1).is_some();
        let mut request = asked.clone();
        if searches_twins_once {
            request.banned = asked.banned | twins::spare(board, asked.banned);
        }
        let listed = |report: &Report| match searches_twins_once && !asked.distinct {
            true => twins::restored(report, board, &asked),
            false => report.clone(),
        };
        self.evaluators.iter_mut().for_each(|evaluator| evaluator.reset(board));
        let report = self.searcher.search(&mut Search {
            board: Cow::Borrowed(board),
            evaluators: &mut self.evaluators,
            request: &request,
            clock: Clock::start(&request),
            progress: &mut |report| progress(&listed(report)),
            ply: 0,
        });
        let (mut chosen, free) =
            (report.variations().iter().map(|it| it.first_move()), board.empty_cells() - asked.banned);
        chosen
            .find(|&cell| !free.contains(cell))
            .map_or_else(|| Ok(listed(&report)), |cell| Err(SearchError::BadMove(cell)))
    }

    /// Forgets earlier searches, as before a new game.
    pub fn clear(&mut self) {
        self.searcher.clear();
    }

    /// The limits among the player's own options.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Those limits. If there are none, `budget` takes the place of a searcher's default time.
    pub fn limits_or(&self, budget: Limits) -> Limits {
        if self.player.default_limits().time.is_some() {
            self.limits.unless_none(budget)
        } else {
            self.limits
        }
    }

    /// The unit of this engine's scores: see [`Evaluator::scale`].
    pub fn scale(&self) -> Score {
        self.evaluators[0].scale()
    }
}
