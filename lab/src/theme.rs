//! The kinds of forced win, as players name them.

use std::fmt;

use serde::{Deserialize, Serialize};
use wuzi_board::{Threat, say};
use wuzi_search::solver::{Finish, Mode, Solution};

/// What a position asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// One move makes a four and an open three.
    FourThree,
    /// A victory by continuous fours.
    Vcf,
    /// A victory by continuous threats.
    Vct,
    /// White makes a four whose block is a foul.
    FoulTrap,
    /// The opponent threatens to win by force, and that can be stopped.
    OnlyDefence,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Theme; 5] =
        [Theme::FourThree, Theme::Vcf, Theme::Vct, Theme::FoulTrap, Theme::OnlyDefence];

    /// That of a win.
    pub fn of(win: &Solution) -> Theme {
        match win.finish() {
            Some(Finish::Foul(..)) => Theme::FoulTrap,
            _ if win.proof().is_none_or(|proof| proof.mode() != Mode::Vcf) => Theme::Vct,
            Some(Finish::Threat(Threat::FourThree, cell)) if cell == win.line()[0] => Theme::FourThree,
            _ => Theme::Vcf,
        }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Theme::FourThree => say!("four-three"),
            Theme::Vcf => say!("VCF"),
            Theme::Vct => say!("VCT"),
            Theme::FoulTrap => say!("foul trap"),
            Theme::OnlyDefence => say!("the only defence"),
        })
    }
}
