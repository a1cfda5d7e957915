//! The user's table of strings, and its file.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use toml::de::DeValue;
use wuzi_board::say;

use super::alphabet::Alphabet;
use crate::Score;
use crate::score::MAX_HEURISTIC;
use crate::weights::Weight;
use crate::weights::document::{self, Document, Value};

pub(super) const LONGEST: usize = 9;
/// A file with more faults than this is no table.
const FAULTS_SHOWN: usize = 100;
const USUAL_DEFENCE: Score = 100;
const DEFAULT_SCALE: Score = 600;
const DEFENCE: Weight =
    Weight::new("defence percent", USUAL_DEFENCE, "how much the opponent's total counts").within(0..=1000);
const SCALE: Weight = Weight::scale(DEFAULT_SCALE);

const INTRODUCTION: &str =
    "A side earns a string's value for each stretch of a line that spells it, forwards or backwards.
X is its own stone, _ an empty cell, and O an opposing stone or the edge. A string has 1 to 9 letters.";

pub(super) struct Table {
    /// In the file's order, spelt with `X`, `O` and `_`. None is another's reverse.
    pub strings: Vec<(String, Score)>,
    pub defence_percent: Score,
    pub scale: Score,
}

impl Table {
    pub const BUILT_IN: &[u8] = include_bytes!("strings.toml");

    pub fn parse(bytes: &[u8]) -> Result<Table, String> {
        let (text, faults) = without_bad_lines(document::decode(bytes, "strings")?);
        let document = Document::recover(&text).0.of("strings")?;
        let mut reader = Reader { text: &text, document: &document, faults };
        let table = reader.table();
        let faults = Vec::from_iter(reader.faults.into_values());
        match (&faults[..], faults.len()) {
            ([], _) => Ok(table),
            ([fault], _) => Err(fault.clone()),
            (_, FAULTS_SHOWN..) => {
                Err(say!("it has {FAULTS_SHOWN} faults or more:", FAULTS_SHOWN) + &listed(&faults))
            }
            (_, count) => Err(say!("it has {count} faults:", count) + &listed(&faults)),
        }
    }

    pub fn to_toml(&self) -> String {
        let settings = DEFENCE.line(self.defence_percent) + &SCALE.line(self.scale);
        let strings = self.strings.iter().map(|(string, value)| format!("\"{string}\" = {value}\n"));
        format!(
            "{}{settings}\n[strings]\n{}",
            document::heading("strings", INTRODUCTION),
            String::from_iter(strings)
        )
    }
}

/// The first of each line, by where the line starts.
type Faults = BTreeMap<usize, String>;

/// Blanks the lines that are not TOML one by one, since each hides the next from the parser.
fn without_bad_lines(mut text: String) -> (String, Faults) {
    let mut faults = Faults::new();
    while faults.len() < FAULTS_SHOWN {
        let (document, errors) = Document::recover(&text);
        let Some(error) = errors.first() else { break };
        let line = line_at(&text, error.span().unwrap_or_default().start);
        let Entry::Vacant(place) = faults.entry(line.start) else { break };
        place.insert(document.not_toml(error));
        text.replace_range(line.clone(), &" ".repeat(line.len()));
    }
    (text, faults)
}

fn line_at(text: &str, place: usize) -> Range<usize> {
    let (before, after) = text.split_at(text.floor_char_boundary(place));
    before.rfind('\n').map_or(0, |end| end + 1)..before.len() + after.find('\n').unwrap_or(after.len())
}

fn listed(faults: &[String]) -> String {
    faults.iter().map(|fault| format!("\n  {fault}")).collect()
}

/// Reads on past a fault, so that all can be mended at once.
struct Reader<'a> {
    text: &'a str,
    document: &'a Document<'a>,
    faults: Faults,
}

