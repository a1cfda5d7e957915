//! `wuzi solve`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use wuzi_api::{Defences, Solve, Solved, Verified, Verify};
use wuzi_evaluators::parse_duration;
use wuzi_search::Registry;
use wuzi_search::solver::{Mode, Proof, Solver};

use crate::args::{AnswerArgs, PositionArgs};
use crate::failure::bad_input;
use crate::interrupt::stop_on_interrupt;
use crate::output;
use crate::saving::OutputGuard;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// vcf attacks with fours alone, vct with any threat, and quiet with any move [default: vct, and quiet while that is unsettled]
    #[arg(long, value_name = "vcf|vct|quiet")]
    mode: Option<Mode>,
    /// Show every defence: each move of the side to move, as lost or holding
    #[arg(long, conflicts_with = "proof")]
    defences: bool,
    /// Give up after this long, as in 200ms or 2s [default: 10s, or no limit with --nodes]
    #[arg(long, value_parser = parse_duration)]
    time: Option<Duration>,
    /// Give up after so many positions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// The most memory to search with
    #[arg(long, visible_alias = "memory", value_name = "MB", default_value_t = Solver::DEFAULT_MEMORY as u64 >> 20)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=8192))]
    hash: u64,
    /// Write the answer to every defence to this file
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Replace the proof file if it exists
    #[arg(long, requires = "proof")]
    force: bool,
    /// Check a proof file against every legal defence, instead of searching
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["position", "rule", "size", "ply", "game", "variation", "setup", "to_move", "encoding", "defences", "mode", "time", "nodes", "hash", "proof"])]
    verify: Option<PathBuf>,
    #[command(flatten)]
    answer: AnswerArgs,
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let _language = args.answer.speak();
    if let Some(path) = &args.verify {
        return verify(path, args.answer.json);
    }
    let mut request = Solve::new(args.position.open()?);
    (request.time, request.nodes, request.mode) = (args.time, args.nodes, args.mode);
    request.memory = usize::try_from(args.hash << 20).unwrap_or(usize::MAX);
    if args.defences {
        return output::answer(&request.defences(&stop_on_interrupt())?, args.answer.json, Defences::text);
    }
    let mut guard = OutputGuard::new(args.force).reading(args.position.file());
    let target = args.proof.as_deref().map(|path| guard.file(path)).transpose()?;
    let solved = request.ask(&stop_on_interrupt())?;
    if target.is_some() && solved.solution.proof().is_none() {
        output::warn("no win was found, so no proof was written");
    }
    let saved =
        target.zip(solved.solution.proof()).map_or(Ok(()), |(target, proof)| target.save(proof.to_json()));
    saved.and(output::answer(&solved, args.answer.json, Solved::text))?;
    // Last of all, where it cannot be overlooked.
    solved.warning.into_iter().for_each(output::warn);
    Ok(())
}

fn verify(path: &Path, json: bool) -> anyhow::Result<()> {
    let refuse = |cause: &dyn std::fmt::Display| bad_input(format!("{}: {cause}", path.display()));
    let request = Verify::new(read_proof(path).map_err(|error| refuse(&error))?);
    output::answer(&request.ask().map_err(|error| refuse(&error))?, json, Verified::text)
}

/// Reads one byte past the limit, and no more.
fn read_proof(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(Proof::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
