//! Playing a match's games, several at once.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use wuzi_board::{Board, ByColor, Color};
use wuzi_search::{Registry, Stop};

use super::contestant::{Contestant, contestant_for};
use super::description::Description;
use super::entrant::Kind;
use super::error::invalid;
use super::game::Place;
use super::journal::Journal;
use super::outside::Log;
use super::plan::Fixture;
use super::referee::Referee;
use super::{ArenaError, Game, Match, Standings, saved};

/// How often a thread that waits looks at its stop signal.
pub(super) const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// A searcher gets as much stack as it would on a main thread.
const STACK_BYTES: usize = 8 << 20;

/// How far a match has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The game that has just ended; none in the first report, which comes before any is played.
    pub game: Option<&'a Game>,
    /// Every game so far, resumed ones included.
    pub standings: &'a Standings,
    /// How many games there will be, unless the match stops early.
    pub planned: u64,
    /// Whether the match's file ended in a game that was cut short, which was taken off to be played again.
    pub was_torn: bool,
}

impl Match {
    /// Plays the match, and reports on this thread after each game.
    ///
    /// Raising `stop` abandons the games in progress, and gives the standings of the finished ones.
    pub fn run(
        &self,
        registry: &Registry,
        stop: &Stop,
        mut progress: impl FnMut(Progress),
    ) -> Result<Standings, ArenaError> {
        self.check()?;
        let plan = self.resolved(registry)?;
        for entrant in &plan.entrants {
            contestant_for(entrant, &plan.conditions, registry, &Log::default())?;
        }
        // A bad list is refused before a file is made.
        plan.fixtures(&[]).map(drop)?;
        let forms = plan.forms();
        let descriptions = forms.each_ref().map(Description::of);
        let (journal, earlier) =
            self.out.as_deref().map(|path| Journal::open(path, &descriptions)).transpose()?.unzip();
        let form = journal.as_ref().and_then(|journal| journal.form).unwrap_or(0);
        forms[form].resume(
            &descriptions[form],
            journal,
            earlier.unwrap_or_default(),
            registry,
            stop,
            &mut progress,
        )
    }

    fn resume(
        &self,
        description: &Description,
        mut journal: Option<Journal>,
        earlier: Vec<Game>,
        registry: &Registry,
        stop: &Stop,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Standings, ArenaError> {
        let fixtures = self.fixtures(&earlier)?;
        let mut standings = Standings::of(&self.entrants);
        let mut played: HashSet<u64> = HashSet::new();
        let includes = self.includes();
        for game in &earlier {
            if game.number().is_some_and(|number| includes(number) && played.insert(number)) {
                standings.add(game);
            }
        }
        let [out, log] = [&self.out, &self.log].map(|path| path.as_ref()?.canonicalize().ok());
        if out.as_ref().is_some_and(|path| path.is_file()) && out == log {
            return invalid("the games and the log need a file each");
        }
        let log = self.log.as_deref().map(Log::open).transpose()?.unwrap_or_default();
        let (planned, was_torn) = (self.planned(), journal.as_ref().is_some_and(|it| it.was_torn));
        progress(Progress { game: None, standings: &standings, planned, was_torn });
        if self.is_decided(&standings) {
            return Ok(standings);
        }

        let queue = Mutex::new(fixtures.filter(|fixture| !played.contains(&fixture.number)));
        let runner =
            Runner { plan: self, match_id: description.id, registry, log: &log, halt: Stop::default() };
        let mut is_first = earlier.is_empty();
        runner.play(&|| queue.lock().ok()?.next(), stop, |game| {
            if let Some(journal) = &mut journal {
                let words =
                    if std::mem::take(&mut is_first) { &description.full } else { &description.brief };
                journal.append(&saved::to_sgf(&game, &self.conditions, words)?)?;
            }
            standings.add(&game);
            progress(Progress { game: Some(&game), standings: &standings, planned, was_torn });
            log.check()?;
            Ok(!self.is_decided(&standings))
        })?;
        Ok(standings)
    }

    fn is_decided(&self, standings: &Standings) -> bool {
        self.sprt.is_some_and(|sprt| sprt.verdict(&standings.score(0, 1)).is_some())
    }
}

/// What the threads that play share.
struct Runner<'a> {
    plan: &'a Match,
    match_id: u64,
    registry: &'a Registry,
    log: &'a Log,
    halt: Stop,
}

