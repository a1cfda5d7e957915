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

const fn rated(name: &'static str, player: &'static str, rating: i32) -> Level {
    Level { name, player, rating: Some(rating) }
}

impl Level {
    /// The levels that have a word for a name, weakest first. docs/ladder.md rates them.
    pub const ALL: &[Level] = &[
        rated("novice", "points:greedy,noise=2500", -758),
        rated("easy", "points:greedy", -341),
        rated("medium", "points:alphabeta,width=10,depth=2", -96),
        rated("hard", "points:alphabeta,width=10,depth=6", 274),
        rated("expert", "pattern:pvs,nodes=10000", 937),
        // No evaluator is named, so this is the strongest.
        Level { name: "master", player: ",time=1s", rating: None },
    ];

    /// The numbered levels, about 100 Elo apart.
    pub const NUMBERED: &[Level] = &[
        rated("level-1", "points:greedy,overlook=95", -604),
        rated("level-2", "points:greedy,overlook=52", -498),
        rated("level-3", "points:greedy,overlook=29", -402),
        rated("level-4", "points:greedy,overlook=9", -296),
        rated("level-5", "nnue:greedy,overlook=35", -197),
        rated("level-6", "nnue:greedy,overlook=22", -95),
        rated("level-7", "nnue:greedy,overlook=9", 8),
        rated("level-8", "nnue:pvs,hash=1,nodes=12", 164),
        rated("level-9", "nnue:pvs,hash=1,nodes=50", 255),
        rated("level-10", "nnue:pvs,hash=1,nodes=120", 333),
        rated("level-11", "nnue:pvs,hash=1,nodes=200", 455),
        rated("level-12", "nnue:pvs,hash=1,nodes=310", 595),
        rated("level-13", "nnue:pvs,hash=1,nodes=480", 709),
        rated("level-14", "nnue:pvs,hash=1,nodes=660", 825),
        rated("level-15", "nnue:pvs,hash=1,nodes=900", 906),
        rated("level-16", "nnue:pvs,hash=1,nodes=1200", 1033),
        rated("level-17", "nnue:pvs,hash=1,nodes=1650", 1135),
        rated("level-18", "nnue:pvs,hash=1,nodes=2400", 1262),
        rated("level-19", "nnue:pvs,hash=1,nodes=3600", 1372),
        rated("level-20", "nnue:pvs,hash=1,nodes=5600", 1487),
    ];

    /// The name in commands.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Every name, in brief, for a message.
    pub fn names() -> Vec<String> {
        let numbered = format!("level-1 to level-{}", Level::NUMBERED.len());
        Level::ALL.iter().map(|level| level.name.into()).chain([numbered]).collect()
    }

    /// Its Elo on the ladder, unless that depends on the machine.
    pub fn rating(self) -> Option<i32> {
        self.rating
    }

    /// Who plays at this level. Set its `seed` option to vary its games.
    pub fn player(self) -> Player {
        self.player.parse().expect("the levels' players are well formed")
    }

    /// The next numbered level up, and after those the strongest of all.
    pub fn above(self) -> Option<Level> {
        let rating = self.rating?;
        Level::NUMBERED.iter().find(|it| it.rating > Some(rating)).or(Level::ALL.last()).copied()
    }

    /// The next numbered level down.
    pub fn below(self) -> Option<Level> {
        Level::NUMBERED.iter().rfind(|it| self.rating.is_none() || it.rating < self.rating).copied()
    }
}

impl FromStr for Level {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Level, SetupError> {
        let mut levels = Level::ALL.iter().chain(Level::NUMBERED).copied();
        let unknown =
            || SetupError::UnknownName { kind: "level", name: excerpt(name), known: Level::names() };
        levels.find(|level| level.name.eq_ignore_ascii_case(name.trim())).ok_or_else(unknown)
    }
}
