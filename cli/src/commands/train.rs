//! `wuzi train`: weights from self-play games.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde::Serialize;
use wuzi_evaluators::SetupError;
use wuzi_evaluators::pattern::Weights;
use wuzi_lab::Shard;
use wuzi_lab::learn::{Corpus, Epoch, Student, Trained, Training};
use wuzi_search::Registry;

use crate::args::every_core;
use crate::failure::bad_input;
use crate::output::{self, grouped};
use crate::plots;
use crate::saving::OutputGuard;

#[derive(clap::Args)]
pub struct Args {
    /// Files from `wuzi selfplay`, or folders that hold them
    #[arg(value_name = "GAMES", default_value = "data")]
    inputs: Vec<PathBuf>,
    /// The evaluator to fit
    #[arg(long, value_enum, default_value = "pattern", ignore_case = true)]
    eval: Learner,
    /// The weights file to write. FILE.checkpoint lets the same command resume [default: EVAL.weights]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists, and the plot's whatever it holds
    #[arg(long)]
    force: bool,
    /// The pattern weights that the network starts from [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    tables: Option<PathBuf>,
    /// The network to go on from, with its tables [default: a random one]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Passes over the games [default: 6 for pattern, 12 for nnue, 4 with --weights]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    epochs: Option<u16>,
    /// The highest learning rate [default: 0.004 for pattern, 0.016 for nnue, 0.008 with --weights]
    #[arg(long, value_parser = fraction)]
    rate: Option<f32>,
    /// The λ of TD(λ): from 0, to learn each position's own search score, to 1, to learn the game's result
    /// [default: 0.7 for pattern, 0.4 for nnue]
    #[arg(long, value_name = "SHARE", value_parser = fraction)]
    hindsight: Option<f32>,
    /// Chooses the first weights and the order of the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Threads to train with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = crate::args::thread_count)]
    threads: Option<NonZeroUsize>,
    /// Learn from part I of N of the games only
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Average the shards' pattern weights, given in place of GAMES
    #[arg(long, conflicts_with_all = ["eval", "tables", "weights", "epochs", "rate", "hindsight", "seed", "threads", "shard", "plot", "json"])]
    merge: bool,
    /// Draw the losses as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Learner {
    Pattern,
    Nnue,
}

#[derive(Serialize)]
struct Fitted<'a> {
    games: usize,
    positions: usize,
    epochs: &'a [Epoch],
}

fn fraction(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("it is a number from 0 to 1")
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let (name, student) = match args.eval {
        Learner::Pattern => ("pattern", Student::Pattern),
        Learner::Nnue => ("nnue", Student::Nnue),
    };
    match student {
        Student::Pattern if args.tables.is_some() => return Err(bad_input("--tables is for --eval nnue")),
        Student::Pattern if args.weights.is_some() => return Err(bad_input("--weights is for --eval nnue")),
        Student::Nnue if args.shard.is_some() => {
            return Err(bad_input(
                "networks cannot be averaged: shard the self-play, and train on one machine",
            ));
        }
        _ => {}
    }
    let out = args.out.clone().unwrap_or_else(|| format!("{name}.weights").into());
    if out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("games")) {
        return Err(bad_input(format!(
            "{} is named as self-play games are: choose another --out",
            out.display()
        )));
    }
    let checkpoint = out.with_added_extension("checkpoint");
    let mut guard =
        OutputGuard::new(args.force).reading(args.inputs.iter().chain(&args.tables).chain(&args.weights));
    let target = guard.file(&out)?;
    guard.resumed(&checkpoint)?;
    let plot = args.plot.as_deref().map(|path| guard.picture(path)).transpose()?;
    if args.merge {
        target.save(merge(&args.inputs)?)?;
        return output::print(format_args!(
            "wrote the mean of {} fits to {}\n",
            args.inputs.len(),
            out.display()
        ));
    }

    let corpus = Corpus::read(&args.inputs)?.shard(args.shard.unwrap_or_default());
    let trained = train(&args, student, &corpus, &checkpoint)?;
    target.save(&trained.weights)?;
    std::fs::remove_file(&checkpoint)?;
    let drawn = plot.map_or(Ok(()), |plot| plot.save(plots::loss::svg(&trained.epochs)));

    let (games, positions) = (corpus.games(), corpus.positions());
    if args.json {
        return drawn.and(output::print_json(&Fitted { games, positions, epochs: &trained.epochs }));
    }
    let (games, positions, table, out) =
        (grouped(games as u64), grouped(positions as u64), table(&trained.epochs), out.display());
    drawn.and(output::print(format_args!(
        "{games} games, {positions} positions\n\n{table}\nPlay with them: --eval {name} --weights {out}\n"
    )))
}

fn train(args: &Args, student: Student, corpus: &Corpus, checkpoint: &Path) -> anyhow::Result<Trained> {
    let mut training = match &args.weights {
        Some(file) => Training::continuing(&read_network(file)?)?,
        None => Training::new(student),
    };
    training.epochs = args.epochs.map_or(training.epochs, usize::from);
    training.rate = args.rate.unwrap_or(training.rate);
    training.lambda = args.hindsight.unwrap_or(training.lambda);
    if let Some(file) = &args.tables {
        training.tables = read_tables(file)?.into();
    }
    training.seed = args.seed;
    training.threads = args.threads.unwrap_or_else(every_core);

    let bar = output::progress_bar(0);
    let trained = training.run(corpus, checkpoint, |progress| {
        bar.set_length(progress.total as u64);
        bar.set_position(progress.batches as u64);
        let loss = progress.epochs.last().map(|it| format!(", validation loss {:.4}", it.validation.value));
        bar.set_message(format!("epoch {}{}", progress.epochs.len() + 1, loss.unwrap_or_default()));
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    Ok(trained?.expect("the run was not broken off"))
}

fn read_tables(file: &Path) -> anyhow::Result<Weights> {
    read_weights(file, |bytes| Weights::from_bytes(&bytes))
}

/// The contents of a file that holds a network.
pub fn read_network(file: &Path) -> anyhow::Result<Vec<u8>> {
    read_weights(file, |bytes| Training::continuing(&bytes).map(|_| bytes))
}

fn read_weights<T>(file: &Path, parse: impl Fn(Vec<u8>) -> Result<T, SetupError>) -> anyhow::Result<T> {
    let refuse = |cause: &dyn std::fmt::Display| bad_input(format!("{}: {cause}", file.display()));
    parse(std::fs::read(file).map_err(|error| refuse(&error))?).map_err(|error| refuse(&error))
}

fn merge(files: &[PathBuf]) -> anyhow::Result<Vec<u8>> {
    let fits = files.iter().map(|file| read_tables(file)).collect::<anyhow::Result<Vec<_>>>()?;
    Ok(Weights::mean(&fits).ok_or_else(|| bad_input("name the weights files to merge"))?.to_bytes())
}

fn table(epochs: &[Epoch]) -> String {
    let row = |(number, Epoch { training, validation, .. }): (usize, &Epoch)| {
        format!(
            "{number:>5} {:>10.4} {:>9.4} {:>10.4} {:>9.4} {:>12.1}%\n",
            training.value,
            validation.value,
            training.moves,
            validation.moves,
            100.0 * validation.agreement
        )
    };
    let rows: String = (1..).zip(epochs).map(row).collect();
    format!("epoch value loss  held out  move loss  held out  moves guessed\n{rows}")
}
