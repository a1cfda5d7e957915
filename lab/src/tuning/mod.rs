//! Better named weights for any evaluator, or better margins for `pvs`, found by playing games (SPSA).
//!
//! Each trial moves every weight up or down at random, and plays that against the opposite moves. The
//! weights then step towards the winner. Noise cancels over many trials, and what helps adds up.

mod axis;
mod scale;

use std::num::NonZeroUsize;
use std::time::Duration;

use axis::Axis;
use fastrand::Rng;
use wuzi_board::Board;
use wuzi_evaluators::weights::NamedWeights;
use wuzi_evaluators::{AnyEvaluator, Evaluator, Score, ScoredMove, SetupError};
use wuzi_search::{Engine, Instant, Player, ReadyPlayer, Registry, Stop};

use crate::arena::{self, ArenaError, Conditions, DRAW_AT, Ending, Entrant, Match, Openings};
use crate::scatter::{CANDIDATES, Judge, STAGES, Scatter};

/// How far a trial moves each weight, as a logarithm.
const NUDGE: f64 = 0.45;
/// How far each surplus win moves it at first. This falls to nothing by the end.
const RATE: f64 = 0.012;
/// Margins start near their best, so their noise counts for more than their speed.
const MARGIN_RATE: f64 = 0.005;
const GAMES_IN_TRIAL: u64 = 8;
/// Fixed, so that the result does not depend on the number of threads.
const TRIALS_IN_STEP: u64 = 8;
/// A shorter search would never reach most of the margins.
const MARGIN_NODES: u64 = 5000;
const LIMITS: [&str; 3] = ["depth", "nodes", "time"];
const GAMES_FOR_SCALE: u64 = 400;
const GAMES_FOR_EFFECT: usize = 8;

/// How long to tune.
#[derive(Clone, Copy, Debug)]
pub enum Budget {
    /// As many games as fit.
    Time(Duration),
    /// So many games, which gives the same weights on every run.
    Games(u64),
}

/// One evaluator's tuning.
pub struct Tuner<'a> {
    registry: &'a Registry,
    /// Plays every game, with one set of weights or another.
    pub player: Player,
    /// Those that it started with.
    pub start: NamedWeights,
    /// The rule, the size and the length of every game.
    pub conditions: Conditions,
    empty: Board,
    /// Whether the weights are the options that hold the search's margins.
    tunes_margins: bool,
}

impl<'a> Tuner<'a> {
    /// The searcher gets its options for tuning, but for their limit if the player has one.
    pub fn new(
        registry: &'a Registry,
        player: &ReadyPlayer,
        start: NamedWeights,
        empty: Board,
    ) -> Result<Self, SetupError> {
        let (quick, player): (Player, _) = (player.capabilities().tuning_options.parse()?, player.spec());
        let quick = LIMITS.into_iter().filter(|_| has_limit(player)).fold(quick, Player::without_option);
        let player = player.clone().or(&quick);
        Engine::new(registry, &player, empty.rule(), empty.size())?;
        let conditions = Conditions {
            rule: empty.rule(),
            size: empty.size(),
            draw_at: Some(DRAW_AT),
            ..Conditions::default()
        };
        Ok(Tuner { registry, player, start, conditions, empty, tunes_margins: false })
    }

    /// For the margins of a player's searcher. It starts from those among its options.
    pub fn of_margins(registry: &'a Registry, ready: &ReadyPlayer, empty: Board) -> Result<Self, SetupError> {
        ready.engine(empty.rule(), empty.size())?;
        let player = ready.spec();
        let line = |(key, default): &(String, Score)| {
            let given = player.options().peek(key).and_then(|value| value.parse().ok());
            format!("{key} = {}\n", given.unwrap_or(*default))
        };
        let start = NamedWeights::parse(ready.capabilities().margins.iter().map(line).collect())?;
        let player = if has_limit(player) {
            player.clone()
        } else {
            player.clone().with_option("nodes", MARGIN_NODES)
        };
        Ok(Tuner { tunes_margins: true, ..Tuner::new(registry, &registry.resolve(&player)?, start, empty)? })
    }

    /// The player with these weights.
    pub fn player_with(&self, weights: &NamedWeights) -> Player {
        if !self.tunes_margins {
            return self.player.clone().with_weights(weights.to_toml().into_bytes());
        }
        let margins = weights.names.iter().zip(&weights.values);
        margins.fold(self.player.clone(), |player, (key, value)| player.with_option(key, value))
    }

    /// The tuned weights and the games that it took. It reports the share that is done, and may be stopped early.
    pub fn run(
        &self,
        budget: Budget,
        seed: u64,
        threads: NonZeroUsize,
        stop: &Stop,
        progress: &mut dyn FnMut(f64),
    ) -> Result<(NamedWeights, u64), ArenaError> {
        let (started, mut rng, mut games) = (Instant::now(), Rng::with_seed(seed), 0);
        let mut axes = Axis::all(&self.start, |weights| self.accepts(weights));
        if !self.tunes_margins && !self.weights_count(&axes)? {
            return Err(ArenaError::Invalid(format!(
                "the weights of {} change none of its scores, so there is nothing to tune (in Python, read them from self.weights)",
                self.player.label()
            )));
        }
        let rate = if self.tunes_margins { MARGIN_RATE } else { RATE };
        loop {
            let done = match budget {
                Budget::Time(time) => started.elapsed().div_duration_f64(time),
                Budget::Games(most) => games as f64 / most as f64,
            };
            if done.is_nan() || done >= 1.0 || stop.is_raised() {
                break;
            }
            progress(done);
            let seeds = Vec::from_iter((0..TRIALS_IN_STEP).map(|_| rng.u64(..)));
            for surpluses in crate::parallel::map(&seeds, threads, |&seed| self.trial(&axes, seed, stop)) {
                axes.iter_mut()
                    .zip(surpluses?)
                    .for_each(|(axis, surplus)| axis.step(rate * (1.0 - done), surplus));
            }
            games += TRIALS_IN_STEP * GAMES_IN_TRIAL;
        }
        let mut tuned = self.weights_at(&axes, std::iter::repeat(0.0));
        if let Some(place) = tuned.names.iter().position(|name| name == "scale") {
            tuned.values[place] = self.fit_scale(&tuned, &mut rng, stop)?.unwrap_or(tuned.values[place]);
        }
        Ok((tuned, games))
    }

