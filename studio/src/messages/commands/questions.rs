//! The commands that ask about one position.

use wuzi_api::{
    Best, Compare, Comparison, Error, Eval, Explanation, Found, Position, Result, Savings, SavingsTable,
    Show, Solve, Solved, Trace, Traced, Weights,
};
use wuzi_board::say;
use wuzi_search::Player;
use wuzi_search::trace::Side;

use super::Shell;
use crate::messages::limits::{self, MOST_TIME_MS, within};
use crate::messages::searches::{MOST_LINES, MOST_NODES_SHOWN, SOLVER_BYTES_IN_A_PAGE};

pub fn show(shell: &mut Shell) -> Result<()> {
    let request = Show::new(shell.words.board()?);
    shell.words.finish()?;
    shell.print(&request.ask(), Position::text);
    Ok(())
}

pub fn eval(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let mut request = Eval::new(words.board()?, words.player("points".parse()?)?);
    request.cell = words.value("move")?;
    words.finish()?;
    let explanation = request.ask(shell.registry)?;
    shell.output.svg = Some(explanation.svg());
    shell.print(&explanation, Explanation::text);
    Ok(())
}

pub fn compare(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let evaluators = words.all("eval")?;
    let mut request = Compare::new(words.board()?, words.named(evaluators)?);
    request.judge = words.switch("judge");
    words.finish()?;
    let comparison = request.ask(shell.registry)?;
    shell.output.svg = Some(comparison.svg());
    shell.print(&comparison, Comparison::text);
    Ok(())
}

pub fn best(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let mut request = Best::new(words.board()?, words.player(Player::default())?);
    request.multipv = within("multipv", words.value("multipv")?.unwrap_or(1), 1..=MOST_LINES)?;
    words.finish()?;
    let found = request.ask(shell.registry, shell.stop, &mut |_| {})?;
    shell.print(&found, Found::text);
    Ok(())
}

pub fn solve(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let mut request = Solve::new(words.board()?);
    (request.mode, request.nodes) = (words.value("mode")?, words.value("nodes")?);
    let time_ms = words.time("time")?.map_or(MOST_TIME_MS, |time| time.as_millis() as u64);
    (request.time, request.memory) = (Some(limits::time(time_ms)?), SOLVER_BYTES_IN_A_PAGE);
    words.finish()?;
    shell.print(&request.ask(shell.stop)?, Solved::text);
    Ok(())
}

pub fn trace(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let (board, player) = (words.board()?, words.player(Player::default())?);
    let (tree, is_savings) = (words.value("tree")?, words.switch("savings"));
    let max_nodes =
        words.value("max-nodes")?.map(|most| within("max-nodes", most, 1..=MOST_NODES_SHOWN)).transpose()?;
    words.finish()?;
    if is_savings {
        let table = Savings::new(board, player).ask(shell.registry, shell.stop)?;
        shell.output.svg = Some(table.svg());
        shell.print(&table, SavingsTable::text);
        return Ok(());
    }
    let mut request = match tree {
        Some(tree) => Trace::tree(tree, Side::Max, &player)?,
        None => Trace::position(board, player),
    };
    request.max_nodes = max_nodes.unwrap_or(request.max_nodes);
    let traced = request.ask(shell.registry, shell.stop)?;
    shell.output.svg = Some(traced.svg());
    shell.print(&traced, Traced::text);
    Ok(())
}

pub fn weights(shell: &mut Shell) -> Result<()> {
    let words = &mut shell.words;
    let evaluator = words.positional()?.parse()?;
    let mut request = Weights::new(words.with_settings(evaluator)?);
    for change in words.all::<String>("set")? {
        let parsed =
            change.rsplit_once('=').and_then(|(name, value)| Some((name.into(), value.parse().ok()?)));
        request.changes.push(parsed.ok_or_else(|| Error::refused(say!("--set takes NAME=NUMBER")))?);
    }
    words.finish()?;
    shell.output.text = request.ask(shell.registry)?;
    Ok(())
}