impl Reader<'_> {
    fn refuse(&mut self, span: Range<usize>, cause: String) {
        if self.faults.len() < FAULTS_SHOWN {
            let fault = format!("{}: {cause}", self.document.line_of(span.clone()));
            self.faults.entry(line_at(self.text, span.start).start).or_insert(fault);
        }
    }

    fn refuse_whole(&mut self, cause: String) {
        self.faults.insert(usize::MAX, cause);
    }

    fn table(&mut self) -> Table {
        let (document, settings) = (self.document, [DEFENCE.key(), SCALE.key(), "alphabet".into()]);
        for key in document.unknown_keys(&[&settings[..], &["strings".into()]].concat()) {
            let cause = say!(
                "only alphabet, defence_percent and scale stand here: strings go below a line [strings]"
            );
            self.refuse(key.span(), cause);
        }
        let below = document.get("strings").and_then(|strings| strings.get_ref().as_table());
        let mut entries = Vec::new();
        for (key, value) in below.into_iter().flatten() {
            let typed: &str = key.get_ref();
            if settings.iter().any(|it| it == typed) || ["version", "evaluator"].contains(&typed) {
                self.refuse(key.span(), say!("move this line above [strings]"));
            } else if value.get_ref().is_table() {
                self.refuse(key.span(), say!("put a string with dots in double quotes"));
            } else {
                entries.push((typed, key.span(), value));
            }
        }
        entries.sort_by_key(|(_, span, _)| span.start);
        Table {
            strings: self.strings(entries),
            defence_percent: self.setting(&DEFENCE).unwrap_or(USUAL_DEFENCE),
            scale: self.setting(&SCALE).unwrap_or(DEFAULT_SCALE),
        }
    }

    fn setting(&mut self, weight: &Weight) -> Option<Score> {
        let span = self.document.get(&weight.key())?.span();
        weight.read(self.document).map_err(|cause| self.refuse(span, cause)).ok()?
    }

    fn alphabet(&mut self, strings: &[&str]) -> Option<Alphabet> {
        let Some(named) = self.document.get("alphabet") else {
            return Alphabet::evident(strings).or_else(|| {
                self.refuse_whole(say!(
                    "no string has an X, so name the letters of the own stone, the opposing one and the empty cell \
                     above [strings], as in alphabet = \"O X +\""
                ));
                None
            });
        };
        named.get_ref().as_str().and_then(Alphabet::named).or_else(|| {
            let cause = say!(
                "write three different letters in quotes: the own stone, the opposing one and the empty cell, as in \"1 2 0\""
            );
            self.refuse(named.span(), cause);
            None
        })
    }

    fn strings(&mut self, entries: Vec<(&str, Range<usize>, &Value)>) -> Vec<(String, Score)> {
        if entries.is_empty() {
            self.refuse_whole(say!(
                "it has no strings: add a line [strings], and below it some such as \"_XXX_\" = 700"
            ));
            return Vec::new();
        }
        let alphabet = self.alphabet(&Vec::from_iter(entries.iter().map(|entry| entry.0)));
        let (mut strings, mut known) = (Vec::new(), HashMap::new());
        for (typed, span, value) in entries {
            let string = alphabet.as_ref().map(|it| it.spell(typed)).transpose();
            let is_five = string.iter().flatten().all(|it| it.contains("XXXXX"));
            let (string, value) = match (string, self.worth(value, is_five)) {
                (Ok(None), Ok(_)) => continue,
                (Ok(Some(string)), Ok(value)) => (string, value),
                (string, value) => {
                    self.refuse(span, Vec::from_iter(string.err().into_iter().chain(value.err())).join("; "));
                    continue;
                }
            };
            let either_way = string.clone().min(string.chars().rev().collect());
            match *known.entry(either_way).or_insert((typed, value)) {
                (first, _) if first == typed => strings.push((string, value)),
                (_, same) if same == value => {}
                (first, other) => {
                    let cause = say!(
                        "{first} is the same string, forwards or backwards, and is worth {other}: give both one value",
                        first,
                        other
                    );
                    self.refuse(span, cause);
                }
            }
        }
        strings
    }

    /// People give a five as much as they can think of. For other strings, a limit would change their order.
    fn worth(&self, value: &Value, is_five: bool) -> Result<Score, String> {
        let number: Option<f64> = match value.get_ref() {
            DeValue::Integer(it) if it.radix() == 10 => it.as_str().parse().ok(),
            DeValue::Float(it) => it.as_str().parse().ok(),
            _ => document::integer(value).map(f64::from),
        };
        let most = f64::from(MAX_HEURISTIC);
        let number = number.map(|it| if is_five { it.clamp(-most, most) } else { it });
        number.filter(|it| it.abs() <= most && it.fract() == 0.0).map(|it| it as Score).ok_or_else(|| {
            let value = self.document.quote(value);
            say!("a value is a whole number within ±{MAX_HEURISTIC}, not {value}", MAX_HEURISTIC, value)
        })
    }
}
