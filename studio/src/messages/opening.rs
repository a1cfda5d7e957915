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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Steps {
    /// Only its rule and size count.
    game: Game,
    /// The opening rule, and the steps so far.
    steps: String,
}

/// Asks the engine for one more step.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToOpen {
    opening: Steps,
    engine: Contender,
    seed: u32,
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
    /// The cells that the next step may name.
    cells: Vec<Cell>,
    /// The steps so far.
    told: Vec<Told>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Told {
    /// The colour that its player held when the game began.
    by: Color,
    sentence: String,
}

impl Steps {
    fn taken(&self) -> Result<(Opening, Vec<Told>)> {
        let (mut words, mut told) = (self.steps.split_whitespace(), Vec::new());
        let rule = words.next().unwrap_or_default();
        let mut opening = Opening::from_text(rule, &self.game.board()?).map_err(Error::refused)?;
        for word in words {
            let actor = opening.actor().unwrap_or(Color::Black);
            let by = if opening.is_swapped() { !actor } else { actor };
            let sentence = word.parse().and_then(|action| opening.act(action)).map_err(Error::refused)?;
            told.push(Told { by, sentence });
        }
        Ok((opening, told))
    }
}

impl Message for Steps {
    type Answer = Opened;
    type Progress = ();

    fn answer(self, _: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<Opened> {
        let (opening, told) = self.taken()?;
        let words = opening.choices().into_iter().filter(|it| !matches!(it, Action::Stone(_)));
        Ok(Opened {
            steps: opening.to_string(),
            moves: opening.board().moves(),
            offers: opening.offers().iter().collect(),
            actor: opening.actor(),
            prompt: opening.prompt(),
            choices: words.map(|it| it.to_string()).collect(),
            swapped: opening.is_swapped(),
            cells: opening.cells().iter().collect(),
            told,
        })
    }
}

impl Message for ToOpen {
    /// The step, as a word.
    type Answer = String;
    type Progress = ();

    fn answer(self, registry: &Registry, stop: &Stop, _: &mut dyn FnMut(&())) -> Result<String> {
        let (opening, _) = self.opening.taken()?;
        let board = opening.board();
        let mut engine = Engine::new(registry, &self.engine.player()?, board.rule(), board.size())?;
        let limits = Limits::default().with_time(limits::time(MOST_THINKING_MS)?);
        let request = Request::from(limits).with_stop(stop.clone());
        Ok(engine.decide(&opening, &request, self.seed.into())?.to_string())
    }
}
