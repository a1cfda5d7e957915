//! Making an evaluator: a table of strings, and the commands that check, snapshot, probe, tune and grade it.

mod check;
mod class;
mod disagree;
mod grade;
mod snapshot;
mod strings;
mod suites;
mod survey;
mod tune;

use tempfile::TempDir;

/// A folder of the user's files.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn table(&self, name: &str, strings: &str) -> String {
        self.write(name, format!("[strings]\n{strings}\n"))
    }
}

const ROUGH: &str = "XXXXX = 1000\n_XXXX_ = 400\nOXXXX_ = 300\n_XXX_ = 10\nOXXX_ = 30\n_XX_ = 20\nOXX_ = 20";
