//! An opening book: the moves of any game file, by position.

use std::collections::HashMap;

use wuzi_board::record::{self, Overrides, Record, RecordError};
use wuzi_board::{Board, Cell, CellSet, Rule, Symmetry};

pub(crate) struct Book(HashMap<u64, Vec<Cell>>);

impl Book {
    /// Games on a board of another size are passed over. There is no book if nothing is left.
    pub(crate) fn read(file: &[u8], rule: Rule, size: usize) -> Result<Option<Book>, RecordError> {
        let (mut book, file) = (Book(HashMap::new()), record::read(file, Overrides::new(None, Some(rule)))?);
        file.games().iter().filter(|game| game.size() == size).for_each(|game| book.add(game));
        Ok(Some(book).filter(|book| !book.0.is_empty()))
    }

    fn add(&mut self, game: &Record) {
        game.walk(&game.main_line(), |node, board| {
            if let Some((_, cell)) = game.move_at(node).filter(|&(_, cell)| !board.is_forbidden(cell)) {
                self.0.entry(board.key()).or_default().push(cell);
            }
        });
    }

    /// The moves that it knows here: as they are written if there are such, and else turned or mirrored.
    pub(crate) fn moves(&self, board: &Board) -> CellSet {
        let known = |symmetry: Symmetry| {
            let moves = self.0.get(&board.transformed(symmetry).key())?;
            Some(
                board
                    .empty_cells()
                    .iter()
                    .filter(|&cell| moves.contains(&symmetry.apply(cell, board.size())))
                    .collect(),
            )
        };
        Symmetry::all().find_map(known).unwrap_or(CellSet::EMPTY)
    }
}
