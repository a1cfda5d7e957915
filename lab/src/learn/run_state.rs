//! The folder of `wuzi learn`.
//!
//! `learning.json` says how far the run has come, and is replaced whole once a stage's files are safe.
//! All else follows from it, so a run that is killed between two writes does its last step again.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wuzi_board::Rule;

use super::LearnError;
use super::chunk::Chunk;
use super::corpus::chunks_in;
use super::error::claim;
use super::round::{Begun, Plan, Round};
use crate::arena::Score;
use crate::files::{Claim, Existing, write_atomically};

const VERSION: u32 = 1;
const STATE_FILE: &str = "learning.json";
const INBOX: &str = "inbox";
const START: &str = "start.weights";
const BEST: &str = "best.weights";
const CANDIDATE: &str = "candidate.weights";

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct State {
    version: u32,
    rounds: Vec<Round>,
    begun: Option<Begun>,
}

pub(super) struct RunState {
    folder: PathBuf,
    state: State,
    _claim: Claim,
}

impl RunState {
    /// Opens the folder, or makes it with these first weights. If they are `required`, any others are refused.
    pub(super) fn open(folder: &Path, first: &[u8], required: bool) -> Result<RunState, LearnError> {
        let (path, start) = (folder.join(STATE_FILE), folder.join(START));
        if !path.exists() && holds_strangers(folder) {
            return Err(LearnError::unusable(
                folder,
                "it is not from `wuzi learn`: choose a new or empty folder",
            ));
        }
        fs::create_dir_all(folder.join(INBOX)).map_err(|error| LearnError::unusable(folder, error))?;
        let claim = claim(&path)?;
        let state = match path.exists() {
            true => parse(&read(&path)?).map_err(|cause| LearnError::unusable(&path, cause))?,
            false => State { version: VERSION, rounds: Vec::new(), begun: None },
        };
        let state = RunState { folder: folder.into(), state, _claim: claim };
        state.check_best_is_ours()?;
        if state.state.rounds.is_empty() && state.state.begun.is_none() {
            state.save()?;
            // It is a copy of the start that is being replaced.
            let _ = fs::remove_file(folder.join(BEST));
            write(&start, first)?;
        } else if required && read(&start)? != first {
            return Err(LearnError::unusable(folder, "it started from other weights: choose a new folder"));
        }
        state.publish_best()?;
        Ok(state)
    }

    pub(super) fn rounds(&self) -> &[Round] {
        &self.state.rounds
    }

    /// The number of the round in progress.
    pub(super) fn round_number(&self) -> usize {
        self.state.rounds.len() + 1
    }

    /// The round in progress, or else a new one with this plan.
    pub(super) fn begin(&mut self, plan: Plan) -> Result<Begun, LearnError> {
        let begun = self.state.begun.unwrap_or_else(|| Begun::new(plan));
        self.update(begun).map(|()| begun)
    }

    pub(super) fn update(&mut self, begun: Begun) -> Result<(), LearnError> {
        self.state.begun = Some(begun);
        self.save()
    }

    pub(super) fn finish(&mut self, begun: Begun, score: Score) -> Result<(), LearnError> {
        // Left behind, it would only waste room.
        let _ = fs::remove_file(self.checkpoint());
        self.state.rounds.push(begun.judged(score, self.state.rounds.last()));
        self.state.begun = None;
        self.save()?;
        self.publish_best()
    }

    /// The present weights.
    pub(super) fn best(&self) -> Result<Vec<u8>, LearnError> {
        let promoted = self.rounds().iter().rfind(|round| round.promoted);
        read(&promoted.map_or(self.folder.join(START), |it| self.in_round(it.round, CANDIDATE)))
    }

    pub(super) fn candidate(&self) -> Result<Vec<u8>, LearnError> {
        read(&self.in_round(self.round_number(), CANDIDATE))
    }

    pub(super) fn save_candidate(&self, weights: &[u8]) -> Result<(), LearnError> {
        write(&self.in_round(self.round_number(), CANDIDATE), weights)
    }

