//! The commands. Each module has its `Args` and a `run`.

mod assignment;
mod bench;
mod best;
mod brain;
mod check;
mod compare;
mod completions;
mod convert;
mod disagree;
mod eval;
mod grade;
mod learn;
mod matches;
mod play;
mod puzzles;
mod rate;
mod review;
mod selfplay;
mod serve;
mod show;
mod snapshot;
mod solve;
mod survey;
mod trace;
mod train;
mod tune;
mod weights;

use clap::{Parser, Subcommand};
use wuzi_search::Registry;

/// A Gomoku and Renju engine that you can see into
#[derive(Parser)]
#[command(name = "wuzi", version, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[expect(clippy::large_enum_variant, reason = "a process has one")]
enum Command {
    /// Play a game in the terminal
    Play(play::Args),
    /// Draw a position as the referee sees it
    Show(show::Args),
    /// Explain one evaluator's score of a position or a move
    Eval(eval::Args),
    /// Show how the evaluators read one position, side by side
    Compare(compare::Args),
    /// Search for the best move
    Best(best::Args),
    /// Show a search's tree: with its cutoffs, or a simulation at a time
    Trace(trace::Args),
    /// Look for a forced win, or check a proof
    Solve(solve::Args),
    /// Find the mistakes of a game, or how many games go wrong
    Review(review::Args),
    /// Solve puzzles, or make them from your games
    Puzzles(puzzles::Args),
    /// Convert between game file formats
    Convert(convert::Args),
    /// Play rated games between players
    Match(matches::Args),
    /// Work out ratings from saved games
    Rate(rate::Args),
    /// Rate every evaluator under every searcher, and draw them side by side
    Survey(survey::Args),
    /// Print an evaluator's weights, to edit and load
    Weights(weights::Args),
    /// Test that an evaluator is sound and grade how well it sees, or that a search is right
    Check(check::Args),
    /// Record what evaluators or searches say of your positions, and report what has changed
    Snapshot(snapshot::Args),
    /// Find small positions on which an evaluator is wrong
    Disagree(disagree::Args),
    /// Improve an evaluator's named weights by playing games
    Tune(tune::Args),
    /// Write a handout, a starter file and a rubric
    Assignment(assignment::Args),
    /// Mark a class's submissions: a gradebook, and a page of feedback for each student
    Grade(grade::Args),
    /// Search fixed positions, for speed and a signature
    Bench(bench::Args),
    /// Play games to train on
    Selfplay(selfplay::Args),
    /// Fit a learned evaluator's weights to self-play games
    Train(train::Args),
    /// Improve the network by self-play, training and a match, round after round
    Learn(learn::Args),
    /// Open the studio in the browser
    Serve(serve::Args),
    /// Speak the Gomocup protocol, as pbrain-wuzi does
    Brain(brain::Args),
    /// Print completions for a shell
    Completions(completions::Args),
}

impl Cli {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        match self.command {
            Command::Play(args) => play::run(args, registry),
            Command::Show(args) => show::run(args, registry),
            Command::Eval(args) => eval::run(args, registry),
            Command::Compare(args) => compare::run(args, registry),
            Command::Best(args) => best::run(args, registry),
            Command::Trace(args) => trace::run(args, registry),
            Command::Solve(args) => solve::run(args, registry),
            Command::Review(args) => review::run(args, registry),
            Command::Puzzles(args) => puzzles::run(args, registry),
            Command::Convert(args) => convert::run(args, registry),
            Command::Match(args) => matches::run(args, registry),
            Command::Rate(args) => rate::run(args, registry),
            Command::Survey(args) => survey::run(args, registry),
            Command::Weights(args) => weights::run(args, registry),
            Command::Check(args) => check::run(args, registry),
            Command::Snapshot(args) => snapshot::run(args, registry),
            Command::Disagree(args) => disagree::run(args, registry),
            Command::Tune(args) => tune::run(args, registry),
            Command::Assignment(args) => assignment::run(args, registry),
            Command::Grade(args) => grade::run(args, registry),
            Command::Bench(args) => bench::run(args, registry),
            Command::Selfplay(args) => selfplay::run(args, registry),
            Command::Train(args) => train::run(args, registry),
            Command::Learn(args) => learn::run(args, registry),
            Command::Serve(args) => serve::run(args, registry),
            Command::Brain(args) => brain::run(args, registry),
            Command::Completions(args) => completions::run(args, registry),
        }
    }
}
