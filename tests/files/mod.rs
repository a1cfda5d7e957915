//! Game files through the real binary.

mod convert;
mod libraries;
mod outputs;
mod position;

use tempfile::TempDir;

/// A scratch folder that hands out paths.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn file(&self, name: &str, contents: &str) -> String {
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }
}

/// The standard error of a command that must succeed.
fn stderr(args: &[&str]) -> String {
    String::from_utf8(crate::support::wuzi(args).assert().success().get_output().stderr.clone()).unwrap()
}
