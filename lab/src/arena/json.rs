//! Standings as the JSON of `wuzi match`.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::{Elo, Ending, Pairing, Score, Splits, Standings};

#[derive(Serialize)]
struct Table<'a> {
    games: u64,
    pairs: Vec<Pair<'a>>,
    players: Vec<Row<'a>>,
    endings: &'a BTreeMap<Ending, u64>,
    black_share: f64,
    openings: Splits,
}

#[derive(Serialize)]
struct Pair<'a> {
    a: &'a str,
    b: &'a str,
    #[serde(flatten)]
    result: Rated,
    game_pairs: [u64; 5],
    without_forfeits: Rated,
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    kind: Option<&'a str>,
    file: Option<&'a str>,
    #[serde(flatten)]
    result: Rated,
    ms_per_move: Option<f64>,
    longest_move_ms: Option<f64>,
    nodes_per_move: Option<u64>,
    forfeits: &'a BTreeMap<Ending, u64>,
}

#[derive(Serialize)]
struct Rated {
    wins: u64,
    draws: u64,
    losses: u64,
    elo: Option<f64>,
    elo_error: Option<f64>,
    elo_low: Option<f64>,
    elo_high: Option<f64>,
}

impl Rated {
    fn new(score: Score, elo: Option<Elo>) -> Rated {
        let tenths = |elo: Option<f64>| elo.map(|elo| (elo * 10.0).round() / 10.0 + 0.0);
        Rated {
            wins: score.wins(),
            draws: score.draws(),
            losses: score.losses(),
            elo: tenths(elo.map(|elo| elo.value())),
            elo_error: tenths(elo.map(|elo| elo.error())),
            elo_low: tenths(elo.and_then(|elo| elo.low())),
            elo_high: tenths(elo.and_then(|elo| elo.high())),
        }
    }
}

impl Serialize for Standings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pair = |&Pairing { a, b, score, without_forfeits, .. }: &Pairing| Pair {
            a: &self.names()[a],
            b: &self.names()[b],
            result: Rated::new(score, score.elo()),
            game_pairs: score.pairs(),
            without_forfeits: Rated::new(without_forfeits, without_forfeits.elo()),
        };
        let in_ms = |time: Option<Duration>| time.map(|time| time.as_micros() as f64 / 1000.0);
        let row = |(player, rating): (usize, _)| Row {
            name: &self.names()[player],
            kind: self.origin(player).map(|origin| &*origin.kind),
            file: self.origin(player).and_then(|origin| origin.file.as_deref()),
            result: Rated::new(self.total(player), rating),
            ms_per_move: in_ms(self.effort(player).time_per_move()),
            longest_move_ms: in_ms(self.effort(player).longest_move()),
            nodes_per_move: self.effort(player).nodes_per_move(),
            forfeits: self.forfeits(player),
        };
        let table = Table {
            games: self.games(),
            pairs: self.pairings().map(pair).collect(),
            players: self.ratings().into_iter().enumerate().map(row).collect(),
            endings: self.endings(),
            black_share: self.black().share(),
            openings: self.splits(),
        };
        table.serialize(serializer)
    }
}
