//! `strings`, kept up to date. A line is two bits a letter, and one look-up adds all strings that start on a cell.

use wuzi_board::{Board, ByCell, ByColor, Cell, Color, MAX_SIZE};

use super::{PlainStrings, all_lines};
use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

// Beyond the edge the bits are 0, which no string spells.
const EMPTY: u64 = 1;
const OWN: u64 = 2;
const BLOCK: u64 = 3;

/// What the strings are worth that start at each run of letters, first letter lowest.
struct Sums {
    by_letters: Vec<i64>,
    longest: u32,
}

impl Sums {
    fn new(strings: &[(String, Score)]) -> Sums {
        let longest = strings.iter().map(|(string, _)| string.len()).max().unwrap_or(0);
        let mut by_letters = vec![0; 1 << (2 * longest)];
        let push = |code: u64, letter| {
            code << 2 | [(b'_', EMPTY), (b'X', OWN)].iter().find(|it| it.0 == letter).map_or(BLOCK, |it| it.1)
        };
        for (string, value) in strings {
            let mut codes = vec![string.bytes().fold(0, push), string.bytes().rev().fold(0, push)];
            codes.dedup();
            for code in codes {
                by_letters[code as usize..]
                    .iter_mut()
                    .step_by(1 << (2 * string.len()))
                    .for_each(|sum| *sum += i64::from(*value));
            }
        }
        Sums { by_letters, longest: longest as u32 }
    }

    /// What changing the letter at `place` adds.
    #[inline]
    fn change(&self, before: u64, after: u64, place: u32) -> i64 {
        let sum = |letters: u64| self.by_letters[letters as usize & (self.by_letters.len() - 1)];
        ((place + 1).saturating_sub(self.longest)..=place)
            .map(|at| sum(after >> (2 * at)) - sum(before >> (2 * at)))
            .sum()
    }
}

/// One row, column or diagonal.
#[derive(Clone, Default)]
struct Line {
    letters: ByColor<u64>,
    /// What a stone would add at each place, as of these letters of Black's. Worked out only when asked for.
    gains: [(u64, ByColor<i64>); MAX_SIZE + 1],
}

/// Counts the strings of a table along every row, column and diagonal.
pub struct Strings {
    plain: PlainStrings,
    sums: Sums,
    lines: Vec<Line>,
    /// For each direction: the cell's line, and its place there.
    places: Box<ByCell<[(u16, u8); 4]>>,
    totals: ByColor<i64>,
}

impl Strings {
    /// Makes the evaluator, with the setup's table if it has one.
    pub fn new(setup: &mut Setup) -> Result<Strings, SetupError> {
        let plain = PlainStrings::new(setup)?;
        let (mut lines, mut places) = (Vec::new(), Box::<ByCell<[_; 4]>>::default());
        for (direction, cells) in Board::new(setup.size(), setup.rule()).iter().flat_map(all_lines) {
            let mut letters = 0;
            for (place, cell) in cells.into_iter().enumerate() {
                letters |= cell.map_or(BLOCK, |_| EMPTY) << (2 * place);
                cell.inspect(|&cell| places[cell][direction as usize] = (lines.len() as u16, place as u8));
            }
            lines.push(Line { letters: ByColor::new(letters, letters), ..Line::default() });
        }
        Ok(Strings {
            sums: Sums::new(&plain.table.strings),
            plain,
            lines,
            places,
            totals: ByColor::default(),
        })
    }

    /// Places a stone, or lifts it.
    #[inline]
    fn toggle(&mut self, cell: Cell, color: Color) {
        for (line, place) in self.places[cell] {
            for (side, letter) in [(color, OWN), (!color, BLOCK)] {
                let letters = &mut self.lines[usize::from(line)].letters[side];
                let before = std::mem::replace(letters, *letters ^ (letter ^ EMPTY) << (2 * place));
                self.totals[side] += self.sums.change(before, *letters, place.into());
            }
        }
    }

    fn stone(&self, cell: Cell) -> Option<Color> {
        let (line, place) = self.places[cell][0];
        Color::ALL
            .into_iter()
            .find(|&side| self.lines[usize::from(line)].letters[side] >> (2 * place) & 3 == OWN)
    }
}

impl Evaluator for Strings {
    #[inline]
    fn evaluate(&mut self, board: &Board) -> Score {
        self.plain.combined(self.totals[board.to_move()], -self.totals[!board.to_move()])
    }

    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        let mover = board.to_move();
        for it in moves {
            let (mut own, mut opposing) = (0, 0);
            for (line, place) in self.places[it.cell] {
                let Line { letters, gains } = &mut self.lines[usize::from(line)];
                let (as_of, gain) = &mut gains[usize::from(place)];
                if std::mem::replace(as_of, letters[Color::Black]) != letters[Color::Black] {
                    let with_stone = |letters: u64| letters ^ (OWN ^ EMPTY) << (2 * place);
                    *gain = ByColor::from_fn(|side| {
                        self.sums.change(letters[side], with_stone(letters[side]), place.into())
                    });
                }
                (own, opposing) = (own + gain[mover], opposing + gain[!mover]);
            }
            it.score = self.plain.combined(own, opposing);
        }
    }

    fn reset(&mut self, board: &Board) {
        for cell in board.cells() {
            let (old, new) = (self.stone(cell), board.stone(cell));
            old.into_iter().chain(new).filter(|_| old != new).for_each(|color| self.toggle(cell, color));
        }
    }

    fn make(&mut self, board: &Board, cell: Cell) {
        self.toggle(cell, !board.to_move());
    }

    fn unmake(&mut self, board: &Board, cell: Cell) {
        self.toggle(cell, !board.to_move());
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        self.plain.explain(board, subject)
    }

    fn scale(&self) -> Score {
        self.plain.scale()
    }

    fn weights(&self) -> Option<String> {
        self.plain.weights()
    }
}
