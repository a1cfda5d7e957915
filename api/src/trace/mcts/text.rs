//! Each simulation in four rows or so, and then the tree.

use std::cmp::Reverse;

use wuzi_board::say;
use wuzi_search::Player;
use wuzi_search::trace::{MctsNode, MctsTrace, Simulation, Tally};

use super::{Subject, labels};
use crate::draw::style::{ACCENT, FAINT, HEADING, paint};
use crate::draw::words::{grouped, spaced};
use crate::draw::{layout, words};

pub fn text(trace: &MctsTrace, subject: &Subject, player: &Player) -> String {
    let mut parts = vec![format!(
        "{}\n{}\n",
        paint(HEADING, labels::heading(subject, player)),
        paint(FAINT, labels::formula(trace))
    )];
    parts.extend((1..).zip(&trace.simulations).map(|(number, it)| steps(number, it, trace, subject)));
    if let more @ 1.. = trace.leaves - trace.simulations.len() as u64 {
        let more = words::counted(more, "simulation", "simulations");
        parts.push(say!("{more} and the least visited nodes are not shown: raise --max-nodes.", more) + "\n");
    }
    let prior = if trace.priors { "P" } else { "" };
    let mut rows = vec![vec![String::new(), say!("visits"), "Q".into(), prior.into()]];
    rows.push(vec![
        say!("{side} to move", side = labels::mover(subject, 0)),
        grouped(trace.tree.tally.visits),
    ]);
    branches(&trace.tree, "", &trace.pv, trace.priors, &mut rows);
    parts.push(layout::table(&rows, 0..1));
    parts.push(labels::summary(trace) + "\n");
    parts.join("\n")
}

fn steps(number: u32, simulation: &Simulation, trace: &MctsTrace, subject: &Subject) -> String {
    let mut rows = Vec::new();
    for selection in &simulation.selections {
        let (chosen, step) =
            (&selection.choices[0], if rows.is_empty() { say!("select") } else { String::new() });
        let reason = labels::reason(selection).map(|it| paint(FAINT, format!("  {it}"))).unwrap_or_default();
        rows.push((step, format!("{:4}{}{reason}", chosen.name, labels::sum(trace, selection, chosen))));
    }
    if simulation.path.last().is_some_and(|leaf| leaf.visits == 1) {
        rows.push((say!("expand"), spaced(simulation.path.iter().map(|it| &it.name))));
    }
    rows.push((say!("evaluate"), labels::evaluation(simulation, subject)));
    let update = |it: &Tally| format!("{} n={} Q={}", it.name, it.visits, labels::worth(it));
    rows.push((say!("back up"), Vec::from_iter(simulation.path.iter().map(update)).join(", ")));
    let rows = rows.into_iter().map(|(step, text)| format!("  {}{text}\n", layout::pad(&step, 10)));
    format!("{}\n{}", paint(HEADING, say!("Simulation {number}", number)), String::from_iter(rows))
}

/// The most visited first. `pv` is what is left of the best line, if this node is on it.
fn branches(node: &MctsNode, trunk: &str, pv: &[String], has_priors: bool, rows: &mut Vec<Vec<String>>) {
    let mut children = Vec::from_iter(&node.children);
    children.sort_by_key(|child| Reverse(child.tally.visits));
    for (index, child) in children.iter().enumerate() {
        let (twig, below) =
            if index + 1 == children.len() { ("└─ ", "   ") } else { ("├─ ", "│  ") };
        let tally = &child.tally;
        let rest = pv.split_first().filter(|(first, _)| **first == tally.name).map(|(_, rest)| rest);
        let name = rest.map_or_else(|| tally.name.clone(), |_| paint(ACCENT, format!("{} *", tally.name)));
        let prior = if has_priors { format!("{:.2}", tally.prior) } else { String::new() };
        rows.push(vec![
            paint(FAINT, format!("{trunk}{twig}")) + &name,
            grouped(tally.visits),
            labels::worth(tally),
            prior,
        ]);
        branches(child, &format!("{trunk}{below}"), rest.unwrap_or_default(), has_priors, rows);
    }
}
