//! A trace as a picture, root at the top.

use wuzi_board::say;
use wuzi_search::Player;
use wuzi_search::trace::{Ending, Node, Side, Trace, View};

use super::{Subject, labels};
use crate::draw::svg::{self, BLUE, Element, GREY, INK, RED, text_width};
use crate::draw::tree::{Placed, Point, Subtree};
use crate::draw::{Diagram, layout};

const MARGIN: f64 = 24.0;
/// Room on the left for the name of each ply's mover.
const GUTTER: f64 = 72.0;
/// From the top of one ply's boxes to the top of the next's.
const PLY_HEIGHT: f64 = 122.0;
const GAP: f64 = 10.0;
const LEAST_WIDTH: f64 = 820.0;
const LEAST_BOARD: f64 = 360.0;
const VALUE_SIZE: f64 = 21.0;
const SMALL_SIZE: f64 = 15.0;
const KEY_SIZE: f64 = 16.0;
const PALE: &str = "#8c959f";
/// More skipped moves than this share one box.
const MOST_SKIPPED_BOXES: usize = 1;

/// One line of text in a box.
struct Line {
    text: String,
    size: f64,
    color: &'static str,
}

/// A node's box.
struct Shape<'a> {
    node: &'a Node,
    edge_label: String,
    lines: Vec<Line>,
    is_leaf: bool,
}

pub fn svg(trace: &Trace, subject: &Subject, player: &Player) -> String {
    let root = Shape::of(&trace.tree, trace);
    let top = MARGIN + 72.0;
    let bottoms = root.place((0.0, 0.0), PLY_HEIGHT).into_iter().map(|it| it.at.1 + it.node.height());
    let mut height = bottoms.fold(0.0, f64::max);
    let (mut body, mut left) = (Vec::new(), MARGIN);
    if let Subject::Position(board) = subject {
        let diagram = Diagram::new(board).with_line(&trace.pv);
        height = height.max(LEAST_BOARD);
        let side = height.min(diagram.picture_size());
        let scale = format!("translate({left} {top}) scale({:.3})", side / diagram.picture_size());
        body.push(Element::new("g").with("transform", scale).holding([diagram.picture(0.0, 0.0)]));
        left += side + MARGIN;
    }

    let (heading, summary) = (labels::heading(trace, subject, player), labels::summary(trace, subject));
    let width = [
        left + GUTTER + root.span + MARGIN,
        LEAST_WIDTH,
        text_width(&summary, 24.0),
        text_width(&heading, 17.0),
    ];
    let width = width.into_iter().fold(0.0, f64::max);
    body.push(Element::text(MARGIN, MARGIN + 18.0, 24.0, &summary).bold());
    body.push(Element::text(MARGIN, MARGIN + 46.0, 17.0, &heading).fill(GREY));
    body.extend(ply_names(&root, trace, subject, left, top));

    let mut layers = Layers { edges: Vec::new(), boxes: Vec::new() };
    let spare = width - MARGIN - left - GUTTER - root.span;
    for Placed { node, at, parent } in root.place((left + GUTTER + spare / 2.0, top), PLY_HEIGHT) {
        if let Some((parent, (x, y))) = parent {
            parent.draw_edge(node, (x, y + parent.height()), at, &mut layers);
        }
        layers.boxes.push(node.draw_box(at, trace.view));
    }
    body.extend(layers.edges.into_iter().chain(layers.boxes));

    let mut bottom = top + height + MARGIN / 2.0;
    for line in layout::wrap(&key(trace, subject), ((width - 2.0 * MARGIN) / (0.52 * KEY_SIZE)) as usize) {
        bottom += 1.45 * KEY_SIZE;
        body.push(Element::text(MARGIN, bottom, KEY_SIZE, line).fill(GREY));
    }
    svg::document(width, bottom + MARGIN, &format!("{heading}. {summary}"), body)
}

fn key(trace: &Trace, subject: &Subject) -> String {
    let sentences = [
        (true, labels::point_of_view(trace, subject)),
        (true, say!("The thick line is best play.")),
        (trace.pruning, say!("[α, β] is the window on arrival.")),
        (trace.cutoffs > 0, say!("Red marks a cutoff, and dashed nodes are never visited.")),
        (trace.kills > 0, say!("A kill takes a threat for a win.")),
        (trace.truncated, labels::truncation(trace).unwrap_or_default()),
    ];
    crate::draw::words::spaced(
        sentences.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence)),
    )
}

/// Names the mover beside each ply at which somebody chooses.
fn ply_names(
    root: &Subtree<Shape>,
    trace: &Trace,
    subject: &Subject,
    left: f64,
    mut top: f64,
) -> Vec<Element> {
    let (mut names, mut ply) = (Vec::new(), vec![root]);
    while let Some(chooser) = ply.iter().find(|it| it.node.node.nodes > 1 || !it.children.is_empty()) {
        let chooser = chooser.node.node;
        let name = labels::mover(chooser, trace, subject);
        names.push(Element::text(left, top + 30.0, 19.0, name).bold().fill(colors(chooser.side).1));
        ply = ply.iter().flat_map(|it| &it.children).collect();
        top += PLY_HEIGHT;
    }
    names
}

