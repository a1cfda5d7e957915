use std::fmt;

/// What a stone on an empty cell would make along one line, weakest first.
///
/// In the diagrams `*` is that cell, `X` an own stone, `_` an empty cell and `O` a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// `O_X*_O`: no five can pass through the cell.
    #[default]
    Dead,
    /// `XXX*XX`: six or more, for Black under Renju.
    Overline,
    /// `O*____`: one more stone makes a sleeping two.
    SleepingOne,
    /// `___*___`: one more stone makes an open two.
    OpenOne,
    /// `OX*___`: one more stone makes a sleeping three.
    SleepingTwo,
    /// `_X__*_`: one or two cells make an open three.
    NarrowTwo,
    /// `__X_*__`: three cells make an open three.
    OpenTwo,
    /// `___X*___`: four cells make an open three.
    WideTwo,
    /// `OXX*__`: two cells make a four.
    SleepingThree,
    /// `X__X*__X`: more than two cells make a four.
    LooseThree,
    /// `_XX_*_`: one cell makes an open four.
    OpenThree,
    /// `__XX*__`: two cells make an open four.
    WideThree,
    /// `OXXX*_`: one cell makes five.
    Four,
    /// `X_X*X_X`: two fours on one line, for Black under Renju. For others this is an open four.
    DoubleFour,
    /// `_XXX*_`: two cells make five.
    OpenFour,
    /// `XXXX*`: wins.
    Five,
}

impl Shape {
    /// Every shape, in the order of `shape as usize`.
    pub const ALL: &[Shape] = &[
        Shape::Dead,
        Shape::Overline,
        Shape::SleepingOne,
        Shape::OpenOne,
        Shape::SleepingTwo,
        Shape::NarrowTwo,
        Shape::OpenTwo,
        Shape::WideTwo,
        Shape::SleepingThree,
        Shape::LooseThree,
        Shape::OpenThree,
        Shape::WideThree,
        Shape::Four,
        Shape::DoubleFour,
        Shape::OpenFour,
        Shape::Five,
    ];

    #[inline]
    pub(crate) const fn from_nibble(bits: u32) -> Shape {
        Shape::ALL[bits as usize & 15]
    }

    /// Whether one more stone makes five.
    #[inline]
    pub fn is_four(self) -> bool {
        matches!(self, Shape::Four | Shape::DoubleFour | Shape::OpenFour)
    }

    /// Whether one more stone makes an open four.
    #[inline]
    pub fn is_open_three(self) -> bool {
        matches!(self, Shape::OpenThree | Shape::WideThree)
    }

    /// Whether one more stone makes a four, but none an open one.
    #[inline]
    pub fn is_sleeping_three(self) -> bool {
        matches!(self, Shape::SleepingThree | Shape::LooseThree)
    }

    /// Whether one more stone makes an open three.
    #[inline]
    pub fn is_open_two(self) -> bool {
        matches!(self, Shape::NarrowTwo | Shape::OpenTwo | Shape::WideTwo)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Shape::Dead => "dead",
            Shape::Overline => "overline",
            Shape::SleepingOne => "sleeping one",
            Shape::OpenOne => "open one",
            Shape::SleepingTwo => "sleeping two",
            Shape::NarrowTwo => "narrow two",
            Shape::OpenTwo => "open two",
            Shape::WideTwo => "wide two",
            Shape::SleepingThree => "sleeping three",
            Shape::LooseThree => "loose three",
            Shape::OpenThree => "open three",
            Shape::WideThree => "wide three",
            Shape::Four => "four",
            Shape::DoubleFour => "double four",
            Shape::OpenFour => "open four",
            Shape::Five => "five",
        })
    }
}
