//! The commands that learn from games.

use std::ops::ControlFlow;

use serde::Serialize;
use wuzi_api::{Compare, Error, Game, Result};
use wuzi_board::language::word;
use wuzi_board::{Board, DEFAULT_SIZE, Rule, say};
use wuzi_lab::learn::{Corpus, Epoch, Learning, Loss, Round, SelfPlay, Start, Student, Training};
use wuzi_search::{Instant, Player, Registry};

use super::Shell;
use crate::messages::json;
use crate::messages::limits::within;
use crate::messages::opinions::HeatMap;

const MOST_GAMES: usize = 10_000;
/// The student's heat map is shown on the course's first position, where `points` defends and should attack.
const POSITION: &str = "e8d8f8e9g8g11h7h10h6f12";

/// The student at one moment of its training.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Frame {
    game: Game,
    heat: HeatMap,
    /// Of the moves after the last epoch: on the games that are learned from, and on those that are held out.
    losses: Option<[f64; 2]>,
}

impl Frame {
    fn new(registry: &Registry, name: &str, weights: Vec<u8>, epochs: &[Epoch]) -> Option<Frame> {
        let board = Board::from_text(DEFAULT_SIZE, Rule::default(), POSITION).ok()?;
        let (game, student) =
            (Game::of(&board), Player::default().with_evaluator(name).with_weights(weights));
        let heat = Compare::new(board, vec![student]).ask(registry).ok()?.opinions.pop()?.into();
        Some(Frame { game, heat, losses: epochs.last().map(|it| [it.training.moves, it.validation.moves]) })
    }
}

fn counted(games: usize, positions: usize) -> String {
    say!("{games} games, {positions} positions", games, positions)
}

pub fn self_play(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let (seed, board) = (words.value("seed")?, words.empty_board()?);
    let mut run = SelfPlay::new(words.player(Player::default())?);
    (run.rule, run.size, run.seed) = (board.rule(), board.size(), seed.unwrap_or(run.seed));
    run.games = within("games", words.value("games")?.unwrap_or(run.games), 1..=MOST_GAMES)?;
    let folder: String = words.value("out")?.unwrap_or_else(|| "data".into());
    words.finish()?;
    let games = run.in_memory(shell.registry, shell.stop, &mut |played| {
        shell.tell(played.games as f64 / run.games as f64, counted(played.games, played.positions));
    });
    let name = format!("{folder}/{}{}-seed{}.games", run.rule.name(), run.size, run.seed);
    shell.write(name, games.map_err(Error::refused)?);
    Ok(())
}

fn corpus_in(shell: &Shell, folder: &str) -> Result<Corpus> {
    let mut corpus = Corpus::default();
    for (name, contents) in shell.words.folder(folder).filter(|(name, _)| name.ends_with(".games")) {
        corpus.add_file(name, contents).map_err(Error::refused)?;
    }
    Ok(corpus)
}

