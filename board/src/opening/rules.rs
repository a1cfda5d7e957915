//! Each opening rule as a list of who does what.

use std::fmt;
use std::str::FromStr;

use super::OpeningError;
use crate::Color::{self, Black, White};
use crate::{MIN_SIZE, Rule, say, text};

/// A way to begin a game that takes away the first player's lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpeningRule {
    /// One player places three stones, and the other picks a colour.
    Swap,
    /// The same, but the second player may add two stones and hand the choice back.
    Swap2,
    /// Black's second stone lies outside the central 5x5.
    Pro,
    /// Black's second stone lies outside the central 7x7.
    LongPro,
    /// One of the 26 openings, a swap, and two fifth moves.
    Rif,
    /// The same, with the number of fifth moves declared along with the opening.
    Yamaguchi,
    /// The same, with up to eight declared along with the fourth move, and a second swap.
    Soosyrv8,
    /// A swap after each of five moves, or ten fifth moves.
    Taraguchi10,
}

/// Where a stone may go, by its distance from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    Anywhere,
    Within(usize),
    Beyond(usize),
}

impl Zone {
    pub(super) fn holds(self, distance: usize) -> bool {
        match self {
            Zone::Anywhere => true,
            Zone::Within(reach) => distance <= reach,
            Zone::Beyond(reach) => distance > reach,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Place(Zone),
    /// `more` takes the place of all later steps, if the player goes the third way.
    Choose {
        more: &'static [(Color, Step)],
    },
    Declare {
        most: usize,
    },
    Offer,
    Keep,
}

impl OpeningRule {
    /// Gomoku's four, then Renju's.
    pub const ALL: [OpeningRule; 8] = {
        use OpeningRule::*;
        [Swap, Swap2, Pro, LongPro, Rif, Yamaguchi, Soosyrv8, Taraguchi10]
    };

    /// The rule of a game that begins like this, unless another is named.
    pub fn default_rule(self) -> Rule {
        if OpeningRule::ALL[4..].contains(&self) { Rule::Renju } else { Rule::default() }
    }

    /// Every zone must have cells both inside and outside it.
    pub(super) fn least_size(self) -> usize {
        if matches!(self, OpeningRule::Swap | OpeningRule::Swap2) { MIN_SIZE } else { 9 }
    }

    #[rustfmt::skip]
    pub(super) fn steps(self) -> &'static [(Color, Step)] {
        use Step::{Choose, Declare, Keep, Offer, Place};
        use Zone::{Beyond, Within};
        const FREE: Step = Place(Zone::Anywhere);
        const CENTRE: Step = Place(Within(0));
        const SWAP: Step = Choose { more: &[] };
        match self {
            OpeningRule::Swap => &[(Black, FREE), (Black, FREE), (Black, FREE), (White, SWAP)],
            OpeningRule::Swap2 => &[
                (Black, FREE), (Black, FREE), (Black, FREE),
                (White, Choose { more: &[(White, FREE), (White, FREE), (Black, SWAP)] }),
            ],
            OpeningRule::Pro => &[(Black, CENTRE), (White, FREE), (Black, Place(Beyond(2)))],
            OpeningRule::LongPro => &[(Black, CENTRE), (White, FREE), (Black, Place(Beyond(3)))],
            OpeningRule::Rif => &[
                (Black, CENTRE), (Black, Place(Within(1))), (Black, Place(Within(2))), (White, SWAP),
                (White, FREE), (Black, Offer), (White, Keep),
            ],
            OpeningRule::Yamaguchi => &[
                (Black, CENTRE), (Black, Place(Within(1))), (Black, Place(Within(2))),
                (Black, Declare { most: usize::MAX }), (White, SWAP),
                (White, FREE), (Black, Offer), (White, Keep),
            ],
            OpeningRule::Soosyrv8 => &[
                (Black, CENTRE), (Black, Place(Within(1))), (Black, Place(Within(2))), (White, SWAP),
                (White, FREE), (White, Declare { most: 8 }), (Black, SWAP),
                (Black, Offer), (White, Keep),
            ],
            OpeningRule::Taraguchi10 => &[
                (Black, CENTRE), (White, SWAP),
                (White, Place(Within(1))), (Black, SWAP),
                (Black, Place(Within(2))), (White, SWAP),
                (White, Place(Within(3))), (Black, Choose { more: &[(Black, Offer), (White, Keep)] }),
                (Black, Place(Within(4))), (White, SWAP),
            ],
        }
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [&str; 8] =
            ["swap", "swap2", "pro", "long-pro", "rif", "yamaguchi", "soosyrv-8", "taraguchi-10"];
        f.pad(NAMES[*self as usize])
    }
}

impl FromStr for OpeningRule {
    type Err = OpeningError;

    fn from_str(name: &str) -> Result<OpeningRule, OpeningError> {
        let plain = |name: &str| text::folded(name).replace(['-', '_', ' '], "");
        OpeningRule::ALL.into_iter().find(|rule| plain(&rule.to_string()) == plain(name)).ok_or_else(|| {
            let (name, known) =
                (text::excerpt(name), OpeningRule::ALL.map(|rule| rule.to_string()).join(", "));
            OpeningError(say!("there is no opening rule '{name}': choose from {known}", name, known))
        })
    }
}
