//! Learning without end: self-play, training and a match, round after round.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Instant;

use wuzi_evaluators::nnue::Network;
use wuzi_search::{Registry, Stop};

use super::round::{Begun, Plan, Round, Stage};
use super::run_state::RunState;
use super::stages::{judge, matches, seed_of, self_play, training};
use super::{Corpus, LearnError, Played, Trained, network};
use crate::arena::Score;

/// The weights that a new folder starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// Those of `nnue`. A folder that is not new goes on from its own.
    #[default]
    BuiltIn,
    /// The contents of a network's file.
    Weights(Vec<u8>),
    /// A random network, with no tables under it.
    Nothing,
}

/// The settings of `wuzi learn`. Start from the default and set fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Learning {
    /// For each new round. One that was begun keeps its own.
    pub plan: Plan,
    /// The first weights.
    pub start: Start,
    /// Stops once the folder holds so many rounds.
    pub rounds: Option<usize>,
    /// Games at a time, and threads to train with.
    pub threads: NonZeroUsize,
}

/// What a run tells as it goes.
#[derive(Debug)]
#[non_exhaustive]
pub enum News<'a> {
    /// Some of a stage's games or batches are done.
    Step {
        /// The round, from 1.
        round: usize,
        /// Its stage.
        stage: Stage,
        /// How many are done.
        done: usize,
        /// How many there are.
        total: usize,
    },
    /// A file cannot be used, and stays in the inbox.
    Skipped(LearnError),
    /// The last of these rounds has just been finished and saved.
    Finished(&'a [Round]),
}

/// A round that was played with no folder, and what the next one needs of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Learned {
    /// Its figures.
    pub round: Round,
    /// The files of its self-play.
    pub games: Vec<Vec<u8>>,
    /// The weights that lead after it.
    pub best: Vec<u8>,
}

impl Default for Learning {
    fn default() -> Learning {
        Learning { plan: Plan::default(), start: Start::default(), rounds: None, threads: NonZeroUsize::MIN }
    }
}

impl Learning {
    /// Goes on from whatever `folder` holds until `stop` is raised, and gives all its finished rounds.
    pub fn run(
        &self,
        folder: &Path,
        stop: &Stop,
        news: impl Fn(News) + Sync,
    ) -> Result<Vec<Round>, LearnError> {
        self.plan.check()?;
        let mut state = RunState::open(folder, &self.first_weights()?, self.start != Start::BuiltIn)?;
        while self.rounds.is_none_or(|last| state.rounds().len() < last) {
            let mut begun = state.begin(self.plan)?;
            let (stage, started) = (begun.stage, Instant::now());
            let work =
                Work { state: &state, plan: begun.plan, stage, threads: self.threads, stop, news: &news };
            let mut score = None;
            match stage {
                Stage::SelfPlay => work.play(&mut begun)?,
                Stage::Training => work.train(&mut begun)?,
                Stage::Match => score = work.judge()?,
            }
            begun.seconds.add(stage, started.elapsed());
            if let Some(score) = score {
                state.finish(begun, score)?;
                news(News::Finished(state.rounds()));
            } else {
                state.update(begun)?;
            }
            if stop.is_raised() {
                break;
            }
        }
        Ok(state.rounds().to_vec())
    }

