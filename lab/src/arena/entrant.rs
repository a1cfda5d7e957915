use std::str::FromStr;

use wuzi_board::text::printable;
use wuzi_evaluators::SetupError;
use wuzi_search::Player;

use super::outside::Program;

/// A named player of a match: a built-in [`Player`], or a Gomocup engine written `cmd=PATH`.
///
/// Either takes `name=NAME`. Text from a stranger should be parsed as a [`Player`], which runs no program.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub(super) name: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    BuiltIn(Player),
    Outside(Program),
}

impl Entrant {
    /// The name in tables and game files.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Gives it another name.
    pub fn with_name(self, name: &str) -> Entrant {
        Entrant { name: printable(name).trim().to_owned(), ..self }
    }

    /// Reads the file that a built-in player's `weights=FILE` names.
    pub fn load_weights(self) -> Result<Entrant, SetupError> {
        match self.kind {
            Kind::BuiltIn(player) => Ok(Entrant { kind: Kind::BuiltIn(player.load_weights()?), ..self }),
            Kind::Outside(_) => Ok(self),
        }
    }
}

impl From<Player> for Entrant {
    fn from(player: Player) -> Entrant {
        Entrant { name: player.to_string(), kind: Kind::BuiltIn(player) }
    }
}

impl FromStr for Entrant {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Entrant, SetupError> {
        let name = text.split(',').rev().find_map(|setting| value_of(setting, "name"));
        let settings: Vec<&str> = text.split(',').filter(|it| value_of(it, "name").is_none()).collect();
        let word = settings.join(",");
        let (usual_name, kind) = match value_of(&word, "cmd") {
            Some(command) => {
                let program: Program = command.parse()?;
                (program.usual_name(), Kind::Outside(program))
            }
            None => {
                let player: Player = word.parse()?;
                let unnamed = word.trim().is_empty() || word.starts_with([',', ':']);
                (if unnamed { player.to_string() } else { word }, Kind::BuiltIn(player))
            }
        };
        let name = name.filter(|name| !name.is_empty()).unwrap_or(&usual_name);
        Ok(Entrant { name: String::new(), kind }.with_name(name))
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
        ] {
            assert_eq!(word.parse::<Entrant>().unwrap().name(), name);
        }
    }
}
