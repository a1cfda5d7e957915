//! The search for a move.

use serde::Serialize;
use wuzi_board::{Board, say};
use wuzi_lab::{percent, win_rates};
use wuzi_search::{Limits, Player, ReadyPlayer, Registry, Report, Request, Stop, Variation, Visits};

use crate::Result;
use crate::draw::style::{ACCENT, FAINT, paint};
use crate::draw::words::{self, grouped, signed};
use crate::draw::{Diagram, layout};

/// Asks for the best move, or the best few.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Best {
    /// A game that is not over.
    pub board: Board,
    /// Who searches.
    pub player: Player,
    /// How many best moves to find, each with its line.
    pub multipv: usize,
    /// Whether to leave out the moves that mirror a listed one.
    pub distinct: bool,
    /// Applied on top of the player's own. With none at all, its searcher's defaults apply.
    pub limits: Limits,
}

/// What a search found, or has so far.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Found {
    /// The moves, their lines and the effort.
    #[serde(flatten)]
    pub report: Report,
    /// The mover's expected points with each variation, from 0 to 1. Empty if the searcher does not look ahead.
    pub win_rates: Vec<f64>,
    #[serde(skip)]
    board: Board,
    #[serde(skip)]
    player: ReadyPlayer,
}

impl Best {
    /// One move, within the player's own limits.
    pub fn new(board: Board, player: Player) -> Best {
        Best { board, player, multipv: 1, distinct: false, limits: Limits::default() }
    }

    /// Reports each depth as it is completed. Once stopped, it answers with what it has.
    pub fn ask(self, registry: &Registry, stop: &Stop, progress: &mut dyn FnMut(&Report)) -> Result<Found> {
        self.ask_with_win_rates(registry, stop, &mut |so_far| progress(&so_far.report))
    }

    /// The same, and each depth comes as a whole answer.
    pub fn ask_with_win_rates(
        self,
        registry: &Registry,
        stop: &Stop,
        progress: &mut dyn FnMut(&Found),
    ) -> Result<Found> {
        let (board, player) = (self.board, registry.resolve(&self.player)?);
        let mut engine = player.engine(board.rule(), board.size())?;
        let mut request = Request::from(self.limits).with_multipv(self.multipv).with_stop(stop.clone());
        request.distinct = self.distinct;
        let rates = win_rates(&engine, &board);
        let found = |report: &Report| Found {
            report: report.clone(),
            win_rates: rates(report),
            board: board.clone(),
            player: player.clone(),
        };
        Ok(found(&engine.search_with_progress(&board, &request, |so_far| progress(&found(so_far)))?))
    }

    /// A search so far, in one line.
    pub fn progress_line(report: &Report) -> String {
        let (best, nodes) = (report.best(), grouped(report.nodes()));
        say!(
            "depth {depth}, {nodes} nodes: {verdict}  {pv}",
            nodes,
            depth = report.depth(),
            verdict = verdict(best),
            pv = words::spaced(best.pv())
        )
    }
}

impl Found {
    /// The board with the best line on it.
    pub fn svg(&self) -> String {
        Diagram::new(&self.board).with_line(self.report.best().pv()).svg(None)
    }

    /// The board with the best line on it, and a row for each move.
    pub fn text(&self, columns: usize) -> String {
        let Found { report, win_rates, board, player } = self;
        let mut text = format!("{}\n", Diagram::new(board).with_line(report.best().pv()));
        let row = |(place, it): (usize, &Variation)| {
            let rate = win_rates.get(place).map(|&rate| percent(rate, it.proven()));
            Vec::from_iter(visits(it).into_iter().chain([verdict(it)]).chain(rate))
        };
        let cells = Vec::from_iter(report.variations().iter().enumerate().map(row));
        let widest = |column: usize| cells.iter().map(|row| layout::width(&row[column])).max().unwrap_or(0);
        for (variation, row) in report.variations().iter().zip(&cells) {
            let right = |(column, cell): (usize, &String)| {
                " ".repeat(widest(column) - layout::width(cell)) + cell + "  "
            };
            let cell = paint(ACCENT, format!("{:4}", variation.first_move()));
            let lead = format!("{cell} {}", String::from_iter(row.iter().enumerate().map(right)));
            text += &layout::hanging(&lead, &words::spaced(variation.pv()), columns);
        }
        let (depth, nodes, time) = (report.depth(), grouped(report.nodes()), report.time().as_millis());
        text + &paint(
            FAINT,
            say!("{player}: depth {depth}, {nodes} nodes, {time} ms", player, depth, nodes, time),
        ) + "\n"
    }
}

/// "412 visits", "mean 0.63" and "prior 0.21", as far as the search has them.
fn visits(variation: &Variation) -> Vec<String> {
    let Some(Visits { visits, mean, prior }) = variation.visits() else { return Vec::new() };
    let mean = mean.map(|mean| say!("mean {mean}", mean = format!("{mean:.2}"))).unwrap_or_default();
    let prior = prior.map(|prior| say!("prior {prior}", prior = format!("{prior:.2}")));
    [words::counted(visits.into(), "visit", "visits"), mean].into_iter().chain(prior).collect()
}

/// "+350", "wins in 3 plies, proven" or "loses in 6 plies, not proven".
fn verdict(variation: &Variation) -> String {
    let Some(plies) = variation.win_in() else {
        return signed(variation.score());
    };
    let fate = if plies > 0 { "wins" } else { "loses" };
    let unit = if plies.abs() == 1 { "ply" } else { "plies" };
    let proof = if variation.proven() { "proven" } else { "not proven" };
    say!("{fate} in {plies} {unit}, {proof}", fate, unit, proof, plies = plies.abs())
}
