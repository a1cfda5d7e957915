//! Which evaluators a mix is made of, and how much of each: from its options, or from a weights file.

use std::ops::RangeInclusive;

use wuzi_board::say;
use wuzi_board::text::excerpt;

use super::MIX;
use crate::weights::document::{self, Document};
use crate::weights::is_evaluator_file;
use crate::{Factory, Score, Setup, SetupError};

const RANGE: RangeInclusive<Score> = 0..=10_000;
/// For a mix that names no part.
const DEFAULT: [(&str, Score); 2] = [("points", 70), ("rays", 30)];
const INTRODUCTION: &str = "The weights of mix: a line for each evaluator, with its share.\n\
                            Only their ratios count. Add a line to add an evaluator.";

pub(super) struct Share {
    pub factory: Factory,
    pub value: Score,
}

/// A file wins over the options, as it does over the weights that any evaluator declares.
pub(super) fn read(setup: &mut Setup) -> Result<Vec<Share>, SetupError> {
    let factories = Vec::from_iter(setup.others().iter().filter(|it| it.name != MIX).cloned());
    let mut shares = Vec::new();
    for factory in &factories {
        let value = setup.options().weight(&factory.name, RANGE)?;
        shares.extend(value.map(|value| Share { factory: factory.clone(), value }));
    }
    if let Some(file) = setup.take_weights() {
        let listed = parse(file, &factories).map_err(SetupError::Weights)?;
        shares.retain(|share| listed.iter().all(|it| it.factory.name != share.factory.name));
        shares.extend(listed);
    } else if shares.is_empty() {
        for (name, value) in DEFAULT {
            shares.push(Share { factory: Factory::find(&factories, name)?.clone(), value });
        }
    }
    shares.sort_by(|a, b| a.factory.name.cmp(&b.factory.name));
    match shares.iter().any(|it| it.value > 0) {
        true => Ok(shares),
        false => Err(SetupError::Weights(say!("a mix needs a share above 0, as in points = 70"))),
    }
}

fn parse(file: &[u8], factories: &[Factory]) -> Result<Vec<Share>, String> {
    let text = document::decode(file, MIX)?;
    let document = Document::parse(&text)?.of(MIX)?;
    let mut shares: Vec<Share> = Vec::new();
    for key in document.unknown_keys(&[]).map(|key| key.get_ref()) {
        let factory = Factory::find(factories, key).map_err(|error| match is_evaluator_file(key) {
            // A weights file is data, and must not be able to run another.
            true => {
                say!("a mix's file cannot load {key}: write mix,{key}=1,weights=FILE", key = excerpt(key))
            }
            false => error.to_string(),
        })?;
        if shares.iter().any(|it| it.factory.name == factory.name) {
            return Err(say!("'{key}' has two shares", key = factory.name));
        }
        let value = document.number(key, document.get(key).expect("it is one of the keys"), &RANGE)?;
        shares.push(Share { factory: factory.clone(), value });
    }
    Ok(shares)
}

pub(super) fn to_toml(shares: &[Share]) -> String {
    let line = |Share { factory, value }: &Share| {
        let setting = format!("{} = {value}", toml_edit::Key::new(&factory.name));
        format!("{setting:26} {}", document::commented(&factory.summary).trim_end()).trim_end().to_owned()
            + "\n"
    };
    document::heading(MIX, INTRODUCTION) + &String::from_iter(shares.iter().map(line))
}
