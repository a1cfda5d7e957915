//! `wuzi_api`'s questions. The first argument of each is a `_scripts.Scripts`.

use std::path::PathBuf;

use pyo3::prelude::*;
use serde::Serialize;
use wuzi::api::{self, Best, Compare, Eval, Rate, Review, Solve, Trace};
use wuzi::evaluators::parse_duration;
use wuzi::lab::arena::{self, Conditions, Entrant, Openings};
use wuzi::search::trace::{Side, View};
use wuzi::search::{self, SearcherKind};
use wuzi_support::Word;

use crate::board::Board;
use crate::call::call;
use crate::records::Record;
use crate::values::{Cell, refuse};

const COLUMNS: usize = 110;

/// An answer in each of its forms.
#[pyclass(frozen, module = "wuzi._native")]
pub struct Answer {
    #[pyo3(get)]
    json: String,
    text: Box<dyn Fn() -> String + Send + Sync>,
    svg: Box<dyn Fn() -> Option<String> + Send + Sync>,
}

impl Answer {
    fn new<T>(answer: T, text: fn(&T, usize) -> String, svg: Option<fn(&T) -> String>) -> Answer
    where
        T: Serialize + Send + Sync + 'static,
    {
        let json = serde_json::to_string(&answer).expect("plain data serialises");
        let answer = std::sync::Arc::new(answer);
        let drawn = answer.clone();
        Answer {
            json,
            text: Box::new(move || text(&answer, COLUMNS)),
            svg: Box::new(move || svg.map(|svg| svg(&drawn))),
        }
    }
}

#[pymethods]
impl Answer {
    fn text(&self) -> String {
        anstream::adapter::strip_str((self.text)().trim_end()).to_string()
    }

    fn svg(&self) -> Option<String> {
        (self.svg)()
    }
}

/// A `_scripts.Spec`: a player's word, or else the name of an object among the scripts; and options.
#[derive(FromPyObject)]
pub struct Spec {
    word: String,
    is_object: bool,
    search: Option<String>,
    options: Vec<(String, String)>,
}

impl Spec {
    fn player(&self) -> PyResult<search::Player> {
        let mut player = match self.is_object {
            true => Word::of_script(&self.word, &self.word).into(),
            false => self.word.parse::<search::Player>().map_err(refuse)?,
        };
        if let Some(kind) = &self.search {
            player = player.with_searcher(kind.parse::<SearcherKind>().map_err(refuse)?);
        }
        let player = self.options.iter().fold(player, |player, (key, value)| player.with_option(key, value));
        let word = Word { script: self.is_object.then(|| [].into()), ..player.word().clone() };
        search::Player::from(word).load_weights().map_err(refuse)
    }

    fn entrant(&self) -> PyResult<Entrant> {
        match self.is_object {
            true => Ok(Entrant::from(self.player()?).with_name(&self.word)),
            false => self.word.parse().and_then(Entrant::load_weights).map_err(refuse),
        }
    }
}

#[pyfunction]
pub fn explain(scripts: Bound<PyAny>, board: &Board, spec: Spec, cell: Option<Cell>) -> PyResult<Answer> {
    let mut request = Eval::new(board.get(), spec.player()?);
    request.cell = cell.map(|cell| cell.0);
    let answer = call(&scripts, |registry, _| request.ask(registry))?;
    Ok(Answer::new(answer, api::Explanation::text, Some(api::Explanation::svg)))
}

#[pyfunction]
pub fn snapshot(scripts: Bound<PyAny>, board: &Board, spec: Spec) -> PyResult<String> {
    let (board, player) = (board.get(), spec.player()?);
    call(&scripts, |registry, _| Ok(player.snapshot(registry, &board)?))
}

#[pyfunction]
pub fn compare(scripts: Bound<PyAny>, board: &Board, specs: Vec<Spec>, judge: bool) -> PyResult<Answer> {
    let mut request = Compare::new(board.get(), specs.iter().map(Spec::player).collect::<PyResult<_>>()?);
    request.judge = judge;
    let answer = call(&scripts, |registry, _| request.ask(registry))?;
    Ok(Answer::new(answer, api::Comparison::text, Some(api::Comparison::svg)))
}

#[pyfunction]
pub fn best(scripts: Bound<PyAny>, board: &Board, spec: Spec, multipv: usize) -> PyResult<Answer> {
    let mut request = Best::new(board.get(), spec.player()?);
    request.multipv = multipv.min(request.board.cells().len());
    let answer = call(&scripts, |registry, stop| request.ask(registry, stop, &mut |_| {}))?;
    Ok(Answer::new(answer, api::Found::text, Some(api::Found::svg)))
}

