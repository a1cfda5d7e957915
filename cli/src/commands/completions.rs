//! `wuzi completions`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory};
use clap_complete::Shell;
use wuzi_board::Rule;
use wuzi_search::{Level, Registry};

use super::Cli;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The shell to complete for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let mut command =
        Cli::command().mut_subcommands(|command| command.mut_args(|arg| with_suggestions(arg, registry)));
    // The generator panics if it cannot write, so it gets a buffer and not a pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "wuzi", &mut script);
    output::print(String::from_utf8(script)?)
}

/// The libraries check these names themselves, so the parser does not know them until it is told here.
fn with_suggestions(arg: Arg, registry: &Registry) -> Arg {
    let takes_evaluator = arg.get_value_names().is_some_and(|names| names == ["EVAL"]);
    let names: Vec<&str> = match arg.get_long() {
        _ if takes_evaluator => registry.names().collect(),
        Some("rule") => Rule::ALL.iter().map(|rule| rule.name()).collect(),
        Some("search") => registry.searchers().map(|(name, _)| name).collect(),
        Some("level") => Level::ALL.iter().chain(Level::NUMBERED).map(|level| level.name()).collect(),
        Some("kill" | "tactics" | "extend") => vec!["on", "off"],
        _ => return arg,
    };
    arg.value_parser(PossibleValuesParser::new(names.into_iter().map(String::from)))
}
