//! The commands that try an evaluator out.

use std::time::Duration;

use wuzi_api::{
    Anchor, Bench, Benchmark, Check, Checked, Differences, Disagree, Disagreements, Match, PositionList,
    Ratings, Result, Snapshot, Survey, Surveyed, Tune, Tuned,
};
use wuzi_lab::arena::{Entrant, Openings};
use wuzi_search::{Player, SearcherKind};

use super::Shell;
use crate::messages::limits::{MOST_GAMES, within};
use crate::messages::workbench::{MOST_FINDS, MOST_TUNING_S};

/// A benchmark cannot be stopped.
const MOST_BENCH_DEPTH: u32 = 4;

pub fn bench(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let depth = within("depth", words.value("depth")?.unwrap_or(MOST_BENCH_DEPTH), 1..=MOST_BENCH_DEPTH)?;
    let player = words.player(Player::default().with_searcher(SearcherKind::AlphaBeta))?;
    words.finish()?;
    let benchmark = Bench::new(player.with_option("depth", depth))
        .ask(shell.registry, &mut |done, total| shell.tell(done as f64 / total as f64, String::new()))?;
    shell.print(&benchmark, Benchmark::text);
    Ok(())
}

pub fn check(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let evaluator = words.positional()?.parse()?;
    let request = Check::new(words.supplied(evaluator)?);
    words.finish()?;
    shell.print(&request.ask(shell.registry)?, Checked::text);
    Ok(())
}

pub fn snapshot(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let (name, evaluators, updates) = (words.positional()?, words.all("eval")?, words.switch("update"));
    let mut request = Snapshot::new(PositionList::new(&name, words.file(&name)?), words.named(evaluators)?);
    words.finish()?;
    let folder = format!("{}.snapshots", name.rsplit_once('.').map_or(&*name, |it| it.0));
    request.stored.extend(
        words.folder(&folder).map(|(name, text)| (name.into(), String::from_utf8_lossy(text).into())),
    );
    let differences = request.ask(shell.registry)?;
    shell.print(&differences, Differences::text);
    for (name, text) in differences.files.into_iter().filter(|_| updates) {
        shell.write(format!("{folder}/{name}"), text);
    }
    Ok(())
}

pub fn disagree(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let evaluators = words.positionals();
    let mut request = Disagree::new(words.named(evaluators)?);
    request.board = words.empty_board()?;
    words.set("count", &mut request.count)?;
    words.set("seed", &mut request.seed)?;
    words.finish()?;
    let count = within("count", request.count, 1..=MOST_FINDS)? as f64;
    let found = request
        .ask(shell.registry, shell.stop, &mut |found| shell.tell(found as f64 / count, String::new()))?;
    shell.output.svg = Some(found.svg());
    shell.print(&found, Disagreements::text);
    Ok(())
}

pub fn tune(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let evaluator = words.positional()?.parse()?;
    let mut request = Tune::new(words.supplied(evaluator)?);
    (request.board, request.games) = (words.empty_board()?, words.value("games")?);
    let seconds = words.time("time")?.unwrap_or(request.time).as_secs();
    request.time = Duration::from_secs(within("seconds", seconds, 1..=MOST_TUNING_S)?);
    words.set("match-games", &mut request.match_games)?;
    words.set("seed", &mut request.seed)?;
    let out = words.value("out")?.unwrap_or_else(|| "tuned.toml".into());
    words.finish()?;
    let tuned = request.ask(shell.registry, shell.stop, &mut |stage, done| shell.tell(done, stage.into()))?;
    shell.print(&tuned, Tuned::text);
    shell.write(out, tuned.toml);
    Ok(())
}

pub fn play_match(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let (players, anchor) = (words.positionals(), words.value::<Anchor>("anchor")?);
    let level = anchor.as_ref().and_then(|anchor| anchor.level);
    let players = Vec::from_iter(players.into_iter().filter(|word| level.is_none_or(|it| word != it.name())));
    let entrant = |word: &String| {
        let player = words.supplied(word.parse::<Player>()?.without_option("name"))?;
        Ok(Entrant::from(player).with_name(word.parse::<Entrant>()?.name()))
    };
    let entrants = players.iter().map(entrant).collect::<Result<Vec<_>>>()?.into_iter();
    let mut request = Match::new(entrants.chain(level.map(Entrant::yardstick)));
    let (plan, board) = (&mut request.plan, words.empty_board()?);
    (plan.conditions.rule, plan.conditions.size) = (board.rule(), board.size());
    let limits = &mut plan.conditions.limits;
    (limits.time, limits.depth, limits.nodes) =
        (words.time("time")?, words.value("depth")?, words.value("nodes")?);
    plan.conditions.shared = words.with_settings(Player::default())?;
    plan.games = words.value("games")?.map(|games| within("games", games, 2..=MOST_GAMES)).transpose()?;
    (plan.gauntlet, plan.conditions.draw_at) = (words.switch("gauntlet"), words.value("draw-at")?);
    plan.openings = words.value("seed")?.map(Openings::from_seed).unwrap_or_default();
    words.finish()?;
    let mut ratings = request.ask(shell.registry, shell.stop, &mut |it| {
        shell.tell(it.standings.games() as f64 / it.planned as f64, Match::progress_line(it.standings, None));
    })?;
    anchor.iter().try_for_each(|anchor| ratings.anchor(anchor))?;
    shell.print(&ratings, Ratings::text);
    Ok(())
}

pub fn survey(shell: &mut Shell) -> Result<()> {
    let (words, mut request) = (&mut shell.words, Survey::default());
    let (evaluators, budgets) = (words.positionals(), words.all("nodes")?);
    (request.evaluators, request.board) = (words.named(evaluators)?, words.empty_board()?);
    request.searchers = words.all::<String>("search")?.iter().map(|name| name.as_str().into()).collect();
    request.games = within("games", words.value("games")?.unwrap_or(request.games), 2..=MOST_GAMES)?;
    if !budgets.is_empty() {
        request.budgets = budgets;
    }
    words.set("seed", &mut request.seed)?;
    words.finish()?;
    let surveyed = request.ask(shell.registry, shell.stop, &mut |it| {
        shell.tell(it.standings.games() as f64 / it.planned as f64, String::new());
    })?;
    shell.output.svg = Some(surveyed.svg());
    shell.print(&surveyed, Surveyed::text);
    Ok(())
}
