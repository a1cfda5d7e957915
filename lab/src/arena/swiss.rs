//! A Swiss system: each round pairs players of about one rating, so that few games are foregone.

use std::collections::HashMap;

use fastrand::Rng;
use wuzi_search::{Registry, Stop};

use super::{ArenaError, Match, Openings, Progress, Standings};

/// Ratings are blurred by up to so much before pairing, so that no two players meet only each other.
const BLUR: i32 = 250;
/// Every built-in list has so many openings, and these cost no search.
const OPENINGS_AT_HAND: u64 = 100;

impl Match {
    /// Plays its rounds as a Swiss system, so `games` is for each player. The seed draws the pairs and the openings.
    ///
    /// It reports and stops as [`run`](Match::run) does. In an odd field, one player sits out each round.
    pub fn run_swiss(
        &self,
        seed: u64,
        registry: &Registry,
        stop: &Stop,
        mut progress: impl FnMut(Progress),
    ) -> Result<Standings, ArenaError> {
        self.check()?;
        let (plan, mut rng) = (self.resolved(registry)?, Rng::with_seed(seed));
        let pool = self.openings.lazy_boards(self.conditions.rule, self.conditions.size, HashMap::new())?;
        let mut openings = Vec::from_iter(pool.take(self.rounds().max(OPENINGS_AT_HAND) as usize));
        openings.sort_by_cached_key(|_| rng.u64(..));

        let mut standings = Standings::of(&plan.entrants);
        let planned = self.rounds() * (plan.entrants.len() as u64 / 2 * 2);
        for opening in openings.iter().take(self.rounds() as usize).take_while(|_| !stop.is_raised()) {
            let round = Match {
                pairings: Some(pairings(&standings, &mut rng)),
                openings: Openings::of_boards([(***opening).clone()].into_iter()),
                games: Some(2),
                ..plan.clone()
            };
            round.run(registry, stop, |Progress { game, .. }| {
                if let Some(played) = game {
                    standings.add(played);
                    progress(Progress { game, standings: &standings, planned, was_torn: false });
                }
            })?;
        }
        Ok(standings)
    }
}

fn pairings(standings: &Standings, rng: &mut Rng) -> Vec<(usize, usize)> {
    let ratings = standings.ratings();
    let mut field = Vec::from_iter(0..ratings.len());
    field.sort_by_cached_key(|&player| (standings.total(player).games(), rng.u64(..)));
    field.truncate(ratings.len() / 2 * 2);
    let rating = |player: usize| ratings[player].map_or(0, |elo| elo.value().round() as i32);
    field.sort_by_cached_key(|&player| -rating(player) + rng.i32(-BLUR..=BLUR));
    field.chunks(2).map(|pair| (pair[0], pair[1])).collect()
}
