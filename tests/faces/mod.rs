//! The commands that draw: `show`, `compare`, `completions` and `play`.

mod compare;
mod language;
mod play;
mod saving;
mod show;
#[cfg(unix)]
mod terminal;

use std::path::Path;

use crate::support::{stdout, wuzi};

/// What a game in line mode printed.
struct Transcript {
    out: String,
    errors: String,
}

impl Transcript {
    /// Plays in a folder. The game must end with status 0.
    fn of(folder: &Path, flags: &str, input: impl Into<Vec<u8>>) -> Transcript {
        let args: Vec<&str> = ["play"].into_iter().chain(flags.split(' ')).collect();
        let run = wuzi(&args).current_dir(folder).write_stdin(input).assert().success();
        let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
        Transcript { out: text(&run.get_output().stdout), errors: text(&run.get_output().stderr) }
    }

    /// The move list that is printed on leaving, with its flags.
    fn moves(&self) -> &str {
        self.out.lines().find_map(|line| line.strip_prefix("Moves: ")).unwrap_or_default()
    }
}

#[test]
fn completions_know_commands_and_names() {
    for shell in ["bash", "zsh", "fish"] {
        let script = stdout(&["completions", shell]);
        for word in ["compare", "renju", "rays", "alphabeta", wuzi::search::Level::ALL[0].name()] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
    crate::support::assert_refused(&["completions", "csh"], &["csh", "bash"]);
}
