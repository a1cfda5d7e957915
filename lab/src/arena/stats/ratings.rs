//! One rating for each player, fitted to all the games at once (the Bradley-Terry model).

use super::elo::{ELO_PER_LOGIT, Z, share_of};
use super::{Elo, Score};

const MOST_STEPS: usize = 200;
const CLOSE_ENOUGH: f64 = 1e-9;
const FAR_ELO: f64 = 1e5;

type Matrix = Vec<Vec<f64>>;
/// Two players, and the first one's score.
type Meeting = (usize, usize, Score);

/// Labels each player with the first of those that games connect it to.
pub(in crate::arena) fn groups(players: usize, meetings: &[Meeting]) -> Vec<usize> {
    let mut groups: Vec<usize> = (0..players).collect();
    for &(a, b, _) in meetings {
        let (kept, merged) = (groups[a].min(groups[b]), groups[a].max(groups[b]));
        groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
    }
    groups
}

/// The likeliest ratings, with a mean of zero in each connected group. Intervals are relative to that mean.
pub(in crate::arena) fn fit(players: usize, meetings: &[Meeting]) -> Vec<Option<Elo>> {
    let (mut totals, mut opponents) = (vec![Score::default(); players], vec![0.0; players]);
    for &(a, b, score) in meetings {
        (totals[a], totals[b]) = (totals[a].plus(score), totals[b].plus(score.reversed()));
        opponents[a] += 1.0;
        opponents[b] += 1.0;
    }
    // Each player is granted about one draw, spread over its opponents, so that a sweep stays finite.
    let granted = |a: usize, b: usize| 0.5 / opponents[a] + 0.5 / opponents[b];
    let groups = groups(players, meetings);
    let same_group = |a| groups.iter().map(|&group| f64::from(group == groups[a])).collect();

    // Newton's method. Ones within each group make the curvature invertible, and keep the group's mean at zero.
    let mut logits = vec![0.0; players];
    let mut inverse = Matrix::new();
    for _ in 0..MOST_STEPS {
        let mut slope = vec![0.0; players];
        let mut curvature: Matrix = (0..players).map(same_group).collect();
        for &(a, b, score) in meetings {
            let games = score.games() as f64 + granted(a, b);
            let expected = share_of((logits[a] - logits[b]) * ELO_PER_LOGIT);
            let surplus = score.points() + granted(a, b) / 2.0 - games * expected;
            (slope[a], slope[b]) = (slope[a] + surplus, slope[b] - surplus);
            for (row, column, sign) in [(a, a, 1.0), (b, b, 1.0), (a, b, -1.0), (b, a, -1.0)] {
                curvature[row][column] += sign * games * expected * (1.0 - expected);
            }
        }
        inverse = inverted(curvature);
        let steps: Vec<f64> =
            inverse.iter().map(|row| row.iter().zip(&slope).map(|(a, b)| a * b).sum()).collect();
        let longest = steps.iter().fold(0.0, |longest: f64, step| longest.max(step.abs()));
        logits.iter_mut().zip(steps).for_each(|(logit, step)| *logit += step / longest.max(1.0));
        if longest < CLOSE_ENOUGH {
            break;
        }
    }

    // Each meeting's points vary as its pairs show, and move each rating as the inverse says.
    let rating = |player: usize| {
        let variance_from = |&(a, b, score): &Meeting| {
            let expected = share_of((logits[a] - logits[b]) * ELO_PER_LOGIT);
            let of_points =
                (score.games() as f64).powi(2) * expected * (1.0 - expected) / score.sample()?.tosses;
            Some(of_points * (inverse[player][a] - inverse[player][b]).powi(2))
        };
        let reach = Z * ELO_PER_LOGIT * meetings.iter().filter_map(variance_from).sum::<f64>().sqrt();
        let value = logits[player] * ELO_PER_LOGIT;
        let total = totals[player];
        let Some(end) = total.elo().and_then(|lead| lead.low().xor(lead.high())) else {
            return Elo::new(value, value - reach, value + reach, total.share());
        };
        // Standard errors say little of a sweep. Its bound is the rating that would score the least it might.
        let opponent = |&(a, b, score): &Meeting| {
            let other = if a == player { Some(b) } else { (b == player).then_some(a) };
            Some((logits[other?] * ELO_PER_LOGIT, score.games() as f64 / total.games() as f64))
        };
        let bound =
            rating_that_scores(share_of(end), &meetings.iter().filter_map(opponent).collect::<Vec<_>>());
        Elo::new(value, bound.min(value), bound.max(value), total.share())
    };
    (0..players).map(|player| (totals[player].games() > 0).then(|| rating(player))).collect()
}

/// The rating that would score as much against opponents of these ratings. One more game counts as drawn, so a sweep stays finite.
pub fn performance(results: &[(f64, Score)]) -> f64 {
    let total = results.iter().map(|it| it.1).fold(Score::default(), Score::plus);
    let games = total.games() as f64;
    let opponents =
        Vec::from_iter(results.iter().map(|(rating, score)| (*rating, score.games() as f64 / games)));
    rating_that_scores((total.points() + 0.5) / (games + 1.0), &opponents)
}

/// By bisection. Each opponent is a rating, and its share of the games.
fn rating_that_scores(share: f64, opponents: &[(f64, f64)]) -> f64 {
    let (mut low, mut high) = (-FAR_ELO, FAR_ELO);
    while high - low > CLOSE_ENOUGH {
        let middle = low.midpoint(high);
        let expected: f64 = opponents.iter().map(|(rating, weight)| weight * share_of(middle - rating)).sum();
        if expected < share { low = middle } else { high = middle }
    }
    low
}

/// Gauss-Jordan elimination in place. A positive definite matrix needs no exchange of rows.
fn inverted(mut matrix: Matrix) -> Matrix {
    for at in 0..matrix.len() {
        let pivot = std::mem::replace(&mut matrix[at][at], 1.0);
        matrix[at].iter_mut().for_each(|entry| *entry /= pivot);
        let pivot_row = matrix[at].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(index, _)| index != at) {
            let factor = std::mem::take(&mut row[at]);
            row.iter_mut().zip(&pivot_row).for_each(|(entry, above)| *entry -= factor * above);
        }
    }
    matrix
}
