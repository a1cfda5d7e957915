//! A tree's minimax values, and the leaves that alpha-beta skips.

use serde::Serialize;
use wuzi_board::say;
use wuzi_evaluators::Score;
use wuzi_search::trace::{Node, Side, Tracer};

use super::dice::Dice;
use super::{Attempt, Marked};
use crate::Result;
use crate::draw::words::listed;

/// Three plies and twelve different leaves, with at least one cutoff.
///
/// An attempt gives each inner node's value by its name, and `skipped` for each such leaf.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TreeValues {
    /// As `wuzi trace --tree` takes it.
    text: String,
    root: ExerciseNode,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ExerciseNode {
    /// A letter, or a leaf's value.
    name: String,
    side: Side,
    children: Vec<ExerciseNode>,
    #[serde(skip)]
    value: Score,
    /// Why alpha-beta skips it, if it does.
    #[serde(skip)]
    skipped: Option<String>,
}

fn grow(widths: &[usize], values: &mut Vec<Score>, dice: &mut Dice) -> String {
    let [width, below @ ..] = widths else { return dice.draw(values).to_string() };
    format!("({})", Vec::from_iter((0..*width).map(|_| grow(below, values, dice))).join(" "))
}

impl TreeValues {
    pub(super) fn new(number: u32) -> Result<TreeValues> {
        let mut dice = Dice::new(number);
        loop {
            let mut widths = [2; 3];
            widths[dice.below(3)] = 3;
            let text = grow(&widths, &mut Vec::from_iter(-5..20), &mut dice);
            let tree = text.parse()?;
            let [whole, pruned] =
                [false, true].map(|pruning| Tracer::default().tree(&tree, Side::Max, pruning));
            let (whole, pruned) = (whole?, pruned?);
            if pruned.leaves < whole.leaves {
                let root = ExerciseNode::new(&whole.tree, &pruned.tree, None, &mut ('A'..));
                return Ok(TreeValues { text, root });
            }
        }
    }

    pub(super) fn mark(&self, attempt: &Attempt) -> Result<Marked> {
        let mut faults = Vec::new();
        self.root.mark(attempt, &mut faults)?;
        Ok(Marked::of(faults))
    }
}

impl ExerciseNode {
    fn new(
        whole: &Node,
        pruned: &Node,
        skipped: Option<String>,
        letters: &mut impl Iterator<Item = char>,
    ) -> ExerciseNode {
        let (value, side) = (whole.value.unwrap_or_default(), whole.side);
        let name = if whole.children.is_empty() { value.to_string() } else { letters.take(1).collect() };
        let cutoff = pruned.cutoff.and_then(|it| it.alpha.zip(it.beta)).map(|(alpha, beta)| {
            say!("Cutoff at {name}: MAX is sure of {alpha}, and MIN of {beta}, so α ≥ β.", name, alpha, beta)
        });
        let child = |(whole, pruned): (_, &Node)| {
            let skipped = skipped.clone().or(cutoff.clone()).filter(|_| !pruned.visited);
            ExerciseNode::new(whole, pruned, skipped, letters)
        };
        let children = whole.children.iter().zip(&pruned.children).map(child).collect();
        ExerciseNode { name, side, children, value, skipped }
    }

    fn mark(&self, attempt: &Attempt, faults: &mut Vec<(String, String)>) -> Result<()> {
        let ExerciseNode { name, value, .. } = self;
        let is_wrong = !self.children.is_empty() && attempt.field::<Score>(name)? != *value;
        self.children.iter().try_for_each(|child| child.mark(attempt, faults))?;
        let children = listed(self.children.iter().map(|child| child.value));
        let is_struck = attempt.answers.get(name).is_some_and(|it| it == "skipped");
        let reason = match (&self.skipped, self.side) {
            (_, Side::Max) if is_wrong => {
                say!(
                    "{name} is MAX's, which takes the highest of {children}: {value}.",
                    name,
                    children,
                    value
                )
            }
            _ if is_wrong => {
                say!("{name} is MIN's, which takes the lowest of {children}: {value}.", name, children, value)
            }
            (Some(why), _) if self.children.is_empty() && !is_struck => {
                say!("The leaf {name} is skipped. {why}", name, why)
            }
            (None, _) if is_struck => {
                say!("The leaf {name} is visited: on arrival, α is still below β.", name)
            }
            _ => return Ok(()),
        };
        faults.push((name.clone(), reason));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn skips(node: &ExerciseNode) -> bool {
        node.skipped.is_some() || node.children.iter().any(skips)
    }

    #[test]
    fn every_tree_has_a_cutoff_and_a_released_number_keeps_its_tree() {
        assert!((0..500).all(|number| skips(&TreeValues::new(number).unwrap().root)));
        assert_eq!(TreeValues::new(7).unwrap().text, "(((10 6) (8 -1) (19 17)) ((14 7) (3 1) (5 0)))");
    }
}
