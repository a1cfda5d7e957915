//! The statistics, tried on players whose strengths are known.

use fastrand::Rng;

use super::elo::{elo_of, share_of};
use super::*;

/// Games in which the opening favours one colour by `bias` Elo, and a share of which are drawn.
#[derive(Clone, Copy)]
struct World {
    lead: f64,
    bias: f64,
    draws: f64,
}

impl World {
    fn fair(lead: f64) -> World {
        World { lead, bias: 0.0, draws: 0.0 }
    }

    fn true_elo(self) -> f64 {
        let decisive = (share_of(self.lead + self.bias) + share_of(self.lead - self.bias)) / 2.0;
        elo_of(self.draws / 2.0 + (1.0 - self.draws) * decisive)
    }

    fn play_pair(self, score: &mut Score, random: &mut Rng) {
        let [first, second] = [self.bias, -self.bias].map(|bias| match random.f64() < self.draws {
            true => 1,
            false => 2 * usize::from(random.f64() < share_of(self.lead + bias)),
        });
        score.add(first, None);
        score.add(second, Some(first));
    }

    fn play(self, pairs: usize, random: &mut Rng) -> Score {
        let mut score = Score::default();
        (0..pairs).for_each(|_| self.play_pair(&mut score, random));
        score
    }
}

fn covers(elo: Elo, truth: f64) -> bool {
    elo.low().is_none_or(|low| low <= truth) && elo.high().is_none_or(|high| truth <= high)
}

fn rate_of(trials: usize, mut happens: impl FnMut(&mut Rng) -> bool) -> f64 {
    let mut random = Rng::with_seed(1);
    (0..trials).filter(|_| happens(&mut random)).count() as f64 / trials as f64
}

#[test]
fn intervals_hold_the_truth_95_times_in_100() {
    for (lead, bias, draws) in [(0.0, 0.0, 0.0), (100.0, 0.0, 0.3), (50.0, 300.0, 0.0), (-400.0, 100.0, 0.05)]
    {
        let world = World { lead, bias, draws };
        let rate = rate_of(2000, |random| covers(world.play(100, random).elo().unwrap(), world.true_elo()));
        assert!((0.93..0.975).contains(&rate), "{lead} {bias} {draws}: {rate}");
    }
}

#[test]
fn short_and_lopsided_matches_err_on_the_safe_side() {
    for (lead, pairs) in [(0.0, 3), (200.0, 5), (600.0, 10), (900.0, 50)] {
        let rate = rate_of(2000, |random| covers(World::fair(lead).play(pairs, random).elo().unwrap(), lead));
        assert!(rate > 0.94, "{lead} {pairs}: {rate}");
    }
}

#[test]
fn pairing_cancels_the_luck_of_lopsided_openings() {
    let error =
        |bias| World { bias, ..World::fair(0.0) }.play(200, &mut Rng::with_seed(1)).elo().unwrap().error();
    assert!((32.0..37.0).contains(&error(0.0)), "{}", error(0.0));
    assert!(error(500.0) < 20.0, "{}", error(500.0));
}

#[test]
fn a_sweep_is_a_bound() {
    let sweep = World::fair(1e4).play(50, &mut Rng::with_seed(1));
    let (won, lost) = (sweep.elo().unwrap(), sweep.reversed().elo().unwrap());
    assert_eq!((won.to_string().as_str(), lost.to_string().as_str()), ("> +446", "< -446"));
    assert!(won.value().is_finite() && won.error() > 0.0 && won.error().is_finite());
    let ratings = fit(3, &[(0, 1, sweep), (1, 2, sweep)]);
    let ends: Vec<_> =
        ratings.iter().flatten().map(|elo| (elo.low().is_some(), elo.high().is_some())).collect();
    assert_eq!(ends, [(true, false), (true, true), (false, true)]);
    assert!(ratings.iter().flatten().all(|elo| elo.value().is_finite() && elo.error().is_finite()));
    assert_eq!(ratings[0].unwrap().to_string(), "> +446", "its one opponent is rated 0");
}

#[test]
fn the_sprt_errs_about_as_often_as_it_promises() {
    let sprt: Sprt = "0,30".parse().unwrap();
    for (lead, wrong) in [(0.0, Verdict::Passed), (30.0, Verdict::Failed)] {
        let rate = rate_of(1000, |random| {
            let mut score = Score::default();
            while sprt.verdict(&score).is_none() {
                World::fair(lead).play_pair(&mut score, random);
            }
            sprt.verdict(&score) == Some(wrong)
        });
        assert!((0.025..0.075).contains(&rate), "{lead}: {rate}");
    }
}

fn add_pair(score: &mut Score, halves: usize) {
    score.add(halves.min(2), None);
    score.add(halves - halves.min(2), Some(halves.min(2)));
}

#[test]
fn the_sprt_keeps_its_promise_when_most_pairs_split() {
    let sprt: Sprt = "0,10".parse().unwrap();
    let gain = 2.0 * (share_of(10.0) - 0.5);
    // The chances of losing and of winning both games of a pair.
    for (lost, won, wrong) in
        [(0.0, gain, Verdict::Failed), (0.01, 0.01 + gain, Verdict::Failed), (0.01, 0.01, Verdict::Passed)]
    {
        let rate = rate_of(300, |random| {
            let mut score = Score::default();
            while sprt.verdict(&score).is_none() {
                let luck = random.f64();
                add_pair(
                    &mut score,
                    if luck < lost {
                        0
                    } else if luck < lost + won {
                        4
                    } else {
                        2
                    },
                );
            }
            sprt.verdict(&score) == Some(wrong)
        });
        assert!(rate < 0.07, "{lost} {won}: {rate}");
    }
}

#[test]
fn the_ratio_is_the_exact_one() {
    let (sprt, high): (Sprt, _) = ("0,10".parse().unwrap(), share_of(10.0));
    let llr = |pairs: [usize; 5]| {
        let mut score = Score::default();
        (0..5).for_each(|halves| (0..pairs[halves]).for_each(|_| add_pair(&mut score, halves)));
        sprt.llr(&score)
    };
    assert_eq!(llr([0; 5]), 0.0);
    assert!((llr([0, 0, 990, 0, 10]) + 1.46).abs() < 0.01);
    // With wins and losses alone, it is that of two coins.
    assert!(
        (llr([30, 0, 0, 0, 50]) - 50.0 * (2.0 * high).ln() - 30.0 * (2.0 - 2.0 * high).ln()).abs() < 1e-9
    );
}

#[test]
fn ratings_recover_a_field_of_known_strengths() {
    let truth = [-450.0, -100.0, 0.0, 150.0, 400.0];
    for (player, &strength) in truth.iter().enumerate() {
        let rate = rate_of(400, |random| {
            let pairings = (0..5).flat_map(|a| (a + 1..5).map(move |b| (a, b)));
            let meetings: Vec<_> =
                pairings.map(|(a, b)| (a, b, World::fair(truth[a] - truth[b]).play(40, random))).collect();
            covers(fit(5, &meetings)[player].unwrap(), strength)
        });
        assert!((0.92..0.985).contains(&rate), "{strength}: {rate}");
    }
}

#[test]
fn players_who_never_met_are_rated_apart() {
    let score = World::fair(100.0).play(50, &mut Rng::with_seed(1));
    let meetings = [(0, 3, score), (1, 2, score)];
    assert_eq!(groups(5, &meetings), [0, 1, 1, 0, 4]);
    let ratings = fit(5, &meetings);
    assert!((ratings[0].unwrap().value() + ratings[3].unwrap().value()).abs() < 1e-6);
    assert_eq!(ratings[4], None);
}
