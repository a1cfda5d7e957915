//! Runs a page's commands in order, in a scratch folder that starts with the files that they name.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use super::page::Page;
use super::pattern::{lines, mended};
use super::{PICTURES, files, root};

const RUN_WUZI: &str = "cargo run --release --";
const RUN_EXAMPLE: &str = "cargo run --release --example mine --";

/// Cargo builds the example only as a test, so the program is built here.
static EXAMPLE: LazyLock<String> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args(["build", "--offline", "-p", "wuzi", "--example", "mine"]);
    let built = cargo.arg("--message-format=json").output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<serde_json::Value>();
    let path = messages.filter_map(|message| Some(message.ok()?["executable"].as_str()?.to_owned())).last();
    shlex::try_quote(&path.unwrap()).unwrap().into_owned()
});

/// Whether the command succeeded, and all that it printed.
fn run(line: &str, folder: &Path) -> (bool, String) {
    let line = if line.contains(RUN_EXAMPLE) { line.replace(RUN_EXAMPLE, &EXAMPLE) } else { line.into() };
    let binaries = Path::new(env!("CARGO_BIN_EXE_wuzi")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap_or_default());
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1\n{}", line.replace(&format!("{RUN_WUZI} "), "wuzi "))])
        .current_dir(folder)
        .envs([("PATH", &path[..]), ("NO_COLOR", "1"), ("COLUMNS", "120")])
        .env_remove("WUZI_PLAYER")
        .stdin(Stdio::null())
        .output()
        .unwrap();
    (output.status.success(), String::from_utf8_lossy(&output.stdout).into_owned())
}

fn copy_named_files(line: &str, scratch: &Path) {
    let words = line.split([' ', '\n', '=', ',', '\'', '"']).map(Path::new);
    for word in
        words.filter(|word| word.is_relative() && !word.starts_with(PICTURES) && !word.starts_with(".."))
    {
        if root().join(word).is_file() && !scratch.join(word).exists() {
            fs::create_dir_all(scratch.join(word).parent().unwrap()).unwrap();
            fs::copy(root().join(word), scratch.join(word)).unwrap();
        }
    }
}

/// What is stale in the page. With `bless`, that is rewritten, and only failed commands are reported.
pub fn check(page: &Page, bless: bool) -> Vec<String> {
    let scratch = tempfile::tempdir().unwrap();
    fs::create_dir_all(scratch.path().join(PICTURES)).unwrap();
    let (mut faults, mut edits) = (Vec::new(), Vec::new());
    for command in &page.commands {
        copy_named_files(&command.line, scratch.path());
        let (succeeded, printed) = run(&command.line, scratch.path());
        let shown = command.output.clone().map_or("", |span| &page.text[span]);
        let context = format!("{page}: $ {}", command.line);
        if !succeeded && !shown.contains("error") {
            faults.push(format!("{context}\nfailed:\n{printed}"));
        } else if let Some(span) = command.output.clone() {
            let (expected, fresh) = (lines(shown), mended(&lines(shown), &lines(&printed)));
            if fresh != expected && bless {
                edits.push((span, fresh.iter().map(|line| format!("{line}\n")).collect::<String>()));
            } else if fresh != expected {
                let (gone, new) = (only_in(&expected, &fresh, '-'), only_in(&fresh, &expected, '+'));
                faults.push(format!(
                    "{context}\nprints something else (WUZI_BLESS=1 accepts it):\n{gone}{new}"
                ));
            }
        }
    }
    if !edits.is_empty() {
        let mut text = page.text.clone();
        edits.into_iter().rev().for_each(|(span, output)| text.replace_range(span, &output));
        fs::write(root().join(&page.path), text).unwrap();
    }
    for picture in stale_pictures(scratch.path()) {
        if bless {
            fs::create_dir_all(root().join(PICTURES)).unwrap();
            fs::copy(scratch.path().join(&picture), root().join(&picture)).unwrap();
        } else {
            faults.push(format!("{page}: {} is stale (WUZI_BLESS=1 redraws it)", picture.display()));
        }
    }
    faults
}

fn stale_pictures(scratch: &Path) -> Vec<PathBuf> {
    let differs =
        |picture: &PathBuf| fs::read(scratch.join(picture)).ok() != fs::read(root().join(picture)).ok();
    files(scratch, Path::new(PICTURES)).into_iter().filter(differs).collect()
}

fn only_in(these: &[&str], those: &[&str], sign: char) -> String {
    these.iter().filter(|line| !those.contains(line)).map(|line| format!("{sign} {line}\n")).collect()
}
