//! `wuzi convert`.

use std::path::PathBuf;

use wuzi_api::Convert;
use wuzi_board::record::Format;
use wuzi_board::text::Encoding;
use wuzi_search::Registry;

use crate::args::GameArgs;
use crate::failure::bad_input;
use crate::output;
use crate::saving::OutputGuard;
use wuzi_api::draw::words;

#[derive(clap::Args)]
pub struct Args {
    /// A game file, a move list, or - for standard input
    #[arg(value_name = "IN")]
    input: String,
    /// The file to write (.sgf, .lib, .psq or .txt), or - for standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The format to write [default: by OUT's ending; sgf for -]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// The encoding of a .lib's comments: RenLib expects that of its Windows, such as gbk [default: that of IN]
    #[arg(long, value_name = "NAME")]
    code_page: Option<Encoding>,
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
    Lib,
    Psq,
    List,
}

impl Args {
    fn format(&self) -> anyhow::Result<Format> {
        let by_ending = self.output.extension().and_then(|it| Format::from_extension(it.to_str()?));
        match self.to {
            Some(Target::Sgf) => Ok(Format::Sgf),
            Some(Target::Lib) => Ok(Format::RenLib),
            Some(Target::Psq) => Ok(Format::Psq),
            Some(Target::List) => Ok(Format::MoveList),
            None if self.output == *"-" => Ok(Format::Sgf),
            None => by_ending.ok_or_else(|| {
                let file = self.output.display();
                bad_input(format!("{file} names no format: end it in .sgf, .lib, .psq or .txt, or add --to"))
            }),
        }
    }
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let format = args.format()?;
    let to_stdout = args.output == *"-";
    if format == Format::RenLib && to_stdout {
        return Err(bad_input("a library is no text: name a file to write"));
    } else if format != Format::RenLib && args.code_page.is_some() {
        return Err(bad_input("--code-page is for .lib: the other formats are written in UTF-8"));
    }
    let target = (!to_stdout)
        .then(|| OutputGuard::new(args.force).reading([&args.input]).file(&args.output))
        .transpose()?;
    let mut request = Convert::new(args.choice.open_all(&args.input)?, format);
    request.code_page = args.code_page;
    let mut converted = request.ask()?;
    if let Some(target) = target {
        target.save(&converted.bytes)?;
        converted.text = None;
    }
    if !converted.lost.is_empty() {
        let hint = match converted.lacks_code_page {
            true => " (it is written as UTF-8, which RenLib shows garbled: give --code-page, such as gbk)",
            false if converted.games < request.games.len() => " (--game picks another game)",
            false => "",
        };
        output::warn(format_args!("{format} cannot hold {}{hint}", words::listed(&converted.lost)));
    }
    if args.json {
        output::print_json(&converted)
    } else if let Some(text) = converted.text {
        output::print(text)
    } else {
        let games = words::counted(converted.games as u64, "game", "games");
        output::note(format_args!("Wrote {games} to {}.", args.output.display()));
        Ok(())
    }
}
