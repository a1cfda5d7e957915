//! Fixed positions, searched for speed and a signature.

use std::time::Duration;

use serde::Serialize;
use wuzi_board::Rule;
use wuzi_search::{Engine, Limits, Player, ReadyPlayer, Registry, Report, SearchError};

use crate::draw::words::grouped;
use crate::positions::Listed;
use crate::{PositionList, Result};

/// For `pvs` when it is given no limit. Nodes, unlike time, keep the signature repeatable.
const DEFAULT_NODES: u64 = 200_000;

/// Asks how fast a player searches, and whether it still plays the same.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bench {
    /// Who searches.
    pub player: Player,
    /// Games that are not over.
    pub positions: PositionList,
}

/// What the searches took. Medians are over the positions.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub struct Benchmark {
    pub player: String,
    pub positions: usize,
    pub nodes: u64,
    pub time_ms: u64,
    pub nodes_per_second: u64,
    pub median_nodes: u64,
    pub median_nodes_per_second: u64,
    /// It changes when play does, and not with speed.
    pub signature: String,
}

impl Bench {
    /// The built-in positions.
    pub fn new(player: Player) -> Bench {
        Bench { player, positions: PositionList::new("the built-in positions", include_str!("bench.txt")) }
    }

    /// Reports how many positions are done, and how many there are.
    pub fn ask(self, registry: &Registry, progress: &mut dyn FnMut(usize, usize)) -> Result<Benchmark> {
        let mut count = 0;
        for Listed { line, board, .. } in self.positions.positions()? {
            board
                .outcome()
                .map_or(Ok(()), |it| Err(self.positions.refuse(line, SearchError::GameOver(it))))?;
            count += 1;
        }
        let (player, mut reports) = (registry.resolve(&self.player)?, Vec::new());
        let mut ready: Option<((Rule, usize), Engine)> = None;
        for Listed { board, .. } in self.positions.positions()? {
            let game = (board.rule(), board.size());
            let mut engine = match ready.take().filter(|(made_for, _)| *made_for == game) {
                Some((_, engine)) => engine,
                None => player.engine(board.rule(), board.size())?,
            };
            engine.clear();
            reports.push(
                engine
                    .search(&board, &engine.limits_or(Limits::default().with_nodes(DEFAULT_NODES)).into())?,
            );
            ready = Some((game, engine));
            progress(reports.len(), count);
        }
        Ok(Benchmark::of(&player, &reports))
    }
}

impl Benchmark {
    fn of(player: &ReadyPlayer, reports: &[Report]) -> Benchmark {
        let nodes: u64 = reports.iter().map(Report::nodes).sum();
        let time: Duration = reports.iter().map(Report::time).sum();
        Benchmark {
            player: player.to_string(),
            positions: reports.len(),
            nodes,
            time_ms: time.as_millis() as u64,
            nodes_per_second: speed(nodes, time),
            median_nodes: median(reports.iter().map(Report::nodes)),
            median_nodes_per_second: median(
                reports.iter().map(|report| speed(report.nodes(), report.time())),
            ),
            signature: signature(reports),
        }
    }

    /// A row for each figure. They fit any terminal.
    pub fn text(&self, _columns: usize) -> String {
        let with_median =
            |total: u64, median: u64| format!("{} (median {})", grouped(total), grouped(median));
        let rows = [
            ("player", self.player.clone()),
            ("positions", grouped(self.positions as u64)),
            ("nodes", with_median(self.nodes, self.median_nodes)),
            ("time", format!("{} ms", grouped(self.time_ms))),
            ("nodes a second", with_median(self.nodes_per_second, self.median_nodes_per_second)),
            ("signature", self.signature.clone()),
        ];
        rows.map(|(name, value)| format!("{name:16}{value}\n")).concat()
    }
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

/// The FNV-1a hash of every move, score and node count.
fn signature(reports: &[Report]) -> String {
    let facts = reports.iter().map(|it| format!("{} {} {};", it.best_move(), it.score(), it.nodes()));
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", facts.flat_map(String::into_bytes).fold(0xcbf2_9ce4_8422_2325, step))
}