/// The fill and the outline of a side's boxes.
fn colors(side: Side) -> (&'static str, &'static str) {
    match side {
        Side::Max => ("#e3eeff", BLUE),
        Side::Min => ("#fff1d6", "#a15c00"),
    }
}

/// Edges go under every box.
struct Layers {
    edges: Vec<Element>,
    boxes: Vec<Element>,
}

impl<'a> Shape<'a> {
    fn of(node: &'a Node, trace: &Trace) -> Subtree<Shape<'a>> {
        let small = |text, color| Line { text, size: SMALL_SIZE, color };
        let color = if node.visited { INK } else { PALE };
        let mut lines = vec![Line { text: labels::value(node), size: VALUE_SIZE, color }];
        if trace.pruning && node.visited && !matches!(node.ending, Ending::Leaf | Ending::Kill) {
            lines.push(small(format!("[{}]", labels::ends(node.window).join(", ")), GREY));
        }
        lines.extend(node.cutoff.map(|window| small(labels::closed(window), RED)));
        lines.extend(labels::aside(node).map(|aside| small(aside, "#6f42c1")));

        let visited = node.children.partition_point(|child| child.visited);
        let skipped_moves = node.children[visited..].iter().filter(|child| child.cell.is_some()).count();
        let merged = skipped_moves > MOST_SKIPPED_BOXES;
        let shown = if merged { &node.children[..visited] } else { &node.children };
        let mut children = Vec::from_iter(shown.iter().map(|child| Shape::of(child, trace)));
        if merged {
            let count = vec![small(skipped_moves.to_string(), PALE), small("moves".into(), PALE)];
            children.push(Shape::above(&node.children[visited], String::new(), count, Vec::new()));
        }
        Shape::above(node, node.cell.map(|cell| cell.to_string()).unwrap_or_default(), lines, children)
    }

    fn above(
        node: &'a Node,
        edge_label: String,
        lines: Vec<Line>,
        children: Vec<Subtree<Self>>,
    ) -> Subtree<Self> {
        let is_leaf = node.ending == Ending::Leaf || (!node.visited && children.is_empty());
        let shape = Shape { node, edge_label, lines, is_leaf };
        let width = shape.width() + GAP;
        Subtree::new(shape, width, children)
    }

    fn width(&self) -> f64 {
        self.lines.iter().map(|line| text_width(&line.text, line.size) + 16.0).fold(42.0, f64::max)
    }

    fn height(&self) -> f64 {
        12.0 + self.lines.iter().map(|line| 1.2 * line.size).sum::<f64>()
    }

    /// The edge drops straight into the child, and the move is written on that stretch.
    fn draw_edge(&self, child: &Shape, from: Point, (x, y): Point, layers: &mut Layers) {
        let bend = (x, y - if child.edge_label.is_empty() { 0.0 } else { 24.0 });
        let edge = Element::line([from, bend, (x, y)]).with("stroke-linejoin", "round");
        let is_cut = self.node.visited && !child.node.visited;
        layers.edges.push(match (child.node.on_pv, child.node.visited) {
            (true, _) => edge.stroke(INK, 4.5),
            (_, true) => edge.stroke(GREY, 1.5),
            _ => edge.stroke(if is_cut { RED } else { PALE }, 1.5).with("stroke-dasharray", "5 4"),
        });
        if is_cut {
            let (x, y) = ((from.0 + bend.0) / 2.0, (from.1 + bend.1) / 2.0);
            let arms = [-6.0, 6.0].map(|rise| Element::line([(x - 6.0, y - rise), (x + 6.0, y + rise)]));
            layers
                .boxes
                .push(Element::new("g").stroke(RED, 3.0).with("stroke-linecap", "round").holding(arms));
        }
        if !child.edge_label.is_empty() {
            let color = if child.node.visited { INK } else { PALE };
            layers.boxes.push(Element::rect(x - 15.0, y - 21.0, 30.0, 18.0).fill("#fff"));
            layers.boxes.push(Element::label(x, y - 12.0, 16.0, &child.edge_label).bold().fill(color));
        }
    }

    /// MAX has square corners and MIN round ones, so that they differ without colour too.
    fn draw_box(&self, (x, top): Point, view: View) -> Element {
        let Shape { node, is_leaf, .. } = *self;
        let is_round = view == View::Minimax && node.side == Side::Min && !is_leaf;
        let frame = Element::rect(x - self.width() / 2.0, top, self.width(), self.height());
        let frame = frame.with("rx", if is_round { 16 } else { 3 });
        let (fill, outline) = if is_leaf { ("#f3f4f6", GREY) } else { colors(node.side) };
        let frame = match node.visited {
            true => frame.fill(fill).stroke(outline, if node.on_pv { 3.0 } else { 1.5 }),
            false => frame.fill("#fff").stroke(PALE, 1.5).with("stroke-dasharray", "5 4"),
        };
        let mut y = top + 6.0;
        let texts = self.lines.iter().map(|line| {
            y += 1.2 * line.size;
            let text = Element::label(x, y - 0.6 * line.size, line.size, &line.text).fill(line.color);
            if line.size == VALUE_SIZE && node.visited { text.bold() } else { text }
        });
        Element::new("g").holding([frame]).holding(texts)
    }
}
