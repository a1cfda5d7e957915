//! What a match consists of.

use std::collections::HashMap;
use std::path::PathBuf;

use wuzi_board::opening::{Opening, OpeningRule};
use wuzi_board::{Board, ByColor, Rule};

use super::entrant::Kind;
use super::error::{ArenaError, invalid};
use super::openings::{LazyBoard, Source};
use super::{Conditions, Entrant, Game, Openings, Sprt, names};
use crate::Shard;

const DEFAULT_GAMES: u64 = 100;
const DEFAULT_SPRT_GAMES: u64 = 20_000;
const MOST_GAMES: u64 = 10_000_000;
const MOST_AT_ONCE: usize = 1024;

/// A match, ready to [`run`](Match::run). By default it is a round robin of 100 games a pairing.
#[derive(Clone, Debug)]
pub struct Match {
    pub(super) entrants: Vec<Entrant>,
    /// The names that they would have if none went by its folder.
    pub(super) numbered_names: Vec<String>,
    /// Whether its description covers the files that a Python evaluator uses.
    pub(super) minds_helpers: bool,
    /// Who meets whom, in place of a round robin or a gauntlet.
    pub(super) pairings: Option<Vec<(usize, usize)>>,
    /// The rule, the size and the limits.
    pub conditions: Conditions,
    /// Where the games start.
    pub openings: Openings,
    /// For each pairing, rounded up to an even number. By default 100, or a list of openings once through.
    pub games: Option<u64>,
    /// Whether the first player meets each of the others, who do not meet each other.
    pub gauntlet: bool,
    /// The share of the openings to play.
    pub shard: Shard,
    /// Games at a time.
    pub concurrency: usize,
    /// A test of the first player against the second, which ends the match once it is decided.
    pub sprt: Option<Sprt>,
    /// The SGF file that each finished game is appended to, and from which the match resumes.
    pub out: Option<PathBuf>,
    /// The file that the dialogue with outside engines is appended to.
    pub log: Option<PathBuf>,
}

/// One game that is to be played.
pub(super) struct Fixture {
    pub(super) number: u64,
    pub(super) entrants: ByColor<usize>,
    pub(super) opening: LazyBoard,
}

impl Match {
    /// A match between these players. Files of one name go by their folders, and any other name that comes again
    /// gets a number.
    pub fn new(entrants: impl IntoIterator<Item = Entrant>) -> Match {
        let entrants = Vec::from_iter(entrants);
        let names = names::numbered(&entrants, |entrant| names::by_folder(entrant, &entrants));
        Match {
            numbered_names: names::numbered(&entrants, |entrant| entrant.name.clone()),
            entrants: renamed(entrants, names),
            minds_helpers: true,
            pairings: None,
            conditions: Conditions::default(),
            openings: Openings::default(),
            games: None,
            gauntlet: false,
            shard: Shard::default(),
            concurrency: 1,
            sprt: None,
            out: None,
            log: None,
        }
    }

    /// Sets the games of each pairing, rounded up to an even number.
    pub fn with_games(self, games: u64) -> Match {
        Match { games: Some(games), ..self }
    }

