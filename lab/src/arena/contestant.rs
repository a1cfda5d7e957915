//! A player at the board, of either kind.

use std::panic::{AssertUnwindSafe, catch_unwind};

use wuzi_board::opening::{Action, Opening};
use wuzi_board::{Board, Cell};
use wuzi_evaluators::conformance::panic_message;
use wuzi_search::{Engine, Limits, Player, ReadyPlayer, Registry, Request, SearchError, Stop, TableUse};

use super::entrant::Kind;
use super::game::{Ending, Forfeit};
use super::outside::{Log, Program, Session};
use super::{ArenaError, Conditions, Entrant};

/// With less memory than this, a transposition table gets half of it instead of its usual size.
const ROOMY_MB: u64 = 64;

/// A move, with its nodes if the player tells them.
pub(super) type Answer = (Cell, Option<u64>);

/// A contestant lasts for many games, but not beyond a forfeit.
pub(super) trait Contestant {
    /// The limits of each move, and the clock of a game.
    fn limits(&self) -> Limits;

    /// Forgets the last game.
    fn begin(&mut self, game: u64, stop: &Stop) -> Result<(), Forfeit>;

    /// Waits, off the clock, until it can be spoken to.
    fn settle(&mut self) {}

    /// Chooses a move. Once `stop` is raised, the answer means nothing.
    fn choose(&mut self, board: &Board, limits: Limits, stop: &Stop) -> Result<Answer, Forfeit>;

    /// Chooses the next steps of an opening: at least one.
    fn open(&mut self, opening: &Opening, seed: u64, stop: &Stop) -> Result<Vec<Action>, Forfeit>;
}

pub(super) fn contestant_for<'a>(
    entrant: &'a Entrant,
    conditions: &'a Conditions,
    registry: &Registry,
    log: &Log,
) -> Result<Box<dyn Contestant + 'a>, ArenaError> {
    Ok(match &entrant.kind {
        Kind::BuiltIn(player) if entrant.is_yardstick => {
            let unlimited = Conditions { limits: Limits::default(), ..conditions.clone() };
            Box::new(BuiltIn::new(registry.resolve(player)?, &unlimited, registry)?)
        }
        Kind::BuiltIn(player) => Box::new(BuiltIn::new(registry.resolve(player)?, conditions, registry)?),
        Kind::Hosted(player) => {
            let player = registry.resolve(player)?;
            let interpreter = registry.interpreter_for(&entrant.name)?;
            let limits = BuiltIn::new(player.without_python(registry)?, conditions, registry)?.limits;
            let program = Program::hosting(interpreter.host(conditions.memory_mb), &player, limits);
            Box::new(Session::new(program, conditions, log.voice(&entrant.name))?)
        }
        Kind::Outside(program) => {
            Box::new(Session::new(program.clone(), conditions, log.voice(&entrant.name))?)
        }
    })
}

impl Entrant {
    /// Why it could not even begin a game, if that is so.
    pub fn try_out(&self, registry: &Registry, conditions: &Conditions) -> Result<(), String> {
        let mut contestant =
            contestant_for(self, conditions, registry, &Log::default()).map_err(|it| it.to_string())?;
        contestant.begin(0, &Stop::default()).map_err(|forfeit| forfeit.reason)
    }
}

struct BuiltIn {
    engine: Engine,
    limits: Limits,
}

impl BuiltIn {
    fn new(
        mut player: ReadyPlayer,
        conditions: &Conditions,
        registry: &Registry,
    ) -> Result<BuiltIn, ArenaError> {
        if player.capabilities().table == TableUse::Game && (1..ROOMY_MB).contains(&conditions.memory_mb) {
            let small = Player::default().with_option("hash", conditions.memory_mb / 2);
            player = registry.resolve(&player.spec().clone().or(&small))?;
        }
        let engine = player.engine(conditions.rule, conditions.size)?;
        let limits = conditions.limits_for(engine.limits(), player.default_limits().time.is_none());
        Ok(BuiltIn { engine, limits })
    }
}

impl Contestant for BuiltIn {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn begin(&mut self, _: u64, _: &Stop) -> Result<(), Forfeit> {
        self.engine.clear();
        Ok(())
    }

    fn choose(&mut self, board: &Board, limits: Limits, stop: &Stop) -> Result<Answer, Forfeit> {
        let request = Request::from(limits).with_stop(stop.clone());
        let report = guarded(|| self.engine.search(board, &request))?;
        Ok((report.best_move(), Some(report.nodes())))
    }

    fn open(&mut self, opening: &Opening, seed: u64, stop: &Stop) -> Result<Vec<Action>, Forfeit> {
        let request = Request::from(self.limits).with_stop(stop.clone());
        Ok(vec![guarded(|| self.engine.decide(opening, &request, seed))?])
    }
}

/// An evaluator in the making may panic. Its engine is not used again.
fn guarded<T>(search: impl FnOnce() -> Result<T, SearchError>) -> Result<T, Forfeit> {
    let crash = |reason| Forfeit { ending: Ending::Crash, reason };
    let searched = catch_unwind(AssertUnwindSafe(search));
    searched
        .map_err(|panic| crash(format!("panicked: {}", panic_message(&*panic))))?
        .map_err(|error| crash(error.to_string()))
}
