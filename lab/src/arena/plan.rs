//! What a match consists of.

use std::path::PathBuf;

use wuzi_board::notation::write_moves;
use wuzi_board::opening::{Opening, OpeningRule};
use wuzi_board::text::printable;
use wuzi_board::{Board, ByColor};

use super::entrant::Kind;
use super::error::{ArenaError, invalid};
use super::openings::Source;
use super::{Conditions, Entrant, Openings, Sprt};
use crate::Shard;

const USUAL_GAMES: u64 = 100;
const USUAL_SPRT_GAMES: u64 = 20_000;
const MOST_GAMES: u64 = 10_000_000;
const MOST_AT_ONCE: usize = 1024;

/// A match, ready to [`run`](Match::run). By default it is a round robin of 100 games a pairing.
#[derive(Clone, Debug)]
pub struct Match {
    pub(super) entrants: Vec<Entrant>,
    pub(super) conditions: Conditions,
    pub(super) openings: Openings,
    games: Option<u64>,
    gauntlet: bool,
    shard: Shard,
    pub(super) concurrency: usize,
    pub(super) sprt: Option<Sprt>,
    pub(super) out: Option<PathBuf>,
    pub(super) log: Option<PathBuf>,
}

/// One game that is to be played.
pub(super) struct Fixture {
    pub(super) number: u64,
    pub(super) entrants: ByColor<usize>,
    pub(super) opening: Board,
}

