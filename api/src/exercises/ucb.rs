//! The child that UCB1 visits next.

use serde::Serialize;
use wuzi_board::say;

use super::dice::Dice;
use super::{Attempt, Marked};
use crate::Result;

const NAMES: [&str; 4] = ["A", "B", "C", "D"];
/// Two decimals are asked for, and the steps on the way may be rounded too.
const TOLERANCE: f64 = 0.015;
/// The best child leads by so much that no rounding hides it.
const LEAST_LEAD: f64 = 0.04;

/// A node's children. An attempt gives each one's bound by its name, and the name of the `next`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bandit {
    /// The weight of exploration.
    c: f64,
    /// The node's own.
    visits: usize,
    children: Vec<Arm>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Arm {
    name: &'static str,
    /// For the side that chooses among the children.
    wins: usize,
    visits: usize,
}

impl Bandit {
    pub(super) fn new(number: u32) -> Bandit {
        let mut dice = Dice::new(number);
        loop {
            let mut visits = Vec::from_iter(2..=20);
            let children = Vec::from(NAMES.map(|name| {
                let visits = dice.draw(&mut visits);
                Arm { name, visits, wins: dice.below(visits) }
            }));
            let (c, visits) = ([0.5, 1.0, 1.4][dice.below(3)], children.iter().map(|it| it.visits).sum());
            let bandit = Bandit { c, visits, children };
            let ranked = bandit.ranked();
            if bandit.bound(ranked[0]) - bandit.bound(ranked[1]) >= LEAST_LEAD {
                return bandit;
            }
        }
    }

    fn bound(&self, arm: &Arm) -> f64 {
        arm.wins as f64 / arm.visits as f64 + self.c * ((self.visits as f64).ln() / arm.visits as f64).sqrt()
    }

    fn ranked(&self) -> Vec<&Arm> {
        let mut arms = Vec::from_iter(&self.children);
        arms.sort_by(|a, b| self.bound(b).total_cmp(&self.bound(a)));
        arms
    }

    pub(super) fn mark(&self, attempt: &Attempt) -> Result<Marked> {
        let (Bandit { c, visits: all, .. }, mut faults) = (self, Vec::new());
        for arm @ Arm { name, wins, visits } in &self.children {
            let bound = self.bound(arm);
            if !(bound - TOLERANCE..=bound + TOLERANCE).contains(&attempt.field(name)?) {
                let working = format!("{name}: {wins}/{visits} + {c} · √(ln {all} / {visits}) = {bound:.2}");
                faults.push((name.to_string(), working));
            }
        }
        let name = self.ranked()[0].name;
        if attempt.field::<char>("next")?.to_ascii_uppercase().to_string() != name {
            faults.push(("next".into(), say!("{name} has the highest bound, so it is visited next.", name)));
        }
        Ok(Marked::of(faults))
    }
}
