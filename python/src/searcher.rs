//! A Python object as an `Algorithm`, and `wuzi.Game`.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::create_exception;
use pyo3::exceptions::{PyBaseException, PyKeyboardInterrupt, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use wuzi::board::text::excerpt;
use wuzi::evaluators::Score;
use wuzi::search::generic::{self, Action, Algorithm, Answer, Failure, Misuse};

use crate::board::Board;
use crate::scripts::Scripts;
use crate::values::{Cell, Shared, cell_on, refuse};

create_exception!(wuzi, Stopped, PyBaseException, "Ends a search. `except Exception` does not catch it.");

/// A typed tree or a board, as a searcher sees it. Every value is for the side to move.
#[pyclass(frozen, module = "wuzi")]
pub struct Game(Mutex<Lent>);

#[derive(Default)]
struct Lent {
    game: generic::Game,
    /// What the game last refused.
    misuse: Option<Misuse>,
    /// Of an evaluator, which must not unwind through Python.
    panic: Option<Box<dyn Any + Send>>,
}

#[derive(IntoPyObject)]
enum Move {
    Cell(Cell),
    Node(usize),
}

impl From<Action> for Move {
    fn from(action: Action) -> Move {
        match action {
            Action::Cell(cell) => Move::Cell(Shared(cell)),
            Action::Node(node) => Move::Node(node),
        }
    }
}

fn action_of(game: &generic::Game, action: &Bound<PyAny>) -> PyResult<Action> {
    let no_move =
        |_| PyTypeError::new_err(format!("{} is none of game.moves()", excerpt(&format!("{action:?}"))));
    match game.board() {
        Some(board) => cell_on(board.size(), action).map(Action::Cell),
        None => action.extract().map(Action::Node).map_err(no_move),
    }
}

impl Game {
    fn with<T>(&self, call: impl FnOnce(&mut generic::Game) -> Result<T, Misuse>) -> PyResult<T> {
        // A Python evaluator may let go of the interpreter, so to wait here could be to wait for ever.
        let lent = &mut *self.0.try_lock().map_err(|_| refuse("a game serves one thread at a time"))?;
        match catch_unwind(AssertUnwindSafe(|| call(&mut lent.game))) {
            Ok(Ok(answer)) => Ok(answer),
            Ok(Err(misuse)) => Err(match lent.misuse.insert(misuse) {
                Misuse::Stopped => Stopped::new_err(()),
                misuse => refuse(misuse),
            }),
            Err(panic) => {
                lent.panic = Some(panic);
                Err(Stopped::new_err(()))
            }
        }
    }
}

#[pymethods]
impl Game {
    /// The candidates, in the order in which the built-in searchers would try them. A finished game has none.
    fn moves(&self) -> PyResult<Vec<Move>> {
        self.with(|game| Ok(game.moves().into_iter().map(Move::from).collect()))
    }

    /// Plays a move.
    fn push(&self, r#move: &Bound<PyAny>) -> PyResult<()> {
        let action = self.with(|game| Ok(action_of(game, r#move)))??;
        self.with(|game| game.push(action))
    }

    /// Takes the last move back, and returns it.
    fn pop(&self) -> PyResult<Move> {
        self.with(|game| game.pop().map(Move::from))
    }

    /// The value for the side to move: a finished game's result, a typed tree's leaf, or the evaluator's score.
    fn evaluate(&self) -> PyResult<Score> {
        self.with(|game| Ok(game.evaluate()))
    }

    /// Whether the game has ended, as it has at a typed tree's leaf.
    fn is_over(&self) -> PyResult<bool> {
        self.with(|game| Ok(game.is_over()))
    }

    /// Whether the time or the nodes are used up. A search that never asks is stopped by wuzi.
    fn should_stop(&self) -> PyResult<bool> {
        self.with(|game| Ok(game.should_stop()))
    }

    /// How many moves are pushed.
    #[getter]
    fn ply(&self) -> PyResult<usize> {
        self.with(|game| Ok(game.ply()))
    }

    /// A copy of the position, or None in a typed tree.
    #[getter]
    fn board(&self) -> PyResult<Option<Board>> {
        self.with(|game| Ok(game.board().cloned().map(Board::from)))
    }
}

pub struct PythonSearcher {
    object: Py<PyAny>,
    scripts: Arc<Scripts>,
    /// Of the last search.
    error: Option<PyErr>,
}

impl PythonSearcher {
    pub fn new(object: Py<PyAny>, scripts: Arc<Scripts>) -> PythonSearcher {
        PythonSearcher { object, scripts, error: None }
    }
}

/// One that only chooses a move may return just that, or None for its value.
fn answer_in(game: &generic::Game, returned: &Bound<PyAny>) -> PyResult<Answer> {
    if returned.is_instance_of::<PyString>() {
        return Ok((0.0, Some(action_of(game, returned)?)));
    }
    let pair: Option<[Bound<PyAny>; 2]> = returned.extract().ok();
    let read =
        pair.and_then(|[value, action]| Some((value.extract::<Option<f64>>().ok()?.unwrap_or(0.0), action)));
    let Some((value, action)) = read.filter(|it| !it.0.is_nan()) else {
        let shown = excerpt(&format!("{returned:?}"));
        return Err(PyTypeError::new_err(format!("search returned {shown}, and must return (value, move)")));
    };
    Ok((value, (!action.is_none()).then(|| action_of(game, &action)).transpose()?))
}

impl Algorithm for PythonSearcher {
    fn search(&mut self, game: &mut generic::Game, depth: u32) -> Result<Answer, Failure> {
        Python::attach(|py| {
            let lent = Lent { game: std::mem::take(game), ..Lent::default() };
            let object = Py::new(py, Game(Mutex::new(lent))).expect("there is memory for a game");
            let returned = self.object.bind(py).call_method1("search", (&object, depth));
            let lent = std::mem::take(&mut *object.get().0.lock().unwrap_or_else(PoisonError::into_inner));
            *game = lent.game;
            if let Some(panic) = lent.panic {
                resume_unwind(panic);
            }
            self.error = match returned.and_then(|it| answer_in(game, &it)) {
                Ok(answer) => {
                    self.error = None;
                    return Ok(answer);
                }
                Err(error) if error.is_instance_of::<PyKeyboardInterrupt>(py) => {
                    resume_unwind(Box::new(self.scripts.failed(py, error, None)))
                }
                Err(error) => Some(error),
            };
            let summary = || {
                let error = self.error.as_ref().map(|error| error.clone_ref(py).into_value(py));
                self.scripts
                    .object
                    .bind(py)
                    .call_method1("describe", (error,))
                    .map(|it| it.to_string())
                    .unwrap_or_default()
            };
            Err(lent.misuse.map_or_else(|| Failure::Other(summary()), Failure::Misuse))
        })
    }

    fn abandon(&mut self, failure: &Failure, board: &wuzi::board::Board) -> ! {
        let error =
            self.error.take().unwrap_or_else(|| refuse(format_args!("the search is faulty: {failure}")));
        resume_unwind(Box::new(Python::attach(|py| {
            self.scripts.failed(py, error, Some(board.clone().into()))
        })))
    }
}