    pub(super) fn checkpoint(&self) -> PathBuf {
        self.in_round(self.round_number(), CANDIDATE).with_added_extension("checkpoint")
    }

    pub(super) fn match_file(&self, rule: Rule, size: usize) -> PathBuf {
        self.in_round(self.round_number(), &format!("match-{}{size}.sgf", rule.name()))
    }

    pub(super) fn games_folder(&self) -> PathBuf {
        self.in_round(self.round_number(), "games")
    }

    /// The games of the latest rounds that make up so many positions. Old ones may have been deleted.
    pub(super) fn window(&self, positions: usize) -> Vec<PathBuf> {
        let seen = self.rounds().last().map_or(0, |last| last.positions_seen);
        let recent =
            self.rounds().iter().filter(|round| seen.saturating_sub(round.positions_seen) < positions);
        recent.map(|it| self.in_round(it.round, "games")).filter(|games| games.is_dir()).collect()
    }

    /// Moves the inbox's whole files in among this round's games.
    pub(super) fn take_in(&self, skip: impl Fn(LearnError)) -> Result<(), LearnError> {
        let (inbox, taken) = (self.folder.join(INBOX), self.games_folder().join("taken-in"));
        for file in if inbox.is_dir() { chunks_in(&inbox)? } else { Vec::new() } {
            let place = taken.join(file.strip_prefix(&inbox).expect("it was found there"));
            match Chunk::read(&file) {
                Err(error) => skip(error),
                // Its namesake came first, so it waits for the next round.
                Ok(_) if place.exists() => {}
                Ok(_) => fs::create_dir_all(place.parent().unwrap_or(&taken))
                    .and_then(|()| fs::rename(&file, &place))
                    .map_err(|error| LearnError::write(&place, error))?,
            }
        }
        Ok(())
    }

    fn in_round(&self, number: usize, name: &str) -> PathBuf {
        self.folder.join(format!("round-{number:03}")).join(name)
    }

    fn publish_best(&self) -> Result<(), LearnError> {
        self.check_best_is_ours()?;
        write(&self.folder.join(BEST), &self.best()?)
    }

    /// It may be replaced only while it is a copy of weights that the folder keeps anyway.
    fn check_best_is_ours(&self) -> Result<(), LearnError> {
        let path = self.folder.join(BEST);
        let Some(there) = path.exists().then(|| read(&path)).transpose()? else { return Ok(()) };
        let mut kept = self
            .rounds()
            .iter()
            .rev()
            .map(|it| self.in_round(it.round, CANDIDATE))
            .chain([self.folder.join(START)]);
        match kept.any(|file| fs::read(file).is_ok_and(|weights| weights == there)) {
            true => Ok(()),
            false => Err(LearnError::unusable(
                &path,
                "these weights are not from this run: move them away, or start a new folder from them with --weights",
            )),
        }
    }

    fn save(&self) -> Result<(), LearnError> {
        let json = serde_json::to_string_pretty(&self.state).expect("plain data serialises");
        write(&self.folder.join(STATE_FILE), format!("{json}\n").as_bytes())
    }
}

/// Hidden files and an inbox may come before the first run.
fn holds_strangers(folder: &Path) -> bool {
    let mut names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    names.any(|name| name != INBOX && !name.as_encoded_bytes().starts_with(b"."))
}

fn parse(json: &[u8]) -> Result<State, String> {
    let damaged = |error| format!("the file is damaged: {error}");
    match serde_json::from_slice(json).map_err(damaged)? {
        Versioned { version: VERSION } => serde_json::from_slice(json).map_err(damaged),
        Versioned { version } => Err(format!(
            "the file is in version {version} of its format, and this wuzi reads version {VERSION}"
        )),
    }
}

fn read(path: &Path) -> Result<Vec<u8>, LearnError> {
    fs::read(path).map_err(|error| LearnError::unusable(path, error))
}

fn write(path: &Path, contents: &[u8]) -> Result<(), LearnError> {
    write_atomically(path, contents, Existing::Replace).map_err(|error| LearnError::write(path, error))
}
