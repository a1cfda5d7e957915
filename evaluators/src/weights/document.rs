//! What all TOML weights files share: their version, their evaluator, and errors that point at a line.

use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};
use wuzi_board::say;
use wuzi_board::text::{excerpt, is_binary};

use super::held;
use crate::Score;

const VERSION: Score = 1;
/// The name that every Python evaluator goes by, in weights files and player specs.
pub const PYTHON: &str = "python";

pub(crate) type Value<'a> = Spanned<DeValue<'a>>;

pub(crate) struct Document<'a> {
    text: &'a str,
    pub table: DeTable<'a>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Document<'a>, String> {
        let (document, errors) = Document::recover(text);
        errors.first().map(|error| document.not_toml(error)).map_or(Ok(document), Err)
    }

    /// As much as is TOML, and what is not.
    pub fn recover(text: &'a str) -> (Document<'a>, Vec<toml::de::Error>) {
        let (table, errors) = DeTable::parse_recoverable(text);
        (Document { text, table: table.into_inner() }, errors)
    }

    pub fn not_toml(&self, error: &toml::de::Error) -> String {
        let line = self.line_of(error.span().unwrap_or_default());
        say!("{line} is not TOML: {message}", line, message = error.message())
    }

    /// Refuses a file of another evaluator, or of a later wuzi.
    pub fn of(self, evaluator: &str) -> Result<Document<'a>, String> {
        match self.get("version").map(|value| (integer(value), value)) {
            None | Some((Some(VERSION), _)) => {}
            Some((Some(newer), _)) if newer > VERSION => {
                return Err(say!(
                    "'version' is {newer}, and this wuzi reads {VERSION}: upgrade it",
                    newer,
                    VERSION
                ));
            }
            Some((_, other)) => {
                return Err(say!("'version' is {VERSION}, not {value}", VERSION, value = self.quote(other)));
            }
        }
        let is_other =
            |name: &&Value| name.get_ref().as_str().is_none_or(|name| !name.eq_ignore_ascii_case(evaluator));
        match self.get("evaluator").filter(is_other) {
            Some(other) => Err(say!(
                "'evaluator' is {value}, but the evaluator in use is {evaluator}",
                evaluator,
                value = self.quote(other)
            )),
            None => Ok(self),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Value<'a>> {
        self.table.get(key)
    }

    /// A number of that name is a weight.
    pub fn options(&self) -> Option<&str> {
        self.get(held::KEY)?.get_ref().as_str()
    }

    pub fn unknown_keys(&self, known: &[String]) -> impl Iterator<Item = &Spanned<DeString<'a>>> {
        let is_known = |key: &str| {
            ["version", "evaluator"].contains(&key)
                || known.iter().any(|it| it == key)
                || (key == held::KEY && self.options().is_some())
        };
        self.table.keys().filter(move |key| !is_known(key.get_ref()))
    }

    pub fn number(&self, key: &str, value: &Value, range: &RangeInclusive<Score>) -> Result<Score, String> {
        integer(value).filter(|number| range.contains(number)).ok_or_else(|| {
            say!(
                "'{key}' is a whole number from {start} to {end}, not {value}",
                key,
                start = range.start(),
                end = range.end(),
                value = self.quote(value)
            )
        })
    }

    /// "line 7 (five = 3)".
    pub fn line_of(&self, span: Range<usize>) -> String {
        quote_line(self.text, span)
    }

    pub fn quote(&self, value: &Value) -> String {
        excerpt(&self.text[value.span()])
    }
}

pub(crate) fn integer(value: &Value) -> Option<Score> {
    let number = value.get_ref().as_integer()?;
    Score::from_str_radix(number.as_str(), number.radix()).ok()
}

fn quote_line(text: &str, span: Range<usize>) -> String {
    let index = text.get(..span.start).unwrap_or_default().matches('\n').count();
    let line = text.lines().nth(index).unwrap_or_default();
    say!(
        "line {number} ({text})",
        number = index + 1,
        text = excerpt(line.split(" #").next().unwrap_or(line).trim())
    )
}

pub(crate) fn decode(bytes: &[u8], evaluator: &str) -> Result<String, String> {
    // What is copied from a web page has no-break spaces.
    let text = wuzi_board::text::decode(bytes).replace('\u{a0}', " ");
    if is_binary(&text) {
        Err(say!("this is a binary file, and the weights of {evaluator} are TOML", evaluator))
    } else {
        Ok(text)
    }
}

/// The start of a file, up to its first weight.
pub(crate) fn heading(evaluator: &str, introduction: &str) -> String {
    let script = if evaluator == PYTHON { "YOURS.py,weights=" } else { "" };
    let comment =
        commented(&format!("{introduction}\n\nEdit a copy, and use it with: --eval {script}FILE.toml"));
    format!("{comment}\nversion = {VERSION}\nevaluator = \"{evaluator}\"\n\n")
}

/// The text as TOML comment lines.
pub(crate) fn commented(text: &str) -> String {
    text.lines().map(|line| format!("# {line}").trim_end().to_owned() + "\n").collect()
}

/// Whether a path ends as an evaluator's file does.
pub fn is_evaluator_file(path: &str) -> bool {
    [".toml", ".weights", ".py"].iter().any(|ending| path.trim().to_ascii_lowercase().ends_with(ending))
}

/// The learned evaluator whose binary file this is.
pub(super) fn binary_for(bytes: &[u8]) -> Option<&'static str> {
    match bytes.first_chunk()? {
        b"WUZIPATT" => Some("pattern"),
        b"WUZINNUE" => Some("nnue"),
        _ => None,
    }
}

/// The evaluator that a weights file is for. A table's faults are left to `strings`, which lists them all.
pub fn evaluator_of(bytes: &[u8]) -> Result<String, String> {
    if let Some(name) = binary_for(bytes) {
        return Ok(name.into());
    }
    let text = decode(bytes, "a hand-set evaluator")?;
    let (document, errors) = Document::recover(&text);
    let named = document.get("evaluator").and_then(|name| name.get_ref().as_str());
    let name = named.or(document.get("strings").map(|_| "strings"));
    match (name, errors.first()) {
        (Some(name), _) if errors.is_empty() || name.eq_ignore_ascii_case("strings") => {
            Ok(name.to_ascii_lowercase())
        }
        (_, Some(error)) => Err(document.not_toml(error)),
        _ => Err(say!("it names no evaluator: add a line such as evaluator = \"strings\"")),
    }
}
