//! `wuzi solve`.

mod assumed;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;
use serde_json::json;
use wuzi_board::Board;
use wuzi_board::text::Encoding;
use wuzi_evaluators::{Registry, parse_duration};
use wuzi_search::Stop;
use wuzi_search::solver::{Mode, Proof, ProofError, Solution, Solver, Verdict};

use crate::args::{Position, PositionArgs};
use crate::draw::style::{FAINT, GOOD, HEADING, paint};
use crate::draw::{Diagram, layout, words};
use crate::failure::bad_input;
use crate::output::{self, grouped};
use crate::saving::Gate;

const USUAL_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// vcf attacks with fours alone, and vct with any threat
    #[arg(long, value_name = "vcf|vct", default_value = "vct")]
    mode: Mode,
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
    #[arg(conflicts_with_all = ["position", "rule", "size", "ply", "game", "encoding", "mode", "time", "nodes", "hash", "proof"])]
    verify: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    solution: &'a Solution,
    rule_assumed: bool,
    renju_differs: bool,
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    if let Some(path) = &args.verify {
        return verify(path, args.json);
    }
    let Position { board, record, .. } = args.position.open()?;
    let mut gate = Gate::new(args.force).reading(args.position.file());
    let target = args.proof.as_deref().map(|path| gate.file(path)).transpose()?;
    let (time, rule_assumed) =
        (args.time.or(args.nodes.is_none().then_some(USUAL_TIME)), !record.rule_is_stated());
    let solver = Solver::new(args.mode).with_memory(usize::try_from(args.hash << 20).unwrap_or(usize::MAX));
    let solver = args.nodes.into_iter().fold(solver, Solver::with_nodes).with_stop(stop_on_interrupt());
    let solution = time.into_iter().fold(solver.clone(), Solver::with_time).solve(&board)?;
    let warning = rule_assumed.then(|| assumed::renju_warning(&board, &solution, solver, time)).flatten();
    match (target, solution.proof()) {
        (Some(target), Some(proof)) => target.save(proof.to_json())?,
        (Some(_), None) => output::warn("no win was found, so no proof was written"),
        (None, _) => {}
    }
    if args.json {
        output::print_json(&Json { solution: &solution, rule_assumed, renju_differs: warning.is_some() })?;
    } else {
        let diagram = Diagram::new(&board).with_line(solution.line());
        let effort = format!("{} positions in {:.1?}", grouped(solution.nodes()), solution.time());
        let mut findings = findings(&board, &solution, args.mode);
        findings.extend(rule_assumed.then(|| assumed::NOTICE.into()));
        output::print(format_args!("{diagram}{}{}\n", paragraphs(&findings), paint(FAINT, effort)))?;
    }
    // Last of all, where it cannot be overlooked.
    warning.into_iter().for_each(output::warn);
    Ok(())
}

fn findings(board: &Board, solution: &Solution, mode: Mode) -> Vec<String> {
    let mover = board.to_move();
    let means = if mode == Mode::Vcf { "fours" } else { "threats" };
    match solution.verdict() {
        Verdict::Win => {
            let means =
                if solution.proof().is_some_and(|proof| proof.mode() == Mode::Vcf) { "fours" } else { means };
            let line = words::spaced(solution.line());
            let ending = solution.finish().map(|finish| format!("It ends in {finish}."));
            [format!("{} {line}", paint(GOOD, format!("{mover} wins by {means}:")))]
                .into_iter()
                .chain(ending)
                .collect()
        }
        Verdict::NoWin => {
            let more = if mode == Mode::Vcf { "Try --mode vct." } else { "A quiet move may still win." };
            vec![format!("{} {more}", paint(HEADING, format!("{mover} has no win by {means}.")))]
        }
        Verdict::Unknown => {
            let cause = match solution.ran_out_of_memory() {
                true => "memory ran out first. Allow more with --hash.",
                false => "the search was cut short. Allow more with --time or --nodes.",
            };
            vec![format!("{} {cause}", paint(HEADING, "Unknown:"))]
        }
    }
}

fn verify(path: &Path, json: bool) -> anyhow::Result<()> {
    let refuse = |cause: &dyn std::fmt::Display| bad_input(format!("{}: {cause}", path.display()));
    let bytes = read_proof(path).map_err(|error| refuse(&error))?;
    let checked = || {
        if bytes.len() > Proof::MAX_BYTES {
            return Err(ProofError::TooLarge);
        }
        let proof = Proof::from_json(&Encoding::UTF_8.decode(&bytes))?;
        Ok((proof.board()?, proof.verify()?, proof.step_count()))
    };
    let (board, defences, steps) = checked().map_err(|error| refuse(&error))?;
    let winner = board.to_move();
    if json {
        return output::print_json(&json!({
            "result": Verdict::Win, "winner": winner, "rule": board.rule(), "size": board.size(),
            "steps": steps, "defences": defences,
        }));
    }
    let verdict = paint(GOOD, format!("The proof holds: {winner} wins."));
    let work = match defences {
        0 => "Every reply is forced.".into(),
        _ => format!("It answers all {} legal defences to its threats.", grouped(defences)),
    };
    output::print(format_args!("{}{}", Diagram::new(&board), paragraphs(&[format!("{verdict} {work}")])))
}

/// Reads one byte past the limit, and no more.
fn read_proof(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(Proof::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Each on its own lines, within the terminal's width.
pub(super) fn paragraphs(texts: &[String]) -> String {
    let width = layout::terminal_width();
    texts.iter().flat_map(|text| layout::wrap(text, width)).map(|line| line + "\n").collect()
}

/// Raised by Ctrl-C, so that the command can still say what it knows.
pub(super) fn stop_on_interrupt() -> Stop {
    let stop = Stop::default();
    let raised = stop.clone();
    // Without a handler Ctrl-C simply ends the program, which is no reason to refuse to start.
    let _ = ctrlc::set_handler(move || raised.raise());
    stop
}
