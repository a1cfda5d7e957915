//! Many games, reviewed side by side.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use serde::Serialize;
use wuzi_board::record::Record;
use wuzi_board::text::{excerpt, printable};
use wuzi_board::{Color, say};
use wuzi_lab::parallel;
use wuzi_lab::review::{Mark, MoveReview, Reviewer};
use wuzi_search::{Player, Registry, Stop};

use super::summary::Summary;
use super::text::marked;
use super::{Review, Reviewed};
use crate::draw::words;
use crate::{Error, Replay, Result, Skipped};

const NAMES_SHOWN: usize = 12;

/// A game, and what messages call it.
#[derive(Clone, Debug)]
pub struct Sourced {
    /// As in `club.sgf, game 3`.
    pub source: String,
    /// The game.
    pub record: Record,
}

impl Sourced {
    /// The games of one file. They are numbered if there are several.
    pub fn all(file: &str, records: Vec<Record>) -> impl Iterator<Item = Sourced> + use<> {
        let (file, are_several) = (printable(file), records.len() > 1);
        (1..).zip(records).map(move |(number, record)| Sourced {
            source: if are_several { say!("{file}, game {number}", file, number) } else { file.clone() },
            record,
        })
    }

    /// The game at the end of its main line, or why it cannot be judged.
    pub fn replay(&self) -> Result<Replay> {
        match self.record.foreign_rule() {
            Some(rule) => {
                Err(Error::refused(say!("the game is under {rule}, which wuzi does not play", rule)))
            }
            None => Replay::new(self.record.clone(), None),
        }
    }

    /// The colours that a player has in it. With no name, both.
    pub(crate) fn sides(&self, name: Option<&str>) -> Vec<Color> {
        let plain = |name: &str| words::spaced(name.to_lowercase().split_whitespace());
        let plays =
            |&color: &Color| name.is_none_or(|name| self.record.name(color).map(plain) == Some(plain(name)));
        Color::ALL.into_iter().filter(plays).collect()
    }

    /// As a game that was left out for this reason.
    pub fn skipped(&self, reason: impl ToString) -> Skipped {
        Skipped { file: self.source.clone(), reason: reason.to_string() }
    }

    /// Keeps the games of one player, of which there must be some.
    pub fn of_player(mut games: Vec<Sourced>, name: Option<&str>) -> Result<Vec<Sourced>> {
        let Some(wanted) = name else { return Ok(games) };
        if games.iter().any(|game| !game.sides(name).is_empty()) {
            games.retain(|game| !game.sides(name).is_empty());
            return Ok(games);
        }
        let mut counts = BTreeMap::<&str, usize>::new();
        for name in games.iter().flat_map(|game| Color::ALL.map(|color| game.record.name(color))).flatten() {
            *counts.entry(name).or_default() += 1;
        }
        let mut names = Vec::from_iter(counts);
        names.sort_by_key(|&(name, count)| (!name.to_lowercase().contains(&wanted.to_lowercase()), !count));
        let (name, names) =
            (excerpt(wanted), words::listed(names.iter().take(NAMES_SHOWN).map(|it| excerpt(it.0))));
        Err(Error::refused(match names.is_empty() {
            true => say!("these games name no player, so none is '{name}'", name),
            false => say!("no game has a player '{name}': they include {names}", name, names),
        }))
    }
}

/// Why none of the games was of use.
pub fn nothing_usable(what: &str, skipped: &[Skipped]) -> Error {
    const MOST_REASONS: usize = 5;
    let reasons = skipped.iter().take(MOST_REASONS).map(|it| format!("\n{}: {}", it.file, it.reason));
    let more = (skipped.len() > MOST_REASONS)
        .then(|| format!("\n{}", say!("and {count} more", count = skipped.len() - MOST_REASONS)));
    Error::refused(String::from_iter([what.to_owned()].into_iter().chain(reasons).chain(more)))
}

