//! Players and limits from a request, which anyone who can send the user a link may have written.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Deserialize;
use wuzi_api::{Error, Result};
use wuzi_board::say;
use wuzi_board::text::excerpt;
use wuzi_search::Player;

const MOST_EVALUATORS: usize = 16;
/// No search runs longer, whatever its player says.
pub const MOST_TIME_MS: u64 = 60_000;
pub const MOST_GAMES: u64 = 2000;
/// Options that claim memory or cores, and how much of them a request may have.
const MOST: [(&str, u64); 2] = [("hash", 256), ("threads", 4)];

/// A player spec, with the weights of the user's if it has any.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Contender {
    player: String,
    /// As TOML.
    weights: Option<String>,
    /// What those weights go by.
    name: Option<String>,
}

impl Contender {
    pub fn player(&self) -> Result<Player> {
        let player = player(&self.player)?;
        let Some(weights) = &self.weights else { return Ok(player) };
        let named =
            self.name.iter().fold(player, |it, name| it.or(&Player::of_file(&format!("{name}.toml"))));
        Ok(named.with_weights(weights.as_bytes()))
    }
}

pub fn evaluators(contenders: &[Contender]) -> Result<Vec<Player>> {
    within("the number of evaluators", contenders.len(), 1..=MOST_EVALUATORS)?;
    contenders.iter().map(Contender::player).collect()
}

/// The empty spec is the strongest player.
pub fn player(word: &str) -> Result<Player> {
    checked(word.parse()?)
}

pub fn checked(player: Player) -> Result<Player> {
    let options = player.options();
    if options.peek("cmd").is_some() {
        return Err(Error::refused(say!("the studio starts no outside engine: cmd= is for wuzi match")));
    }
    if options.peek("weights").is_some() {
        return Err(Error::refused(say!("the studio reads no file: paste the weights into Tinker")));
    }
    if let Some((key, value)) = options.iter().find(|(_, value)| !is_plain(value)) {
        let (key, value) = (excerpt(key), excerpt(value));
        return Err(Error::refused(say!(
            "{key} is a number or a plain word in the studio, not '{value}'",
            key,
            value
        )));
    }
    for (key, most) in MOST {
        if let Some(value) =
            options.peek(key).and_then(|value| value.parse::<u64>().ok()).filter(|&it| it > most)
        {
            return Err(Error::refused(say!(
                "{key} is at most {most} in the studio, not {value}",
                key,
                most,
                value
            )));
        }
    }
    Ok(player)
}

/// A plug-in may have an option that names a file, so no value may look like a path.
fn is_plain(value: &str) -> bool {
    let is_word = |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    value.split_once('.').map_or(is_word(value), |(whole, rest)| {
        whole.parse::<i64>().is_ok() && rest.starts_with(|c: char| c.is_ascii_digit()) && is_word(rest)
    })
}

pub fn within<T: PartialOrd + Display>(name: &str, value: T, range: RangeInclusive<T>) -> Result<T> {
    let (least, most) = (range.start(), range.end());
    match range.contains(&value) {
        true => Ok(value),
        false => Err(Error::refused(say!(
            "{name} is {least} to {most} in the studio, not {value}",
            name,
            least,
            most,
            value
        ))),
    }
}

pub fn time(time_ms: u64) -> Result<Duration> {
    within("time_ms", time_ms, 1..=MOST_TIME_MS).map(Duration::from_millis)
}