impl Match {
    /// A match between these players. A name that comes again gets a number.
    pub fn new(entrants: impl IntoIterator<Item = Entrant>) -> Match {
        let mut named: Vec<Entrant> = Vec::new();
        for entrant in entrants {
            let numbered = (2..).map(|number| format!("{}#{number}", entrant.name));
            let mut names = std::iter::once(entrant.name.clone()).chain(numbered);
            let name = names.find(|name| named.iter().all(|other| other.name != *name)).unwrap_or_default();
            named.push(Entrant { name, ..entrant });
        }
        Match {
            entrants: named,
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

    /// Sets the rule, the size and the limits.
    pub fn with_conditions(self, conditions: Conditions) -> Match {
        Match { conditions, ..self }
    }

    /// Sets the openings. Unless the games are set too, a list is played through once.
    pub fn with_openings(self, openings: Openings) -> Match {
        Match { openings, ..self }
    }

    /// Sets the games of each pairing, rounded up to an even number.
    pub fn with_games(self, games: u64) -> Match {
        Match { games: Some(games), ..self }
    }

    /// Lets the first player meet each of the others, who do not meet each other.
    pub fn with_gauntlet(self, gauntlet: bool) -> Match {
        Match { gauntlet, ..self }
    }

    /// Plays only one share of the openings.
    pub fn with_shard(self, shard: Shard) -> Match {
        Match { shard, ..self }
    }

    /// Plays so many games at once.
    pub fn with_concurrency(self, concurrency: usize) -> Match {
        Match { concurrency, ..self }
    }

    /// Stops as soon as this test of the first player against the second is decided.
    pub fn with_sprt(self, sprt: Sprt) -> Match {
        Match { sprt: Some(sprt), ..self }
    }

    /// Appends each finished game to this SGF file, and resumes from the games already there.
    pub fn with_out(self, path: impl Into<PathBuf>) -> Match {
        Match { out: Some(path.into()), ..self }
    }

    /// Appends the dialogue with outside engines to this file.
    pub fn with_log(self, path: impl Into<PathBuf>) -> Match {
        Match { log: Some(path.into()), ..self }
    }

    /// The rule, the size and the limits.
    pub fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    /// The test that ends it early, if any.
    pub fn sprt(&self) -> Option<Sprt> {
        self.sprt
    }

    /// How many openings each pairing plays, over all shards.
    pub fn rounds(&self) -> u64 {
        let whole_list = self.openings.count().map(|count| 2 * count as u64);
        let usual = if self.sprt.is_some() { USUAL_SPRT_GAMES } else { USUAL_GAMES };
        self.games.or(whole_list).unwrap_or(usual).div_ceil(2)
    }

    pub(super) fn check(&self) -> Result<(), ArenaError> {
        let empty = Board::new(self.conditions.size, self.conditions.rule)?;
        if let Some(rule) = self.conditions.opening_rule {
            Opening::new(rule, &empty).map(drop).or_else(|error| invalid(error.to_string()))?;
            let apart = self.entrants.iter().find(|entrant| !matches!(entrant.kind, Kind::BuiltIn(_)));
            if let Some(Entrant { name, .. }) = apart.filter(|_| rule != OpeningRule::Swap2) {
                return invalid(format!(
                    "{name} plays over the Gomocup protocol, which knows swap2 but not {rule}"
                ));
            }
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
        let pairings = (0..hosts).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
        pairings.flat_map(|(a, b)| [ByColor::new(a, b), ByColor::new(b, a)]).collect()
    }

    /// How many games this shard has.
    pub(super) fn planned(&self) -> u64 {
        self.rounds().saturating_sub(self.shard.index).div_ceil(self.shard.count) * self.round().len() as u64
    }

    /// Says whether a game's number belongs to this shard.
    pub(super) fn includes(&self) -> impl Fn(u64) -> bool {
        let (games_a_round, rounds, shard) = (self.round().len() as u64, self.rounds(), self.shard);
        move |number| {
            let round = number.wrapping_sub(1) / games_a_round;
            round < rounds && round % shard.count == shard.index
        }
    }

    /// This shard's games, opening by opening, so that a longer match begins with a shorter one.
    pub(super) fn fixtures(&self) -> Result<impl Iterator<Item = Fixture> + Send, ArenaError> {
        let openings = self.openings.boards(self.conditions.rule, self.conditions.size)?;
        let (round, includes) = (self.round(), self.includes());
        let games = (0..self.rounds()).zip(openings).flat_map(move |(_, opening)| {
            round.clone().into_iter().map(move |entrants| (entrants, opening.clone()))
        });
        let fixtures =
            (1..).zip(games).map(|(number, (entrants, opening))| Fixture { number, entrants, opening });
        Ok(fixtures.filter(move |fixture| includes(fixture.number)))
    }

    /// All that decides how a game of a given number is played. Saved games carry it, so its wording is fixed.
    pub(super) fn description(&self) -> String {
        let player = |entrant: &Entrant| match &entrant.kind {
            Kind::Outside(program) => format!("{} = {program}", entrant.name),
            Kind::BuiltIn(player) | Kind::Hosted(player) => {
                let files = [
                    ("weights", player.weights()),
                    ("script", player.word().script.as_deref()),
                    ("book", player.word().book.as_deref()),
                ];
                let with =
                    |(kind, bytes)| Some(format!(" with {kind} {:016x}", Option::map(bytes, fingerprint)?));
                format!(
                    "{} = {player}{}",
                    entrant.name,
                    String::from_iter(files.into_iter().filter_map(with))
                )
            }
        };
        let players: Vec<String> = self.entrants.iter().map(player).collect();
        let format = if self.gauntlet && players.len() > 2 { "gauntlet" } else { "round robin" };
        let openings = match &self.openings.0 {
            Source::Seed(seed) => format!("seed {seed}"),
            Source::List(list) => {
                let lines: String = list.iter().map(|moves| write_moves(moves) + "\n").collect();
                format!("list {:016x}", fingerprint(lines.as_bytes()))
            }
        };
        let Conditions { memory_mb, .. } = self.conditions;
        printable(&format!(
            "{}; {memory_mb} MB; {format}; openings from {openings}; {}",
            self.conditions,
            players.join("; ")
        ))
    }
}

/// FNV-1a, which unlike the standard library's hash will never change.
pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}
