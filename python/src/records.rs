//! Games from files: `wuzi.Record`, and self-play.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use wuzi::api::{Replay, Show};
use wuzi::board::Color;
use wuzi::board::record::{self, NodeId, Overrides};
use wuzi::lab::learn::Corpus;

use crate::board::{Board, Step, result_name};
use crate::values::{Move, refuse};

/// A game with all that its file said of it. `Record(board)` makes one, and `wuzi.read_games` reads them.
#[pyclass(frozen, module = "wuzi")]
pub struct Record {
    game: record::Record,
    warnings: Vec<String>,
}

impl From<record::Record> for Record {
    fn from(game: record::Record) -> Record {
        let fault = game.main_line().fault().map(|fault| format!("{fault}; the game stops before it"));
        Record { warnings: game.warnings().iter().cloned().chain(fault).collect(), game }
    }
}

impl Record {
    pub fn replay(&self, ply: Option<usize>) -> PyResult<Replay> {
        if let Some(rule) = self.game.foreign_rule() {
            return Err(refuse(format_args!(
                "the game is under {rule}, which wuzi does not play: give a rule"
            )));
        }
        Replay::new(self.game.clone(), ply).map_err(refuse)
    }
}

/// What pickling keeps: the SGF, and the warnings about the file that it came from.
type Pickled<'py> = (Bound<'py, PyAny>, (String, Vec<String>));

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (board, black = None, white = None))]
    fn new(board: &Board, black: Option<&str>, white: Option<&str>) -> Record {
        let board = board.get();
        let mut record = record::Record::from_board(&board);
        let names = Color::ALL.into_iter().zip([black, white]);
        names.for_each(|(color, name)| name.into_iter().for_each(|name| record.set_name(color, name)));
        board.outcome().into_iter().for_each(|outcome| record.set_result(outcome));
        record.into()
    }

    /// Who played Black, if the file says.
    #[getter]
    fn black(&self) -> Option<&str> {
        self.game.name(Color::Black)
    }

    /// Who played White.
    #[getter]
    fn white(&self) -> Option<&str> {
        self.game.name(Color::White)
    }

    /// "black", "white" or "draw": the board's verdict, or else the file's.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        self.game.result().map(result_name)
    }

    /// The main line.
    #[getter]
    fn moves(&self) -> Vec<Move> {
        self.game.main_line().board().turns().into_iter().map(|turn| turn.cell().into()).collect()
    }

    /// What the reader had to guess, and why the main line breaks off if it does.
    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    /// An SGF property of the game. A match puts the game's number in "RO", and a forfeit's reason in "GC".
    fn header(&self, name: &str) -> Option<&str> {
        self.game.property(NodeId::ROOT, name)
    }

    /// The position after so many moves, or at the end.
    #[pyo3(signature = (ply = None))]
    fn board(&self, ply: Option<usize>) -> PyResult<Board> {
        Ok(self.replay(ply)?.board.into())
    }

    /// The whole game as SGF, with its variations and comments.
    fn sgf(&self) -> String {
        self.game.to_sgf()
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        Ok(Show::new(Replay::new(self.game.clone(), None).map_err(refuse)?).ask().svg())
    }

    fn __eq__(&self, other: &Record) -> bool {
        self.sgf() == other.sgf()
    }

    fn __hash__(&self) -> u64 {
        self.game.main_line().board().key()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Pickled<'py>> {
        Ok((py.get_type::<Record>().getattr("_unpickle")?, (self.sgf(), self.warnings())))
    }

    #[staticmethod]
    fn _unpickle(sgf: &str, warnings: Vec<String>) -> PyResult<Record> {
        let record =
            read_games(sgf.as_bytes(), None, None, None)?.pop().ok_or_else(|| refuse("it holds no game"))?;
        Ok(Record { warnings, ..record })
    }

    fn __repr__(&self) -> String {
        let [black, white] = [self.black(), self.white()].map(|name| name.unwrap_or("?"));
        let result = self.game.result().map_or("no result".into(), |result| result.to_string());
        format!("<Record: {black} against {white}, {} moves, {result}>", self.moves().len())
    }
}

#[pyfunction]
pub fn read_games(
    file: &[u8],
    rule: Option<&str>,
    size: Option<usize>,
    encoding: Option<&str>,
) -> PyResult<Vec<Record>> {
    let overrides = Overrides::new(size, rule.map(str::parse).transpose().map_err(refuse)?)
        .with_encoding(encoding.map(str::parse).transpose().map_err(refuse)?);
    Ok(record::read(file, overrides).map_err(refuse)?.into_games().into_iter().map(Record::from).collect())
}

/// The positions of one rule and size: their planes as bytes, and for each its game, its best move and its points, expected and scored.
type Examples<'py> = (Bound<'py, PyByteArray>, Vec<(usize, usize, f32, f32)>);

#[pyfunction]
pub fn read_selfplay<'py>(
    py: Python<'py>,
    paths: Vec<PathBuf>,
    rule: &str,
    size: usize,
) -> PyResult<Examples<'py>> {
    let (rule, mut planes, mut rows) = (rule.parse().map_err(refuse)?, Vec::new(), Vec::new());
    Corpus::read(&paths).map_err(refuse)?.visit(rule, size, &mut |game, board, best, expected, scored| {
        crate::board::add_planes(&mut planes, board, Step::Stay);
        rows.push((game, best.y() * size + best.x(), expected, scored));
    });
    Ok((PyByteArray::new(py, &planes), rows))
}
