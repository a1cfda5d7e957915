//! An engine at the table.

use std::sync::{Arc, Mutex};

use wuzi_board::Board;
use wuzi_board::opening::Opening;
use wuzi_evaluators::{Evaluator, Registry, SetupError};
use wuzi_lab::Level;
use wuzi_search::{Engine, Player};

use super::thought::Thought;
use wuzi_api::draw::Heat;

/// A player and, if it is one of the named levels, that level.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub player: Player,
    pub level: Option<Level>,
}

impl Choice {
    pub fn strongest() -> Choice {
        Level::ALL.last().map_or_else(|| Player::default().into(), |&level| level.into())
    }

    /// The word that asks for it after `--black` or `--white`.
    pub fn name(&self) -> String {
        self.level.map_or_else(|| self.player.to_string(), |level| level.name().to_owned())
    }
}

impl From<Level> for Choice {
    fn from(level: Level) -> Choice {
        Choice { player: level.player(), level: Some(level) }
    }
}

impl From<Player> for Choice {
    fn from(player: Player) -> Choice {
        let is_bare = |level: &Level| player == Player::default().with_evaluator(level.name());
        player.level().filter(is_bare).map_or(Choice { player, level: None }, Choice::from)
    }
}

pub struct Bot {
    /// Who sat down. Swapping back to its evaluator restores its options and weights.
    original: Choice,
    current: Choice,
    /// Shared with the thread that is thinking, if one is.
    engine: Arc<Mutex<Engine>>,
}

impl Bot {
    /// `seed` varies its games, unless the player has a seed of its own.
    pub fn new(registry: &Registry, choice: Choice, board: &Board, seed: u64) -> Result<Bot, SetupError> {
        let choice = Choice { player: choice.player.resolved(registry), ..choice };
        let player = choice.player.clone().or(&Player::default().with_option("seed", seed));
        let engine = Arc::new(Mutex::new(Engine::new(registry, &player, board.rule(), board.size())?));
        Ok(Bot { original: choice.clone(), current: choice, engine })
    }

    pub fn choice(&self) -> &Choice {
        &self.current
    }

    /// The level that it sat down at, whichever evaluator it has now.
    pub fn level(&self) -> Option<Level> {
        self.original.level
    }

    /// The same player with nothing remembered and another seed, for a new game.
    pub fn renewed(&self, registry: &Registry, board: &Board, seed: u64) -> Result<Bot, SetupError> {
        Ok(Bot { original: self.original.clone(), ..Bot::new(registry, self.current.clone(), board, seed)? })
    }

    /// The same searcher and limits with another evaluator. The old evaluator's own options are left behind.
    pub fn with_evaluator(
        &self,
        registry: &Registry,
        name: &str,
        board: &Board,
        seed: u64,
    ) -> Result<Bot, SetupError> {
        let old = &self.original.player;
        if old.evaluator().eq_ignore_ascii_case(name) {
            return Bot::new(registry, self.original.clone(), board, seed);
        }
        let mut options = old.options().clone();
        options.remove("weights");
        loop {
            let bare = Player::default().with_evaluator(name).with_searcher(old.searcher());
            let player = options.iter().fold(bare, |player, (key, value)| player.with_option(key, value));
            match Bot::new(registry, player.into(), board, seed) {
                Err(SetupError::UnknownOption { key, .. }) if options.remove(&key).is_some() => {}
                made => return made.map(|bot| Bot { original: self.original.clone(), ..bot }),
            }
        }
    }

    pub fn think(&self, board: &Board, opening: Option<(Opening, u64)>) -> Thought {
        Thought::start(Arc::clone(&self.engine), board.clone(), opening)
    }

    /// Its evaluator's view of the board. A fresh evaluator is made, since the engine's may be in use.
    pub fn heat(&self, registry: &Registry, board: &Board) -> Result<Heat, SetupError> {
        let player = &self.current.player;
        let mut options = player.options().clone();
        let mut evaluator = registry.make_of(player.word(), board.rule(), board.size(), &mut options)?;
        evaluator.reset(board);
        Ok(Heat::of(&mut evaluator, board))
    }
}
