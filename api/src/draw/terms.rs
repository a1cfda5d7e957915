//! Terms as a table.

use wuzi_board::language::word;
use wuzi_board::text::printable;
use wuzi_board::{Cell, say};
use wuzi_evaluators::Term;

use super::layout;
use super::style::{FAINT, paint};
use super::words::{self, grouped, signed};

/// A term lists this many of its cells; JSON has them all.
const CELLS_SHOWN: usize = 6;
const GAP: usize = 2;

/// A row for each term: its value, its name, count times weight, its line, and as many of its cells as fit.
pub fn table(terms: &[Term], columns: usize) -> String {
    if terms.is_empty() {
        return format!("  {}\n", say!("Nothing here counts for either side."));
    }
    let column = |text: &dyn Fn(&Term) -> String| terms.iter().map(text).collect::<Vec<_>>();
    let product = |term: &Term| match (term.count, term.weight) {
        (Some(count), Some(weight)) => format!("{count} × {}", grouped(weight)),
        _ => String::new(),
    };
    let values = right_aligned(column(&|term| format!("  {}", signed(term.value))));
    let indent = " ".repeat(widest(&values) + GAP);
    let mut table = vec![values, column(&|term| printable(&term.name)), right_aligned(column(&product))];
    table.retain(|column| widest(column) > 0);
    let used = |table: &[Vec<String>]| table.iter().map(|column| widest(column) + GAP).sum::<usize>();

    // Where the lines do not fit beside their terms, they go below.
    let drawings = column(&|term| term.drawings.first().cloned().unwrap_or_default());
    let is_beside = widest(&drawings) > 0 && used(&table) + widest(&drawings) <= columns;
    let drawing_indent = if is_beside { " ".repeat(used(&table)) } else { indent.clone() };
    table.extend(is_beside.then_some(drawings));
    let room = columns.saturating_sub(used(&table));
    table.push(column(&|term| match some_cells(&term.cells, room) {
        cells if cells.is_empty() => cells,
        cells => paint(FAINT, cells),
    }));

    let mut text = String::new();
    for (term, row) in terms.iter().zip(layout::side_by_side(&table, GAP).split_inclusive('\n')) {
        text += row;
        text.extend(
            term.drawings.iter().skip(is_beside.into()).map(|line| format!("{drawing_indent}{line}\n")),
        );
        text.extend(term.working.iter().map(|it| layout::hanging(&indent, &paint(FAINT, it), columns)));
    }
    text
}

/// How to read the terms' lines, if they have any.
pub fn legend<'a>(terms: impl IntoIterator<Item = &'a Term>, columns: usize) -> String {
    let is_needed = terms.into_iter().any(|term| !term.drawings.is_empty());
    layout::paragraphs(is_needed.then(|| paint(FAINT, word(Term::LEGEND))), columns)
}

fn widest(texts: &[String]) -> usize {
    texts.iter().map(|text| layout::width(text)).max().unwrap_or(0)
}

fn right_aligned(texts: Vec<String>) -> Vec<String> {
    let width = widest(&texts);
    texts.iter().map(|text| format!("{text:>width$}")).collect()
}

fn some_cells(cells: &[Cell], room: usize) -> String {
    let first = |shown: usize| match cells.len() - shown {
        0 => words::spaced(cells),
        more => say!("{shown} and {more} more", more, shown = words::spaced(&cells[..shown])),
    };
    (1..=cells.len().min(CELLS_SHOWN))
        .rev()
        .map(first)
        .find(|text| layout::width(text) <= room)
        .unwrap_or_default()
}