type Contestants<'a> = HashMap<usize, Box<dyn Contestant + 'a>>;

impl<'a> Runner<'a> {
    /// Plays until the fixtures run out, `stop` is raised, or `finished` says not to go on.
    fn play(
        &self,
        next: &(impl Fn() -> Option<Fixture> + Sync),
        stop: &Stop,
        mut finished: impl FnMut(Game) -> Result<bool, ArenaError>,
    ) -> Result<(), ArenaError> {
        // One game at a time needs no thread, and a browser has none.
        if self.plan.concurrency == 1 {
            for game in self.games(next, stop) {
                if !finished(game?)? {
                    break;
                }
            }
            return Ok(());
        }
        let (sender, games) = mpsc::channel();
        thread::scope(|scope| {
            for sender in vec![sender; self.plan.concurrency] {
                let table = move || self.games(next, &self.halt).try_for_each(|game| sender.send(game).ok());
                let spawned = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, table);
                if let Err(error) = spawned {
                    self.halt.raise();
                    return invalid(format!("cannot play so many games at once: {error}"));
                }
            }
            let result = self.collect(games, stop, finished);
            self.halt.raise();
            result
        })
    }

    /// The games that one thread plays.
    fn games(
        &self,
        next: &impl Fn() -> Option<Fixture>,
        stop: &Stop,
    ) -> impl Iterator<Item = Result<Game, ArenaError>> {
        let mut contestants = Contestants::new();
        std::iter::from_fn(move || self.play_one(next()?, &mut contestants, stop).transpose())
    }

    fn collect(
        &self,
        games: Receiver<Result<Game, ArenaError>>,
        stop: &Stop,
        mut finished: impl FnMut(Game) -> Result<bool, ArenaError>,
    ) -> Result<(), ArenaError> {
        loop {
            if stop.is_raised() {
                self.halt.raise();
            }
            let goes_on = match games.recv_timeout(POLL_INTERVAL) {
                Ok(game) => finished(game?)?,
                Err(cause) => cause == RecvTimeoutError::Timeout,
            };
            if !goes_on {
                return Ok(());
            }
        }
    }

    fn play_one(
        &self,
        fixture: Fixture,
        contestants: &mut Contestants<'a>,
        stop: &Stop,
    ) -> Result<Option<Game>, ArenaError> {
        let Match { entrants, conditions, .. } = self.plan;
        let playing = Color::ALL.map(|color| fixture.entrants[color]);
        // An idle outside engine would hold its memory, and might think on.
        contestants
            .retain(|index, _| playing.contains(index) || matches!(entrants[*index].kind, Kind::BuiltIn(_)));
        let [black, white] = playing.map(|index| {
            contestants
                .remove(&index)
                .map_or_else(|| contestant_for(&entrants[index], conditions, self.registry, self.log), Ok)
        });
        let (mut black, mut white) = (black?, white?);
        let place = Place { match_id: self.match_id, number: fixture.number };
        let seated = ByColor::from_fn(|color| &entrants[fixture.entrants[color]]);
        let referee = Referee { conditions, stop };
        let game = referee.play(
            place,
            seated,
            ByColor::new(&mut *black, &mut *white),
            Board::clone(&fixture.opening),
        );
        let at_fault = game.as_ref().and_then(Game::forfeit).map(|(name, _)| name);
        let played = playing.into_iter().zip([black, white]);
        contestants.extend(played.filter(|(index, _)| at_fault != Some(entrants[*index].name())));
        Ok(game)
    }
}
