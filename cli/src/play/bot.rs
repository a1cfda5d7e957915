//! An engine at the table.

use std::sync::{Arc, Mutex};

use wuzi_board::Board;
use wuzi_board::opening::Opening;
use wuzi_evaluators::{Evaluator, SetupError};
use wuzi_search::{Engine, Level, Player, ReadyPlayer, Registry};

use super::thought::Thought;
use wuzi_api::draw::Heat;

/// The spec that names a level and nothing else.
pub fn at_level(level: Level) -> Player {
    Player::default().with_evaluator(level.name())
}

pub fn strongest() -> Player {
    Level::ALL.last().copied().map(at_level).unwrap_or_default()
}

/// The level, if a player is one and has nothing changed.
fn level_of(player: &ReadyPlayer) -> Option<Level> {
    player.level().filter(|level| player.to_string() == level.player().to_string())
}

pub struct Bot {
    /// Who sat down. Swapping back to its evaluator restores its options and weights.
    original: ReadyPlayer,
    current: ReadyPlayer,
    /// Shared with the thread that is thinking, if one is.
    engine: Arc<Mutex<Engine>>,
}

impl Bot {
    pub fn new(registry: &Registry, player: &Player, board: &Board, seed: u64) -> Result<Bot, SetupError> {
        Bot::of(registry, &registry.resolve(player)?, board, seed)
    }

    /// `seed` varies its games, unless the player has a seed of its own.
    fn of(registry: &Registry, player: &ReadyPlayer, board: &Board, seed: u64) -> Result<Bot, SetupError> {
        let seeded = player.spec().clone().or(&Player::default().with_option("seed", seed));
        let engine = Arc::new(Mutex::new(Engine::new(registry, &seeded, board.rule(), board.size())?));
        Ok(Bot { original: player.clone(), current: player.clone(), engine })
    }

    pub fn evaluator(&self) -> &str {
        self.current.evaluator()
    }

    /// The spec that asks for it after `--black` or `--white`.
    pub fn name(&self) -> String {
        level_of(&self.current).map_or_else(|| self.current.to_string(), |level| level.name().into())
    }

    /// The level that it sat down at, whichever evaluator it has now.
    pub fn level(&self) -> Option<Level> {
        level_of(&self.original)
    }

    /// The same player with nothing remembered and another seed, for a new game.
    pub fn renewed(&self, registry: &Registry, board: &Board, seed: u64) -> Result<Bot, SetupError> {
        Ok(Bot { original: self.original.clone(), ..Bot::of(registry, &self.current, board, seed)? })
    }

    /// The same searcher and limits with another evaluator. The old evaluator's own options are left behind.
    pub fn with_evaluator(
        &self,
        registry: &Registry,
        name: &str,
        board: &Board,
        seed: u64,
    ) -> Result<Bot, SetupError> {
        let old = &self.original;
        if old.evaluator().eq_ignore_ascii_case(name) {
            return Bot::of(registry, old, board, seed);
        }
        let bare = Player::default().with_evaluator(name).with_searcher(old.searcher());
        let mut player = bare.or(old.spec()).without_option("weights").without_option("script");
        loop {
            match Bot::new(registry, &player, board, seed) {
                Err(SetupError::UnknownOption { key, .. }) if player.options().peek(&key).is_some() => {
                    player = player.without_option(&key);
                }
                made => return made.map(|bot| Bot { original: self.original.clone(), ..bot }),
            }
        }
    }

    pub fn think(&self, board: &Board, opening: Option<(Opening, u64)>) -> Thought {
        Thought::start(Arc::clone(&self.engine), board.clone(), opening)
    }

    /// Its evaluator's view of the board. A fresh evaluator is made, since the engine's may be in use.
    pub fn heat(&self, board: &Board) -> Result<Heat, SetupError> {
        let mut options = self.current.spec().options().clone();
        let mut evaluator = self.current.make_evaluator(board.rule(), board.size(), &mut options)?;
        evaluator.reset(board);
        Ok(Heat::of(&mut evaluator, board))
    }
}
