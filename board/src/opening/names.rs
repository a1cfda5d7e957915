//! Renju's 26 openings.

use std::fmt;

use serde::Serialize;

use crate::language::word;
use crate::{Board, Cell, Color, DEFAULT_SIZE, Rule, Symmetry};

/// Black's second stone and the name, after h8 and h9.
#[rustfmt::skip]
const DIRECT: [(&str, &str); 13] = [
    ("h10", "Kansei"), ("i10", "Keigetsu"), ("j10", "Sosei"), ("i9", "Kagetsu"),
    ("j9", "Zangetsu"), ("i8", "Ugetsu"), ("j8", "Kinsei"), ("h7", "Shogetsu"),
    ("i7", "Kyugetsu"), ("j7", "Shingetsu"), ("h6", "Zuisei"), ("i6", "Sangetsu"),
    ("j6", "Yusei"),
];
/// The same after h8 and i9.
#[rustfmt::skip]
const INDIRECT: [(&str, &str); 13] = [
    ("j10", "Chosei"), ("j9", "Kyogetsu"), ("j8", "Kosei"), ("j7", "Suigetsu"),
    ("j6", "Ryusei"), ("i8", "Ungetsu"), ("i7", "Hogetsu"), ("i6", "Rangetsu"),
    ("h7", "Gingetsu"), ("h6", "Myojo"), ("g7", "Shagetsu"), ("g6", "Meigetsu"),
    ("f6", "Suisei"),
];

/// What Renju players call the first three stones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct OpeningName {
    /// `D1` to `D13` for the direct openings, and `I1` to `I13` for the indirect ones.
    pub code: String,
    /// Such as `Kagetsu`.
    pub name: &'static str,
}

impl OpeningName {
    /// The opening of a Renju game on 15x15, in any orientation, if it is one of the 26.
    pub fn of(board: &Board) -> Option<OpeningName> {
        if (board.rule(), board.size()) != (Rule::Renju, DEFAULT_SIZE) {
            return None;
        }
        let mut board = board.clone();
        while board.stone_count() > 3 && board.ply() > 0 {
            board.unmake();
        }
        let holds = |symmetry: Symmetry, cell: &str, color| {
            cell.parse::<Cell>()
                .is_ok_and(|cell| board.stone(symmetry.apply(cell, DEFAULT_SIZE)) == Some(color))
        };
        let is_played = |second, third| {
            let stones = [("h8", Color::Black), (second, Color::White), (third, Color::Black)];
            board.stone_count() == 3
                && Symmetry::all().any(|it| stones.iter().all(|&(cell, color)| holds(it, cell, color)))
        };
        [('D', "h9", DIRECT), ('I', "i9", INDIRECT)].into_iter().find_map(|(letter, second, openings)| {
            let index = openings.iter().position(|(third, _)| is_played(second, third))?;
            Some(OpeningName { code: format!("{letter}{}", index + 1), name: openings[index].1 })
        })
    }
}

impl fmt::Display for OpeningName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.code, word(self.name))
    }
}
