//! Players and limits from a request, which anyone who can send the user a link may have written.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::ensure;
use serde::Deserialize;
use wuzi_board::text::excerpt;
use wuzi_lab::Level;
use wuzi_search::Player;

/// No search runs longer, whatever its player says.
pub const MOST_TIME_MS: u64 = 60_000;
/// Options that claim memory or cores, and how much of them a request may have.
const MOST: [(&str, u64); 2] = [("hash", 256), ("threads", 4)];

/// A level's name or a player's word, with the text of its weights if they were edited.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contender {
    player: String,
    weights: Option<String>,
}

impl Contender {
    pub fn player(&self) -> anyhow::Result<Player> {
        let player = player(&self.player)?;
        Ok(match &self.weights {
            Some(weights) => player.with_weights(weights.as_bytes()),
            None => player,
        })
    }
}

/// A level's name or a player's word. The empty word is the strongest player.
pub fn player(word: &str) -> anyhow::Result<Player> {
    if let Ok(level) = word.parse::<Level>() {
        return Ok(level.player());
    }
    let names = |key: &str| {
        let keys = word.split(',').filter_map(|part| part.split_once('='));
        keys.map(|(name, _)| name.trim()).any(|name| name.eq_ignore_ascii_case(key))
    };
    ensure!(!names("cmd"), "the studio starts no outside engine: cmd= is for wuzi match");
    ensure!(!names("weights"), "the studio reads no file: paste the weights into Tinker");
    let player: Player = word.parse()?;
    for (key, value) in player.options().iter() {
        // A plug-in may have an option that names a file, so no value may look like a path.
        let is_plain = |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        let plain = value.split_once('.').map_or(is_plain(value), |(whole, rest)| {
            whole.parse::<i64>().is_ok() && rest.starts_with(|c: char| c.is_ascii_digit()) && is_plain(rest)
        });
        ensure!(
            plain,
            "{} is a number or a plain word in the studio, not '{}'",
            excerpt(key),
            excerpt(value)
        );
    }
    for (key, most) in MOST {
        if let Some(value) = player.options().peek(key).and_then(|value| value.parse::<u64>().ok()) {
            ensure!(value <= most, "{key} is at most {most} in the studio, not {value}");
        }
    }
    Ok(player)
}

pub fn within<T: PartialOrd + Display>(name: &str, value: T, range: RangeInclusive<T>) -> anyhow::Result<T> {
    ensure!(
        range.contains(&value),
        "{name} is {} to {} in the studio, not {value}",
        range.start(),
        range.end()
    );
    Ok(value)
}

pub fn time(time_ms: u64) -> anyhow::Result<Duration> {
    within("time_ms", time_ms, 1..=MOST_TIME_MS).map(Duration::from_millis)
}
