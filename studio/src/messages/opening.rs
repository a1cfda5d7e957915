//! A game's first steps under an opening rule.

use serde::{Deserialize, Serialize};
use wuzi_api::{Error, Game, Result};
use wuzi_board::opening::{Action, Opening};
use wuzi_board::{Cell, Color};
use wuzi_search::{Engine, Limits, Registry, Request, Stop};

use super::Message;
use super::limits::{self, Contender};

const MOST_THINKING_MS: u64 = 2000;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ToOpen {
    /// Only its rule and size count.
    game: Game,
    /// The opening rule, and the steps so far.
    steps: String,
    /// Takes one more step.
    engine: Option<Contender>,
    seed: Option<u32>,
}

/// Where an opening stands.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Opened {
    steps: String,
    moves: Vec<Cell>,
    offers: Vec<Cell>,
    /// None once it is over.
    actor: Option<Color>,
    prompt: Option<String>,
    /// The next steps that are no cells.
    choices: Vec<String>,
    /// Whether the player who started now holds White.
    swapped: bool,
}

impl Message for ToOpen {
    type Answer = Opened;
    type Progress = ();

    fn answer(self, registry: &Registry, stop: &Stop, _: &mut dyn FnMut(&())) -> Result<Opened> {
        let board = self.game.board()?;
        let mut opening = Opening::from_text(&self.steps, &board).map_err(Error::refused)?;
        if let Some(contender) = self.engine {
            let mut engine = Engine::new(registry, &contender.player()?, board.rule(), board.size())?;
            let request = Request::from(Limits::default().with_time(limits::time(MOST_THINKING_MS)?))
                .with_stop(stop.clone());
            opening
                .act(engine.decide(&opening, &request, self.seed.unwrap_or(0).into())?)
                .map_err(Error::refused)?;
        }
        let words = opening.choices().into_iter().filter(|it| !matches!(it, Action::Stone(_)));
        Ok(Opened {
            steps: opening.to_string(),
            moves: opening.board().moves(),
            offers: opening.offers().iter().collect(),
            actor: opening.actor(),
            prompt: opening.prompt(),
            choices: words.map(|it| it.to_string()).collect(),
            swapped: opening.is_swapped(),
        })
    }
}
