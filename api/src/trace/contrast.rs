//! A search of the user's beside the right one: the same tree twice, each with what it visits.

use wuzi_board::say;
use wuzi_search::generic::{Contrast, ContrastNode, Outcome};
use wuzi_search::trace::Side;

use super::negamax::labels::score;
use crate::draw::style::{BAD, FAINT, GOOD, HEADING, paint};
use crate::draw::svg::{self, BLUE, Element, GREY, INK, RED, text_width};
use crate::draw::tree::{Placed, Point, Subtree};
use crate::draw::{layout, words};

const MARGIN: f64 = 24.0;
const PLY: f64 = 76.0;
const LEAST_COLUMN: f64 = 48.0;
const PALE: &str = "#afb8c1";

/// One of the two searches.
struct View<'a> {
    title: String,
    outcome: &'a Outcome,
    visits: fn(&ContrastNode) -> bool,
}

fn views(contrast: &Contrast) -> [View<'_>; 2] {
    [
        View { title: say!("Yours"), outcome: &contrast.own, visits: |node| node.visited },
        View {
            title: contrast.textbook.to_string(),
            outcome: &contrast.right,
            visits: |node| node.visited_rightly,
        },
    ]
}

impl View<'_> {
    /// "value 3, move A, 3 leaves".
    fn summary(&self) -> String {
        let leaves = words::counted(self.outcome.leaves as u64, "leaf", "leaves");
        let (value, name) =
            (self.outcome.value.map_or("?".into(), score), self.outcome.choice.as_deref().unwrap_or("?"));
        say!("value {value}, move {name}, {leaves}", value, name, leaves)
    }

    fn rows(&self, node: &ContrastNode, twig: &str, trunk: &str, rows: &mut Vec<String>) {
        let what = node.value.map_or_else(|| node.side.to_string(), score);
        let label = format!("{} {what}", node.name).trim_start().to_owned();
        let label = if (self.visits)(node) { label } else { paint(FAINT, say!("{label}, skipped", label)) };
        let mark = if node.differs_first { paint(BAD, " ◀") } else { String::new() };
        rows.push(paint(FAINT, twig) + &label + &mark);
        for (index, child) in node.children.iter().enumerate() {
            let (twig, below) =
                if index + 1 == node.children.len() { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            self.rows(child, &format!("{trunk}{twig}"), &format!("{trunk}{below}"), rows);
        }
    }

    /// Edges come first, so that they lie under the boxes.
    fn draw(&self, nodes: &[Placed<&ContrastNode>]) -> Vec<Element> {
        let edge = |it: &Placed<&ContrastNode>| {
            let edge = Element::line([it.parent?.1, it.at]);
            Some(match (self.visits)(it.node) {
                true => edge.stroke(GREY, 2.0),
                false => edge.stroke(PALE, 1.5).with("stroke-dasharray", "5 4"),
            })
        };
        nodes
            .iter()
            .filter_map(edge)
            .chain(nodes.iter().flat_map(|it| self.draw_box(it.node, it.at)))
            .collect()
    }

    fn draw_box(&self, node: &ContrastNode, (x, y): Point) -> [Element; 3] {
        let (label, is_visited) = (node.value.map(score).unwrap_or_default(), (self.visits)(node));
        let width = (text_width(&label, 17.0) + 14.0).max(34.0);
        let (fill, outline) = match (is_visited, node.value, node.side) {
            (false, ..) => ("#fff", PALE),
            (_, Some(_), _) => ("#f3f4f6", GREY),
            (_, _, Side::Max) => ("#e3eeff", BLUE),
            (_, _, Side::Min) => ("#fff1d6", "#a15c00"),
        };
        let corners = if node.side == Side::Min && node.value.is_none() { 15 } else { 3 };
        let frame = Element::rect(x - width / 2.0, y - 15.0, width, 30.0).with("rx", corners).fill(fill);
        let frame = if node.differs_first { frame.stroke(RED, 4.0) } else { frame.stroke(outline, 1.5) };
        [
            if is_visited { frame } else { frame.with("stroke-dasharray", "5 4") },
            Element::label(x, y, 17.0, label).fill(if is_visited { INK } else { PALE }),
            Element::label(x, y - 26.0, 14.0, &node.name)
                .bold()
                .stroke("#fff", 5.0)
                .with("paint-order", "stroke"),
        ]
    }
}

fn subtree(node: &ContrastNode) -> Subtree<&ContrastNode> {
    let width = node.value.map_or(0.0, |value| text_width(&score(value), 17.0) + 22.0);
    Subtree::new(node, width.max(LEAST_COLUMN), node.children.iter().map(subtree).collect())
}

fn verdict(contrast: &Contrast) -> String {
    match &contrast.difference {
        Some(difference) => say!("The first difference: {difference}.", difference),
        None => say!("It searches as {textbook} does.", textbook = contrast.textbook),
    }
}

/// The two trees alone.
pub fn trees(contrast: &Contrast) -> String {
    let block = |view: View| {
        let mut rows = vec![paint(HEADING, &view.title)];
        view.rows(&contrast.tree, "", "", &mut rows);
        rows.push(view.summary());
        rows
    };
    layout::side_by_side(&views(contrast).map(block), 6)
}

pub fn text(contrast: &Contrast) -> String {
    let more = contrast.truncated.then(|| say!("Deeper branches are not shown: raise --max-nodes.") + "\n");
    let verdict = paint(if contrast.difference.is_some() { BAD } else { GOOD }, verdict(contrast));
    format!(
        "{}\n{}\n{}{verdict}\n",
        paint(FAINT, say!("Every number is MAX's.")),
        trees(contrast),
        more.unwrap_or_default()
    )
}

pub fn svg(contrast: &Contrast) -> String {
    let (verdict, tree) = (verdict(contrast), subtree(&contrast.tree));
    let key = say!(
        "Every number is MAX's. MAX is square and MIN round. Dashed nodes are skipped, and red is the first difference."
    );
    let (width, tall) = (tree.span.max(420.0), PLY * tree.height() + 110.0);
    let nodes = tree.place(((width - tree.span) / 2.0, 62.0), PLY);
    // Wide trees stand one above the other.
    let (across, down) = if width < 700.0 { (width + MARGIN, 0.0) } else { (0.0, tall) };
    let mut body = vec![Element::text(MARGIN, 38.0, 20.0, &verdict).bold()];
    for (place, view) in [0.0, 1.0].into_iter().zip(views(contrast)) {
        let heading = Element::label(width / 2.0, 16.0, 17.0, format!("{}: {}", view.title, view.summary()));
        let panel = Element::group(MARGIN + place * across, 60.0 + place * down);
        body.push(panel.holding([heading]).holding(view.draw(&nodes)));
    }
    let bottom = 66.0 + down + tall;
    body.push(Element::text(MARGIN, bottom, 14.0, &key).fill(GREY));
    let right = (across + width).max(text_width(&verdict, 20.0)).max(text_width(&key, 12.5));
    svg::document(right + 2.0 * MARGIN, bottom + MARGIN, &verdict, body)
}
