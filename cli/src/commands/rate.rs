//! `wuzi rate`.

use std::path::PathBuf;

use wuzi_api::Rate;
use wuzi_lab::arena::{Sprt, merge};
use wuzi_search::Registry;

use crate::args::RatingArgs;
use crate::output;
use crate::saving::OutputGuard;

#[derive(clap::Args)]
pub struct Args {
    /// Files from `wuzi match --out`, or any games with a result and two names
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also test whether the first of two players leads by ELO0 or by ELO1 [default: 0,10]
    #[arg(long, value_name = "ELO0,ELO1", num_args = 0..=1, default_missing_value = "0,10")]
    sprt: Option<Sprt>,
    #[command(flatten)]
    ratings: RatingArgs,
    /// Replace the CSV file if it exists
    #[arg(long, requires = "csv")]
    force: bool,
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let csv = args.ratings.target(&mut OutputGuard::new(args.force).reading(&args.files))?;
    let mut request = Rate::new(merge(&args.files).map_err(wuzi_api::Error::from)?);
    request.sprt = args.sprt;
    request.games.warnings.iter().for_each(output::warn);
    let mut ratings = request.ask()?;
    ratings.warnings.iter().for_each(output::warn);
    args.ratings.deliver(&mut ratings, csv)
}
