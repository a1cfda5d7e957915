//! The look-up from a window of a line to both sides' shapes.

use once_cell::sync::Lazy;

use crate::{ByColor, Color, Rule, Shape, Window};

/// A power of two above the number of half windows that differ in what either side can use.
const CLASSES: usize = 128;

/// Half a window folds into a small class first, which keeps the table in the fastest cache.
pub(crate) struct ShapeTable {
    behind: [u8; 1024],
    ahead: [u8; 1024],
    /// Black's shape in the low four bits, White's in the high four.
    shapes: [[u8; CLASSES]; CLASSES],
}

impl ShapeTable {
    pub(crate) fn of(rule: Rule) -> &'static ShapeTable {
        static TABLES: [Lazy<ShapeTable>; 3] = [
            Lazy::new(|| ShapeTable::new(Rule::Freestyle)),
            Lazy::new(|| ShapeTable::new(Rule::Standard)),
            Lazy::new(|| ShapeTable::new(Rule::Renju)),
        ];
        &TABLES[rule as usize]
    }

    #[inline]
    pub(crate) fn both(&self, window: Window) -> u32 {
        let (behind, ahead) = window.halves();
        self.shapes[self.behind[behind] as usize % CLASSES][self.ahead[ahead] as usize % CLASSES].into()
    }

    #[inline]
    pub(crate) fn shape(&self, window: Window, color: Color) -> Shape {
        Shape::from_nibble(self.both(window) >> (4 * color as u32))
    }

    fn new(rule: Rule) -> ShapeTable {
        let mut classes: Vec<ByColor<HalfLine>> = Vec::new();
        let ahead: [u8; 1024] = std::array::from_fn(|half| {
            let planes = ByColor::new(half as u32 & 31, half as u32 >> 5);
            let halves =
                ByColor::from_fn(|color| HalfLine::new(planes[color], planes[!color], reach(rule, color)));
            classes.iter().position(|&class| class == halves).unwrap_or_else(|| {
                classes.push(halves);
                classes.len() - 1
            }) as u8
        });
        let mirror = |plane: usize| usize::from((plane as u8).reverse_bits() >> 3);
        let behind = std::array::from_fn(|half| ahead[mirror(half & 31) | mirror(half >> 5) << 5]);

        let mut shapes = [[0; CLASSES]; CLASSES];
        for color in Color::ALL {
            let mut grader = Grader { rule, color, known: [[None; 64]; 64] };
            for (row, behind) in shapes.iter_mut().zip(&classes) {
                for (both, ahead) in row.iter_mut().zip(&classes) {
                    *both |= (grader.grade([behind[color], ahead[color]]) as u8) << (4 * color as u8);
                }
            }
        }
        ShapeTable { behind, ahead, shapes }
    }
}

/// A fifth cell matters only where it can turn a five into an overline.
pub(crate) fn reach(rule: Rule, color: Color) -> u32 {
    if rule.needs_exact_five(color) { 5 } else { 4 }
}

/// One side's view outwards from a cell: a bit for each own stone, nearest lowest, then an end mark.
#[derive(Clone, Copy, PartialEq)]
struct HalfLine(u32);

impl HalfLine {
    fn new(own: u32, blocked: u32, reach: u32) -> HalfLine {
        let end = 1 << blocked.trailing_zeros().min(reach);
        HalfLine(own & (end - 1) | end)
    }

    fn adjacent_stones(self) -> u32 {
        self.0.trailing_ones().min(self.0.ilog2())
    }

    /// The half after each stone that could share a five with the cell.
    fn continuations(self) -> impl Iterator<Item = HalfLine> {
        (0..self.0.ilog2().min(4))
            .filter(move |at| self.0 >> at & 1 == 0)
            .map(move |at| HalfLine(self.0 | 1 << at))
    }
}

/// Names a shape by the best that one more stone can make of it.
struct Grader {
    rule: Rule,
    color: Color,
    known: [[Option<Shape>; 64]; 64],
}

impl Grader {
    fn grade(&mut self, halves: [HalfLine; 2]) -> Shape {
        let [behind, ahead] = halves.map(|half| half.0 as usize);
        let shape = self.known[behind][ahead].unwrap_or_else(|| self.work_out(halves));
        self.known[behind][ahead] = Some(shape);
        shape
    }

    fn work_out(&mut self, [behind, ahead]: [HalfLine; 2]) -> Shape {
        let has_fouls = self.rule.has_fouls(self.color);
        let run = behind.adjacent_stones() + 1 + ahead.adjacent_stones();
        match run {
            6.. if has_fouls => return Shape::Overline,
            6.. if self.rule.needs_exact_five(self.color) => return Shape::Dead,
            5.. => return Shape::Five,
            _ => {}
        }
        let grown_behind = behind.continuations().map(|half| [half, ahead]);
        let grown_ahead = ahead.continuations().map(|half| [behind, half]);
        let next: Vec<Shape> = grown_behind.chain(grown_ahead).map(|halves| self.grade(halves)).collect();
        let ways = |test: fn(Shape) -> bool| next.iter().filter(|&&shape| test(shape)).count();
        let fives = ways(|shape| shape == Shape::Five);
        let open_fours = ways(|shape| shape == Shape::OpenFour);
        match (fives, open_fours, ways(Shape::is_four), ways(Shape::is_open_three)) {
            (2.., ..) if has_fouls && run < 4 => Shape::DoubleFour,
            (2.., ..) => Shape::OpenFour,
            (1, ..) => Shape::Four,
            (_, 2.., ..) => Shape::WideThree,
            (_, 1, ..) => Shape::OpenThree,
            (_, _, 3.., _) => Shape::LooseThree,
            (_, _, 1.., _) => Shape::SleepingThree,
            (.., 4..) => Shape::WideTwo,
            (.., 3) => Shape::OpenTwo,
            (.., 1..) => Shape::NarrowTwo,
            _ if ways(Shape::is_sleeping_three) > 0 => Shape::SleepingTwo,
            _ if ways(Shape::is_open_two) > 0 => Shape::OpenOne,
            _ if next.contains(&Shape::SleepingTwo) => Shape::SleepingOne,
            _ => Shape::Dead,
        }
    }
}
