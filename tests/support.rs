//! Running the real binary.

use assert_cmd::Command;
use serde_json::Value;

/// `wuzi` with these arguments, without colour and at a fixed width.
pub fn wuzi(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi"));
    command.args(args).env("NO_COLOR", "1").env("COLUMNS", "120").env_remove("WUZI_PLAYER");
    command
}

/// The standard output of a command that must succeed.
pub fn stdout(args: &[&str]) -> String {
    String::from_utf8(wuzi(args).assert().success().get_output().stdout.clone()).unwrap()
}

/// The answer of a command under `--json`.
pub fn json(args: &[&str]) -> Value {
    serde_json::from_str(&stdout(&[args, &["--json"]].concat())).unwrap()
}

/// Asserts status 2, no output, and a message that holds every one of these words.
#[track_caller]
pub fn assert_refused(args: &[&str], words: &[&str]) {
    let run = wuzi(args).assert().code(2).stdout("");
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    for word in words {
        assert!(message.contains(word), "{args:?}: '{word}' is not in: {message}");
    }
}
