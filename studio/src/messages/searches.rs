//! The work that takes a while: a search, a trace, a match, a proof and a review.

use serde::{Deserialize, Serialize};
use wuzi_api::{Best, Game, Match, Result, Review, Solve, Trace};
use wuzi_evaluators::Registry;
use wuzi_lab::arena::{self, Conditions, Entrant, Standings};
use wuzi_lab::review::{self, MoveReview};
use wuzi_search::solver::{Mode, Solution};
use wuzi_search::trace::{self, Side, View};
use wuzi_search::{Limits, Player, Report, SearcherKind, Stop};

use super::Message;
use super::limits::{self, Contender, within};

const MOST_LINES: usize = 8;
const MOST_GAMES: u64 = 2000;
/// The deepest plies of a larger search are left out of the picture.
const MOST_NODES_SHOWN: usize = 1000;
/// A typed tree is drawn whole, and has fewer nodes than characters.
const MOST_TREE_CHARACTERS: usize = 2000;
const MOST_TRACE_MS: u64 = 20_000;
/// The page may be on a phone.
const SOLVER_BYTES_IN_A_PAGE: usize = 32 << 20;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ToSearch {
    game: Game,
    player: String,
    weights: Option<String>,
    time_ms: u64,
    multipv: Option<usize>,
    /// Varies the choice among equal moves, unless the player has a seed of its own.
    seed: Option<u32>,
}

impl Message for ToSearch {
    type Answer = Report;
    type Progress = Report;

    fn answer(self, registry: &Registry, stop: &Stop, report: &mut dyn FnMut(&Report)) -> Result<Report> {
        let seeded =
            self.seed.iter().fold(Player::default(), |player, seed| player.with_option("seed", seed));
        let mut request =
            Best::new(self.game.board()?, Contender::new(self.player, self.weights).player()?.or(&seeded));
        request.limits = Limits::default().with_time(limits::time(self.time_ms)?);
        request.multipv = within("multipv", self.multipv.unwrap_or(1), 1..=MOST_LINES)?;
        Ok(request.ask(registry, stop, report)?.report)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ToTrace {
    game: Option<Game>,
    player: String,
    /// A typed tree, to search in place of the game.
    tree: Option<String>,
    root: Option<Side>,
    view: Option<View>,
}

impl Message for ToTrace {
    type Answer = trace::Trace;
    type Progress = ();

    fn answer(self, registry: &Registry, stop: &Stop, _: &mut dyn FnMut(&())) -> Result<trace::Trace> {
        let player = limits::player(&self.player)?;
        let (mut request, max_nodes) = match &self.tree {
            Some(text) => {
                within("a tree's length", text.chars().count(), 0..=MOST_TREE_CHARACTERS)?;
                let pruning = player.searcher() != SearcherKind::Minimax;
                (Trace::tree(text.parse()?, self.root.unwrap_or_default(), pruning), MOST_TREE_CHARACTERS)
            }
            None => (Trace::position(self.game.unwrap_or_default().board()?, player), MOST_NODES_SHOWN),
        };
        request.view = self.view.unwrap_or_default();
        (request.max_nodes, request.limits.time) = (max_nodes, Some(limits::time(MOST_TRACE_MS)?));
        Ok(request.ask(registry, stop)?.trace)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToMatch {
    /// Only its rule and size count: the games start from balanced openings.
    game: Game,
    a: Contender,
    b: Contender,
    games: u64,
}

/// A match so far, from the first player's side.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Standing {
    wins: u64,
    draws: u64,
    losses: u64,
    elo: Option<Lead>,
}

/// With its 95% interval, which a clean sweep leaves open at one end.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Lead {
    value: f64,
    error: f64,
    low: Option<f64>,
    high: Option<f64>,
}

impl Standing {
    fn of(standings: &Standings) -> Standing {
        let score = standings.score(0, 1);
        let elo = score.elo().map(|it| Lead {
            value: it.value(),
            error: it.error(),
            low: it.low(),
            high: it.high(),
        });
        Standing { wins: score.wins(), draws: score.draws(), losses: score.losses(), elo }
    }
}

impl Message for ToMatch {
    type Answer = Standing;
    type Progress = Standing;

    fn answer(self, registry: &Registry, stop: &Stop, report: &mut dyn FnMut(&Standing)) -> Result<Standing> {
        let (board, mut conditions) = (self.game.board()?, Conditions::default());
        (conditions.rule, conditions.size) = (board.rule(), board.size());
        let plan = arena::Match::new([self.a.player()?, self.b.player()?].map(Entrant::from))
            .with_conditions(conditions)
            .with_games(within("games", self.games, 2..=MOST_GAMES)?);
        let ratings = Match::new(plan).ask(registry, stop, &mut |it| report(&Standing::of(it.standings)))?;
        Ok(Standing::of(&ratings.standings))
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToSolve {
    game: Game,
    mode: Mode,
    time_ms: u64,
}

impl Message for ToSolve {
    type Answer = Solution;
    type Progress = ();

    fn answer(self, _: &Registry, stop: &Stop, _: &mut dyn FnMut(&())) -> Result<Solution> {
        let mut request = Solve::new(self.game.board()?, self.mode);
        request.time = Some(limits::time(self.time_ms)?);
        if cfg!(target_family = "wasm") {
            request.memory = SOLVER_BYTES_IN_A_PAGE;
        }
        Ok(request.ask(stop)?.solution)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToReview {
    game: Game,
    player: String,
}

/// One more move has been reviewed.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewStep {
    done: usize,
    total: usize,
    latest: MoveReview,
}

impl Message for ToReview {
    type Answer = review::Review;
    type Progress = ReviewStep;

    fn answer(
        self,
        registry: &Registry,
        stop: &Stop,
        report: &mut dyn FnMut(&ReviewStep),
    ) -> Result<review::Review> {
        let request = Review::new(self.game.end()?, limits::player(&self.player)?);
        let mut step = |it: review::Progress| {
            report(&ReviewStep { done: it.done, total: it.total, latest: it.latest.clone() })
        };
        Ok(request.ask(registry, stop, &mut step)?.review)
    }
}
