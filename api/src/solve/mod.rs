//! The search for a forced win.

mod assumed;
mod defences;
mod verify;

use std::time::Duration;

pub use defences::{Defence, Defences};
use serde::Serialize;
pub use verify::{Verified, Verify};
use wuzi_board::language::word;
use wuzi_board::{Board, say};
use wuzi_search::Stop;
use wuzi_search::solver::{Mode, Solution, Solver, Verdict};

use crate::draw::style::{FAINT, GOOD, HEADING, paint};
use crate::draw::words::{self, grouped};
use crate::draw::{Diagram, layout};
use crate::{Replay, Result};

const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// Asks whether the side to move wins by force.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solve {
    /// If its record names no rule, the answer under Renju is checked too.
    pub game: Replay,
    /// Which moves the attacker may use. By default threats, and quiet moves while those stay unsettled.
    pub mode: Option<Mode>,
    /// When to give up. With no limit at all, after ten seconds.
    pub time: Option<Duration>,
    /// The most positions to visit.
    pub nodes: Option<u64>,
    /// The most bytes to search with.
    pub memory: usize,
}

/// What the solver found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Solved {
    /// The verdict, its line and its proof.
    #[serde(flatten)]
    pub solution: Solution,
    /// Whether nothing named the rule.
    pub rule_assumed: bool,
    /// Whether Renju would then change the answer.
    pub renju_differs: bool,
    /// How it would, in words.
    #[serde(skip)]
    pub warning: Option<String>,
    #[serde(skip)]
    board: Board,
}

impl Solve {
    /// With the default mode and limits.
    pub fn new(game: impl Into<Replay>) -> Solve {
        let memory = Solver::DEFAULT_MEMORY;
        Solve { game: game.into(), mode: None, time: None, nodes: None, memory }
    }

    /// Once stopped, its verdict is unknown.
    pub fn ask(self, stop: &Stop) -> Result<Solved> {
        let solver = self.nodes.into_iter().fold(self.solver(stop), Solver::with_nodes);
        let (time, Replay { board, record, .. }) = (self.time_limit(), self.game);
        let rule_assumed = !record.rule_is_stated();
        let solution =
            time.into_iter().fold(solver.clone().with_shortening(), Solver::with_time).solve(&board)?;
        let warning = rule_assumed.then(|| assumed::renju_warning(&board, &solution, solver, time)).flatten();
        Ok(Solved { solution, rule_assumed, renju_differs: warning.is_some(), warning, board })
    }

    fn time_limit(&self) -> Option<Duration> {
        self.time.or(self.nodes.is_none().then_some(DEFAULT_TIME))
    }

    /// Without limits on time and nodes.
    fn solver(&self, stop: &Stop) -> Solver {
        let solver =
            Solver::new(self.mode.unwrap_or(Mode::Vct)).with_memory(self.memory).with_stop(stop.clone());
        if self.mode.is_none() { solver.with_quiet_fallback() } else { solver }
    }
}

impl Solved {
    /// The board with the winning line on it, and the verdict.
    pub fn text(&self, columns: usize) -> String {
        let Solved { solution, board, .. } = self;
        let diagram = Diagram::new(board).with_line(solution.line());
        let effort = say!(
            "{nodes} positions in {time}",
            nodes = grouped(solution.nodes()),
            time = format!("{:.1?}", solution.time())
        );
        let mut findings = findings(board, solution);
        findings.extend(self.rule_assumed.then(|| word(assumed::NOTICE)));
        format!("{diagram}{}{}\n", layout::paragraphs(findings, columns), paint(FAINT, effort))
    }
}

fn findings(board: &Board, solution: &Solution) -> Vec<String> {
    let (mover, mode) = (board.to_move(), solution.mode());
    let means = match mode {
        Mode::Vcf => "fours",
        Mode::Vct => "threats",
        _ => "force",
    };
    match solution.verdict() {
        Verdict::Win => {
            let means =
                if solution.proof().is_some_and(|proof| proof.mode() == Mode::Vcf) { "fours" } else { means };
            let line = words::spaced(solution.line());
            let ending = solution.finish().map(|finish| say!("It ends in {finish}.", finish));
            [format!("{} {line}", paint(GOOD, say!("{mover} wins by {means}:", mover, means)))]
                .into_iter()
                .chain(ending)
                .collect()
        }
        Verdict::NoWin => {
            let more = match mode {
                Mode::Vcf => say!("Try --mode vct."),
                Mode::Vct => say!("A quiet move may still win: try --mode quiet."),
                _ => String::new(),
            };
            vec![format!("{} {more}", paint(HEADING, say!("{mover} has no win by {means}.", mover, means)))]
        }
        Verdict::Unknown => {
            let cause = match solution.ran_out_of_memory() {
                true => say!("memory ran out first. Allow more with --hash."),
                false if mode == Mode::Vct => {
                    say!("the search was cut short. Allow more with --time or --nodes, or try --mode quiet.")
                }
                false => say!("the search was cut short. Allow more with --time or --nodes."),
            };
            vec![format!("{} {cause}", paint(HEADING, say!("Unknown:")))]
        }
    }
}