    /// The players' names, which all differ.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entrants.iter().map(Entrant::name)
    }

    /// How many openings each pairing plays, over all shards.
    pub fn rounds(&self) -> u64 {
        let whole_list = self.openings.count().map(|count| 2 * count as u64);
        let default = if self.sprt.is_some() { DEFAULT_SPRT_GAMES } else { DEFAULT_GAMES };
        self.games.or(whole_list).unwrap_or(default).div_ceil(2)
    }

    pub(super) fn check(&self) -> Result<(), ArenaError> {
        let empty = Board::new(self.conditions.size, self.conditions.rule)?;
        let apart = self.entrants.iter().find(|entrant| !matches!(entrant.kind, Kind::BuiltIn(_)));
        if let Some(rule) = self.conditions.opening_rule {
            Opening::new(rule, &empty).map(drop).or_else(|error| invalid(error.to_string()))?;
            if let Some(Entrant { name, .. }) = apart.filter(|_| rule != OpeningRule::Swap2) {
                return invalid(format!(
                    "{name} plays over the Gomocup protocol, which knows swap2 but not {rule}"
                ));
            }
        }
        if let (Some(Entrant { name, .. }), Source::List(list), Rule::Renju) =
            (apart, &self.openings.source, empty.rule())
            && let Some(index) = list.iter().position(|position| !position.is_in_turn())
        {
            return invalid(format!(
                "{name} plays over the Gomocup protocol, which tells Black from White by the counts of stones: \
                 in opening {} they do not fit the side to move",
                index + 1
            ));
        }
        if self.entrants.len() < 2 {
            invalid("a match needs two players or more")
        } else if !(1..=MOST_GAMES / 2).contains(&self.rounds()) {
            invalid(format!("games is 1 to {MOST_GAMES}, not {}", self.games.unwrap_or_default()))
        } else if !(1..=MOST_AT_ONCE).contains(&self.concurrency) {
            invalid(format!("concurrency is 1 to {MOST_AT_ONCE}, not {}", self.concurrency))
        } else if self.sprt.is_some() && self.entrants.len() != 2 {
            invalid(format!("an SPRT compares two players, not {}", self.entrants.len()))
        } else if self.sprt.is_some() && self.shard.count > 1 {
            invalid("an SPRT must see every game, so it cannot be split into shards")
        } else {
            Ok(())
        }
    }

    /// The players of each game of a round. Each two games are a pair.
    fn round(&self) -> Vec<ByColor<usize>> {
        let count = self.entrants.len();
        let hosts = if self.gauntlet { 1 } else { count };
        let all = || (0..hosts).flat_map(|a| (a + 1..count).map(move |b| (a, b))).collect();
        self.pairings
            .clone()
            .unwrap_or_else(all)
            .into_iter()
            .flat_map(|(a, b)| [ByColor::new(a, b), ByColor::new(b, a)])
            .collect()
    }

    /// How many games this shard has.
    pub(super) fn planned(&self) -> u64 {
        self.rounds().saturating_sub(self.shard.index).div_ceil(self.shard.count) * self.round().len() as u64
    }

    /// Says whether a game's number belongs to this shard.
    pub(super) fn includes(&self) -> impl Fn(u64) -> bool + use<> {
        let (games_a_round, rounds, shard) = (self.round().len() as u64, self.rounds(), self.shard);
        move |number| {
            let round = number.wrapping_sub(1) / games_a_round;
            round < rounds && round % shard.count == shard.index
        }
    }

    /// The forms in which this match may have been saved. The first is that of a new file.
    pub(super) fn forms(&self) -> [Match; 2] {
        let shallow = Match { openings: self.openings.shallow(), ..self.clone() };
        let entrants = renamed(self.entrants.clone(), self.numbered_names.clone());
        // Under an opening rule the openings are only seeds, which no saved game shows: they must outlast any training.
        let new = if self.conditions.opening_rule.is_some() { &shallow } else { self };
        [new.clone(), Match { entrants, minds_helpers: false, ..shallow }]
    }

    /// This shard's games, opening by opening, so that a longer match begins with a shorter one.
    pub(super) fn fixtures(
        &self,
        saved: &[Game],
    ) -> Result<impl Iterator<Item = Fixture> + Send + use<>, ArenaError> {
        let (round, includes) = (self.round(), self.includes());
        let begun = |game: &Game| {
            Some((game.number()?.checked_sub(1)? / round.len() as u64, game.opening().to_vec()))
        };
        let begun = HashMap::from_iter(saved.iter().filter_map(begun));
        let openings = self.openings.lazy_boards(self.conditions.rule, self.conditions.size, begun)?;
        let games = (0..self.rounds()).zip(openings).flat_map(move |(_, opening)| {
            round.clone().into_iter().map(move |entrants| (entrants, opening.clone()))
        });
        let fixtures =
            (1..).zip(games).map(|(number, (entrants, opening))| Fixture { number, entrants, opening });
        Ok(fixtures.filter(move |fixture| includes(fixture.number)))
    }
}

fn renamed(entrants: Vec<Entrant>, names: Vec<String>) -> Vec<Entrant> {
    entrants.into_iter().zip(names).map(|(entrant, name)| Entrant { name, ..entrant }).collect()
}

/// FNV-1a, which unlike the standard library's hash will never change.
pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}
