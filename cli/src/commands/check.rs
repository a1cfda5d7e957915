//! `wuzi check`.

use std::path::PathBuf;

use wuzi_api::{Check, Checked};
use wuzi_board::{DEFAULT_SIZE, Rule};
use wuzi_search::generic::Textbook;
use wuzi_search::{Player, Registry};

use crate::args::{AnswerArgs, read_list};
use crate::failure::bad_input;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// An evaluator with any options, a weights file, or a Python file with an evaluator or a searcher
    #[arg(value_name = "EVAL")]
    evaluator: Player,
    /// Grade it on these and not the built-in ones. A line is as in: open three: h8a1i8a15j8 = g8 k8
    #[arg(long, value_name = "FILE")]
    suite: Option<PathBuf>,
    /// The rule that it is for: renju adds the built-in suite of fouls [default: freestyle, or each line's]
    #[arg(long)]
    rule: Option<Rule>,
    /// Exit 1 unless it solves so many of the positions
    #[arg(long, value_name = "N", default_value_t = 0)]
    at_least: usize,
    /// What a searcher is meant to be: minimax or alphabeta [default: alphabeta]
    #[arg(long = "as", value_name = "SEARCH")]
    textbook: Option<Textbook>,
    #[command(flatten)]
    answer: AnswerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let _language = args.answer.speak();
    if !args.evaluator.names_evaluator() && args.evaluator.searcher().is_none() {
        return Err(bad_input("name an evaluator, such as points"));
    }
    let mut request = Check::new(args.evaluator);
    request.suites = args.suite.map(|path| read_list(&path, args.rule, DEFAULT_SIZE)).transpose()?;
    (request.rule, request.at_least, request.textbook) =
        (args.rule.unwrap_or_default(), args.at_least, args.textbook);
    let checked = request.ask(registry)?;
    output::answer(&checked, args.answer.json, Checked::text)?;
    checked.objection().map_or(Ok(()), |objection| Err(anyhow::anyhow!(objection)))
}
