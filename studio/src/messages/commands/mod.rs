//! The course's commands, run on the page's own files. Each parses, calls and prints, as in the terminal.

mod experiments;
mod learning;
mod questions;
mod words;

use serde::{Deserialize, Serialize};
use words::{Files, Words};
use wuzi_api::{Error, Language, Result};
use wuzi_board::say;
use wuzi_board::text::excerpt;
use wuzi_search::{Registry, Stop};

use super::Message;
use super::files::Bytes;
use super::limits::within;

/// The width that the lessons' outputs have.
const COLUMNS: usize = 100;
const MOST_CHARACTERS: usize = 2000;

type Command = fn(&mut Shell) -> Result<()>;

const COMMANDS: [(&str, Command); 17] = [
    ("show", questions::show),
    ("eval", questions::eval),
    ("compare", questions::compare),
    ("best", questions::best),
    ("solve", questions::solve),
    ("trace", questions::trace),
    ("weights", questions::weights),
    ("bench", experiments::bench),
    ("check", experiments::check),
    ("snapshot", experiments::snapshot),
    ("disagree", experiments::disagree),
    ("tune", experiments::tune),
    ("match", experiments::play_match),
    ("survey", experiments::survey),
    ("selfplay", learning::self_play),
    ("train", learning::train),
    ("learn", learning::learn),
];

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToRun {
    line: String,
    /// By name, those that it may read.
    files: Files,
}

/// What a command has shown and written so far.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Output {
    text: String,
    /// How much of its work is done, where that is known.
    share: Option<f64>,
    svg: Option<String>,
    /// Of `train`: the student before each epoch, and at the end.
    frames: Vec<learning::Frame>,
    /// The files that it has written since its last report.
    files: Files,
}

struct Shell<'a> {
    words: Words,
    registry: &'a Registry,
    stop: &'a Stop,
    is_json: bool,
    output: Output,
    report: &'a mut dyn FnMut(&Output),
}

impl Shell<'_> {
    fn print<T: Serialize>(&mut self, answer: &T, text: fn(&T, usize) -> String) {
        let text = if self.is_json { super::json(answer) } else { text(answer, COLUMNS) };
        self.output.text = anstream::adapter::strip_str(&text).to_string();
    }

    fn tell(&mut self, share: f64, text: String) {
        (self.output.share, self.output.text) = (Some(share), text);
        (self.report)(&self.output);
        self.output.files.clear();
    }

    fn write(&mut self, name: String, contents: impl Into<Vec<u8>>) {
        self.output.files.insert(name, Bytes(contents.into()));
    }
}

impl Message for ToRun {
    type Answer = Output;
    type Progress = Output;

    fn answer(self, registry: &Registry, stop: &Stop, report: &mut dyn FnMut(&Output)) -> Result<Output> {
        within("a command's length", self.line.chars().count(), 0..=MOST_CHARACTERS)?;
        let mut words = Words::new(&self.line, self.files)?;
        let Some((_, command)) = COMMANDS.into_iter().find(|it| it.0 == words.command) else {
            let (known, command) = (COMMANDS.map(|it| it.0).join(", "), excerpt(&words.command));
            return Err(Error::refused(say!("the page runs {known}, and not '{command}'", known, command)));
        };
        // A table that a command replaces stays among its versions, so none needs forcing.
        words.switch("force");
        let (is_json, is_drawn) = (words.switch("json"), words.value::<String>("svg")?.is_some());
        let language = words.value("lang")?;
        let _language = if is_json { Some(Language::English) } else { language }.map(Language::speak);
        let mut shell = Shell { words, registry, stop, is_json, output: Output::default(), report };
        command(&mut shell)?;
        shell.output.svg.take_if(|_| !is_drawn);
        if let Some(words) = &shell.words.wanted {
            shell.output.text =
                shell.output.text.split_inclusive('\n').filter(|it| it.contains(words)).collect();
        }
        if let Some(name) = shell.words.redirected.take() {
            let text = std::mem::take(&mut shell.output.text);
            shell.write(name, text);
        }
        Ok(shell.output)
    }
}
