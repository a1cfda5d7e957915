//! `pattern`'s weights as TOML, for people to read and edit.

use std::collections::HashMap;

use toml::{Table, Value};
use wuzi_board::text::{Encoding, excerpt};
use wuzi_board::{Color, Combination, Rule, Threat};

use super::{Feature, Perspective, SCALE, Weights};

const VERSION: i64 = 1;

/// The weights of the perspectives of one rule.
pub(super) fn write(weights: &Weights, rule: Rule) -> String {
    let mut text = format!(
        "# The weights of `pattern` under {rule}. {SCALE} multiplies the odds by e.\n\
         # A position scores `own` and `opposing` for each empty cell, and one `initiative`.\n\
         # A move scores `attack`, `defence` and one `timing`. A key that is left out keeps its built-in weight.\n\
         evaluator = \"pattern\"\nversion = {VERSION}\n"
    );
    let perspectives = Color::ALL.map(|color| Perspective::of(rule, color));
    for &perspective in Perspective::ALL.iter().filter(|perspective| perspectives.contains(perspective)) {
        let mut open_table = "";
        for feature in Feature::all() {
            let (table, key) = place_of(feature);
            if std::mem::replace(&mut open_table, table) != table {
                text += &format!("\n[{}.{table}]\n", perspective.name());
            }
            text += &format!("\"{key}\" = {}\n", weights.get(perspective, feature));
        }
    }
    text
}

pub(super) fn read(bytes: &[u8]) -> Result<Weights, String> {
    let text = Encoding::UTF_8.decode(bytes).to_lowercase();
    let mut file: Table = text.parse().map_err(|error: toml::de::Error| {
        let line = error
            .span()
            .map_or(1, |span| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1);
        format!("this is neither a file from `wuzi train` nor TOML: line {line}: {}", error.message())
    })?;
    if file.remove("evaluator") != Some("pattern".into()) {
        return Err("these are not pattern's weights: 'evaluator' must be \"pattern\"".into());
    }
    if file.remove("version") != Some(VERSION.into()) {
        return Err(format!("'version' must be {VERSION}"));
    }
    let features: HashMap<_, _> = Feature::all().map(|feature| (place_of(feature), feature)).collect();
    let mut weights = Weights::clone(&Weights::built_in());
    for (heading, tables) in &file {
        let perspective = Perspective::ALL.iter().find(|perspective| perspective.name() == heading);
        let perspective = *perspective.ok_or_else(|| format!("unknown key '{}'", excerpt(heading)))?;
        for (table, keys) in entries(heading, tables)? {
            for (key, value) in entries(table, keys)? {
                let path = format!("{heading}.{table}.\"{key}\"");
                let feature = features
                    .get(&(table.as_str(), key.clone()))
                    .ok_or_else(|| format!("unknown key {path}"))?;
                let weight = value.as_integer().and_then(|weight| weight.try_into().ok());
                weights.set(
                    perspective,
                    *feature,
                    weight.ok_or_else(|| format!("{path} is a whole number from -32768 to 32767"))?,
                );
            }
        }
    }
    Ok(weights)
}

fn entries<'a>(key: &str, value: &'a Value) -> Result<&'a Table, String> {
    value.as_table().ok_or_else(|| format!("'{}' must be a table", excerpt(key)))
}

/// A feature's table and key.
fn place_of(feature: Feature) -> (&'static str, String) {
    let list = |shapes: Combination| shapes.shapes().map(|shape| shape.to_string()).join(", ");
    let versus = |own, opposing| format!("{} against {}", threat_key(own), threat_key(opposing));
    match feature {
        Feature::Own(shapes) => ("own", list(shapes)),
        Feature::Opposing(shapes) => ("opposing", list(shapes)),
        Feature::Attack(shapes) => ("attack", list(shapes)),
        Feature::Defence(shapes) => ("defence", list(shapes)),
        Feature::Initiative(own, opposing) => ("initiative", versus(own, opposing)),
        Feature::Timing(pressure, makes, stops) => {
            ("timing", format!("{}: {}", pressure.name(), versus(makes, stops)))
        }
    }
}

fn threat_key(threat: Threat) -> String {
    let plus = if matches!(threat, Threat::OpenThreePlus | Threat::FourPlus) { " plus" } else { "" };
    format!("{threat}{plus}")
}
