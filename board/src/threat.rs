use std::fmt;

use crate::Shape;

/// What a stone on an empty cell would make on its four lines together, weakest first.
///
/// From [`DoubleThree`](Threat::DoubleThree) up, threats are *major*: the board counts and lists them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Threat {
    /// Nothing that builds towards a threat.
    #[default]
    None,
    /// One open two.
    OpenTwo,
    /// One sleeping three.
    SleepingThree,
    /// Open twos or sleeping threes on two lines or more.
    Fork,
    /// One open three.
    OpenThree,
    /// An open three, and an open two or a sleeping three.
    OpenThreePlus,
    /// Two open threes.
    DoubleThree,
    /// Looks like a Renju foul on its own four lines. [`Board::foul`](crate::Board::foul) says if it is.
    Suspect,
    /// One four.
    Four,
    /// A four, and an open two or a sleeping three.
    FourPlus,
    /// A four and an open three.
    FourThree,
    /// Fours on two lines.
    DoubleFour,
    /// A four that two cells complete.
    OpenFour,
    /// Wins.
    Five,
}

impl Threat {
    /// Every threat, in the order of `threat as usize`.
    pub const ALL: &[Threat] = &[
        Threat::None,
        Threat::OpenTwo,
        Threat::SleepingThree,
        Threat::Fork,
        Threat::OpenThree,
        Threat::OpenThreePlus,
        Threat::DoubleThree,
        Threat::Suspect,
        Threat::Four,
        Threat::FourPlus,
        Threat::FourThree,
        Threat::DoubleFour,
        Threat::OpenFour,
        Threat::Five,
    ];

    #[inline]
    pub(crate) const fn from_nibble(bits: u16) -> Threat {
        // Padded, so that no branch is needed.
        const BY_NIBBLE: [Threat; 16] = {
            let mut threats = [Threat::Five; 16];
            threats.split_at_mut(Threat::ALL.len()).0.copy_from_slice(Threat::ALL);
            threats
        };
        BY_NIBBLE[bits as usize % 16]
    }

    /// Combines four shapes, for a side that can foul or one that cannot.
    pub(crate) fn of(shapes: [Shape; 4], has_fouls: bool) -> Threat {
        let count = |test: fn(Shape) -> bool| shapes.into_iter().filter(|&shape| test(shape)).count();
        let (fours, threes) = (count(Shape::is_four), count(Shape::is_open_three));
        let extras = count(Shape::is_sleeping_three) + count(Shape::is_open_two);
        let fouls_alone = count(|shape| matches!(shape, Shape::Overline | Shape::DoubleFour)) > 0;
        match (fours, threes, extras) {
            _ if shapes.contains(&Shape::Five) => Threat::Five,
            _ if has_fouls && (fouls_alone || fours > 1 || threes > 1) => Threat::Suspect,
            _ if shapes.contains(&Shape::OpenFour) => Threat::OpenFour,
            (2.., _, _) => Threat::DoubleFour,
            (1, 1.., _) => Threat::FourThree,
            (1, 0, 1..) => Threat::FourPlus,
            (1, 0, 0) => Threat::Four,
            (0, 2.., _) => Threat::DoubleThree,
            (0, 1, 1..) => Threat::OpenThreePlus,
            (0, 1, 0) => Threat::OpenThree,
            (0, 0, 2..) => Threat::Fork,
            _ if count(Shape::is_sleeping_three) > 0 => Threat::SleepingThree,
            (0, 0, 1) => Threat::OpenTwo,
            (0, 0, 0) => Threat::None,
        }
    }

    /// Whether the board counts and lists the cells of this threat.
    #[inline]
    pub fn is_major(self) -> bool {
        self >= Threat::DoubleThree
    }

    /// Whether the stone leaves a cell that makes five.
    #[inline]
    pub fn is_four(self) -> bool {
        (Threat::Four..Threat::Five).contains(&self)
    }
}

impl fmt::Display for Threat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Threat::None => "nothing",
            Threat::OpenTwo => "open two",
            Threat::SleepingThree => "sleeping three",
            Threat::Fork => "fork",
            Threat::OpenThree | Threat::OpenThreePlus => "open three",
            Threat::DoubleThree => "double three",
            Threat::Suspect => "possible foul",
            Threat::Four | Threat::FourPlus => "four",
            Threat::FourThree => "four-three",
            Threat::DoubleFour => "double four",
            Threat::OpenFour => "open four",
            Threat::Five => "five",
        })
    }
}
