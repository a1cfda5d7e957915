//! Whether the openings decide. A won opening gives each player one game of its pair, whoever is stronger.

use serde::Serialize;

use super::Score;

/// So many standard deviations too many split pairs are no chance.
const SIGNIFICANT: f64 = 2.0;
/// With a smaller share of decided openings, a match loses little.
const HARMFUL: f64 = 0.25;

/// How many pairs of games were split, one win each, against how many the scores would explain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Splits {
    /// The whole pairs.
    pub pairs: u64,
    /// Those in which each player won a game.
    pub split: u64,
    /// How many would be, if the same games were paired at random.
    pub split_by_chance: u64,
    /// Whether the excess is beyond chance, and points to a quarter of the openings or more.
    pub decide: bool,
}

impl Splits {
    pub(in crate::arena) fn among(pairings: impl Iterator<Item = Score>) -> Splits {
        let (mut pairs, mut split) = (0, 0);
        let (mut expected, mut variance, mut between_sweeps) = (0.0, 0.0, 0.0);
        for score in pairings.filter(|score| score.pairs() != [0; 5]) {
            let (count, [lost, half_lost, _, half_won, won]) =
                (score.pairs().iter().sum::<u64>(), score.pairs());
            (pairs, split) = (pairs + count, split + score.splits);
            let [games, wins, losses] =
                [2 * count, 2 * won + half_won + score.splits, 2 * lost + half_lost + score.splits]
                    .map(|it| it as f64);
            // The mean and the variance over all ways to pair these games.
            let mean = wins * losses / (games - 1.0);
            expected += mean;
            variance += mean * ((wins - 1.0) * (losses - 1.0) / (games - 3.0) + 1.0 - mean);
            // Only open positions are won or lost twice, and they bring so many split pairs with them.
            between_sweeps += 2.0 * (won as f64 * lost as f64).sqrt();
        }
        let is_significant = split as f64 - expected > SIGNIFICANT * variance.max(1.0).sqrt();
        let is_harmful = split as f64 - between_sweeps >= HARMFUL * pairs as f64;
        Splits {
            pairs,
            split,
            split_by_chance: expected.round() as u64,
            decide: is_significant && is_harmful,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 200 simulated matches are said to have decided openings.
    fn alarms(pairings: usize, pairs: usize, strength: f64, decided: f64) -> usize {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut pairing = || {
            let mut score = Score::default();
            for _ in 0..pairs {
                let fair = [(); 2].map(|()| if rng.f64() < strength { 2 } else { 0 });
                let [first, second] = if rng.f64() < decided { [2, 0] } else { fair };
                score.add(first, None);
                score.add(second, Some(first));
            }
            score
        };
        (0..200).filter(|_| Splits::among((0..pairings).map(|_| pairing())).decide).count()
    }

    #[test]
    fn level_openings_are_seldom_blamed() {
        for (pairings, pairs, strength) in
            [(1, 50, 0.5), (1, 50, 0.8), (1, 2000, 0.5), (300, 1, 0.5), (300, 5, 0.6)]
        {
            assert!(alarms(pairings, pairs, strength, 0.0) <= 10, "{pairings} of {pairs} at {strength}");
        }
    }

    #[test]
    fn decided_ones_are_found_even_between_unequal_players() {
        for (pairings, pairs, strength, decided) in
            [(1, 8, 0.5, 1.0), (1, 100, 0.5, 0.5), (1, 150, 0.98, 0.35), (100, 5, 0.5, 0.5)]
        {
            assert!(alarms(pairings, pairs, strength, decided) >= 140, "{pairings} of {pairs} at {strength}");
        }
    }
}
