//! What a cell offers to each side: four shapes, their combination and its threat.

use once_cell::sync::Lazy;

use crate::{ByColor, Color, Direction, Rule, Shape, Threat};

/// Four shapes with their directions forgotten, numbered densely for tables of weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Combination(u16);

impl Combination {
    /// How many ways there are to choose four of the sixteen shapes.
    pub const COUNT: usize = 3876;

    /// The combination of these shapes, in any order.
    pub fn of(mut shapes: [Shape; 4]) -> Combination {
        shapes.sort_unstable();
        // The combinatorial number system, for multisets.
        let [a, b, c, d] = shapes.map(|shape| shape as u32);
        let rank = a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24;
        Combination(rank as u16)
    }

    /// Every combination, in the order of [`index`](Combination::index).
    pub fn all() -> impl Iterator<Item = Combination> {
        (0..Combination::COUNT as u16).map(Combination)
    }

    /// A number below [`COUNT`](Combination::COUNT). Four dead lines are 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The four shapes, strongest first.
    pub fn shapes(self) -> [Shape; 4] {
        static SHAPES: Lazy<Vec<[Shape; 4]>> = Lazy::new(|| {
            let up_to = |shape: Shape| Shape::ALL[..=shape as usize].iter().copied();
            let pairs = up_to(Shape::Five).flat_map(|a| up_to(a).map(move |b| (a, b)));
            let triples = pairs.flat_map(|(a, b)| up_to(b).map(move |c| (a, b, c)));
            triples.flat_map(|(a, b, c)| up_to(c).map(move |d| [a, b, c, d])).collect()
        });
        SHAPES[self.index()]
    }
}

/// What each side would make by playing on a cell. A taken cell offers nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(8))]
pub struct Prospect {
    /// Four bits a direction: Black's shapes in the low half, White's in the high one.
    shapes: u32,
    /// The combination in twelve bits, and its threat above them.
    summaries: ByColor<u16>,
}

impl Prospect {
    /// The shape along one line.
    #[inline]
    pub fn shape(self, color: Color, direction: Direction) -> Shape {
        Shape::from_nibble(self.shapes >> (16 * color as u32 + 4 * direction as u32))
    }

    /// The shapes along all four, in the order of [`Direction::ALL`].
    #[inline]
    pub fn shapes(self, color: Color) -> [Shape; 4] {
        Direction::ALL.map(|direction| self.shape(color, direction))
    }

    /// The four shapes without their directions.
    #[inline]
    pub fn combination(self, color: Color) -> Combination {
        Combination(self.summaries[color] & 0xfff)
    }

    /// The threat as the four lines show it, which may be [`Threat::Suspect`].
    #[inline]
    pub fn threat(self, color: Color) -> Threat {
        Threat::from_nibble(self.threat_nibble(color) as u16)
    }

    /// The same as a number, for a table.
    #[inline]
    pub(crate) fn threat_nibble(self, color: Color) -> usize {
        usize::from(self.summaries[color] >> 12)
    }

    #[inline]
    pub(crate) fn has_major_threat(self) -> bool {
        // Both sides at once: this much more carries a major threat, and no other, into the highest bit.
        const CARRY: u32 = (8 - Threat::DoubleThree as u32) * 0x1000_1000;
        (self.both_summaries() + CARRY) & 0x8000_8000 != 0
    }

    /// Whether either side would make an open three or more.
    #[inline]
    pub(crate) fn is_forcing(self) -> bool {
        const _: () = assert!(Threat::OpenThree as u32 == 0b0100);
        self.both_summaries() & 0xc000_c000 != 0
    }

    #[inline]
    fn both_summaries(self) -> u32 {
        u32::from(self.summaries[Color::Black]) | u32::from(self.summaries[Color::White]) << 16
    }

    #[inline]
    pub(crate) fn differs_from(self, other: Prospect) -> bool {
        self.shapes != other.shapes
    }
}

/// The look-up from a side's four shapes to their combination and threat.
#[derive(Clone, Copy)]
pub(crate) struct Summaries(ByColor<&'static [u16; 1 << 16]>);

impl Summaries {
    pub(crate) fn of(rule: Rule) -> Summaries {
        static TABLES: [Lazy<Box<[u16; 1 << 16]>>; 2] =
            [Lazy::new(|| tabulate(false)), Lazy::new(|| tabulate(true))];
        Summaries(ByColor::from_fn(|color| &**TABLES[usize::from(rule.has_fouls(color))]))
    }

    /// The prospect with both sides' shapes along one line replaced.
    #[inline]
    pub(crate) fn revise(self, prospect: Prospect, direction: Direction, both_shapes: u32) -> Prospect {
        const ONE_LINE: u32 = 0x000f_000f;
        let shift = 4 * direction as u32;
        let shapes =
            prospect.shapes & !(ONE_LINE << shift) | ((both_shapes | both_shapes << 12) & ONE_LINE) << shift;
        let summaries =
            ByColor::from_fn(|color| self.0[color][(shapes >> (16 * color as u32)) as u16 as usize]);
        Prospect { shapes, summaries }
    }
}

fn tabulate(has_fouls: bool) -> Box<[u16; 1 << 16]> {
    let threats: Vec<Threat> = Combination::all().map(|it| Threat::of(it.shapes(), has_fouls)).collect();
    let summarise = |shapes: u32| {
        let combination = Combination::of([0, 4, 8, 12].map(|shift| Shape::from_nibble(shapes >> shift)));
        combination.0 | (threats[combination.index()] as u16) << 12
    };
    (0..1 << 16).map(summarise).collect::<Vec<_>>().try_into().expect("one entry for each 16-bit number")
}
