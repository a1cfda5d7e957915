use std::path::PathBuf;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wuzi_board::text::printable;
use wuzi_evaluators::{Options, SetupError};
use wuzi_search::{Level, Player};

use super::outside::Program;

/// A named player of a match: a built-in [`Player`], or a Gomocup engine written `cmd=PATH`.
///
/// Either takes `name=NAME`. Text from a stranger should be parsed as a [`Player`], which runs no program.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub(super) name: String,
    pub(super) kind: Kind,
    /// It plays as it was rated, whatever the match sets for the others.
    pub(super) is_yardstick: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    BuiltIn(Player),
    /// A Python file, which plays in a process of its own.
    Hosted(Player),
    Outside(Program),
}

impl Kind {
    fn of(player: Player) -> Kind {
        if player.runs_python() { Kind::Hosted(player) } else { Kind::BuiltIn(player) }
    }
}

/// What stands behind a player's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Origin {
    /// Its evaluator, such as `strings` or `python`; `engine` for an outside one.
    pub kind: String,
    /// The evaluator file that stands for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

impl Entrant {
    /// A level that plays as on the ladder, whatever limits and options the match gives the others.
    pub fn yardstick(level: Level) -> Entrant {
        Entrant { name: level.name().into(), kind: Kind::BuiltIn(level.player()), is_yardstick: true }
    }

    /// An evaluator file that goes by its stem.
    pub fn of_file(path: &str) -> Entrant {
        Entrant::hosted(Player::of_file(path))
    }

    /// A player that goes by its label, and plays in a process of its own if any of it is Python.
    pub fn hosted(player: Player) -> Entrant {
        Entrant { name: player.label(), kind: Kind::of(player), is_yardstick: false }
    }

    /// The name in tables and game files.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Gives it another name.
    pub fn with_name(self, name: &str) -> Entrant {
        Entrant { name: printable(name).trim().to_owned(), ..self }
    }

    pub(super) fn player(&self) -> Option<&Player> {
        match &self.kind {
            Kind::BuiltIn(player) | Kind::Hosted(player) => Some(player),
            Kind::Outside(_) => None,
        }
    }

    /// The evaluator file that was given in place of a name.
    pub(super) fn file(&self) -> Option<&str> {
        self.player()?.file().map(|(_, path)| path)
    }

    pub(super) fn origin(&self) -> Origin {
        Origin {
            kind: self.player().map_or("engine", Player::evaluator).into(),
            file: self.file().map(printable),
        }
    }

    /// The files that it plays with: its weights, or its program and any that the command names.
    pub fn files(&self) -> Vec<PathBuf> {
        match &self.kind {
            Kind::BuiltIn(player) | Kind::Hosted(player) => {
                player.files().into_iter().map(PathBuf::from).collect()
            }
            Kind::Outside(program) => {
                program.words().into_iter().map(PathBuf::from).filter(|it| it.is_file()).collect()
            }
        }
    }
}

impl From<Player> for Entrant {
    fn from(player: Player) -> Entrant {
        Entrant { name: player.to_string(), kind: Kind::BuiltIn(player), is_yardstick: false }
    }
}

impl FromStr for Entrant {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Entrant, SetupError> {
        let name = Options::split(text)
            .filter_map(|setting| value_of(setting, "name"))
            .last()
            .map(Options::unquoted);
        let settings: Vec<&str> = Options::split(text).filter(|it| value_of(it, "name").is_none()).collect();
        let word = settings.join(",");
        let (default_name, kind) = match value_of(&word, "cmd") {
            Some(_) => {
                let command = value_of(settings[0], "cmd").unwrap_or_default();
                let program = Program::new(command, settings[1..].join(",").parse()?)?;
                (program.default_name(), Kind::Outside(program))
            }
            None => {
                let player: Player = word.parse()?;
                let unnamed = word.trim().is_empty() || word.starts_with([',', ':']);
                let name = match unnamed {
                    _ if player.file().is_some() || player.search_script().is_some() => player.label(),
                    true => player.to_string(),
                    false => word,
                };
                (name, Kind::of(player))
            }
        };
        let name = name.filter(|name| !name.is_empty()).unwrap_or(&default_name);
        Ok(Entrant { name: String::new(), kind, is_yardstick: false }.with_name(name))
    }
}

fn value_of<'a>(setting: &'a str, wanted: &str) -> Option<&'a str> {
    let (key, value) = setting.split_once('=')?;
    key.trim().eq_ignore_ascii_case(wanted).then_some(value.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_is_the_one_given_or_the_word_or_the_program() {
        for (word, name) in [
            ("points:greedy", "points:greedy"),
            ("points,name=Old,depth=2", "Old"),
            ("cmd=engines/pbrain-yew.exe", "yew"),
            ("cmd=engines/pbrain-yew,name=Yew 2,time=1s", "Yew 2"),
            (r#"cmd="old,slow/pbrain-yew",time=1s"#, "yew"),
            (r#"points,name="Doe, J",weights="a,name=b""#, "Doe, J"),
        ] {
            assert_eq!(word.parse::<Entrant>().unwrap().name(), name);
        }
    }
}
