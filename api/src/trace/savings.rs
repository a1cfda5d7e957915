//! What each speed-up saves, as a table and as bars.

use serde::Serialize;
use wuzi_board::language::word;
use wuzi_board::{Board, say};
use wuzi_search::trace::{self, Saving, SpeedUp, Tracer};
use wuzi_search::{Player, Registry, Stop};

use super::negamax::labels;
use crate::Result;
use crate::draw::style::{FAINT, HEADING, paint};
use crate::draw::svg::{self, BLUE, Element, GREY};
use crate::draw::words::grouped;
use crate::draw::{layout, words};

/// Asks how many nodes a search needs, as each speed-up is switched on in turn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Savings {
    /// A game that is not over.
    pub board: Board,
    /// The search to end with. The depth is 4 unless it sets one.
    pub player: Player,
}

/// The nodes of each search.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SavingsTable {
    /// From plain minimax to the player's own search.
    #[serde(flatten)]
    pub savings: trace::Savings,
    #[serde(skip)]
    player: Player,
}

impl Savings {
    /// Searches this position.
    pub fn new(board: Board, player: Player) -> Savings {
        Savings { board, player }
    }

    /// Fails if it is stopped.
    pub fn ask(self, registry: &Registry, stop: &Stop) -> Result<SavingsTable> {
        let player = Tracer::traced(registry, &self.player)?.spec().clone();
        let savings = Tracer::default().with_stop(stop.clone()).savings(registry, &player, &self.board)?;
        Ok(SavingsTable { savings, player })
    }
}

impl SavingsTable {
    /// A row for each search. They fit any terminal.
    pub fn text(&self, _columns: usize) -> String {
        text(&self.savings, &self.player)
    }

    /// A bar for each search.
    pub fn svg(&self) -> String {
        svg(&self.savings, &self.player)
    }
}

/// One search in words.
struct Row {
    step: String,
    nodes: String,
    /// How many times fewer nodes than in the row above.
    gain: String,
    cell: String,
    value: String,
}

fn rows(table: &trace::Savings, player: &Player) -> Vec<Row> {
    let before = [None].into_iter().chain(table.savings.iter().map(Some));
    let row = |(saving, before): (&Saving, Option<&Saving>)| {
        let gain = before.filter(|_| saving.value.is_some()).map(|before| {
            let factor = before.nodes as f64 / saving.nodes as f64;
            format!("{}{factor:.*}x", over(before), if factor < 2.0 { 2 } else { 1 })
        });
        Row {
            step: match saving.step {
                SpeedUp::Minimax => word(saving.step),
                SpeedUp::Width => say!("+ width {width}", width = table.width),
                SpeedUp::Moves => format!("+ moves={}", player.options().peek("moves").unwrap_or_default()),
                step => format!("+ {}", word(step)),
            },
            nodes: format!("{}{}", over(saving), grouped(saving.nodes)),
            gain: gain.unwrap_or_default(),
            cell: words::spaced(saving.cell),
            value: saving.value.map(labels::score).unwrap_or_default(),
        }
    };
    table.savings.iter().zip(before).map(row).collect()
}

fn over(saving: &Saving) -> String {
    if saving.value.is_none() { say!("over ") } else { String::new() }
}

fn heading(table: &trace::Savings, player: &Player) -> String {
    say!(
        "Nodes to search to depth {depth} with {evaluator}",
        depth = table.depth,
        evaluator = player.evaluator()
    )
}

fn text(table: &trace::Savings, player: &Player) -> String {
    let rows = rows(table, player);
    let widest = rows.iter().map(|row| layout::width(&row.step)).fold(12, usize::max);
    let line = |[step, others @ ..]: [&str; 5]| {
        let right =
            |(text, width): (&str, usize)| " ".repeat(width.saturating_sub(layout::width(text)) + 1) + text;
        let others = others.into_iter().zip([16, 12, 6, 8]).map(right);
        (layout::pad(step, widest) + &String::from_iter(others)).trim_end().to_owned()
    };
    let mut lines = vec![paint(HEADING, heading(table, player))];
    lines.push(paint(FAINT, line(["", &say!("nodes"), &say!("fewer by"), &say!("move"), &say!("value")])));
    lines.extend(rows.iter().map(|row| line([&row.step, &row.nodes, &row.gain, &row.cell, &row.value])));
    if table.savings.iter().any(|saving| saving.value.is_none()) {
        lines.push(say!("A search that is over the limit was given up: raise --nodes to finish it."));
    }
    lines.join("\n") + "\n"
}

/// Bars on a logarithmic scale, on which equal steps are equal factors.
fn svg(table: &trace::Savings, player: &Player) -> String {
    const LEFT: f64 = 230.0;
    const TOP: f64 = 70.0;
    const LONGEST: f64 = 560.0;
    const ROW: f64 = 50.0;
    let most = table.savings.iter().map(|saving| saving.nodes).max().unwrap_or(1).max(10);
    let length = |nodes: u64| LONGEST * (nodes as f64).log10() / (most as f64).log10();
    let bottom = TOP + ROW * table.savings.len() as f64;

    let heading = heading(table, player);
    let mut body = vec![Element::text(24.0, 42.0, 24.0, &heading).bold()];
    for power in (0..=most.ilog10()).step_by(if most < 10_000_000 { 1 } else { 2 }) {
        let x = LEFT + length(10_u64.pow(power));
        body.push(Element::line([(x, TOP), (x, bottom)]).stroke("#d8dee4", 1.0));
        body.push(Element::label(x, bottom + 16.0, 15.0, grouped(10_u64.pow(power))).fill(GREY));
    }
    for (index, (saving, row)) in table.savings.iter().zip(rows(table, player)).enumerate() {
        let (top, end) = (TOP + ROW * index as f64, LEFT + length(saving.nodes));
        body.push(Element::text(24.0, top + 32.0, 19.0, row.step));
        body.push(Element::rect(LEFT, top + 9.0, end - LEFT, ROW - 18.0).fill(BLUE));
        body.push(
            Element::rect(end + 2.0, top + 9.0, 16.0 + 10.5 * row.nodes.len() as f64, ROW - 18.0)
                .fill("#fff"),
        );
        body.push(Element::text(end + 10.0, top + 32.0, 19.0, row.nodes).bold());
        let gain = if row.gain.is_empty() { row.gain } else { say!("{gain} fewer", gain = row.gain) };
        body.push(
            Element::text(LEFT + LONGEST + 230.0, top + 32.0, 19.0, gain)
                .with("text-anchor", "end")
                .fill(GREY),
        );
    }
    body.push(Element::text(LEFT, bottom + 52.0, 16.0, say!("The scale is logarithmic.")).fill(GREY));
    svg::document(LEFT + LONGEST + 254.0, bottom + 72.0, &heading, body)
}
