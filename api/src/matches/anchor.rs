use std::str::FromStr;

use wuzi_board::text::excerpt;
use wuzi_search::Level;

use crate::{Error, Ratings, Result};

/// A player whose rating is known, and fixes the others': a level of the ladder, or `NAME=ELO`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Anchor {
    /// Its name in the games.
    pub name: String,
    /// Its rating.
    pub elo: i32,
    /// The level, if it is one.
    pub level: Option<Level>,
}

impl FromStr for Anchor {
    type Err = Error;

    fn from_str(text: &str) -> Result<Anchor> {
        let of_level = |level: Level| {
            Some(Anchor { name: level.name().into(), elo: level.rating()?, level: Some(level) })
        };
        let of_name = |(name, elo): (&str, &str)| {
            Some(Anchor { name: name.trim().into(), elo: elo.trim().parse().ok()?, level: None })
        };
        text.parse().ok().and_then(of_level).or_else(|| text.rsplit_once('=').and_then(of_name)).ok_or_else(
            || {
                let is_rated =
                    |name: &String| name.parse().ok().is_none_or(|it: Level| it.rating().is_some());
                let rated = Vec::from_iter(Level::names().into_iter().filter(is_rated));
                Error::refused(format_args!("an anchor is NAME=ELO, or one of {}", rated.join(", ")))
            },
        )
    }
}

impl Anchor {
    /// Its place among these players.
    pub fn place_among<'a>(&self, mut names: impl Iterator<Item = &'a str>) -> Result<usize> {
        let place = names.position(|name| name == self.name);
        place.ok_or_else(|| {
            Error::refused(format_args!("the anchor '{}' is none of the players", excerpt(&self.name)))
        })
    }
}

impl Ratings {
    /// Moves all ratings together, so that the anchor has its own.
    pub fn anchor(&mut self, anchor: &Anchor) -> Result<()> {
        let player = anchor.place_among(self.standings.names().iter().map(String::as_str))?;
        self.standings.set_anchor(player, anchor.elo);
        Ok(())
    }
}
