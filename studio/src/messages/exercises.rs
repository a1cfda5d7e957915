//! Exercises: set, marked and handed in.

use serde::Deserialize;
use wuzi_api::Result;
use wuzi_api::exercises::{Attempt, Exercise, Marked, Problem, Sheet};
use wuzi_search::{Registry, Stop};

use super::Message;

impl Message for Exercise {
    type Answer = Problem;
    type Progress = ();

    fn answer(self, registry: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<Problem> {
        self.problem(registry)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToMark {
    exercise: Exercise,
    attempt: Attempt,
}

impl Message for ToMark {
    type Answer = Marked;
    type Progress = ();

    fn answer(self, registry: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<Marked> {
        self.exercise.problem(registry)?.mark(registry, &self.attempt)
    }
}

impl Message for Sheet {
    /// The file to hand in.
    type Answer = String;
    type Progress = ();

    fn answer(self, _: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<String> {
        self.to_file()
    }
}