    /// One round from the [`start`](Learning::start), with no folder and no thread. Gives none if it is stopped.
    ///
    /// The corpus holds the earlier rounds' games, and gains this one's.
    pub fn round_in_memory(
        &self,
        corpus: &mut Corpus,
        previous: Option<&Round>,
        stop: &Stop,
        tell: &mut dyn FnMut(Stage, usize, usize),
    ) -> Result<Option<Learned>, LearnError> {
        self.plan.check()?;
        let (plan, best, earlier) = (self.plan, self.first_weights()?, corpus.positions());
        let (seed, mut games) = (seed_of(&plan, previous.map_or(0, |it| it.round) + 1), Vec::new());
        for (run, done) in self_play(&plan, &best, seed) {
            let tell = &mut |played: Played| tell(Stage::SelfPlay, done + played.games, plan.games);
            games.push(run.in_memory(&Registry::default(), stop, tell)?);
        }
        games.iter().try_for_each(|file| corpus.add_file("self-play", file))?;
        if stop.is_raised() {
            return Ok(None);
        }
        let mut begun = Begun { positions: corpus.positions() - earlier, ..Begun::new(plan) };
        let trained = training(&begun, &best, corpus, seed)?.in_memory(corpus, &mut |progress, _| {
            tell(Stage::Training, progress.batches, progress.total);
            if stop.is_raised() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let Some(Trained { weights: candidate, epochs }) = trained else { return Ok(None) };
        begun.loss = epochs.last().map(|epoch| epoch.validation);
        let matches = matches(&plan, &candidate, &best, seed);
        let score = judge(matches, stop, &mut |done, total| tell(Stage::Match, done, total))?;
        let round = score.map(|score| begun.judged(score, previous));
        Ok(round.map(|round| Learned { round, games, best: if round.promoted { candidate } else { best } }))
    }

    fn first_weights(&self) -> Result<Vec<u8>, LearnError> {
        Ok(match &self.start {
            Start::BuiltIn => Network::built_in().to_bytes(),
            Start::Weights(file) => Network::from_bytes(file).map(|_| file.clone())?,
            Start::Nothing => network::untaught(),
        })
    }
}

/// One stage of a round. Each keeps its own files, and goes on from them if it was stopped.
struct Work<'a> {
    state: &'a RunState,
    plan: Plan,
    stage: Stage,
    threads: NonZeroUsize,
    stop: &'a Stop,
    news: &'a (dyn Fn(News) + Sync),
}

impl Work<'_> {
    fn play(&self, begun: &mut Begun) -> Result<(), LearnError> {
        let folder = self.state.games_folder();
        for (mut run, done) in self_play(&self.plan, &self.state.best()?, self.seed()) {
            run.concurrency = self.threads;
            run.run_until(self.stop, &Registry::default(), &folder, |played| {
                self.tell(done + played.games, self.plan.games);
            })?;
        }
        if !self.stop.is_raised() {
            self.state.take_in(|error| (self.news)(News::Skipped(error)))?;
            begun.stage = Stage::Training;
        }
        Ok(())
    }

    fn train(&self, begun: &mut Begun) -> Result<(), LearnError> {
        let mut corpus = Corpus::read(&self.state.window(self.plan.window))?;
        let earlier = corpus.positions();
        corpus.add(&self.state.games_folder())?;
        begun.positions = corpus.positions() - earlier;

        let mut training = training(begun, &self.state.best()?, &corpus, self.seed())?;
        training.threads = self.threads;
        let trained = training.run(&corpus, &self.state.checkpoint(), |progress| {
            self.tell(progress.batches, progress.total);
            if self.stop.is_raised() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if let Some(trained) = trained {
            self.state.save_candidate(&trained.weights)?;
            (begun.stage, begun.loss) = (Stage::Match, trained.epochs.last().map(|epoch| epoch.validation));
        }
        Ok(())
    }

    fn judge(&self) -> Result<Option<Score>, LearnError> {
        let mut matches = matches(&self.plan, &self.state.candidate()?, &self.state.best()?, self.seed());
        for plan in &mut matches {
            let file = self.state.match_file(plan.conditions.rule, plan.conditions.size);
            (plan.concurrency, plan.out) = (self.threads.get(), Some(file));
        }
        judge(matches, self.stop, &mut |done, total| self.tell(done, total))
    }

    fn seed(&self) -> u64 {
        seed_of(&self.plan, self.state.round_number())
    }

    fn tell(&self, done: usize, total: usize) {
        (self.news)(News::Step { round: self.state.round_number(), stage: self.stage, done, total });
    }
}
