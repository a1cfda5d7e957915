//! `wuzi convert`.

use std::path::PathBuf;

use serde_json::json;
use wuzi_board::record::{self, Format, Loss};
use wuzi_evaluators::Registry;

use crate::args::GameArgs;
use crate::draw::words;
use crate::failure::bad_input;
use crate::output;
use crate::saving::Gate;

#[derive(clap::Args)]
pub struct Args {
    /// A game file, a move list, or - for standard input
    #[arg(value_name = "IN")]
    input: String,
    /// The file to write (.sgf, .psq or .txt), or - for standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The format to write [default: by OUT's ending; sgf for -]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    choice: GameArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Sgf,
    Psq,
    List,
}

impl Args {
    fn format(&self) -> anyhow::Result<Format> {
        let by_ending = self.output.extension().and_then(|it| Format::from_extension(it.to_str()?));
        match self.to {
            Some(Target::Sgf) => Ok(Format::Sgf),
            Some(Target::Psq) => Ok(Format::Psq),
            Some(Target::List) => Ok(Format::MoveList),
            None if self.output == *"-" => Ok(Format::Sgf),
            None => by_ending.ok_or_else(|| {
                let file = self.output.display();
                bad_input(format!("{file} names no format: end it in .sgf, .psq or .txt, or add --to"))
            }),
        }
    }
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let format = args.format()?;
    let to_stdout = args.output == *"-";
    let target =
        (!to_stdout).then(|| Gate::new(args.force).reading([&args.input]).file(&args.output)).transpose()?;
    let games = args.choice.open_all(&args.input)?;
    let written = record::write(&games, format)?;
    if let Some(target) = target {
        target.save(&written.text)?;
    }

    let only_first = written.losses.contains(&Loss::LaterGames);
    let count = if only_first { 1 } else { games.len() };
    if !written.losses.is_empty() {
        let hint = if only_first { " (--game picks another game)" } else { "" };
        output::warn(format_args!("{format} cannot hold {}{hint}", words::listed(&written.losses)));
    }
    if args.json {
        let lost: Vec<String> = written.losses.iter().map(Loss::to_string).collect();
        output::print_json(
            &json!({ "games": count, "lost": lost, "text": to_stdout.then_some(written.text) }),
        )
    } else if to_stdout {
        output::print(written.text)
    } else {
        let (games, file) = (if count == 1 { "game" } else { "games" }, args.output.display());
        output::note(format_args!("Wrote {} {games} to {file}.", output::grouped(count as u64)));
        Ok(())
    }
}
