//! `wuzi_api`'s questions. The first argument of each is a `_scripts.Scripts`.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyType;
use serde::Serialize;
use wuzi::api::{self, Best, Check, Compare, Eval, Rate, Review, Solve, Trace};
use wuzi::evaluators::parse_duration;
use wuzi::lab::arena::{self, Conditions, Entrant, Openings};
use wuzi::search::Player;
use wuzi::search::trace::{Side, View};

use crate::board::Board;
use crate::call::call;
use crate::records::Record;
use crate::values::{cell_on, refuse};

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
    /// One that has been pickled.
    #[new]
    fn rendered(json: String, text: String, svg: Option<String>) -> Answer {
        Answer { json, text: Box::new(move || text.clone()), svg: Box::new(move || svg.clone()) }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&str, String, Option<String>)) {
        (py.get_type::<Answer>(), (&self.json, self.text(), self.svg()))
    }

    fn text(&self) -> String {
        anstream::adapter::strip_str((self.text)().trim_end()).to_string()
    }

    fn svg(&self) -> Option<String> {
        (self.svg)()
    }
}

/// A `_scripts.Spec`: a player spec, or else the name of an object among the scripts; and options.
#[derive(FromPyObject)]
pub struct Spec {
    word: String,
    is_object: bool,
    search: Option<String>,
    search_is_object: bool,
    options: Vec<(String, String)>,
    moves: Vec<Spec>,
}

impl Spec {
    fn player(&self) -> PyResult<Player> {
        let mut player = match self.is_object {
            true => Player::of_script(&self.word, &self.word).with_contents("script", []),
            false => self.word.parse().map_err(refuse)?,
        };
        if let Some(kind) = &self.search {
            player = player.with_searcher(kind.as_str().into());
        }
        if self.search_is_object {
            player = player.with_contents("search", []);
        }
        for policy in &self.moves {
            player = player.with_moves(policy.player()?);
        }
        Ok(self.options.iter().fold(player, |player, (key, value)| player.with_option(key, value)))
    }

    fn entrant(&self) -> PyResult<Entrant> {
        match (self.is_object, self.search_is_object) {
            (true, _) => Ok(Entrant::from(self.player()?).with_name(&self.word)),
            (_, true) => Ok(Entrant::from(self.player()?).with_name(&self.player()?.label())),
            _ => self.word.parse().map_err(refuse),
        }
    }
}

#[pyfunction]
pub fn explain(
    scripts: Bound<PyAny>,
    board: &Board,
    spec: Spec,
    cell: Option<&Bound<PyAny>>,
) -> PyResult<Answer> {
    let mut request = Eval::new(board.get(), spec.player()?);
    request.cell = cell.map(|cell| cell_on(board.size(), cell)).transpose()?;
    let answer = call(&scripts, |registry, _| request.ask(registry))?;
    Ok(Answer::new(answer, api::Explanation::text, Some(api::Explanation::svg)))
}

#[pyfunction]
pub fn snapshot(scripts: Bound<PyAny>, board: &Board, spec: Spec) -> PyResult<String> {
    let (board, player) = (board.get(), spec.player()?);
    call(&scripts, |registry, _| Ok(player.snapshot(registry, &board)?))
}

#[pyfunction]
pub fn check(scripts: Bound<PyAny>, spec: Spec, textbook: Option<&str>, rule: &str) -> PyResult<Answer> {
    let mut request = Check::new(spec.player()?);
    (request.textbook, request.rule) =
        (textbook.map(str::parse).transpose().map_err(refuse)?, rule.parse().map_err(refuse)?);
    Ok(Answer::new(call(&scripts, |registry, _| request.ask(registry))?, api::Checked::text, None))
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
        Traceable::Tree(text) => {
            Trace::tree(text.parse().map_err(refuse)?, Side::Max, &player).map_err(refuse)?
        }
    };
    (request.view, request.max_nodes) = (if negamax { View::Negamax } else { View::Minimax }, max_nodes);
    let answer = call(&scripts, |registry, stop| request.ask(registry, stop))?;
    Ok(Answer::new(answer, api::Traced::text, Some(api::Traced::svg)))
}

#[pyfunction]
pub fn solve(
    scripts: Bound<PyAny>,
    board: &Board,
    mode: Option<&str>,
    time: Option<&str>,
    nodes: Option<u64>,
) -> PyResult<Answer> {
    let mut request = Solve::new(board.get());
    request.mode = mode.map(str::parse).transpose().map_err(refuse)?;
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

#[derive(FromPyObject)]
enum Opening {
    Board(Py<Board>),
    Lines(String),
}

/// A `_matches.Plan`.
#[derive(FromPyObject)]
pub struct Plan {
    games: Option<u64>,
    rule: String,
    size: usize,
    depth: Option<u32>,
    nodes: Option<u64>,
    time: Option<String>,
    seed: u64,
    openings: Option<Vec<Opening>>,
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

    /// With the reader's warnings.
    fn openings(&self, &Conditions { rule, size, .. }: &Conditions) -> PyResult<(Openings, Vec<String>)> {
        let Some(listed) = &self.openings else { return Ok((Openings::from_seed(self.seed), Vec::new())) };
        let (mut boards, mut warnings) = (Vec::new(), Vec::new());
        for opening in listed {
            match opening {
                Opening::Board(board) => boards.push(board.get().get()),
                Opening::Lines(lines) => {
                    let read = Openings::parse(lines.as_bytes(), rule, size).map_err(refuse)?;
                    warnings.extend_from_slice(read.warnings());
                    boards.extend(read.boards(rule, size).map_err(refuse)?.take(read.count().unwrap_or(0)));
                }
            }
        }
        Ok((Openings::from_boards(boards, rule, size).map_err(refuse)?, warnings))
    }
}

/// Plays one shard of a match into the file `out`, and gives the warnings about its plan.
#[pyfunction]
pub fn play_shard(
    scripts: Bound<PyAny>,
    specs: Vec<Spec>,
    shared: Spec,
    plan: Plan,
    shard: &str,
    out: PathBuf,
) -> PyResult<Vec<String>> {
    let conditions = plan.conditions(&shared)?;
    let (openings, mut warnings) = plan.openings(&conditions)?;
    let mut request = api::Match::new(specs.iter().map(Spec::entrant).collect::<PyResult<Vec<_>>>()?);
    let games = &mut request.plan;
    (games.conditions, games.openings, games.games) = (conditions, openings, plan.games);
    (games.concurrency, games.shard, games.out) =
        (plan.concurrency, shard.parse().map_err(refuse)?, Some(out));
    warnings.extend(request.warnings());
    call(&scripts, |registry, stop| request.ask(registry, stop, &mut |_| {})).map(|_| warnings)
}

#[pyfunction]
pub fn rate(files: Vec<PathBuf>) -> PyResult<(Answer, Vec<String>)> {
    let ratings = Rate::new(arena::merge(&files).map_err(refuse)?).ask().map_err(refuse)?;
    let warnings = ratings.warnings.clone();
    Ok((Answer::new(ratings, api::Ratings::text, None), warnings))
}
