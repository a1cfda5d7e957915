//! An outside engine as the user names it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt};

use wuzi_board::text::printable;
use wuzi_evaluators::{Options, SetupError};
use wuzi_search::{Limits, ReadyPlayer};

use crate::arena::error::{ArenaError, invalid};

/// What follows `cmd=`: a path, perhaps with arguments, and then options.
#[derive(Clone, Debug)]
pub(in crate::arena) struct Program {
    command: String,
    options: Options,
    pub(super) limits: Limits,
    pub(super) answers_about: bool,
    /// Keys and values for `INFO`.
    pub(super) info: Vec<(String, String)>,
    /// The words of wuzi's own brain, where that is the program.
    pub(super) host: Option<Vec<String>>,
}

impl Program {
    /// `wuzi` is the command that can run this player.
    pub(in crate::arena) fn hosting(mut wuzi: Vec<String>, player: &ReadyPlayer, limits: Limits) -> Program {
        wuzi.extend(["brain".into(), format!("--player={player}")]);
        let (command, options, info) = Default::default();
        Program { command, options, limits, answers_about: true, info, host: Some(wuzi) }
    }

    pub(in crate::arena) fn new(command: &str, options: Options) -> Result<Program, SetupError> {
        if command.trim().is_empty() {
            let allowed = "the path of a Gomocup engine".into();
            return Err(SetupError::BadValue { key: "cmd".into(), value: String::new(), allowed });
        }
        let mut rest = options.clone();
        let mut info = Vec::new();
        for (key, value) in options.iter() {
            if let Some(name) = key.strip_prefix("info.") {
                info.push((printable(name), printable(value)));
                rest.remove(key);
            }
        }
        let mut limits = Limits::default();
        limits.depth = rest.number("depth", 1..=1000)?;
        limits.nodes = rest.number("nodes", 1..=u64::MAX)?;
        limits.time = rest.duration("time")?;
        info.extend(rest.number("threads", 1..=1024)?.map(|count| ("thread_num".into(), count.to_string())));
        let answers_about = rest.switch("about")?.unwrap_or(true);
        // Asked for only so that a refusal lists them.
        for key in ["name", "info.KEY"] {
            rest.switch(key)?;
        }
        rest.finish("an outside engine")?;
        Ok(Program { command: command.trim().into(), options, limits, answers_about, info, host: None })
    }

    /// The file's name, less `pbrain-` and its extension.
    pub(in crate::arena) fn default_name(&self) -> String {
        let stem = Path::new(&self.words()[0]).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        stem.strip_prefix("pbrain-").filter(|name| !name.is_empty()).unwrap_or(&stem).to_owned()
    }

    /// The program and its arguments. The name of a file that exists needs no quotes.
    pub(in crate::arena) fn words(&self) -> Vec<String> {
        let command = Options::unquoted(&self.command);
        let whole = Path::new(command).exists() || !command.contains(' ');
        // On Windows a backslash parts folders, and escapes nothing.
        let escaped = if cfg!(windows) { command.replace('\\', r"\\") } else { command.into() };
        let split = shlex::split(&escaped).filter(|words| !whole && !words.is_empty());
        split.unwrap_or_else(|| vec![command.into()])
    }

    /// The command that starts it.
    pub(super) fn command(&self) -> Result<Command, ArenaError> {
        let words = self.host.clone().unwrap_or_else(|| self.words());
        let shown = printable(&words[0]);
        let Some(path) = find(Path::new(&words[0])) else {
            return invalid(format!("cannot run {shown}: there is no such program"));
        };
        if !is_executable(&path) {
            return invalid(format!("cannot run {shown}: it is not executable"));
        }
        let mut command = Command::new(&path);
        command.args(&words[1..]);
        // Engines look for their files where they run, but arguments may name files from here.
        if let Some(folder) = path.parent().filter(|_| words.len() == 1) {
            command.current_dir(folder);
        }
        Ok(command)
    }
}

/// Looks here, and for a bare name along `PATH`.
fn find(program: &Path) -> Option<PathBuf> {
    let search_path = env::var_os("PATH").filter(|_| program.components().count() == 1).unwrap_or_default();
    let places = std::iter::once(PathBuf::new()).chain(env::split_paths(&search_path));
    let names = |place: PathBuf| {
        [place.join(program), place.join(program).with_added_extension(env::consts::EXE_EXTENSION)]
    };
    std::path::absolute(places.flat_map(names).find(|path| path.is_file())?).ok()
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(_: &Path) -> bool {
    true
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cmd={}", self.command)?;
        self.options.iter().try_for_each(|(key, value)| write!(f, ",{key}={value}"))
    }
}