#[derive(FromPyObject)]
pub enum Traceable<'py> {
    Position(PyRef<'py, Board>),
    Tree(String),
}

#[pyfunction]
pub fn trace(
    scripts: Bound<PyAny>,
    subject: Traceable,
    spec: Spec,
    negamax: bool,
    max_nodes: usize,
) -> PyResult<Answer> {
    let player = spec.player()?;
    let mut request = match subject {
        Traceable::Position(board) => Trace::position(board.get(), player),
        Traceable::Tree(text) => Trace::tree(
            text.parse().map_err(refuse)?,
            Side::Max,
            Trace::prunes_a_tree(&player).map_err(refuse)?,
        ),
    };
    (request.view, request.max_nodes) = (if negamax { View::Negamax } else { View::Minimax }, max_nodes);
    let answer = call(&scripts, |registry, stop| request.ask(registry, stop))?;
    Ok(Answer::new(answer, api::Traced::text, Some(api::Traced::svg)))
}

#[pyfunction]
pub fn solve(
    scripts: Bound<PyAny>,
    board: &Board,
    mode: &str,
    time: Option<&str>,
    nodes: Option<u64>,
) -> PyResult<Answer> {
    let mut request = Solve::new(board.get(), mode.parse().map_err(refuse)?);
    (request.time, request.nodes) = (time.map(parse_duration).transpose().map_err(refuse)?, nodes);
    Ok(Answer::new(call(&scripts, |_, stop| request.ask(stop))?, api::Solved::text, None))
}

#[derive(FromPyObject)]
pub enum Game<'py> {
    Board(PyRef<'py, Board>),
    Record(PyRef<'py, Record>),
}

#[pyfunction]
pub fn review(scripts: Bound<PyAny>, game: Game, spec: Spec, start: Option<usize>) -> PyResult<Answer> {
    let game = match game {
        Game::Board(board) => board.get().into(),
        Game::Record(record) => record.replay(None)?,
    };
    let mut request = Review::new(game, spec.player()?);
    request.from = start;
    let answer = call(&scripts, |registry, stop| request.ask(registry, stop, &mut |_| {}))?;
    Ok(Answer::new(answer, api::Reviewed::text, None))
}

/// A `_matches.Plan`.
#[derive(FromPyObject)]
pub struct Plan {
    games: u64,
    rule: String,
    size: usize,
    depth: Option<u32>,
    nodes: Option<u64>,
    time: Option<String>,
    seed: u64,
    openings: Option<String>,
    concurrency: usize,
}

impl Plan {
    fn conditions(&self, shared: &Spec) -> PyResult<Conditions> {
        let mut conditions = Conditions::default();
        (conditions.rule, conditions.size) = (self.rule.parse().map_err(refuse)?, self.size);
        (conditions.limits.depth, conditions.limits.nodes) = (self.depth, self.nodes);
        conditions.limits.time = self.time.as_deref().map(parse_duration).transpose().map_err(refuse)?;
        conditions.shared = shared.player()?;
        Ok(conditions)
    }
}

/// Plays one shard of a match into the file `out`.
#[pyfunction]
pub fn play_shard(
    scripts: Bound<PyAny>,
    specs: Vec<Spec>,
    shared: Spec,
    plan: Plan,
    shard: &str,
    out: PathBuf,
) -> PyResult<()> {
    let conditions = plan.conditions(&shared)?;
    let openings = match &plan.openings {
        Some(list) => Openings::parse(list.as_bytes(), conditions.rule, conditions.size).map_err(refuse)?,
        None => Openings::from_seed(plan.seed),
    };
    let games = arena::Match::new(specs.iter().map(Spec::entrant).collect::<PyResult<Vec<_>>>()?)
        .with_conditions(conditions)
        .with_openings(openings)
        .with_games(plan.games)
        .with_concurrency(plan.concurrency)
        .with_shard(shard.parse().map_err(refuse)?)
        .with_out(out);
    call(&scripts, |registry, stop| api::Match::new(games).ask(registry, stop, &mut |_| {})).map(drop)
}

#[pyfunction]
pub fn rate(files: Vec<PathBuf>) -> PyResult<Answer> {
    let ratings = Rate::new(arena::merge(&files).map_err(refuse)?).ask().map_err(refuse)?;
    Ok(Answer::new(ratings, api::Ratings::text, None))
}
