use std::str::FromStr;

use wuzi_board::text::excerpt;
use wuzi_evaluators::SetupError;

use super::Player;

/// An opponent of a named strength, for people to play against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    name: &'static str,
    player: &'static str,
    rating: Option<i32>,
}

impl Level {
    /// Every level, weakest first. docs/ladder.md rates them.
    pub const ALL: &[Level] = &[
        Level { name: "novice", player: "points:greedy,noise=2500", rating: Some(-758) },
        Level { name: "easy", player: "points:greedy", rating: Some(-341) },
        Level { name: "medium", player: "points:alphabeta,width=10,depth=2", rating: Some(-96) },
        Level { name: "hard", player: "points:alphabeta,width=10,depth=6", rating: Some(274) },
        Level { name: "expert", player: "pattern:pvs,nodes=10000", rating: Some(1019) },
        // No evaluator is named, so this is the strongest.
        Level { name: "master", player: ",time=1s", rating: None },
    ];

    /// The name in commands.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its Elo on the ladder, unless that depends on the machine.
    pub fn rating(self) -> Option<i32> {
        self.rating
    }

    /// Who plays at this level. Set its `seed` option to vary its games.
    pub fn player(self) -> Player {
        self.player.parse().expect("the levels' players are well formed")
    }
}

impl FromStr for Level {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Level, SetupError> {
        Level::ALL.iter().copied().find(|level| level.name.eq_ignore_ascii_case(name.trim())).ok_or_else(
            || {
                let known = Level::ALL.iter().map(|level| level.name.to_owned()).collect();
                SetupError::UnknownName { kind: "level", name: excerpt(name), known }
            },
        )
    }
}
