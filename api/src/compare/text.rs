//! A comparison for the terminal.

use wuzi_board::say;
use wuzi_board::text::printable;

use super::{Comparison, Opinion};
use crate::draw::style::{ACCENT, FAINT, HEADING, paint};
use crate::draw::words::signed;
use crate::draw::{Diagram, layout, terms, words};

/// The least width of a panel, so that reasons have room under a small board.
const LEAST_WIDTH: usize = 32;
/// Panels widen by up to this much where the terminal has room.
const MOST_SLACK: usize = 6;
const GAP: usize = 3;

impl Comparison {
    /// The heat maps side by side, in as many rows as so many columns need.
    pub fn text(&self, columns: usize) -> String {
        let least = LEAST_WIDTH.max(2 * self.board.size() + 3);
        let across = self.panels_across((columns + GAP) / (least + GAP));
        let width = ((columns + GAP) / across).saturating_sub(GAP).clamp(least, least + MOST_SLACK);
        let mut parts: Vec<String> = vec![paint(HEADING, words::caption(&self.board)) + "\n"];
        for opinions in self.opinions.chunks(across) {
            let panels: Vec<Vec<String>> = opinions.iter().map(|it| self.panel(it, width)).collect();
            parts.push(layout::side_by_side(&panels, GAP));
        }
        let key = say!(
            "{scale} ordinary to best, on each one's own scale; {brackets} its choice; ( ) the last move",
            scale = Diagram::heat_scale(),
            brackets = paint(ACCENT, "[ ]")
        );
        let reasons = self.opinions.iter().flat_map(|it| &it.reasons);
        parts.push(layout::paragraphs([key], columns) + &terms::legend(reasons, columns));
        if !self.verdict.is_empty() {
            parts.push(layout::paragraphs(&self.verdict, columns));
        }
        parts.join("\n")
    }

    fn panel(&self, opinion: &Opinion, width: usize) -> Vec<String> {
        let (choice, score) = opinion.choice_line();
        let mut lines = vec![format!("   {}", paint(HEADING, layout::shorten(&opinion.name, width - 3)))];
        lines.extend(opinion.diagram(&self.board).rows());
        lines.push(String::new());
        lines.extend(amount_row("", &self.position_label(), &signed(opinion.score), width));
        lines.extend(amount_row("", &choice, &score, width).iter().map(|line| paint(ACCENT, line)));
        for term in opinion.main_reasons() {
            lines.extend(amount_row(&paint(FAINT, "- "), &printable(&term.name), &signed(term.value), width));
            lines.extend(term.drawings.iter().map(|drawing| format!("   {}", paint(FAINT, drawing))));
        }
        lines
    }
}

/// Words on the left, wrapped under themselves, and an amount on the right of their first line.
fn amount_row(bullet: &str, words: &str, amount: &str, width: usize) -> Vec<String> {
    let indent = 1 + layout::width(bullet);
    let room = width.saturating_sub(indent + amount.len() + 2);
    let mut wrapped = layout::wrap(words, room).into_iter();
    let first = format!(" {bullet}{}  {amount}", layout::pad(&wrapped.next().unwrap_or_default(), room));
    [first].into_iter().chain(wrapped.map(|line| " ".repeat(indent) + &line)).collect()
}
