//! The last few simulations side by side: the tree after each, with its way and its sums.

use wuzi_board::say;
use wuzi_evaluators::ScoredMove;
use wuzi_search::Player;
use wuzi_search::trace::{MctsNode, MctsTrace, Simulation, Tally};

use super::{Subject, labels};
use crate::draw::svg::{self, BLUE, Element, GREY, INK, text_width};
use crate::draw::tree::{Placed, Point, Subtree};
use crate::draw::{Diagram, Heat};

const MARGIN: f64 = 24.0;
const MOST_FRAMES: usize = 6;
/// Frames are set in a row for as long as they fit in this.
const WIDTH: f64 = 1320.0;
const LEAST_FRAME_WIDTH: f64 = 400.0;
const COLUMN: f64 = 50.0;
const PLY: f64 = 68.0;
const LINE: f64 = 21.0;
const BOARD: f64 = 420.0;
/// Of a node's children that are not on the way, only so many are drawn: the most visited.
const MOST_SIBLINGS: usize = 5;

pub fn svg(trace: &MctsTrace, subject: &Subject, player: &Player) -> String {
    let (mut tree, mut frames) = (MctsNode::default(), Vec::new());
    for (number, simulation) in (1..).zip(&trace.simulations) {
        tree.grow(simulation);
        if number + MOST_FRAMES > trace.simulations.len() {
            frames.push(Frame::new(number, &tree, simulation, trace, subject));
        }
    }
    let largest = |size: fn(&Frame) -> f64| frames.iter().map(size).fold(0.0, f64::max);
    let (width, tree_height) =
        (largest(Frame::width).max(LEAST_FRAME_WIDTH), 40.0 + PLY * largest(|it| it.root.height()));
    let height = 64.0 + tree_height + largest(|it| LINE * it.lines.len() as f64);
    let across = ((WIDTH / (width + MARGIN)) as usize).clamp(1, frames.len().max(1));

    let (heading, summary) = (labels::heading(subject, player), labels::summary(trace));
    let key = say!("A circle holds a node's visits, and below it stands Q. Blue is the simulation's way.");
    let mut body = vec![Element::text(MARGIN, MARGIN + 18.0, 24.0, &summary).bold()];
    let notes = [heading.clone(), labels::formula(trace), key];
    body.extend(
        (0..)
            .zip(&notes)
            .map(|(row, it)| Element::text(MARGIN, 72.0 + 24.0 * f64::from(row), 16.0, it).fill(GREY)),
    );
    let (top, mut left) = (140.0, MARGIN);
    if let Subject::Position(board) = subject {
        let visited = |it: &MctsNode| {
            Some(ScoredMove { cell: it.tally.name.parse().ok()?, score: it.tally.visits as i32 })
        };
        let heat = Heat::from_zero(trace.tree.children.iter().filter_map(visited).collect());
        let diagram = Diagram::new(board).with_heat(&heat).with_choice(trace.pv[0].parse().ok());
        let scale = format!("translate({left} {top}) scale({:.3})", BOARD / diagram.picture_size());
        body.push(Element::new("g").with("transform", scale).holding([diagram.picture(0.0, 0.0)]));
        body.push(
            Element::label(left + BOARD / 2.0, top + BOARD + 16.0, 16.0, say!("The visits of each move"))
                .fill(GREY),
        );
        left += BOARD + MARGIN;
    }
    let across = if left > MARGIN { across.saturating_sub(1).max(1) } else { across };
    for (index, frame) in frames.iter().enumerate() {
        let (column, row) = ((index % across) as f64, (index / across) as f64);
        let place = Element::group(left + column * (width + MARGIN), top + row * (height + MARGIN));
        body.push(place.holding(frame.draw(width, height, tree_height)));
    }
    let rows_height = frames.len().div_ceil(across) as f64 * (height + MARGIN);
    let right =
        notes.iter().map(|it| text_width(it, 15.0)).fold(left + across as f64 * (width + MARGIN), f64::max);
    let bottom = top + if left > MARGIN { rows_height.max(BOARD + 48.0) } else { rows_height };
    svg::document(right, bottom, &format!("{heading}. {summary}"), body)
}

/// One simulation.
struct Frame {
    title: String,
    root: Subtree<Mark>,
    lines: Vec<String>,
}

