//! A check, for people.

use wuzi_board::say;
use wuzi_search::generic::MoveOrdering;

use super::suites::{self, Miss, Suite};
use super::{Checked, Failure, Shown};
use crate::draw::style::{BAD, FAINT, GOOD, HEADING, paint};
use crate::draw::{Diagram, layout, words};
use crate::trace::contrast;

impl Checked {
    /// Each failure on its board, and a row for each suite.
    pub fn text(&self, columns: usize) -> String {
        let mut parts = Vec::new();
        for Failure { property, detail, likely_cause, shown, .. } in &self.failures {
            let words = layout::paragraphs([&say!("Here {detail}.", detail), likely_cause], columns);
            let picture = match shown {
                Shown::Board(board) => Diagram::new(board).to_string(),
                Shown::Trees(trees, arguments) => {
                    let again = format!("wuzi trace {arguments} --search FILE --as {}", trees.textbook);
                    format!("{}\n{}", paint(FAINT, again), contrast::trees(trees))
                }
            };
            parts.push(format!("{}\n{picture}{words}", paint(BAD, say!("Fails: {property}", property))));
        }
        let verdict = match (self.passed, self.textbook) {
            (true, None) => paint(GOOD, say!("sound")),
            (false, None) => paint(BAD, say!("not sound")),
            (true, Some(textbook)) => paint(GOOD, say!("a right {textbook}", textbook)),
            (false, Some(textbook)) => paint(BAD, say!("not a right {textbook}", textbook)),
        };
        let mut summary = say!("{evaluator} is {verdict}.", verdict, evaluator = self.evaluator) + "\n";
        if self.textbook.is_some() {
            summary += &(say!("The trees and boards on which each property holds:") + "\n");
        } else if !self.suites.is_empty() {
            let (solved, total) = suites::sum(&self.suites);
            summary += &(say!(
                "With no search and no tactics, it {sees}:",
                sees = paint(HEADING, say!("sees {solved} of {total}", solved, total))
            ) + "\n");
        }
        let widest = self.suites.iter().map(|suite| layout::width(&suite.name)).max().unwrap_or(0);
        for suite @ Suite { name, solved, total, .. } in &self.suites {
            let lead = format!("  {} {solved:3} {} {total:<3}", layout::pad(name, widest), say!("of"));
            let example = suite.smallest_miss().map(|Miss { position, cell, answers }| {
                paint(
                    FAINT,
                    say!(
                        "plays {cell}, not {answers}, in {position}",
                        cell,
                        position,
                        answers = words::spaced(answers)
                    ),
                )
            });
            summary += layout::hanging(&lead, &example.unwrap_or_default(), columns).trim_end();
            summary += "\n";
        }
        if let Some(it @ MoveOrdering { nodes, unordered, ordered, .. }) = self.ordering {
            let ([nodes, unordered, ordered], saved) =
                ([nodes, unordered, ordered].map(words::grouped), (100.0 * it.saved()).round());
            let sentence = say!(
                "Its move ordering saves {saved}%: {nodes} nodes on boards whose moves come row by row, where alpha-beta needs {unordered}, and {ordered} with the best first.",
                saved,
                nodes,
                unordered,
                ordered
            );
            summary += &layout::paragraphs([sentence], columns);
        }
        parts.push(summary);
        parts.join("\n")
    }
}
