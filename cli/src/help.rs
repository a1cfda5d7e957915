//! What `--help` adds to the flags: the commands by purpose, and the evaluators and searchers of this very program.

use std::ffi::OsString;

use clap::builder::StyledStr;
use clap::{Command, Parser};
use wuzi_search::{Level, Registry};

const GROUPS: [(&str, &[&str]); 8] = [
    ("Play", &["play", "puzzles", "serve"]),
    ("See how it thinks", &["compare", "eval", "trace", "survey"]),
    ("Make an evaluator of your own", &["weights", "check", "snapshot", "disagree", "tune"]),
    ("Study a position or a game", &["show", "best", "solve", "review", "convert"]),
    ("Measure", &["match", "rate", "bench"]),
    ("Teach", &["assignment", "grade"]),
    ("Make it stronger", &["learn", "selfplay", "train"]),
    ("Use it from other programs", &["brain", "completions"]),
];

/// Reads the arguments, and ends the process if they ask for help or are wrong.
pub fn parse<Cli: Parser>(registry: &Registry, arguments: Vec<OsString>) -> Cli {
    let list = |command: Command| {
        let mut values = command.get_arguments().filter_map(|arg| arg.get_value_names()).flatten();
        let takes_evaluator = values.any(|name| name == "EVAL" || name == "PLAYER");
        drop(values);
        if takes_evaluator || command.has_subcommands() {
            with_evaluators(command, registry)
        } else {
            command
        }
    };
    let mut command = list(with_groups(Cli::command())).mut_subcommands(list);
    let matches = command.try_get_matches_from_mut(arguments);
    matches
        .and_then(|matches| Cli::from_arg_matches(&matches).map_err(|error| error.format(&mut command)))
        .unwrap_or_else(|error| error.exit())
}

fn with_groups(command: Command) -> Command {
    if !command.has_subcommands() {
        return command;
    }
    let about = |name| command.find_subcommand(name).and_then(Command::get_about).map(StyledStr::to_string);
    let rows = |names: &[&'static str]| {
        Vec::from_iter(names.iter().map(|&name| (name, about(name).unwrap_or_default())))
    };
    let groups = GROUPS.map(|(heading, names)| section(&command, heading, &rows(names)) + "\n").concat();
    let options = section(&command, "Options", &[]);
    let template = ["{about}\n\n{usage-heading} {usage}\n\n", &groups, &options, "{options}{after-help}"];
    command.help_template(template.concat())
}

fn with_evaluators(command: Command, registry: &Registry) -> Command {
    let rows = Vec::from_iter(
        registry.names().map(|name| (name, registry.summary(name).unwrap_or_default().into())),
    );
    let levels = Level::names().join(", ");
    let examples = command.get_after_help().map(|text| format!("\n\n{text}")).unwrap_or_default();
    let evaluators = section(&command, "Evaluators", &rows);
    let rows = Vec::from_iter(registry.searchers().map(|(name, summary)| (name, summary.into())));
    let searchers = section(&command, "Searchers", &rows);
    command.after_help(format!(
        "{evaluators}\n{searchers}\nWherever a player goes, a level may: {levels}.{examples}"
    ))
}

fn section(command: &Command, heading: &str, rows: &[(&str, String)]) -> String {
    let (header, literal) = (command.get_styles().get_header(), command.get_styles().get_literal());
    let rows = rows.iter().map(|(name, text)| format!("  {literal}{name:12}{literal:#} {text}\n"));
    format!("{header}{heading}:{header:#}\n{}", String::from_iter(rows))
}
