//! The properties that name cells: marks on the board, and the whole record turned or mirrored.

use super::{NodeId, Record, point};
use crate::{Cell, Move};

/// SGF's marks, with the sign that each draws.
const MARKS: [(&str, &str); 4] = [("TR", "△"), ("SQ", "□"), ("CR", "○"), ("MA", "×")];
/// Beside the marks and `LB`, the properties whose values are a cell or a pair of cells.
const OF_CELLS: [&str; 10] = ["AB", "AW", "AE", "SL", "AR", "LN", "DD", "VW", "TB", "TW"];

impl Record {
    /// The triangles, squares, circles and crosses that a node draws on cells.
    pub fn marks(&self, node: NodeId) -> impl Iterator<Item = (Cell, &'static str)> {
        let marked = move |(name, area)| {
            let (_, sign) = MARKS.into_iter().find(|mark| mark.0 == name)?;
            Some(point::parse_area(area, self.size)?.map(move |cell| (cell, sign)))
        };
        self.properties(node).filter_map(marked).flatten()
    }

    /// Moves every stone, label and mark by a symmetry of the board. Comments stay as they are written.
    pub fn map_cells(&mut self, map: &dyn Fn(Cell) -> Cell) {
        let size = self.size;
        let moved =
            |text: &str| point::parse(text, size).map_or(text.into(), |it| point::write(map(it), size));
        let mapped = |(name, value): (&str, &str)| {
            let names_cells = OF_CELLS.contains(&name) || MARKS.iter().any(|mark| mark.0 == name);
            let value = match value.split_once(':') {
                Some((cell, text)) if name == "LB" => format!("{}:{text}", moved(cell)),
                _ if names_cells => Vec::from_iter(value.split(':').map(moved)).join(":"),
                _ if name == "WO" => {
                    let step = |word: &str| word.parse().map_or(word.into(), |it| map(it).to_string());
                    Vec::from_iter(value.split(' ').map(step)).join(" ")
                }
                _ => value.into(),
            };
            (name.to_owned(), value)
        };
        for node in self.nodes() {
            if let Some((color, Move::Stone(cell))) = self.move_at(node) {
                self.set_move(node, color, map(cell).into());
            }
            let properties = Vec::from_iter(self.properties_to_write(node).map(mapped));
            self.node_mut(node).properties = None;
            properties.iter().for_each(|(name, value)| self.add_marked(node, name, value));
        }
    }
}
