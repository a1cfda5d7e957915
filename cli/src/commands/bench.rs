//! `wuzi bench`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;
use wuzi_board::record::RecordError;
use wuzi_board::{Board, DEFAULT_SIZE, Rule, text};
use wuzi_evaluators::Registry;
use wuzi_search::{Engine, Limits, Player, Report, Request, SearchError, SearcherKind};

use crate::args::PlayerArgs;
use crate::failure::bad_input;
use crate::output::{self, grouped};

const POSITIONS: &str = include_str!("bench.txt");
/// For `pvs` when it is given no limit. Nodes, unlike time, keep the signature repeatable.
const USUAL_NODES: u64 = 200_000;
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
    let player = args.player.applied_to(Player::default().with_searcher(SearcherKind::AlphaBeta))?;
    Board::new(args.size, Rule::default())?;
    let (source, list) = match &args.positions {
        Some(path) => (path.display().to_string(), read(path)?),
        None => ("the built-in positions".into(), POSITIONS.into()),
    };
    // A board is large, so each is made twice: once to check the whole list, and once to search it.
    let boards =
        || boards(&list, &args).map(|board| board.map_err(|cause| bad_input(format!("{source}, {cause}"))));
    let count = boards().try_fold(0, |count, board| board.map(|_| count + 1))?;
    if count == 0 {
        return Err(bad_input(format!("{source} holds no position: write a move list on each line")));
    }

    let (bar, mut reports) = (output::progress_bar(count), Vec::new());
    let mut ready: Option<(Rule, Engine)> = None;
    for board in boards() {
        let board = board?;
        let mut engine = match ready.take().filter(|&(rule, _)| rule == board.rule()) {
            Some((_, engine)) => engine,
            None => Engine::new(registry, &player, board.rule(), board.size())?,
        };
        reports.push(search(&mut engine, &player, &board)?);
        ready = Some((board.rule(), engine));
        bar.inc(1);
    }
    bar.finish_and_clear();
    print(&player, &reports, args.json)
}

fn search(engine: &mut Engine, player: &Player, board: &Board) -> Result<Report, SearchError> {
    let mut request = Request::default();
    if player.searcher() == SearcherKind::Pvs && engine.limits() == Limits::default() {
        request.limits.nodes = Some(USUAL_NODES);
    }
    engine.clear();
    engine.search(board, &request)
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

/// `#` starts a comment. Of the columns after the moves, only one that names a rule is read.
fn boards(list: &str, args: &Args) -> impl Iterator<Item = Result<Board, String>> {
    let lines = list.lines().map(|line| line.split('#').next().unwrap_or_default().trim()).zip(1..);
    lines.filter(|(line, _)| !line.is_empty()).map(|(line, number)| {
        let mut columns = line.split('\t').map(|column| column.trim().trim_matches('"'));
        let moves = columns.next().unwrap_or_default();
        let rule = args.rule.or_else(|| {
            columns.filter(|it| !it.starts_with(char::is_numeric)).find_map(|it| it.parse().ok())
        });
        let at_line = |cause: &dyn std::fmt::Display| format!("line {number}: {cause}");
        let board =
            Board::from_text(args.size, rule.unwrap_or_default(), moves).map_err(|error| at_line(&error))?;
        board.outcome().map_or(Ok(board), |outcome| Err(at_line(&SearchError::GameOver(outcome))))
    })
}

fn print(player: &Player, reports: &[Report], as_json: bool) -> anyhow::Result<()> {
    let nodes: u64 = reports.iter().map(Report::nodes).sum();
    let time: Duration = reports.iter().map(Report::time).sum();
    let median_nodes = median(reports.iter().map(Report::nodes));
    let median_speed = median(reports.iter().map(|report| speed(report.nodes(), report.time())));
    let (time_ms, signature) = (time.as_millis() as u64, signature(reports));
    if as_json {
        return output::print_json(&json!({
            "player": player.to_string(),
            "positions": reports.len(),
            "nodes": nodes,
            "time_ms": time_ms,
            "nodes_per_second": speed(nodes, time),
            "median_nodes": median_nodes,
            "median_nodes_per_second": median_speed,
            "signature": signature,
        }));
    }
    let rows = [
        ("player", player.to_string()),
        ("positions", grouped(reports.len() as u64)),
        ("nodes", format!("{} (median {})", grouped(nodes), grouped(median_nodes))),
        ("time", format!("{} ms", grouped(time_ms))),
        ("nodes a second", format!("{} (median {})", grouped(speed(nodes, time)), grouped(median_speed))),
        ("signature", signature),
    ];
    output::print(rows.map(|(name, value)| format!("{name:16}{value}\n")).concat())
}

fn speed(nodes: u64, time: Duration) -> u64 {
    (u128::from(nodes) * 1_000_000_000 / time.as_nanos().max(1)) as u64
}

/// There is at least one number.
fn median(numbers: impl Iterator<Item = u64>) -> u64 {
    let mut numbers: Vec<u64> = numbers.collect();
    numbers.sort_unstable();
    numbers[(numbers.len() - 1) / 2].midpoint(numbers[numbers.len() / 2])
}

/// The FNV-1a hash of every move, score and node count: it changes when play does, and not with speed.
fn signature(reports: &[Report]) -> String {
    let facts = reports.iter().map(|it| format!("{} {} {};", it.best_move(), it.score(), it.nodes()));
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", facts.flat_map(String::into_bytes).fold(0xcbf2_9ce4_8422_2325, step))
}
