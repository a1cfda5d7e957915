//! A comparison for the terminal.

use super::{Comparison, Opinion, signed};
use crate::draw::style::{ACCENT, FAINT, HEADING, paint};
use crate::draw::{Diagram, layout, words};

/// The least width of a panel, so that reasons have room under a small board.
const LEAST_WIDTH: usize = 32;
/// Panels widen by up to this much where the terminal has room.
const MOST_SLACK: usize = 6;
const GAP: usize = 3;

impl Comparison<'_> {
    /// The heat maps side by side, in as many rows as so many columns need.
    pub fn text(&self, columns: usize) -> String {
        let least = LEAST_WIDTH.max(2 * self.board.size() + 3);
        let across = self.panels_across((columns + GAP) / (least + GAP));
        let width = ((columns + GAP) / across).saturating_sub(GAP).clamp(least, least + MOST_SLACK);
        let paragraph =
            |text: &str| layout::wrap(text, columns).into_iter().map(|line| line + "\n").collect();

        let mut parts: Vec<String> = vec![paint(HEADING, words::caption(self.board)) + "\n"];
        for opinions in self.opinions.chunks(across) {
            let panels: Vec<Vec<String>> = opinions.iter().map(|it| self.panel(it, width)).collect();
            parts.push(layout::side_by_side(&panels, GAP));
        }
        parts.push(paragraph(&format!(
            "{} ordinary to best, on each one's own scale; {} its choice; ( ) the last move",
            Diagram::heat_scale(),
            paint(ACCENT, "[ ]"),
        )));
        if !self.verdict.is_empty() {
            parts.push(self.verdict.iter().map(|sentence| paragraph(sentence)).collect());
        }
        parts.join("\n")
    }

    fn panel(&self, opinion: &Opinion, width: usize) -> Vec<String> {
        let (choice, score) = opinion.choice_line();
        let mut lines = vec![format!("   {}", paint(HEADING, layout::shorten(&opinion.name, width - 3)))];
        lines.extend(opinion.diagram(self.board).rows());
        lines.push(String::new());
        lines.extend(ledger("", &self.position_label(), &signed(opinion.score), width));
        lines.extend(ledger("", &choice, &score, width).iter().map(|line| paint(ACCENT, line)));
        for (name, value) in opinion.main_reasons() {
            lines.extend(ledger(&paint(FAINT, "· "), &name, &signed(value), width));
        }
        lines
    }
}

/// Words on the left, wrapped under themselves, and an amount on the right of their first line.
fn ledger(bullet: &str, words: &str, amount: &str, width: usize) -> Vec<String> {
    let indent = 1 + layout::width(bullet);
    let room = width.saturating_sub(indent + amount.len() + 2);
    let mut wrapped = layout::wrap(words, room).into_iter();
    let first = format!(" {bullet}{}  {amount}", layout::pad(&wrapped.next().unwrap_or_default(), room));
    [first].into_iter().chain(wrapped.map(|line| " ".repeat(indent) + &line)).collect()
}
