//! `wuzi assignment`.

use std::fs;
use std::path::PathBuf;

use wuzi_api::draw::words::listed;
use wuzi_api::grade::Kind;
use wuzi_search::Registry;

use crate::failure::bad_input;
use crate::output;
use crate::saving::OutputGuard;

#[derive(clap::Args)]
pub struct Args {
    /// What the students write: a table of strings, a Python evaluator, a search in Python, or answers in the studio
    #[arg(value_name = "table|evaluator|search|exercises")]
    kind: Kind,
    /// The folder for the handout, the starter file and assignment.toml
    dir: PathBuf,
    /// Replace those files if they exist
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let (files, mut guard, dir) = (args.kind.files(), OutputGuard::new(args.force), args.dir.display());
    fs::create_dir_all(&args.dir).map_err(|error| bad_input(format!("cannot make {dir}: {error}")))?;
    let targets =
        files.iter().map(|(name, _)| guard.file(&args.dir.join(name))).collect::<Result<Vec<_>, _>>()?;
    targets.iter().zip(files).try_for_each(|(target, (_, text))| target.save(text))?;
    output::print(format_args!("{dir} has {}.\n", listed(files.iter().map(|it| it.0))))
}
