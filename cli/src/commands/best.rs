//! `wuzi best`.

use std::time::Duration;

use indicatif::ProgressBar;
use wuzi_api::{Best, Found};
use wuzi_board::MAX_SIZE;
use wuzi_search::{Registry, Stop};

use crate::args::{AnswerArgs, PlayerArgs, PositionArgs};
use crate::output;

const MOST_LINES: i64 = (MAX_SIZE * MAX_SIZE) as i64;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Find this many best moves, each with its line
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=MOST_LINES))]
    multipv: u16,
    /// Leave out the moves that mirror a listed one
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    answer: AnswerArgs,
    #[command(flatten)]
    player: PlayerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let _language = args.answer.speak();
    let mut request = Best::new(args.position.board()?, args.player.player());
    (request.multipv, request.distinct) = (args.multipv.into(), args.distinct);
    let spinner = spinner();
    let found =
        request.ask(registry, &Stop::default(), &mut |it| spinner.set_message(Best::progress_line(it)));
    spinner.finish_and_clear();
    output::answer(&found?, args.answer.json, Found::text)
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
