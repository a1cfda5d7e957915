//! The work that takes a while: a search, a trace, a match, a proof and a review.

use serde::{Deserialize, Serialize};
use wuzi_api::{Best, Error, Found, Game, Match, Result, Review, Solve, Trace};
use wuzi_board::{Cell, say};
use wuzi_lab::arena::{Entrant, Standings};
use wuzi_lab::review::{self, MoveReview};
use wuzi_search::solver::{Mode, Solution};
use wuzi_search::trace::{Recording, Side, View};
use wuzi_search::{Limits, Player, Registry, Stop};

use super::Message;
use super::limits::{self, Contender, MOST_GAMES, within};

pub const MOST_LINES: usize = 8;
/// The deepest plies of a larger search are left out of the picture.
pub const MOST_NODES_SHOWN: usize = 1000;
/// A typed tree is drawn whole, and has fewer nodes than characters.
const MOST_TREE_CHARACTERS: usize = 2000;
const MOST_TRACE_MS: u64 = 20_000;
/// The page may be on a phone.
pub const SOLVER_BYTES_IN_A_PAGE: usize = 32 << 20;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ToSearch {
    game: Game,
    engine: Contender,
    time_ms: u64,
    multipv: Option<usize>,
    /// Varies the choice among equal moves, unless the player has a seed of its own.
    seed: Option<u32>,
}

impl Message for ToSearch {
    type Answer = Found;
    type Progress = Found;

    fn answer(self, registry: &Registry, stop: &Stop, tell: &mut dyn FnMut(&Found)) -> Result<Found> {
        let seeded =
            self.seed.iter().fold(Player::default(), |player, seed| player.with_option("seed", seed));
        let mut request = Best::new(self.game.board()?, self.engine.player()?.or(&seeded));
        request.limits = Limits::default().with_time(limits::time(self.time_ms)?);
        request.multipv = within("multipv", self.multipv.unwrap_or(1), 1..=MOST_LINES)?;
        request.ask_with_win_rates(registry, stop, tell)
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
    type Answer = Recording;
    type Progress = ();

    fn answer(self, registry: &Registry, stop: &Stop, _: &mut dyn FnMut(&())) -> Result<Recording> {
        let player = limits::player(&self.player)?;
        let (mut request, max_nodes) = match &self.tree {
            Some(text) => {
                within("a tree's length", text.chars().count(), 0..=MOST_TREE_CHARACTERS)?;
                (Trace::tree(text.parse()?, self.root.unwrap_or_default(), &player)?, MOST_TREE_CHARACTERS)
            }
            None => (Trace::position(self.game.unwrap_or_default().board()?, player), MOST_NODES_SHOWN),
        };
        request.view = self.view.unwrap_or_default();
        (request.max_nodes, request.limits.time) = (max_nodes, Some(limits::time(MOST_TRACE_MS)?));
        match request.ask(registry, stop)?.trace {
            Recording::Own(_) => Err(Error::refused(say!("a search of your own is drawn by wuzi trace"))),
            recording => Ok(recording),
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToMatch {
    /// Only its rule and size count: the games start from level openings.
    game: Game,
    a: Contender,
    b: Contender,
    games: u64,
}

/// A match so far, from the first player's side.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MatchScore {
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

impl MatchScore {
    fn of(standings: &Standings) -> MatchScore {
        let score = standings.score(0, 1);
        let elo = score.elo().map(|it| Lead {
            value: it.value(),
            error: it.error(),
            low: it.low(),
            high: it.high(),
        });
        MatchScore { wins: score.wins(), draws: score.draws(), losses: score.losses(), elo }
    }
}

impl Message for ToMatch {
    type Answer = MatchScore;
    type Progress = MatchScore;

    fn answer(
        self,
        registry: &Registry,
        stop: &Stop,
        report: &mut dyn FnMut(&MatchScore),
    ) -> Result<MatchScore> {
        let (board, players) = (self.game.board()?, [self.a.player()?, self.b.player()?]);
        let mut request = Match::new(players.map(Entrant::from));
        (request.plan.conditions.rule, request.plan.conditions.size) = (board.rule(), board.size());
        request.plan.games = Some(within("games", self.games, 2..=MOST_GAMES)?);
        let ratings = request.ask(registry, stop, &mut |it| report(&MatchScore::of(it.standings)))?;
        Ok(MatchScore::of(&ratings.standings))
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToSolve {
    game: Game,
    #[cfg_attr(feature = "typescript", ts(optional))]
    mode: Option<Mode>,
    time_ms: u64,
}

impl Message for ToSolve {
    type Answer = Solution;
    type Progress = ();

    fn answer(self, _: &Registry, stop: &Stop, _: &mut dyn FnMut(&())) -> Result<Solution> {
        let mut request = Solve::new(self.game.board()?);
        (request.mode, request.time) = (self.mode, Some(limits::time(self.time_ms)?));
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
    /// How many of its moves the players were given.
    #[cfg_attr(feature = "typescript", ts(optional))]
    prescribed: Option<usize>,
}

/// One more move has been reviewed.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewStep {
    done: usize,
    total: usize,
    latest: MoveReview,
    /// If it has a fault: the better move, and the play that is expected after it.
    better: Vec<Cell>,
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
        let mut request = Review::new(self.game.end()?, limits::player(&self.player)?);
        request.prescribed = self.prescribed.unwrap_or_default();
        let mut step = |it: review::Progress| {
            let better = it.latest.mark.iter().flat_map(|mark| mark.better_line.clone()).collect();
            report(&ReviewStep { done: it.done, total: it.total, latest: it.latest.clone(), better })
        };
        Ok(request.ask(registry, stop, &mut step)?.review)
    }
}
