//! What a set of games adds up to.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use wuzi_board::text::printable;
use wuzi_board::{Color, Outcome};

use super::game::Place;
use super::{Effort, Elo, Ending, Entrant, Game, Origin, Score, Splits, stats};

/// A forced win takes any two players along the same few moves. The same game beyond so many shows players that are alike.
const MOST_FORCED_MOVES: usize = 8;

/// The results of a set of games. Players go by their place in [`names`](Standings::names).
///
/// It serialises as the JSON of `wuzi match`.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    anchor: Option<(usize, i32)>,
    names: Vec<String>,
    origins: Vec<Option<Origin>>,
    efforts: Vec<Effort>,
    forfeits: Vec<BTreeMap<Ending, u64>>,
    pairings: BTreeMap<(usize, usize), Pairing>,
    endings: BTreeMap<Ending, u64>,
    black: Score,
    /// Games whose twin has not come yet.
    waiting: HashMap<(Place, usize, usize), Waiting>,
}

#[derive(Clone, Copy, Debug)]
struct Waiting {
    halves: usize,
    ending: Ending,
    hash_of_moves: u64,
}

/// The games between two players, as the first sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pairing {
    /// The one who is listed earlier.
    pub a: usize,
    /// The other.
    pub b: usize,
    /// Every game.
    pub score: Score,
    /// The games that neither forfeited.
    pub without_forfeits: Score,
    /// The pairs among those whose results can say something of their openings.
    telling: Score,
}

impl Standings {
    pub(super) fn of(entrants: &[Entrant]) -> Standings {
        let mut standings = Standings::default();
        for entrant in entrants {
            let player = standings.enter(entrant.name());
            standings.origins[player] = Some(entrant.origin());
        }
        standings
    }

    pub(super) fn enter(&mut self, name: &str) -> usize {
        self.names.iter().position(|known| known == name).unwrap_or_else(|| {
            self.names.push(name.into());
            self.origins.push(None);
            self.efforts.push(Effort::default());
            self.forfeits.push(BTreeMap::new());
            self.names.len() - 1
        })
    }

    /// The game's players have different names.
    pub(super) fn add(&mut self, game: &Game) {
        let [black, white] = Color::ALL.map(|color| self.enter(game.name(color)));
        for (player, color) in [(black, Color::Black), (white, Color::White)] {
            self.efforts[player] += game.efforts[color];
            if let (None, Some(Origin { kind, file })) = (&self.origins[player], &game.origins[color]) {
                self.origins[player] =
                    Some(Origin { kind: printable(kind), file: file.as_deref().map(printable) });
            }
        }
        *self.endings.entry(game.ending).or_default() += 1;
        if let Some((name, _)) = game.forfeit() {
            let loser = self.enter(name);
            *self.forfeits[loser].entry(game.ending).or_default() += 1;
        }
        let blacks_halves = match game.outcome {
            Outcome::Win(Color::Black) => 2,
            Outcome::Draw => 1,
            Outcome::Win(Color::White) => 0,
        };
        self.black.add(blacks_halves, None);

        let (a, b) = (black.min(white), black.max(white));
        let halves = if a == black { blacks_halves } else { 2 - blacks_halves };
        let hash_of_moves = BuildHasherDefault::<DefaultHasher>::new().hash_one(game.moves());
        let twin = game.place.and_then(|place| self.waiting.remove(&(place.twin(), a, b)));
        if let (Some(place), None) = (game.place, twin) {
            self.waiting.insert((place, a, b), Waiting { halves, ending: game.ending, hash_of_moves });
        }
        let pairing = self.pairings.entry((a, b)).or_insert(Pairing { a, b, ..Pairing::default() });
        pairing.score.add(halves, twin.map(|twin| twin.halves));
        if !game.ending.is_forfeit() {
            let twin = twin.filter(|twin| !twin.ending.is_forfeit());
            pairing.without_forfeits.add(halves, twin.map(|twin| twin.halves));
            let is_short = game.moves().len() <= game.opening().len() + MOST_FORCED_MOVES;
            if let Some(twin) = twin.filter(|twin| is_short || twin.hash_of_moves != hash_of_moves) {
                pairing.telling.add(twin.halves, None);
                pairing.telling.add(halves, Some(twin.halves));
            }
        }
    }

    /// The players, in the order in which they entered.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// A player's kind and file, unless its games do not tell.
    pub fn origin(&self, player: usize) -> Option<&Origin> {
        self.origins[player].as_ref()
    }

    /// What the pairs say of their openings. Those with a forfeit, or with one long game twice, say nothing.
    pub fn splits(&self) -> Splits {
        Splits::among(self.pairings().map(|pairing| pairing.telling))
    }

    /// How many games there were.
    pub fn games(&self) -> u64 {
        self.black.games()
    }

    /// Each two players who have met.
    pub fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.values()
    }

    /// One player's score against another.
    pub fn score(&self, player: usize, opponent: usize) -> Score {
        let pairing = self.pairings.get(&(player.min(opponent), player.max(opponent)));
        let score = pairing.map(|pairing| pairing.score).unwrap_or_default();
        if player < opponent { score } else { score.reversed() }
    }

    /// One player's score against all the others.
    pub fn total(&self, player: usize) -> Score {
        (0..self.names.len()).map(|opponent| self.score(player, opponent)).fold(Score::default(), Score::plus)
    }

    /// The score of whoever had Black.
    pub fn black(&self) -> Score {
        self.black
    }

    /// What a player spent on its moves.
    pub fn effort(&self, player: usize) -> Effort {
        self.efforts[player]
    }

    /// How many games ended in each way.
    pub fn endings(&self) -> &BTreeMap<Ending, u64> {
        &self.endings
    }

    /// How many games a player forfeited in each way.
    pub fn forfeits(&self, player: usize) -> &BTreeMap<Ending, u64> {
        &self.forfeits[player]
    }

    /// Each player's rating, with the mean at zero or the anchor at its own; none for one without a game.
    pub fn ratings(&self) -> Vec<Option<Elo>> {
        let ratings = stats::fit(self.names.len(), &self.meetings());
        let shift = self.anchor.and_then(|(player, elo)| Some(f64::from(elo) - ratings[player]?.value()));
        ratings.into_iter().map(|rating| Some(rating?.shifted(shift.unwrap_or(0.0)))).collect()
    }

    /// Moves all ratings together, so that this player's is `elo`.
    pub fn set_anchor(&mut self, player: usize, elo: i32) {
        self.anchor = (player < self.names.len()).then_some((player, elo));
    }

    /// The player whose rating is fixed, and that rating.
    pub fn anchor(&self) -> Option<(usize, i32)> {
        self.anchor
    }

    /// Whether a chain of games links each two who have played. If not, their ratings are on different scales.
    pub fn is_connected(&self) -> bool {
        let groups = stats::groups(self.names.len(), &self.meetings());
        let mut of_pairings = self.pairings().map(|pairing| groups[pairing.a]);
        of_pairings.next().is_none_or(|first| of_pairings.all(|group| group == first))
    }

    fn meetings(&self) -> Vec<(usize, usize, Score)> {
        self.pairings().map(|pairing| (pairing.a, pairing.b, pairing.score)).collect()
    }
}
