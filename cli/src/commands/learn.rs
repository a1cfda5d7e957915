//! `wuzi learn`: self-play, training and a match, round after round.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;
use wuzi_board::Rule;
use wuzi_evaluators::parse_duration;
use wuzi_lab::learn::{Learning, News, Plan, Round, Start};
use wuzi_search::Registry;

use super::train::read_network;
use crate::args::{every_core, thread_count};
use crate::interrupt::stop_on_interrupt;
use crate::output::{self, grouped};
use crate::plots;
use crate::saving::OutputGuard;

const HEADINGS: &str = "round    positions   won drawn  lost  Elo of the match   in all";

#[derive(clap::Args)]
pub struct Args {
    /// The folder for games, weights and progress. Run the same command again to go on where it stopped
    #[arg(long, value_name = "FOLDER", default_value = "data/learning")]
    out: PathBuf,
    /// Stop after so long, as in 2m or 8h [default: at Ctrl-C]
    #[arg(long, value_parser = parse_duration)]
    time: Option<Duration>,
    /// Stop once the folder holds so many rounds
    #[arg(long, value_name = "N")]
    rounds: Option<usize>,
    /// Start a new folder from this network [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Start a new folder from a random network, with no tables under it
    #[arg(long, conflicts_with = "weights")]
    from_nothing: bool,
    /// Games at a time, and threads to train with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads: Option<NonZeroUsize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    plan: PlanArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Each new round")]
struct PlanArgs {
    /// Games of self-play
    #[arg(long, value_name = "N", default_value_t = Plan::default().games)]
    games: usize,
    /// Positions to visit for each of their moves
    #[arg(long, value_name = "N", default_value_t = Plan::default().nodes)]
    nodes: u64,
    /// Play only freestyle, standard or renju [default: a share of each]
    #[arg(long)]
    rule: Option<Rule>,
    /// Play only on this board [default: 15, and a share of freestyle on 20]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Also train on the rounds before, back to so many positions
    #[arg(long, value_name = "N", default_value_t = Plan::default().window)]
    window: usize,
    /// Games of the match against the present weights
    #[arg(long, value_name = "N", default_value_t = Plan::default().match_games)]
    match_games: usize,
    /// Time for each of their moves [default: 10ms]
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    match_time: Option<Duration>,
    /// Chooses the openings, and the order of training
    #[arg(long, value_name = "N", default_value_t = Plan::default().seed)]
    seed: u64,
}

#[derive(Serialize)]
struct Learned<'a> {
    weights: &'a str,
    rounds: &'a [Round],
}

impl Args {
    fn learning(&self) -> anyhow::Result<Learning> {
        let (mut learning, given) = (Learning::default(), &self.plan);
        let plan = &mut learning.plan;
        (plan.games, plan.nodes, plan.rule, plan.size) = (given.games, given.nodes, given.rule, given.size);
        (plan.window, plan.match_games, plan.seed) = (given.window, given.match_games, given.seed);
        plan.match_time_ms = given.match_time.map_or(plan.match_time_ms, |time| time.as_millis() as u64);
        (learning.rounds, learning.threads) = (self.rounds, self.threads.unwrap_or_else(every_core));
        learning.start = match &self.weights {
            Some(file) => Start::Weights(read_network(file)?),
            None if self.from_nothing => Start::Nothing,
            None => Start::BuiltIn,
        };
        Ok(learning)
    }
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let (learning, stop) = (args.learning()?, stop_on_interrupt());
    if let Some((time, stop)) = args.time.zip(Some(stop.clone())) {
        thread::spawn(move || {
            thread::sleep(time);
            stop.raise();
        });
    }

    let (bar, plot) = (output::progress_bar(0), args.out.join("elo.svg"));
    let rounds = learning.run(&args.out, &stop, |news| show(&bar, &plot, news));
    bar.finish_and_clear();
    let (rounds, best) = (rounds?, args.out.join("best.weights"));
    draw(&plot, &rounds);
    if args.json {
        return output::print_json(&Learned { weights: &best.to_string_lossy(), rounds: &rounds });
    }
    if rounds.is_empty() {
        return output::print("No round is finished yet. The same command goes on from here.\n");
    }
    let (table, plot, best) = (String::from_iter(rounds.iter().map(row)), plot.display(), best.display());
    output::print(format_args!(
        "{HEADINGS}\n{table}\nThe curve is in {plot}\nPlay with the best: --eval nnue --weights {best}\n"
    ))
}

fn show(bar: &ProgressBar, plot: &Path, news: News) {
    match news {
        News::Step { round, stage, done, total } => {
            let message = format!("round {round}: {stage}");
            if bar.message() != message {
                bar.reset();
                bar.set_message(message);
            }
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        }
        News::Skipped(error) => bar.suspend(|| output::warn(format_args!("{error}; it stays in the inbox"))),
        News::Finished(rounds @ [.., last]) => bar.suspend(|| {
            let (round, seen) = (last.round, grouped(last.positions_seen as u64));
            let verdict = if last.promoted { "promoted" } else { "not promoted" };
            output::note(format_args!("round {round}, {seen} positions seen: {} Elo, {verdict}", lead(last)));
            draw(plot, rounds);
        }),
        _ => {}
    }
}

/// Hours of learning are not given up for a picture.
fn draw(plot: &Path, rounds: &[Round]) {
    match OutputGuard::new(false).picture(plot) {
        _ if rounds.is_empty() => {}
        Ok(target) => target.save(plots::elo::svg(rounds)).unwrap_or_else(output::warn),
        Err(_) => {
            output::warn_once(&format!("{} is not as wuzi drew it: move it to get the curve", plot.display()))
        }
    }
}

fn row(round: &Round) -> String {
    let Round { round: number, wins, draws, losses, .. } = round;
    let (seen, lead) = (grouped(round.positions_seen as u64), lead(round));
    let total = if round.promoted { format!("{:+8.0}", round.total_elo) } else { "  not promoted".into() };
    format!("{number:>5} {seen:>12} {wins:>5} {draws:>5} {losses:>5} {lead:>17} {total}\n")
}

fn lead(round: &Round) -> String {
    format!("{:+} ± {:.0}", round.elo.round() as i64, round.elo_error)
}
