//! What `rays` and `points` find on a cell, as terms.

use wuzi_board::{Board, Cell, CellSet, Color};

use crate::term::Stretch;
use crate::{Percentage, RayReading, Role, Score, Term, Topic};

/// A part of one cell's worth to one side.
#[derive(Default)]
pub(super) struct Finding {
    pub shape: &'static str,
    pub kill_level: Option<u8>,
    pub value: Score,
    pub lines: Vec<Stretch>,
    /// What was read along the line, if there is just one.
    pub rays: Vec<RayReading>,
    pub percentage: Option<Percentage>,
}

impl Finding {
    /// Its cells are the move and `side`'s stones in its lines.
    pub fn move_term(self, board: &Board, cell: Cell, side: Color) -> Term {
        let Finding { shape, kill_level, value, lines, rays, percentage } = self;
        let (role, direction) = (role_of(board, side), (lines.len() == 1).then(|| lines[0].direction));
        let topic = Topic::Shape { role, side, shape: shape.into(), kill_level, direction, rays, percentage };
        let stones = lines.iter().flat_map(|it| it.cells(board)).filter(|&it| board.stone(it) == Some(side));
        let mut term = Term::about(topic, value).with_cells(std::iter::once(cell).chain(stones));
        term.add_lines(board, &lines);
        term
    }
}

pub(super) fn role_of(board: &Board, side: Color) -> Role {
    if side == board.to_move() { Role::Attack } else { Role::Defence }
}

/// The mover's findings less the opponent's, over all empty cells, with like ones counted together.
pub(super) fn position_terms(board: &Board, findings: impl Fn(Cell, Color) -> Vec<Finding>) -> Vec<Term> {
    let mut terms = Vec::new();
    for (side, sign) in [(board.to_move(), 1), (!board.to_move(), -1)] {
        let on_cell = |cell| findings(cell, side).into_iter().map(move |finding| (cell, finding));
        let mut all: Vec<(Cell, Finding)> = board.empty_cells().iter().flat_map(on_cell).collect();
        all.retain(|(_, finding)| finding.value != 0);
        let kind = |(_, finding): &(Cell, Finding)| (finding.value, finding.shape);
        all.sort_by_key(|it| std::cmp::Reverse(kind(it)));
        for alike in all.chunk_by(|one, other| kind(one) == kind(other)) {
            let Finding { shape, kill_level, value, .. } = alike[0].1;
            let one = Term::about(Topic::CanMake { side, shape: shape.into(), kill_level }, sign * value);
            let cells: CellSet = alike.iter().map(|&(cell, _)| cell).collect();
            let mut term = one.times(alike.len() as i32).with_cells(cells);
            alike.iter().for_each(|(_, finding)| term.add_lines(board, &finding.lines));
            terms.push(term);
        }
    }
    terms
}
