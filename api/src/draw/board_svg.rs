//! A diagram as a picture.

use wuzi_board::{Cell, Color, say};

use super::svg::{self, BLUE, Element, GREY, INK, RED};
use super::{Diagram, Heat, layout, words};

/// From one line of the grid to the next.
const STEP: f64 = 32.0;
/// The board's edge beyond the outer cells, where the coordinates stand.
const RIM: f64 = 26.0;
const STONE_RADIUS: f64 = 14.5;
const MARGIN: f64 = 16.0;
const CAPTION_SIZE: f64 = 16.0;
/// Fainter shades are left off, so that the far cells stay clean.
const LEAST_SHADE: f64 = 0.04;

struct Surface {
    ground: &'static str,
    grid: &'static str,
    coordinates: &'static str,
}

const WOOD: Surface = Surface { ground: "#e9c88c", grid: "#7d6236", coordinates: "#5c4620" };
/// Heat needs a ground without a colour of its own.
const PAPER: Surface = Surface { ground: "#f3f4f6", grid: "#b4bac2", coordinates: GREY };

impl Diagram<'_> {
    /// A whole SVG file: the board with its moves numbered, under a heading if there is one, and its caption.
    pub fn svg(&self, heading: Option<&str>) -> String {
        let (side, caption) = (self.picture_size(), self.caption());
        let fitting = (side / (0.56 * CAPTION_SIZE)) as usize;
        let (mut body, mut top) = (Vec::new(), MARGIN / 2.0);
        for (text, color) in [(heading.unwrap_or_default(), INK), (&caption, GREY)] {
            for line in layout::wrap(text, fitting) {
                top += 1.4 * CAPTION_SIZE;
                body.push(Element::text(MARGIN, top, CAPTION_SIZE, line).fill(color));
            }
        }
        top += 0.75 * MARGIN;
        body.push(self.picture(MARGIN, top));
        svg::document(side + 2.0 * MARGIN, top + side + MARGIN, &caption, body)
    }

    /// The width and height of [`picture`](Diagram::picture).
    pub fn picture_size(&self) -> f64 {
        self.board.size() as f64 * STEP + 1.3 * RIM
    }

    /// The board alone, with its top left corner at this point.
    pub fn picture(&self, x: f64, y: f64) -> Element {
        let surface = if self.heat.is_some() { PAPER } else { WOOD };
        let side = self.picture_size();
        let fouls = self.board.cells().iter().filter(|&cell| self.is_foul(cell));
        Element::group(x, y)
            .holding([Element::rect(0.0, 0.0, side, side).with("rx", 8).fill(surface.ground)])
            .holding([self.grid(&surface), self.coordinates(&surface)])
            .holding(self.heat.into_iter().flat_map(|heat| self.shades(heat)))
            .holding(self.winning_band())
            .holding(fouls.map(|cell| self.cross(cell)))
            .holding(self.stones())
            .holding(self.stones_to_come())
            .holding(self.marks.iter().map(|cell| self.mark(cell)))
            .holding(self.choice.into_iter().flat_map(|cell| self.ring(cell)))
    }

    /// What the ring and the dot mean, on a line of this width at height `y`.
    pub fn key(y: f64, width: f64, text_size: f64) -> [Element; 5] {
        let (first, second) = (STONE_RADIUS + 2.0, width / 2.0 + STONE_RADIUS);
        let words = |x, text| Element::text(x + STEP * 0.8, y + 0.35 * text_size, text_size, text).fill(GREY);
        [
            Element::circle(first, y, STONE_RADIUS).fill("none").stroke(BLUE, 4.0),
            words(first, &say!("its choice")),
            Element::circle(second, y, STONE_RADIUS).fill("#fff").stroke(INK, 0.9),
            Element::circle(second, y, 4.0).fill(INK),
            words(second, &say!("the last move")),
        ]
    }

    fn point(&self, cell: Cell) -> (f64, f64) {
        let along = |index: usize| (index as f64 + 0.5) * STEP;
        (RIM + along(cell.x()), 0.3 * RIM + along(cell.y_from_top(self.board.size())))
    }

    fn diagonal(&self) -> impl Iterator<Item = Cell> {
        (0..self.board.size()).filter_map(|index| Cell::new(index, index))
    }

    fn grid(&self, surface: &Surface) -> Element {
        let size = self.board.size();
        let (left, bottom) = self.point(Cell::A1);
        let (right, top) = (left + (size - 1) as f64 * STEP, bottom - (size - 1) as f64 * STEP);
        let lines = self.diagonal().map(|cell| self.point(cell)).flat_map(|(x, y)| {
            [Element::line([(x, top), (x, bottom)]), Element::line([(left, y), (right, y)])]
        });
        let stars = self.board.cells().iter().filter(|&cell| is_star_point(cell, size));
        let stars = stars.map(|cell| self.point(cell)).map(|(x, y)| Element::circle(x, y, 2.5));
        Element::new("g").stroke(surface.grid, 1.0).fill(surface.grid).holding(lines).holding(stars)
    }

    fn coordinates(&self, surface: &Surface) -> Element {
        let labels = self.diagonal().flat_map(|cell| {
            let (x, y) = self.point(cell);
            let letter = Element::label(x, self.picture_size() - 0.55 * RIM, 15.0, cell.column_letter());
            [letter, Element::label(0.55 * RIM, y, 15.0, cell.y() + 1)]
        });
        Element::new("g").fill(surface.coordinates).holding(labels)
    }

    fn shades(&self, heat: &Heat) -> Vec<Element> {
        let warm = heat.moves().iter().filter(|it| heat.shade(it.cell) >= LEAST_SHADE);
        warm.map(|it| {
            let (x, y) = self.point(it.cell);
            Element::rect(x - STEP / 2.0, y - STEP / 2.0, STEP, STEP)
                .fill(svg::hex(Heat::color(heat.shade(it.cell))))
                .stroke(PAPER.ground, 1.0)
                .tooltip(format_args!("{}: {}", it.cell, it.score))
        })
        .collect()
    }

    fn winning_band(&self) -> Option<Element> {
        let row = self.winning_row();
        let ends = [self.point(*row.first()?), self.point(*row.last()?)];
        Some(Element::line(ends).stroke("#2da44e", 2.0 * STONE_RADIUS + 8.0).with("stroke-linecap", "round"))
    }

    fn cross(&self, cell: Cell) -> Element {
        let (x, y) = self.point(cell);
        let arms = [-7.0, 7.0].map(|rise| Element::line([(x - 7.0, y - rise), (x + 7.0, y + rise)]));
        let reason = words::foul_reason(self.board, cell).unwrap_or_default();
        Element::new("g").stroke(RED, 3.5).with("stroke-linecap", "round").tooltip(reason).holding(arms)
    }

    /// Moves are numbered, unless a line or a heat map needs the reader's attention.
    fn stones(&self) -> Vec<Element> {
        let numbered = if self.line.is_empty() && self.heat.is_none() { self.board.turns() } else { vec![] };
        let stone = |(cell, color)| {
            let (x, y) = self.point(cell);
            let number = numbered.iter().position(|&played| played == cell).map(|index| index + 1);
            let last = (self.board.last_move() == Some(cell)).then(|| match number {
                Some(_) => Element::circle(x, y, STONE_RADIUS).fill("none").stroke(RED, 2.5),
                None => Element::circle(x, y, 4.0).fill(contrast(color)),
            });
            self.stone(cell, color, number).holding(last)
        };
        self.board.all_stones().map(stone).collect()
    }

    fn stones_to_come(&self) -> Vec<Element> {
        let colors = [self.board.to_move(), !self.board.to_move()].into_iter().cycle();
        let moves = self.line.iter().zip(colors).zip(1..);
        moves.map(|((&cell, color), number)| self.stone(cell, color, Some(number))).collect()
    }

    fn stone(&self, cell: Cell, color: Color, number: Option<usize>) -> Element {
        let (x, y) = self.point(cell);
        let shadow = Element::circle(x + 0.8, y + 1.4, STONE_RADIUS).fill("#000").with("opacity", 0.22);
        let body = Element::circle(x, y, STONE_RADIUS).fill(contrast(!color)).stroke(INK, 0.9);
        let size = |number: usize| if number < 100 { 15.0 } else { 12.0 };
        let number = number.map(|number| Element::label(x, y, size(number), number).fill(contrast(color)));
        Element::new("g").holding([shadow, body]).holding(number)
    }

    fn mark(&self, cell: Cell) -> Element {
        let (x, y) = self.point(cell);
        match self.board.is_empty(cell) {
            true => Element::circle(x, y, 6.0).fill(BLUE).stroke("#fff", 1.5),
            false => Element::circle(x, y, STONE_RADIUS).fill("none").stroke(BLUE, 3.0),
        }
    }

    fn ring(&self, cell: Cell) -> [Element; 2] {
        let (x, y) = self.point(cell);
        [("#fff", 7.0), (BLUE, 4.0)]
            .map(|(color, width)| Element::circle(x, y, STONE_RADIUS - 1.5).fill("none").stroke(color, width))
    }
}

/// The colour that shows on a stone, which is also the other stone's.
fn contrast(color: Color) -> &'static str {
    match color {
        Color::Black => "#fff",
        Color::White => INK,
    }
}

/// The centre, and on a large board the fourth point in from each corner.
fn is_star_point(cell: Cell, size: usize) -> bool {
    let is_fourth = |index: usize| size >= 13 && (index == 3 || index == size - 4);
    [cell.x(), cell.y()].iter().all(|&index| 2 * index + 1 == size)
        || (is_fourth(cell.x()) && is_fourth(cell.y()))
}
