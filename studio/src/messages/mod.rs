//! What the page sends, and what it gets back. Nothing here knows how a message travels.
//!
//! Each message is checked against the [`limits`] on strangers, and handed to `wuzi_api`.

mod commands;
mod exercises;
mod files;
mod limits;
mod opening;
mod opinions;
mod practice;
mod searches;
mod workbench;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wuzi_api::exercises::{Exercise, Sheet};
use wuzi_api::puzzles::Guess;
use wuzi_api::{Game, Language, Position, Result, Show};
use wuzi_board::Move;
use wuzi_search::{Registry, Stop};

#[cfg(feature = "typescript")]
use crate::declarations::{Declarations, Typed};

#[cfg(not(feature = "typescript"))]
pub trait Typed {}
#[cfg(not(feature = "typescript"))]
impl<T> Typed for T {}

pub const ROUTES: [Route; 28] = [
    Route::of::<Game>("position", Pace::AtOnce),
    Route::of::<opinions::ToCompare>("heat", Pace::AtOnce),
    Route::of::<opinions::ToExplain>("explain", Pace::AtOnce),
    Route::of::<opinions::ToEdit>("weights", Pace::AtOnce),
    Route::of::<files::Source>("open", Pace::InTurn),
    Route::of::<files::ToSave>("save", Pace::InTurn),
    Route::of::<opening::Steps>("steps", Pace::AtOnce),
    Route::of::<opening::ToOpen>("opening", Pace::Streamed),
    Route::of::<searches::ToSearch>("search", Pace::Streamed),
    Route::of::<searches::ToTrace>("trace", Pace::Streamed),
    Route::of::<searches::ToMatch>("match", Pace::Streamed),
    Route::of::<searches::ToSolve>("solve", Pace::Streamed),
    Route::of::<searches::ToReview>("review", Pace::Streamed),
    Route::of::<practice::Games>("reviews", Pace::Streamed),
    Route::of::<practice::ToMake>("puzzles", Pace::Streamed),
    Route::of::<practice::ToPractise>("practise", Pace::InTurn),
    Route::of::<Guess>("guess", Pace::Streamed),
    Route::of::<workbench::ToRead>("read", Pace::AtOnce),
    Route::of::<workbench::ToBound>("sliders", Pace::AtOnce),
    Route::of::<workbench::ToCheck>("check", Pace::Streamed),
    Route::of::<workbench::ToDisagree>("disagree", Pace::Streamed),
    Route::of::<workbench::ToJudge>("judge", Pace::Streamed),
    Route::of::<workbench::ToTune>("tune", Pace::Streamed),
    Route::of::<workbench::ToSnapshot>("snapshot", Pace::InTurn),
    Route::of::<commands::ToRun>("command", Pace::Streamed),
    Route::of::<Exercise>("exercise", Pace::Streamed),
    Route::of::<exercises::ToMark>("mark", Pace::Streamed),
    Route::of::<Sheet>("sheet", Pace::AtOnce),
];

/// How much work a message is.
#[derive(Clone, Copy)]
pub enum Pace {
    /// So little that it waits for nothing.
    AtOnce,
    /// Enough to wait its turn.
    InTurn,
    /// Enough to report its progress, and to be stopped.
    Streamed,
}

trait Message: DeserializeOwned + Typed {
    type Answer: Serialize + Typed;
    type Progress: Serialize + Typed;

    fn answer(
        self,
        registry: &Registry,
        stop: &Stop,
        report: &mut dyn FnMut(&Self::Progress),
    ) -> Result<Self::Answer>;
}

/// The language that follows a route's name, as in `?zh`. Anything else there is ignored.
pub fn language(query: Option<&str>) -> Language {
    query.into_iter().flat_map(|text| text.split('&')).find_map(|word| word.parse().ok()).unwrap_or_default()
}

/// Why a message has no answer, worded while its language is spoken.
pub enum Failure {
    Malformed(String),
    Refused(String),
}

/// An answer as JSON.
pub type Reply = std::result::Result<String, Failure>;

/// A message with its types hidden: JSON goes in, and JSON comes out.
#[derive(Clone, Copy)]
pub struct Route {
    pub name: &'static str,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the page gives each job a worker"))]
    pub pace: Pace,
    pub answer: fn(&str, &Registry, &Stop, &mut dyn FnMut(String)) -> Reply,
    /// Declares its types, and gives the names of its request, its answer and its progress.
    #[cfg(feature = "typescript")]
    pub declare: fn(&mut Declarations) -> [String; 3],
}

impl Route {
    const fn of<M: Message>(name: &'static str, pace: Pace) -> Route {
        Route {
            name,
            pace,
            answer: |text, registry, stop, report| {
                let message: M =
                    serde_json::from_str(text).map_err(|it| Failure::Malformed(it.to_string()))?;
                reply(message.answer(registry, stop, &mut |progress| report(json(progress))))
            },
            #[cfg(feature = "typescript")]
            declare: |all| [all.add::<M>(), all.add::<M::Answer>(), all.add::<M::Progress>()],
        }
    }
}

fn reply(answer: Result<impl Serialize>) -> Reply {
    answer.map(|answer| json(&answer)).map_err(|error| Failure::Refused(error.to_string()))
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data serialises")
}

/// The referee's view of the position that a link names.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Shown {
    game: Game,
    /// The game's moves, those still ahead included.
    line: Vec<Move>,
    ply: usize,
    #[serde(flatten)]
    position: Position,
    /// The opening's code and name, in the language that is spoken.
    opening_name: Option<String>,
}

impl Message for Game {
    type Answer = Shown;
    type Progress = ();

    fn answer(self, _: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<Shown> {
        let position = Show::new(self.board()?).ask();
        Ok(Shown {
            game: self.normalised()?,
            line: self.end()?.turns(),
            ply: position.moves.len(),
            opening_name: position.opening.as_ref().map(ToString::to_string),
            position,
        })
    }
}