    /// Whether other weights change any score in a few random games.
    fn weights_count(&self, axes: &[Axis]) -> Result<bool, SetupError> {
        let mut rng = Rng::with_seed(0);
        for _ in 0..GAMES_FOR_EFFECT {
            let other =
                self.weights_at(axes, std::iter::repeat_with(|| if rng.bool() { NUDGE } else { -NUDGE }));
            let mut both = [self.evaluator_with(&self.start)?, self.evaluator_with(&other)?];
            let mut board = self.empty.clone();
            while board.outcome().is_none() && board.stone_count() < DRAW_AT / 2 {
                let near = Vec::from_iter(board.near_cells().iter().filter(|&cell| board.is_legal(cell)));
                let [first, second] = both.each_mut().map(|evaluator| {
                    let mut moves = Vec::from_iter(near.iter().copied().map(ScoredMove::from));
                    evaluator.reset(&board);
                    evaluator.score_moves(&board, &mut moves);
                    (evaluator.evaluate(&board), moves)
                });
                if first != second {
                    return Ok(true);
                }
                // The most threatening of a few, so that rows grow.
                let few = rng.choose_multiple(near, 8);
                let Some(cell) = few.into_iter().max_by_key(|&cell| board.threat(cell, board.to_move()))
                else {
                    break;
                };
                board.make(cell);
            }
        }
        // The scale is fitted, and has no axis.
        Ok(axes.is_empty())
    }

    fn evaluator_with(&self, weights: &NamedWeights) -> Result<AnyEvaluator, SetupError> {
        let (player, mut options) = (self.player_with(weights), self.player.options().clone());
        self.registry.resolve(&player)?.make_evaluator(self.empty.rule(), self.empty.size(), &mut options)
    }

    fn accepts(&self, weights: &NamedWeights) -> bool {
        Engine::new(self.registry, &self.player_with(weights), self.empty.rule(), self.empty.size()).is_ok()
    }

    fn weights_at(&self, axes: &[Axis], offsets: impl Iterator<Item = f64>) -> NamedWeights {
        let mut weights = self.start.clone();
        axes.iter().zip(offsets).for_each(|(axis, offset)| weights.values[axis.place] = axis.value(offset));
        weights
    }

    /// For each weight: the wins less the losses of the side on which it was higher.
    fn trial(&self, axes: &[Axis], seed: u64, stop: &Stop) -> Result<Vec<f64>, ArenaError> {
        let mut rng = Rng::with_seed(seed);
        let ways = Vec::from_iter(axes.iter().map(|_| if rng.bool() { 1.0 } else { -1.0 }));
        let sides = [NUDGE, -NUDGE].map(|nudge| self.weights_at(axes, ways.iter().map(|way| way * nudge)));
        let score = self.play(sides.each_ref(), GAMES_IN_TRIAL, &mut rng, stop, &mut |_| {})?;
        Ok(ways.into_iter().map(|way| way * (score.wins() as f64 - score.losses() as f64)).collect())
    }

    fn fit_scale(
        &self,
        weights: &NamedWeights,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Result<Option<Score>, ArenaError> {
        let mut games = Vec::new();
        self.play([weights; 2], GAMES_FOR_SCALE, rng, stop, &mut |game| games.push(game.clone()))?;
        Ok(scale::fit(&mut self.evaluator_with(weights)?, &self.empty, &games))
    }

    /// Weights are tuned on games too short to pay for more than a glance at their openings.
    fn play(
        &self,
        sides: [&NamedWeights; 2],
        games: u64,
        rng: &mut Rng,
        stop: &Stop,
        finished: &mut dyn FnMut(&arena::Game),
    ) -> Result<arena::Score, ArenaError> {
        let scatter = Scatter { stones: 3..=6, spread: 3, margin: 3 };
        let openings = match self.tunes_margins {
            true => Openings::from_seed(rng.u64(..)),
            false => Openings::of_boards((0..games / 2).map(|_| {
                let judge = Judge::new(self.empty.rule(), self.empty.size(), &STAGES[..2]);
                judge.choose((0..CANDIDATES).map(|_| scatter.on(&self.empty, rng)))
            })),
        };
        let mut plan = Match::new(sides.map(|weights| Entrant::from(self.player_with(weights))));
        (plan.conditions, plan.openings, plan.games) = (self.conditions.clone(), openings, Some(games));
        let mut failure = None;
        let standings = plan.run(self.registry, stop, |progress| {
            let crashed = progress.game.filter(|game| game.ending() == Ending::Crash);
            failure = failure.take().or(crashed.and_then(|game| Some(game.forfeit()?.1.to_owned())));
            progress.game.into_iter().for_each(&mut *finished)
        })?;
        match failure {
            Some(reason) => Err(ArenaError::Invalid(format!("{} {reason}", self.player.label()))),
            None => Ok(standings.score(0, 1)),
        }
    }
}

fn has_limit(player: &Player) -> bool {
    LIMITS.iter().any(|key| player.options().peek(key).is_some())
}
