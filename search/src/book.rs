//! An opening book: the moves of a list of openings or of any game file, by position.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use wuzi_board::record::{self, Record};
use wuzi_board::text::printable;
use wuzi_board::{Board, Cell, CellSet, Move, Rule, Symmetry};

/// The books that have been read. All engines of a registry share them, so that a large library is parsed once.
#[derive(Clone, Default)]
pub(crate) struct Books {
    books: Arc<Mutex<Vec<Arc<Book>>>>,
    pub(crate) warn: Option<fn(&str)>,
}

pub(crate) struct Book {
    file: Box<[u8]>,
    game: (Rule, usize),
    moves: HashMap<u64, Vec<Cell>>,
}

impl Books {
    pub(crate) fn book(&self, name: &str, file: &[u8], rule: Rule, size: usize) -> Result<Arc<Book>, String> {
        let mut books = self.books.lock().expect("no reader panicked");
        if let Some(book) = books.iter().find(|book| book.game == (rule, size) && *book.file == *file) {
            return Ok(Arc::clone(book));
        }
        let mut list = record::read_positions(file, size, Some(rule)).map_err(|error| error.to_string())?;
        let mut book = Book { file: file.into(), game: (rule, size), moves: HashMap::new() };
        let (games, others): (Vec<_>, Vec<_>) =
            list.entries.iter().map(|it| &it.game).partition(|it| it.size() == size);
        let broken: usize = games.into_iter().map(|game| book.add(game)).sum();
        if book.moves.is_empty() {
            return Err(format!("it holds no move for {size}x{size}"));
        }
        list.warnings.extend(
            (broken > 0).then(|| format!("variations that break off are used up to there: {broken}")),
        );
        list.warnings
            .extend((!others.is_empty()).then(|| {
                format!("games on another board than {size}x{size} are left out: {}", others.len())
            }));
        if let Some(warn) = self.warn {
            list.warnings.iter().for_each(|warning| warn(&format!("{}: {warning}", printable(name))));
        }
        Ok(Arc::clone(books.push_mut(Arc::new(book))))
    }
}

impl Book {
    /// Gives the number of variations that break off, the main line aside.
    fn add(&mut self, game: &Record) -> usize {
        let main_line = game.main_line();
        let broken = game.walk(&main_line, |node, board| {
            if let Some((_, Move::Stone(cell))) = game.move_at(node)
                && !board.is_forbidden(cell)
            {
                self.moves.entry(board.key()).or_default().push(cell);
            }
        });
        broken.saturating_sub(main_line.fault().is_some().into())
    }

    /// The moves that it knows here: as they are written if there are such, and else turned or mirrored.
    pub(crate) fn moves(&self, board: &Board) -> CellSet {
        let known = |symmetry: Symmetry| {
            let moves = self.moves.get(&board.transformed(symmetry).key())?;
            let is_known = |&cell: &Cell| moves.contains(&symmetry.apply(cell, board.size()));
            Some(board.empty_cells().iter().filter(is_known).collect())
        };
        Symmetry::all().find_map(known).unwrap_or(CellSet::EMPTY)
    }
}
