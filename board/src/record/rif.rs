//! RenjuNet's database: tables in XML, and then games that refer to them. It is read as a stream.

use std::collections::HashMap;
use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::limits::Budget;
use super::{Format, NodeId, Overrides, Record, RecordError};
use crate::notation::scan;
use crate::{Color, DEFAULT_SIZE, Outcome, Rule, say};

type Attributes = HashMap<String, String>;

pub(super) fn is_rif(start: &str) -> bool {
    start.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']).starts_with('<')
        && start.contains("<database")
}

pub(super) fn read(
    input: impl BufRead,
    overrides: Overrides,
    mut each: impl FnMut(Record),
) -> Result<(), RecordError> {
    let (mut reader, mut bytes, mut inner) = (Reader::from_reader(input), Vec::new(), Vec::new());
    (reader.config_mut().expand_empty_elements, reader.config_mut().allow_dangling_amp) = (true, true);
    let damaged = |offset, cause| RecordError::AtByte { format: Format::Rif, offset, cause };
    let xml = |offset, error: quick_xml::Error| damaged(offset, crate::text::excerpt(&error.to_string()));
    let (mut tables, mut game, mut budget) = (Tables::default(), Attributes::new(), Budget::default());
    loop {
        bytes.clear();
        inner.clear();
        let offset = reader.buffer_position();
        match reader.read_event_into(&mut bytes).map_err(|error| xml(offset, error))? {
            Event::Start(element) => match element.name().0 {
                "game" => game = attributes(&element),
                name @ ("move" | "info") => {
                    let text = reader
                        .read_text_into(element.name(), &mut inner)
                        .map_err(|error| xml(offset, error))?;
                    game.insert(name.into(), plain(&text));
                }
                table @ ("player" | "rule" | "tournament" | "opening") => {
                    budget.spend_items(1)?;
                    let row = attributes(&element);
                    tables.0.insert((table.into(), row.get("id").cloned().unwrap_or_default()), row);
                }
                _ => {}
            },
            Event::End(element) if element.name().0 == "game" => {
                budget.spend_game()?;
                each(tables.record(&game, overrides));
            }
            Event::End(element) if element.name().0 == "database" => return Ok(()),
            Event::Eof => return Err(damaged(offset, say!("the file ends in the middle"))),
            _ => {}
        }
    }
}

/// Those that are not empty.
fn attributes(element: &BytesStart) -> Attributes {
    let mut all = element.attributes();
    let filled = all.with_checks(false).map_while(Result::ok).filter(|it| !it.value.trim().is_empty());
    filled.map(|it| (it.key.0.into(), plain(&it.value))).collect()
}

fn plain(text: &str) -> String {
    let literal = text.trim().strip_prefix("<![CDATA[").and_then(|text| text.strip_suffix("]]>"));
    literal.map_or_else(|| unescape(text).unwrap_or(text.into()).trim().into(), String::from)
}

/// Rows by their table and their id.
#[derive(Default)]
struct Tables(HashMap<(String, String), Attributes>);

impl Tables {
    /// Some columns of the row that a game's attribute refers to.
    fn words(&self, table: &str, id: Option<&String>, columns: &[&str]) -> Option<String> {
        let row = self.0.get(&(table.into(), id?.clone()))?;
        let words = Vec::from_iter(columns.iter().filter_map(|&column| Some(row.get(column)?.as_str())));
        (!words.is_empty()).then(|| words.join(" "))
    }

    fn record(&self, game: &Attributes, overrides: Overrides) -> Record {
        let named_rule = self.words("rule", game.get("rule"), &["name"]);
        let is_gomoku = |name: &String| ["gomoku", "swap2"].iter().any(|it| name.to_lowercase().contains(it));
        let rule = if named_rule.as_ref().is_some_and(is_gomoku) { Rule::Standard } else { Rule::Renju };
        let mut record = Record::blank(overrides.size.unwrap_or(DEFAULT_SIZE), overrides.rule.or(Some(rule)));
        for (color, seat) in Color::ALL.into_iter().zip(["black", "white"]) {
            let name = self.words("player", game.get(seat), &["name", "surname"]);
            name.into_iter().for_each(|name| record.set_name(color, &name));
        }
        match game.get("bresult").and_then(|score| score.parse().ok()) {
            Some(1.0) => record.set_result(Outcome::Win(Color::Black)),
            Some(0.5) => record.set_result(Outcome::Draw),
            Some(0.0) => record.set_result(Outcome::Win(Color::White)),
            _ => {}
        }
        let labelled = |label, value: Option<&String>| Some(format!("{label}: {}", value?));
        let opening = [
            self.words("opening", game.get("opening"), &["abbr", "name"]),
            labelled("rule", named_rule.as_ref()),
            labelled("swaps", game.get("swap")),
            labelled("other fifth moves", game.get("alt")),
        ];
        for (name, value) in [
            ("EV", self.words("tournament", game.get("tournament"), &["name"])),
            ("DT", self.words("tournament", game.get("tournament"), &["start"])),
            ("RO", game.get("round").cloned()),
            ("ON", opening.into_iter().flatten().reduce(|all, next| all + "; " + &next)),
            ("C", game.get("info").cloned()),
        ] {
            value
                .filter(|it| !it.is_empty())
                .into_iter()
                .for_each(|value| record.add_property(NodeId::ROOT, name, &value));
        }
        super::list::to_record(scan(game.get("move").map_or("", String::as_str)), record)
    }
}
