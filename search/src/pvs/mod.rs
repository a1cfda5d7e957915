//! The tournament searcher: principal variation search, driven by threats.
//!
//! `deepening` is iterative deepening of the `root`, for as long as the `time_manager` allows. `node` searches one position
//! in named steps, `choice` and `moves` choose what to try, and the crate's `threats` and
//! `second_opinion` find wins by force. `selectivity` turns the `margins` into pruning and reductions.

mod choice;
mod deepening;
mod entry;
mod frame;
mod growth;
mod history;
mod margins;
mod moves;
mod node;
mod pages;
mod root;
mod second_opinion;
mod selectivity;
mod switches;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod time_manager;
mod units;
mod volatility;
mod worker;

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use deepening::{Conclusion, Job};
use growth::Growth;
use history::History;
use margins::Margins;
use switches::Switches;
use table::Memory;
use wuzi_board::{Board, Cell};
use wuzi_evaluators::score::MAX_HEURISTIC;
use wuzi_evaluators::{Options, SetupError};

use crate::limits::MAX_HASH_MB;
use crate::{Capabilities, Registry, Report, Search, Searcher, Stop, TableUse};

const DEFAULT_HASH_MB: usize = 32;
/// Room for the deepest line's move lists.
const HELPER_STACK_BYTES: usize = 4 << 20;

pub(crate) fn register(registry: &mut Registry) {
    let capabilities = Capabilities {
        is_parallel: true,
        table: TableUse::Game,
        searches_twins_once: true,
        tuning_options: "nodes=500,hash=1",
        margins: margins::defaults(),
        ..Capabilities::default()
    };
    let summary = "is principal variation search, with pruning and reductions driven by threats";
    registry.register_searcher("pvs", summary, capabilities, Pvs::new);
}

struct Pvs {
    switches: Switches,
    margins: Margins,
    seed: Option<u64>,
    memory: Memory,
    growth: Growth,
    /// One for each thread.
    histories: Vec<History>,
}

impl Pvs {
    fn new(options: &mut Options) -> Result<Pvs, SetupError> {
        let megabytes = options.number("hash", 0..=MAX_HASH_MB)?.unwrap_or(DEFAULT_HASH_MB);
        options.parsed("tactics", "on for pvs", |value| (value == "on").then_some(()))?;
        let memory = Memory::new(megabytes).ok_or_else(|| SetupError::BadValue {
            key: "hash".into(),
            value: megabytes.to_string(),
            allowed: "no more than this machine's memory".into(),
        })?;
        Ok(Pvs {
            seed: options.number("seed", 0..=u64::MAX)?,
            switches: Switches::read(options)?,
            margins: Margins::read(options)?,
            histories: Vec::new(),
            memory,
            growth: Growth::default(),
        })
    }
}

impl Searcher for Pvs {
    fn clear(&mut self) {
        self.memory.clear();
        self.growth.nodes = 0;
        self.histories.fill(History::default());
    }

    fn winning_move(&mut self, board: &Board) -> Option<Cell> {
        self.memory.table().probe(board.key()).filter(|entry| entry.is_at_least(MAX_HEURISTIC + 1))?.best
    }

    /// Lazy SMP: every thread searches the same root, and they meet only in the transposition table.
    fn search(&mut self, Search { board, evaluators, request, clock, progress, .. }: &mut Search) -> Report {
        let (board, mut request, nodes) = (&**board, request.clone(), &AtomicU64::new(0));
        request.limits.nodes = request.limits.nodes.map(|nodes| nodes.div_ceil(evaluators.len() as u64));
        self.histories.resize_with(evaluators.len(), History::default);
        let (table, growth) = (self.memory.next_search(), &mut self.growth);
        growth.begin(table, clock, &request.stop);
        request.limits.time = request.limits.time.map(|time| time.saturating_sub(clock.elapsed()));
        let helpers_request = request.clone().with_stop(Stop::default());

        let (switches, margins, seed) = (self.switches, self.margins, self.seed);
        let job = |thread, request, history| Job {
            thread,
            board,
            request,
            table,
            switches,
            margins,
            seed,
            history,
            nodes,
        };
        let report = |found: &Conclusion| {
            Report::new(found.variations.clone(), found.depth, nodes.load(Ordering::Relaxed), clock.elapsed())
        };
        let mut threads = evaluators.iter_mut().zip(&mut self.histories);
        let (evaluator, history) = threads.next().expect("there is at least one thread");
        let best = thread::scope(|scope| {
            // A helper that the system refuses is done without.
            let helpers: Vec<_> = (1..)
                .zip(threads)
                .filter_map(|(thread, (evaluator, history))| {
                    let job = job(thread, &helpers_request, history);
                    let builder = thread::Builder::new().stack_size(HELPER_STACK_BYTES);
                    builder.spawn_scoped(scope, move || job.run(evaluator, &mut |_| {})).ok()
                })
                .collect();
            let halt = helpers_request.stop.guard();
            let own = job(0, &request, history).run(evaluator, &mut |found| {
                progress(&report(found));
                growth.go_on(table, nodes.load(Ordering::Relaxed), clock, &request.stop);
            });
            drop(halt);
            let joined = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|it| std::panic::resume_unwind(it)));
            joined.fold(own, |best, other| if other.outranks(&best) { other } else { best })
        });
        growth.nodes += nodes.load(Ordering::Relaxed);
        report(&best)
    }
}