/// Asks how many games go wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reviews {
    /// Their main lines are judged.
    pub games: Vec<Sourced>,
    /// Whose games and moves count. Capitals and spaces do not matter.
    pub name: Option<String>,
    /// Its limits apply to each position.
    pub player: Player,
    /// As for one [`Review`].
    pub from: Option<usize>,
    /// Likewise.
    pub compare: bool,
    /// Games at a time.
    pub threads: NonZeroUsize,
    /// Files that could not be read, to be listed in the answer.
    pub skipped: Vec<Skipped>,
}

/// One of many reviewed games.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ReviewedGame {
    /// Its file, and its number there.
    pub source: String,
    /// Black's name.
    pub black: Option<String>,
    /// White's name.
    pub white: Option<String>,
    /// The colours whose moves count.
    pub sides: Vec<Color>,
    /// As if it were alone.
    #[serde(flatten)]
    pub reviewed: Reviewed,
}

/// Many reviewed games.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AllReviewed {
    /// Whose they are.
    pub name: Option<String>,
    /// False if it was stopped. Some games are then missing.
    pub complete: bool,
    /// What they have in common.
    pub summary: Summary,
    /// In the order given.
    pub games: Vec<ReviewedGame>,
    /// What could not be reviewed.
    pub skipped: Vec<Skipped>,
}

impl Reviews {
    /// Both sides of every game, one at a time.
    pub fn new(games: Vec<Sourced>, player: Player) -> Reviews {
        Reviews {
            games,
            name: None,
            player,
            from: None,
            compare: false,
            threads: NonZeroUsize::MIN,
            skipped: Vec::new(),
        }
    }

    /// Reports how many games are done, and of how many. Once stopped, it answers with those.
    pub fn ask(
        mut self,
        registry: &Registry,
        stop: &Stop,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<AllReviewed> {
        self.player = Reviewer::new(self.player).player(registry)?.spec().clone();
        let (all, mut done) = (Sourced::of_player(std::mem::take(&mut self.games), self.name.as_deref())?, 0);
        progress(done, all.len());
        let review = |game: &Sourced| (!stop.is_raised()).then(|| self.one(game, registry, stop));
        let reviewed = parallel::map_with_progress(&all, self.threads, review, |_| {
            done += 1;
            progress(done, all.len());
        });
        let (mut games, mut skipped) = (Vec::new(), self.skipped);
        for (game, reviewed) in all.iter().zip(reviewed) {
            match reviewed {
                Some(Ok(it)) if it.reviewed.review.complete => games.push(it),
                Some(Err(error)) => skipped.push(game.skipped(error)),
                _ => {}
            }
        }
        if games.is_empty() && !stop.is_raised() {
            return Err(nothing_usable(&say!("there is no game to review"), &skipped));
        }
        Ok(AllReviewed {
            name: self.name,
            complete: !stop.is_raised(),
            summary: Summary::of(&games),
            games,
            skipped,
        })
    }

    pub(crate) fn one(&self, game: &Sourced, registry: &Registry, stop: &Stop) -> Result<ReviewedGame> {
        let mut request = Review::new(game.replay()?, self.player.clone());
        (request.from, request.compare) = (self.from, self.compare);
        let [black, white] = Color::ALL.map(|color| game.record.name(color).map(String::from));
        let (source, sides) = (game.source.clone(), game.sides(self.name.as_deref()));
        Ok(ReviewedGame { source, black, white, sides, reviewed: request.ask(registry, stop, &mut |_| {})? })
    }
}

impl ReviewedGame {
    /// Those of the sides that count.
    pub fn faults(&self) -> impl Iterator<Item = (&MoveReview, &Mark)> {
        marked(&self.reviewed.review).filter(|(reviewed, _)| self.sides.contains(&reviewed.color))
    }
}

impl AllReviewed {
    /// The games in one file, each as [`Reviewed::sgf`] writes it.
    pub fn sgf(&self) -> String {
        self.games.iter().map(|game| game.reviewed.sgf()).collect()
    }
}