pub fn train(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let (folder, name) =
        (words.positional()?, words.value("eval")?.unwrap_or_else(|| String::from("pattern")));
    let mut training = Training::new(match &*name {
        "pattern" => Student::Pattern,
        "nnue" => Student::Nnue,
        _ => return Err(Error::refused(say!("--eval is pattern or nnue"))),
    });
    training.epochs = within("epochs", words.value("epochs")?.unwrap_or(training.epochs), 1..=100)?;
    words.set("rate", &mut training.rate)?;
    words.set("seed", &mut training.seed)?;
    let out = words.value("out")?.unwrap_or_else(|| format!("{name}.weights"));
    words.finish()?;
    if words.folder(&folder).next().is_none() {
        words.file(&folder)?;
    }
    let corpus = corpus_in(shell, &folder)?;
    let size = counted(corpus.games(), corpus.positions());
    let trained = training.in_memory(&corpus, &mut |progress, weights| {
        if shell.output.frames.len() == progress.epochs.len() {
            shell.output.frames.extend(Frame::new(shell.registry, &name, weights(), progress.epochs));
            shell.tell(progress.batches as f64 / progress.total as f64, size.clone());
        }
        if shell.stop.is_raised() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let Some(trained) = trained.map_err(Error::refused)? else { return Ok(()) };
    shell.output.frames.extend(Frame::new(shell.registry, &name, trained.weights.clone(), &trained.epochs));
    for (number, Epoch { training, validation, .. }) in (1..).zip(&trained.epochs) {
        let both = |of: fn(&Loss) -> f64| format!("{:.3} ({:.3})", of(training), of(validation));
        let (value, moves) = (both(|it| it.value), both(|it| it.moves));
        shell.output.text += &format!(
            "\n{}",
            say!("epoch {number}: value loss {value}, move loss {moves}", number, value, moves)
        );
    }
    shell.output.text += &format!("\n{}", say!("The losses in brackets are on the games that are held out."));
    shell.write(out, trained.weights);
    Ok(())
}

fn rounds_text(rounds: &[Round]) -> String {
    let line = |it: &Round| {
        let (round, positions, elo) =
            (it.round, it.positions_seen, format!("{:+.0} ± {:.0}", it.elo, it.elo_error));
        let total = format!("{:+.0}", it.total_elo);
        say!(
            "round {round}: {positions} positions seen, {elo} Elo, {total} in all",
            round,
            positions,
            elo,
            total
        ) + "\n"
    };
    rounds.iter().map(line).collect()
}

/// A round that has begun when the time is up is finished. Each is written as it ends.
pub fn learn(shell: &mut Shell) -> Result<()> {
    let (words, mut learning) = (&mut shell.words, Learning::default());
    let plan = &mut learning.plan;
    (plan.rule, plan.size) = (words.value("rule")?, words.value("size")?);
    plan.games = within("games", words.value("games")?.unwrap_or(plan.games), 1..=MOST_GAMES)?;
    words.set("nodes", &mut plan.nodes)?;
    words.set("match-games", &mut plan.match_games)?;
    words.set("seed", &mut plan.seed)?;
    plan.match_time_ms = words.time("match-time")?.map_or(plan.match_time_ms, |time| time.as_millis() as u64);
    let (time, folder) =
        (words.time("time")?, words.value("out")?.unwrap_or_else(|| String::from("learning")));
    let (best, log) = (format!("{folder}/best.weights"), format!("{folder}/rounds.json"));
    learning.start = match (words.switch("from-nothing"), words.file(&best)) {
        (_, Ok(weights)) => Start::Weights(weights.into()),
        (true, _) => Start::Nothing,
        (false, _) => Start::BuiltIn,
    };
    words.finish()?;
    let stored = words.file(&log).map_or(Ok(Vec::new()), serde_json::from_slice);
    let (mut rounds, mut corpus): (Vec<Round>, _) =
        (stored.map_err(Error::refused)?, corpus_in(shell, &folder)?);
    let (started, earlier) = (Instant::now(), rounds.len());
    while rounds.len() == earlier || time.is_some_and(|time| started.elapsed() < time) {
        let done = rounds_text(&rounds);
        let learned =
            learning.round_in_memory(&mut corpus, rounds.last(), shell.stop, &mut |stage, at, of| {
                shell.tell(at as f64 / of as f64, format!("{done}{}…", word(stage)));
            });
        let Some(learned) = learned.map_err(Error::refused)? else { break };
        rounds.push(learned.round);
        for (part, games) in (1..).zip(learned.games) {
            shell.write(format!("{folder}/round-{:03}-{part}.games", rounds.len()), games);
        }
        shell.write(best.clone(), learned.best.clone());
        shell.write(log.clone(), json(&rounds));
        learning.start = Start::Weights(learned.best);
    }
    shell.output.text = rounds_text(&rounds);
    Ok(())
}
