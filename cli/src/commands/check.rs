//! `wuzi check`.

use std::path::PathBuf;

use wuzi_api::{Check, Checked};
use wuzi_board::DEFAULT_SIZE;
use wuzi_search::{Player, Registry};

use crate::args::{AnswerArgs, evaluator, read_list};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// An evaluator with any options, or a weights file
    #[arg(value_name = "EVAL", value_parser = evaluator)]
    evaluator: Player,
    /// Grade it on these and not the built-in ones. A line is as in: open three: h8a1i8a15j8 = g8 k8
    #[arg(long, value_name = "FILE")]
    suite: Option<PathBuf>,
    /// Exit 1 unless it solves so many of those positions
    #[arg(long, value_name = "N", default_value_t = 0)]
    at_least: usize,
    #[command(flatten)]
    answer: AnswerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let _language = args.answer.speak();
    let mut request = Check::new(args.evaluator);
    request.suites = args.suite.map_or(Ok(request.suites), |path| read_list(&path, None, DEFAULT_SIZE))?;
    request.at_least = args.at_least;
    let checked = request.ask(registry)?;
    output::answer(&checked, args.answer.json, Checked::text)?;
    checked.objection().map_or(Ok(()), |objection| Err(anyhow::anyhow!(objection)))
}