/// What is drawn at one place of the tree.
enum Mark {
    Node {
        tally: Tally,
        is_on_way: bool,
    },
    /// So many of a node's children are left out.
    More(usize),
}

impl Frame {
    fn new(
        number: usize,
        tree: &MctsNode,
        simulation: &Simulation,
        trace: &MctsTrace,
        subject: &Subject,
    ) -> Frame {
        let sums = simulation
            .selections
            .iter()
            .map(|it| format!("{}: {}", it.choices[0].name, labels::sum(trace, it, &it.choices[0])));
        Frame {
            title: say!("Simulation {number}", number),
            root: Mark::of(tree, Some(&simulation.path)),
            lines: sums.chain([format!("→ {}", labels::evaluation(simulation, subject))]).collect(),
        }
    }

    fn width(&self) -> f64 {
        self.lines.iter().map(|line| text_width(line, 14.0)).fold(self.root.span, f64::max) + 32.0
    }

    fn draw(&self, width: f64, height: f64, tree_height: f64) -> Vec<Element> {
        let mut parts = vec![
            Element::rect(0.0, 0.0, width, height).with("rx", 8).fill("#f6f8fa").stroke("#d8dee4", 1.0),
            Element::text(16.0, 28.0, 17.0, &self.title).bold(),
        ];
        let marks = self.root.place(((width - self.root.span) / 2.0, 44.0), PLY);
        parts.extend(marks.iter().filter_map(edge));
        parts.extend(marks.iter().flat_map(|it| it.node.draw(it.at)));
        let line = |(row, text): (i32, &String)| {
            Element::text(16.0, 66.0 + tree_height + LINE * f64::from(row), 15.0, text)
        };
        parts.into_iter().chain((0..).zip(&self.lines).map(line)).collect()
    }
}

fn edge(to: &Placed<Mark>) -> Option<Element> {
    let Mark::Node { is_on_way, .. } = *to.node else { return None };
    let (color, width) = if is_on_way { (BLUE, 3.5) } else { ("#afb8c1", 1.5) };
    Some(Element::line([to.parent?.1, to.at]).stroke(color, width))
}

impl Mark {
    /// `way` is the rest of the simulation's path, if this node is on it.
    fn of(node: &MctsNode, way: Option<&[Tally]>) -> Subtree<Mark> {
        let rest =
            |child: &MctsNode| way?.split_first().filter(|it| it.0.name == child.tally.name).map(|it| it.1);
        let mut kept = Vec::from_iter(node.children.iter().enumerate());
        kept.sort_by_key(|(_, child)| (rest(child).is_none(), std::cmp::Reverse(child.tally.visits)));
        kept.truncate(if way.is_some() || node.tally.visits <= 4 { MOST_SIBLINGS + 1 } else { 0 });
        kept.sort_by_key(|&(place, _)| place);
        let mut children = Vec::from_iter(kept.iter().map(|(_, child)| Mark::of(child, rest(child))));
        if (1..node.children.len()).contains(&kept.len()) {
            children.push(Subtree::new(Mark::More(node.children.len() - kept.len()), COLUMN, Vec::new()));
        }
        Subtree::new(Mark::Node { tally: node.tally.clone(), is_on_way: way.is_some() }, COLUMN, children)
    }

    fn draw(&self, (x, y): Point) -> Vec<Element> {
        let (tally, is_on_way) = match self {
            Mark::Node { tally, is_on_way } => (tally, *is_on_way),
            Mark::More(count) => return vec![Element::label(x, y, 14.0, format!("+{count}")).fill(GREY)],
        };
        let (fill, outline, ink) = if is_on_way { (BLUE, BLUE, "#fff") } else { ("#fff", GREY, INK) };
        let mut parts = vec![
            Element::circle(x, y, 14.0).fill(fill).stroke(outline, 1.5),
            Element::label(x, y, 14.0, tally.visits).bold().fill(ink),
        ];
        if !tally.name.is_empty() {
            let haloed = |text: Element| text.stroke("#f6f8fa", 5.0).with("paint-order", "stroke");
            parts.push(haloed(Element::label(x, y - 23.0, 13.0, &tally.name).bold()));
            parts.push(haloed(Element::label(x, y + 24.0, 13.0, labels::worth(tally)).fill(GREY)));
        }
        parts
    }
}
