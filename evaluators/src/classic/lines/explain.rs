//! The scores of `lines` as terms.

use wuzi_board::{Board, Cell, CellSet, Color};

use super::{PlainLines, WinLine, live_stones, win_lines};
use crate::{Score, Subject, Term, Topic};

/// One side's live lines with one number of stones.
#[derive(Clone, Copy)]
struct Group {
    side: Color,
    stones: usize,
    /// 1 for the mover's, and -1 for the opponent's.
    sign: Score,
}

impl Group {
    fn holds(self, board: &Board, line: &WinLine) -> bool {
        live_stones(board, line, self.side) == self.stones
    }

    fn is_paired(self) -> bool {
        (2..=4).contains(&self.stones)
    }

    /// Gives a term these lines, and the side's stones in them.
    fn locate(self, term: Term, board: &Board, lines: &[&WinLine]) -> Term {
        let cells: CellSet = lines.iter().flat_map(|line| line.cells).collect();
        term.with_cells(cells & board.stones(self.side))
            .with_lines(lines.iter().map(|line| line.cells.into()))
    }
}

impl PlainLines {
    pub(super) fn terms(&self, board: &Board, subject: Subject) -> Vec<Term> {
        let (mut lines, sides) = (win_lines(board), [(board.to_move(), 1), (!board.to_move(), -1)]);
        lines.retain(|line| line.cells.iter().any(|&it| !board.is_empty(it) || subject == Subject::Move(it)));
        let groups = sides.map(|(side, sign)| [5, 4, 3, 2, 1].map(|stones| Group { side, stones, sign }));
        let groups = groups.into_iter().flatten();
        let terms: Vec<Term> = match subject {
            Subject::Position => groups.flat_map(|group| self.position_terms(board, &lines, group)).collect(),
            Subject::Move(cell) => {
                let mut after = board.clone();
                after.make(cell);
                groups.filter_map(|group| self.move_term([board, &after], cell, &lines, group)).collect()
            }
        };
        terms.into_iter().map(|term| term.drawn(board, subject)).collect()
    }

    fn position_terms(&self, board: &Board, lines: &[WinLine], group: Group) -> Vec<Term> {
        let Group { side, stones, sign } = group;
        let live: Vec<&WinLine> = lines.iter().filter(|line| group.holds(board, line)).collect();
        let (single, pair) = self.worth[stones];
        let (paired, rest) = live.split_at(if group.is_paired() { live.len() / 2 * 2 } else { 0 });
        let singles = if group.is_paired() {
            Topic::SingleWinLine { side, stones }
        } else {
            Topic::WinLines { side, stones }
        };
        [
            (Topic::WinLinePairs { side, stones }, paired, paired.len() / 2, pair),
            (singles, rest, rest.len(), single),
        ]
        .into_iter()
        .filter(|&(_, _, count, _)| count > 0)
        .map(|(topic, lines, count, weight)| {
            group.locate(Term::about(topic, sign * weight).times(count as i32), board, lines)
        })
        .collect()
    }

    fn move_term(&self, boards: [&Board; 2], cell: Cell, lines: &[WinLine], group: Group) -> Option<Term> {
        let (Group { side, stones, sign }, [before, after]) = (group, boards);
        let [from, to] =
            boards.map(|board| lines.iter().filter(|line| group.holds(board, line)).count() as i32);
        let (single, pair) = self.worth[stones];
        let topic =
            Topic::WinLinesChange { side, stones, from, to, single, pair: group.is_paired().then_some(pair) };
        let gain = self.worth_of(stones, to) - self.worth_of(stones, from);

        let mut changed: Vec<&WinLine> =
            lines.iter().filter(|line| group.holds(before, line) != group.holds(after, line)).collect();
        // The first is drawn, so it should hold the move, and join the group if the group grows.
        changed.sort_by_key(|line| (!line.cells.contains(&cell), group.holds(after, line) != (to > from)));
        let mut term = group.locate(Term::about(topic, sign * gain), before, &changed);
        term.cells.insert(0, cell);
        (from != to).then_some(term)
    }
}
