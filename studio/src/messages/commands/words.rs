//! A command line, taken apart. Each flag is taken once, and one that is left over is refused.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use wuzi_api::{Error, Result};
use wuzi_board::text::excerpt;
use wuzi_board::{Board, DEFAULT_SIZE, say};
use wuzi_search::Player;

use crate::messages::files::Bytes;
use crate::messages::limits;

/// The flags that take no value.
const SWITCHES: [&str; 7] = ["json", "gauntlet", "judge", "savings", "update", "from-nothing", "force"];
/// The flags that are a player's options, beside its limits.
const SETTINGS: [&str; 7] = ["width", "threads", "hash", "kill", "tactics", "extend", "weights"];

pub type Files = BTreeMap<String, Bytes>;

pub struct Words {
    pub command: String,
    /// The file after a `>`.
    pub redirected: Option<String>,
    /// What follows a `| grep`. Only the lines that hold it are shown.
    pub wanted: Option<String>,
    /// The page's own. None is read from a disk.
    pub files: Files,
    positionals: Vec<String>,
    flags: Vec<(String, String)>,
}

impl Words {
    pub fn new(line: &str, files: Files) -> Result<Words> {
        let words =
            shlex::split(line).ok_or_else(|| Error::refused(say!("a quotation mark is not closed")))?;
        let mut words = words.into_iter().skip_while(|word| word == "wuzi");
        let command = words.next().unwrap_or_default();
        let mut all = Words {
            command,
            redirected: None,
            wanted: None,
            files,
            positionals: Vec::new(),
            flags: Vec::new(),
        };
        while let Some(word) = words.next() {
            let mut value = || words.next().ok_or_else(|| Error::refused(say!("{word} needs a value", word)));
            match word.strip_prefix("--").map(|flag| (flag, flag.split_once('='))) {
                Some((_, Some((flag, value)))) => all.flags.push((flag.into(), value.into())),
                Some((flag, _)) if SWITCHES.contains(&flag) => all.flags.push((flag.into(), String::new())),
                Some((flag, _)) => all.flags.push((flag.into(), value()?)),
                None if word == ">" => all.redirected = Some(value()?),
                None if word == "|" && value()? == "grep" => all.wanted = Some(value()?),
                None => all.positionals.push(word),
            }
        }
        Ok(all)
    }

    pub fn positionals(&mut self) -> Vec<String> {
        std::mem::take(&mut self.positionals)
    }

    pub fn positional(&mut self) -> Result<String> {
        let missing = || Error::refused(say!("{command} needs something to work on", command = self.command));
        (!self.positionals.is_empty()).then(|| self.positionals.remove(0)).ok_or_else(missing)
    }

    pub fn all<T: FromStr<Err: Display>>(&mut self, flag: &str) -> Result<Vec<T>> {
        let refused =
            |value: &str, cause| Error::refused(format_args!("--{flag} {}: {cause}", excerpt(value)));
        let values = self.flags.extract_if(.., |it| it.0 == flag);
        values.map(|(_, value)| value.parse().map_err(|cause| refused(&value, cause))).collect()
    }

    pub fn value<T: FromStr<Err: Display>>(&mut self, flag: &str) -> Result<Option<T>> {
        Ok(self.all(flag)?.pop())
    }

    /// Leaves the default in place unless the flag is given.
    pub fn set<T: FromStr<Err: Display>>(&mut self, flag: &str, place: &mut T) -> Result<()> {
        self.value(flag).map(|value| value.into_iter().for_each(|value| *place = value))
    }

    pub fn time(&mut self, flag: &str) -> Result<Option<Duration>> {
        Ok(self.value::<humantime::Duration>(flag)?.map(Into::into))
    }

    pub fn switch(&mut self, flag: &str) -> bool {
        self.flags.extract_if(.., |it| it.0 == flag).count() > 0
    }

    /// Call it before the work.
    pub fn finish(&self) -> Result<()> {
        let flags = self.flags.iter().map(|(flag, _)| format!("--{flag}"));
        let Some(word) = flags.chain(self.positionals.iter().cloned()).next() else { return Ok(()) };
        let (command, word) = (&self.command, excerpt(&word));
        Err(Error::refused(say!("in the page, {command} does not take {word}", command, word)))
    }

    pub fn file(&self, name: &str) -> Result<&[u8]> {
        let missing = || {
            Error::refused(say!("there is no {name} yet: run the step that makes it", name = excerpt(name)))
        };
        self.files.get(name).map(|bytes| &bytes.0[..]).ok_or_else(missing)
    }

    /// The name and the contents of each file of a folder.
    pub fn folder(&self, folder: &str) -> impl Iterator<Item = (&str, &[u8])> {
        let prefix = format!("{}/", folder.trim_end_matches('/'));
        self.files.iter().filter_map(move |(name, bytes)| Some((name.strip_prefix(&prefix)?, &bytes.0[..])))
    }

    pub fn empty_board(&mut self) -> Result<Board> {
        Ok(Board::new(self.value("size")?.unwrap_or(DEFAULT_SIZE), self.value("rule")?.unwrap_or_default())?)
    }

    pub fn board(&mut self) -> Result<Board> {
        let empty = self.empty_board()?;
        Ok(Board::from_text(empty.size(), empty.rule(), &self.positionals().join(" "))?)
    }

    /// A player within the studio's limits, with the contents of its weights.
    pub fn supplied(&self, player: Player) -> Result<Player> {
        if player.script().is_some() {
            return Err(Error::refused(say!("a .py file needs Python, which the page does not have")));
        }
        limits::checked(player.clone().without_option("weights"))?;
        let weights = player.options().peek("weights").map(|name| self.file(name)).transpose()?;
        Ok(weights.into_iter().fold(player, Player::with_weights))
    }

    pub fn named(&self, words: Vec<String>) -> Result<Vec<Player>> {
        words.iter().map(|word| self.supplied(word.parse()?)).collect()
    }

    /// The player with the flags that a match also takes as they are.
    pub fn with_settings(&mut self, player: Player) -> Result<Player> {
        let player = self
            .all::<String>("search")?
            .iter()
            .fold(player, |it, name| it.with_searcher(name.as_str().into()));
        let player = self.with_options(player, &SETTINGS)?;
        self.supplied(player)
    }

    /// The player that `--eval` and the other flags describe.
    pub fn player(&mut self, default: Player) -> Result<Player> {
        let player = self.value("eval")?.unwrap_or(default);
        let player = self.with_options(player, &["depth", "nodes", "time", "seed"])?;
        self.with_settings(player)
    }

    fn with_options(&mut self, player: Player, keys: &[&str]) -> Result<Player> {
        keys.iter().try_fold(player, |player, key| {
            Ok(self.all::<String>(key)?.iter().fold(player, |player, value| player.with_option(key, value)))
        })
    }
}
