//! `wuzi best`.

use std::time::Duration;

use indicatif::ProgressBar;
use wuzi_board::{Board, MAX_SIZE};
use wuzi_evaluators::Registry;
use wuzi_search::{Engine, Limits, Player, Report, Request, SearcherKind, Variation};

use crate::args::{PlayerArgs, PositionArgs};
use crate::draw::style::{ACCENT, FAINT, paint};
use crate::draw::{Diagram, layout, words};
use crate::output::{self, grouped};

/// How long `pvs` thinks when it is given no limit. The other searchers have a depth of their own.
const USUAL_TIME: Duration = Duration::from_secs(2);
const MOST_LINES: i64 = (MAX_SIZE * MAX_SIZE) as i64;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Find this many best moves, each with its line
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=MOST_LINES))]
    multipv: u16,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    player: PlayerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let (board, player) = (args.position.board()?, args.player.player()?);
    let mut engine = Engine::new(registry, &player, board.rule(), board.size())?;
    let mut request = Request::default().with_multipv(args.multipv.into());
    if player.searcher() == SearcherKind::Pvs && engine.limits() == Limits::default() {
        request.limits.time = Some(USUAL_TIME);
    }

    let spinner = spinner();
    let report =
        engine.search_with_progress(&board, &request, |so_far| spinner.set_message(progress(so_far)));
    spinner.finish_and_clear();
    match report? {
        report if args.json => output::print_json(&report),
        report => output::print(describe(&board, &player, &report)),
    }
}

/// One line on standard error that shows the search so far. It is hidden off a terminal.
fn spinner() -> ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
    let spinner = ProgressBar::new_spinner().with_style(style.expect("the template is well formed"));
    if !spinner.is_hidden() {
        spinner.set_message("thinking");
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}

fn progress(report: &Report) -> String {
    let (best, nodes) = (report.best(), grouped(report.nodes()));
    format!("depth {}, {nodes} nodes: {}  {}", report.depth(), verdict(best), words::spaced(best.pv()))
}

fn describe(board: &Board, player: &Player, report: &Report) -> String {
    let mut text = format!("{}\n", Diagram::new(board).with_line(report.best().pv()));
    let verdicts: Vec<String> = report.variations().iter().map(verdict).collect();
    let column = verdicts.iter().map(String::len).max().unwrap_or(0);
    for (variation, verdict) in report.variations().iter().zip(verdicts) {
        let lead = format!("{} {verdict:>column$}  ", paint(ACCENT, format!("{:4}", variation.first_move())));
        let indent = layout::width(&lead);
        let lines =
            layout::wrap(&words::spaced(variation.pv()), layout::terminal_width().saturating_sub(indent));
        text += &format!("{lead}{}\n", lines.join(&format!("\n{:indent$}", "")));
    }
    let (depth, nodes, time) = (report.depth(), grouped(report.nodes()), report.time().as_millis());
    text + &paint(FAINT, format!("{player}: depth {depth}, {nodes} nodes, {time} ms")) + "\n"
}

/// "+350", "wins in 3 plies, proven" or "loses in 6 plies, not proven".
fn verdict(variation: &Variation) -> String {
    let Some(plies) = variation.win_in() else {
        return format!("{}{}", if variation.score() > 0 { "+" } else { "" }, grouped(variation.score()));
    };
    let fate = if plies > 0 { "wins" } else { "loses" };
    let unit = if plies.abs() == 1 { "ply" } else { "plies" };
    let proof = if variation.proven() { "proven" } else { "not proven" };
    format!("{fate} in {} {unit}, {proof}", plies.abs())
}
