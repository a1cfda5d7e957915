//! An opening book: the moves of any game file, by position.

use std::collections::HashMap;

use wuzi_board::record::{self, NodeId, Overrides, Record, RecordError};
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
        let main_line = game.main_line();
        let (mut board, start) = (main_line.board().start(), main_line.nodes()[0]);
        let mut unvisited: Vec<(NodeId, usize)> = game.children(start).map(|node| (node, 0)).collect();
        while let Some((node, ply)) = unvisited.pop() {
            while board.ply() > ply {
                board.unmake();
            }
            match game.move_at(node) {
                Some((color, cell))
                    if color == board.to_move() && board.outcome().is_none() && board.is_legal(cell) =>
                {
                    self.0.entry(board.key()).or_default().push(cell);
                    board.make(cell);
                }
                None if game.properties(node).all(|it| !["B", "W", "AB", "AW", "AE"].contains(&it.0)) => {}
                _ => continue,
            }
            unvisited.extend(game.children(node).map(|child| (child, board.ply())));
        }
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
