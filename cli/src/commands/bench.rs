//! `wuzi bench`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use wuzi_api::{Bench, Benchmark};
use wuzi_board::record::RecordError;
use wuzi_board::{DEFAULT_SIZE, Rule, text};
use wuzi_evaluators::Registry;
use wuzi_search::{Player, SearcherKind};

use crate::args::PlayerArgs;
use crate::failure::bad_input;
use crate::output;

const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Search these and not the built-in ones: a move list on each line, and after a tab perhaps its rule
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
    /// freestyle, standard or renju [default: each line's, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// The board's width, 5 to 22
    #[arg(long, default_value_t = DEFAULT_SIZE)]
    size: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    player: PlayerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let mut request =
        Bench::new(args.player.applied_to(Player::default().with_searcher(SearcherKind::AlphaBeta))?);
    (request.rule, request.size) = (args.rule, args.size);
    if let Some(path) = &args.positions {
        (request.source, request.positions) = (path.display().to_string(), read(path)?);
    }
    let bar = output::progress_bar(0);
    let benchmark = request.ask(registry, &mut |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    output::answer(&benchmark?, args.json, Benchmark::text)
}

fn read(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    match read.map_err(|error| bad_input(format!("cannot read {}: {error}", path.display())))? as u64 {
        ..=MAX_FILE_BYTES => {
            let list = Some(text::decode(&bytes)).filter(|list| !text::is_binary(list));
            list.ok_or_else(|| bad_input(format!("{}: {}", path.display(), RecordError::Binary)))
        }
        _ => Err(bad_input(format!("{} is larger than {} MB", path.display(), MAX_FILE_BYTES >> 20))),
    }
}
