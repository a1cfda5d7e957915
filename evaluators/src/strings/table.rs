//! The user's table of strings, and its file.

use wuzi_board::say;
use wuzi_board::text::excerpt;

use crate::Score;
use crate::weights::Weight;
use crate::weights::document::{self, Document};

pub(super) const LONGEST: usize = 9;
/// Nine strings can start on one cell, and their sum must fit a score.
const LIMIT: Score = 100_000_000;
const USUAL_DEFENCE: Score = 100;
const USUAL_SCALE: Score = 600;
const DEFENCE: Weight =
    Weight::new("defence percent", USUAL_DEFENCE, "how much the opponent's total counts").within(0..=1000);
const SCALE: Weight = Weight::scale(USUAL_SCALE);

const INTRODUCTION: &str =
    "A side earns a string's value for each stretch of a line that spells it, forwards or backwards.
X is its own stone, _ an empty cell, and O an opposing stone or the edge. A string has 1 to 9 letters.";

pub(super) struct Table {
    /// In the file's order.
    pub strings: Vec<(String, Score)>,
    pub defence_percent: Score,
    pub scale: Score,
}

impl Table {
    pub const BUILT_IN: &[u8] = include_bytes!("strings.toml");

    pub fn parse(bytes: &[u8]) -> Result<Table, String> {
        let text = document::decode(bytes, "strings")?;
        let document = Document::parse(&text)?.of("strings")?;
        if let Some(key) = document.unknown_key(&[DEFENCE.key(), SCALE.key(), "strings".into()]) {
            let key = excerpt(key);
            return Err(say!(
                "'{key}' is not defence_percent or scale: strings go below a line [strings]",
                key
            ));
        }
        let listed = document.get("strings").and_then(|strings| strings.get_ref().as_table());
        let mut entries = Vec::from_iter(listed.into_iter().flatten());
        entries.sort_by_key(|(key, _)| key.span().start);
        if entries.is_empty() {
            return Err(say!(
                "it has no strings: add a line [strings], and below it some such as \"_XXX_\" = 700"
            ));
        }
        let mut strings: Vec<(String, Score)> = Vec::new();
        for (key, value) in entries {
            let string: &str = key.get_ref();
            let at_line = |cause: String| format!("{}: {cause}", document.line_of(key.span()));
            check(string, &strings).map_err(at_line)?;
            strings
                .push((string.into(), document.number(string, value, &(-LIMIT..=LIMIT)).map_err(at_line)?));
        }
        let defence_percent = DEFENCE.read(&document)?.unwrap_or(USUAL_DEFENCE);
        Ok(Table { strings, defence_percent, scale: SCALE.read(&document)?.unwrap_or(USUAL_SCALE) })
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

fn check(string: &str, earlier: &[(String, Score)]) -> Result<(), String> {
    const LETTERS: &str = "X (own stone), _ (empty) and O (opposing stone or edge)";
    let backwards: String = string.chars().rev().collect();
    if [DEFENCE.key(), SCALE.key()].iter().any(|key| key == string) {
        Err(say!("move this line above [strings]"))
    } else if let Some(stray) = string.chars().find(|letter| !"X_O".contains(*letter)) {
        Err(say!(
            "{stray} is not a letter of a string, which has only {LETTERS}",
            stray = format!("{stray:?}"),
            LETTERS
        ))
    } else if string.len() > LONGEST || !string.contains('X') {
        Err(say!(
            "a string has 1 to {LONGEST} of the letters {LETTERS}, and at least one X",
            LONGEST,
            LETTERS
        ))
    } else if earlier.iter().any(|(other, _)| *other == backwards) {
        Err(say!("this is {backwards} in reverse, and a string counts both ways already", backwards))
    } else {
        Ok(())
    }
}
