//! `cargo xtask page` writes the studio as one file, and `cargo xtask dist [TARGET]` the archives to download.

mod dist;
mod page;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};

fn main() -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match env::args().nth(1).as_deref() {
        Some("page") => page::write(),
        Some("dist") => dist::write(env::args().nth(2)),
        _ => {
            bail!("the tasks are `cargo xtask page` and `cargo xtask dist [TARGET]`, which write into dist/")
        }
    }
}

/// Runs cargo for a target, and gives that target's folder.
fn build(flags: &[&str], target: &str) -> Result<PathBuf> {
    let folder = PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let built =
        cargo.args(flags).args(["--locked", "--target", target, "--target-dir"]).arg(&folder).status()?;
    ensure!(built.success(), "the build failed. If its target is missing: rustup target add {target}");
    Ok(folder.join(target))
}
