//! A trace as an indented tree.

use wuzi_board::say;
use wuzi_search::Player;
use wuzi_search::trace::{Ending, Node, Trace};

use super::{Subject, labels};
use crate::draw::style::{ACCENT, BAD, FAINT, HEADING, paint};
use crate::draw::{layout, words};

/// A long list of skipped moves ends in a count.
const MOST_SKIPPED_NAMES: usize = 12;

enum Row {
    /// The branch, the value, alpha, beta and an aside.
    Node([String; 5]),
    Cutoff(String),
}

pub fn text(trace: &Trace, subject: &Subject, player: &Player) -> String {
    let window = if trace.pruning { ["α", "β"] } else { ["", ""] };
    let titles = ["", &say!("value"), window[0], window[1], ""].map(faint);
    let mut outline = Outline { trace, subject, rows: vec![Row::Node(titles)] };
    outline.add(&trace.tree, "", "");

    let mut key =
        say!("{point_of_view} * marks best play.", point_of_view = labels::point_of_view(trace, subject));
    if trace.pruning {
        key += &say!(" α and β are as on arrival.");
    }
    let mut text = format!(
        "{}\n{}\n{}\n",
        paint(HEADING, labels::heading(trace, subject, player)),
        faint(&key),
        outline.table()
    );
    text += &format!("{}\n", labels::summary(trace, subject));
    if !trace.pv.is_empty() {
        text += &(say!("Best play: {pv}.", pv = words::spaced(&trace.pv)) + "\n");
    }
    if let Some(truncation) = labels::truncation(trace) {
        let smaller = if matches!(subject, Subject::Tree(..)) { "" } else { ", or try --depth 3 --width 3" };
        text += &(say!("{truncation} For more, raise --max-nodes{smaller}.", truncation, smaller) + "\n");
    }
    text
}

fn faint(text: &str) -> String {
    if text.is_empty() { String::new() } else { paint(FAINT, text) }
}

struct Outline<'a> {
    trace: &'a Trace,
    subject: &'a Subject,
    rows: Vec<Row>,
}

impl Outline<'_> {
    /// `twig` leads up to the node's own row, and `trunk` to the rows below it.
    fn add(&mut self, node: &Node, twig: &str, trunk: &str) {
        let is_leaf = node.ending == Ending::Leaf;
        let role = if is_leaf { say!("leaf") } else { labels::mover(node, self.trace, self.subject) };
        let name = words::spaced(node.cell.map(|cell| cell.to_string()).into_iter().chain([role]));
        let name = if node.on_pv { paint(ACCENT, format!("{name} *")) } else { name };
        let [alpha, beta] =
            if self.trace.pruning && !is_leaf { labels::ends(node.window) } else { Default::default() };
        let aside = labels::aside(node).unwrap_or_default();
        self.rows.push(Row::Node([faint(twig) + &name, labels::value(node), alpha, beta, aside]));

        let (visited, skipped) = node.children.split_at(node.children.partition_point(|child| child.visited));
        for (index, child) in visited.iter().enumerate() {
            let is_last = index + 1 == node.children.len();
            let (twig, below) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            self.add(child, &format!("{trunk}{twig}"), &format!("{trunk}{below}"));
        }
        if let Some(window) = node.cutoff.filter(|_| !skipped.is_empty()) {
            let reason = paint(BAD, say!("cutoff, {closed}:", closed = labels::closed(window)));
            self.rows.push(Row::Cutoff(say!(
                "{twig}{reason} skips {names}",
                reason,
                twig = faint(&format!("{trunk}└─ ")),
                names = names(skipped)
            )));
        }
    }

    fn table(&self) -> String {
        let mut widths = [0; 5];
        for row in &self.rows {
            if let Row::Node(cells) = row {
                widths = std::array::from_fn(|column| widths[column].max(layout::width(&cells[column])));
            }
        }
        let right = |text: &str, column: usize| match widths[column] {
            0 => String::new(),
            width => " ".repeat(3 + width - layout::width(text)) + text,
        };
        let line = |row: &Row| match row {
            Row::Cutoff(text) => format!("{text}\n"),
            Row::Node([branch, value, alpha, beta, aside]) => {
                let numbers = [right(value, 1), right(alpha, 2), right(beta, 3)].concat();
                format!("{}\n", format!("{}{numbers}   {aside}", layout::pad(branch, widths[0])).trim_end())
            }
        };
        self.rows.iter().map(line).collect()
    }
}

fn names(skipped: &[Node]) -> String {
    let named = words::spaced(skipped.iter().take(MOST_SKIPPED_NAMES).map(name));
    match skipped.len().saturating_sub(MOST_SKIPPED_NAMES) {
        0 => named,
        more => say!("{named} and {more} more", named, more),
    }
}

/// A skipped move, or a skipped part of a typed tree in its brackets.
fn name(node: &Node) -> String {
    match (node.cell, node.value) {
        (Some(cell), _) => cell.to_string(),
        (_, Some(value)) => value.to_string(),
        _ if node.children.is_empty() => "(…)".into(),
        _ => format!("({})", names(&node.children)),
    }
}
