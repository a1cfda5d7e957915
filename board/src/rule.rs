use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{BoardError, Color};

/// What wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
    /// Exactly five for Black, who loses by a [`Foul`](crate::Foul); five or more for White.
    Renju,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Rule] = &[Rule::Freestyle, Rule::Standard, Rule::Renju];

    /// The name in commands and files.
    pub const fn name(self) -> &'static str {
        match self {
            Rule::Freestyle => "freestyle",
            Rule::Standard => "standard",
            Rule::Renju => "renju",
        }
    }

    /// Whether six in a row is no win for `color`.
    #[inline]
    pub fn needs_exact_five(self, color: Color) -> bool {
        self == Rule::Standard || self.has_fouls(color)
    }

    /// Whether some cells can be forbidden to `color`.
    #[inline]
    pub fn has_fouls(self, color: Color) -> bool {
        self == Rule::Renju && color == Color::Black
    }

    /// The rule's number in the Gomocup protocol and in SGF's `RU`.
    pub const fn gomocup_code(self) -> u8 {
        match self {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        }
    }

    /// The inverse of [`gomocup_code`](Rule::gomocup_code).
    pub fn from_gomocup_code(code: u8) -> Option<Rule> {
        Rule::ALL.iter().copied().find(|rule| rule.gomocup_code() == code)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Rule, BoardError> {
        let named = Rule::ALL.iter().find(|rule| rule.name().eq_ignore_ascii_case(text.trim()));
        named.copied().ok_or_else(|| BoardError::UnknownRule(crate::text::excerpt(text)))
    }
}

/// How a game ended. In JSON it is `black`, `white` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Nobody won.
    Draw,
    /// This side won.
    #[serde(untagged)]
    Win(Color),
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Draw => f.write_str("a draw"),
            Outcome::Win(color) => write!(f, "{color} has won"),
        }
    }
}
