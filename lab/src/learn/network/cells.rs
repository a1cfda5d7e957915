//! The cells' channels along a game, and the way back from their gradients to the parameters.
//!
//! A cell's channels stay the same until a stone lands on one of its lines. So its gradients are gathered
//! over that whole span and passed back once, which makes a position cost what a move costs.

use wuzi_board::{Board, ByColor, Cell, CellSet, Color, Direction};
use wuzi_evaluators::nnue::layout::{BLOCK, CELL_BIAS, Parts, VIEW, WIDTH, lane};
use wuzi_evaluators::nnue::line::{Grid, Line, slant};
use wuzi_evaluators::nnue::plane::slot;

use super::lanes::{Lanes, add, clipped, part, part_mut, through_clip};

const ZERO: Lanes = [0.0; WIDTH];

pub(super) type PartsOfLines = [Vec<Option<ByColor<Parts>>>; 2];

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct CellState {
    pub channels: Lanes,
    /// By the channels, in this span. It starts at minus the pooled gradients so far, and ends by adding them.
    pub gradients: Lanes,
    /// By the sum before the clip, over all finished spans.
    passed: Lanes,
    vectors: [Lanes; 4],
    /// What `passed` was when each line last changed.
    marks: [Lanes; 4],
    lines: [Line; 4],
    cell: Cell,
}

pub(super) struct Cells<'a> {
    parts: &'a PartsOfLines,
    weights: &'a [f32],
    grid: Grid,
    states: Vec<CellState>,
    changed: CellSet,
    /// The sum of all empty cells' channels.
    pub pooled: Lanes,
    /// By that sum, added up over all positions so far.
    pub pooled_gradients: Lanes,
}

impl<'a> Cells<'a> {
    #[inline(always)]
    pub(super) fn new(board: &Board, parts: &'a PartsOfLines, weights: &'a [f32]) -> Cells<'a> {
        let blank = CellState {
            channels: ZERO,
            gradients: ZERO,
            passed: ZERO,
            vectors: [ZERO; 4],
            marks: [ZERO; 4],
            lines: [Line::default(); 4],
            cell: Cell::A1,
        };
        let states = vec![blank; slot(board.cells().iter().last().unwrap_or(Cell::A1)) + 1];
        let mut cells = Cells {
            parts,
            weights,
            grid: Grid::of(board),
            states,
            changed: CellSet::EMPTY,
            pooled: ZERO,
            pooled_gradients: ZERO,
        };
        for cell in board.empty_cells() {
            cells.at(cell).cell = cell;
            for direction in Direction::ALL {
                cells.look_up(slot(cell), direction, cells.grid.line(cell, direction));
            }
            cells.begin_span(slot(cell));
        }
        cells
    }

    #[inline(always)]
    pub(super) fn at(&mut self, cell: Cell) -> &mut CellState {
        &mut self.states[slot(cell)]
    }

    /// The cells whose channels have changed since this was last asked. A taken cell's are zeros.
    #[inline(always)]
    pub(super) fn take_changed(&mut self) -> CellSet {
        std::mem::replace(&mut self.changed, CellSet::EMPTY)
    }

    #[inline(always)]
    pub(super) fn place(&mut self, cell: Cell, color: Color, gradients: &mut [f32]) {
        self.retire(cell, gradients);
        self.at(cell).channels = ZERO;
        self.changed.insert(cell);
        for direction in Direction::ALL {
            for (slot, _, line) in self.grid.sightings(cell, color, direction) {
                self.end_span(slot);
                self.pass_back(slot, direction, gradients);
                self.look_up(slot, direction, line);
                self.begin_span(slot);
            }
        }
        self.grid.toggle(cell, color);
    }

    /// Passes back all that an empty cell still holds, when it is taken or the game ends.
    #[inline(always)]
    pub(super) fn retire(&mut self, cell: Cell, gradients: &mut [f32]) {
        self.end_span(slot(cell));
        for direction in Direction::ALL {
            self.pass_back(slot(cell), direction, gradients);
        }
        for viewer in Color::ALL {
            add_from_view(part_mut(gradients, CELL_BIAS.start), &self.at(cell).passed, viewer);
        }
    }

    #[inline(always)]
    fn begin_span(&mut self, slot: usize) {
        let (state, mut sum) = (&mut self.states[slot], ZERO);
        for viewer in Color::ALL {
            add_to_view(&mut sum, viewer, part(self.weights, CELL_BIAS.start));
        }
        for vector in &state.vectors {
            add(&mut sum, 1.0, vector);
        }
        (state.channels, state.gradients) = (clipped(sum, 0.0, 1.0), ZERO);
        add(&mut state.gradients, -1.0, &self.pooled_gradients);
        add(&mut self.pooled, 1.0, &state.channels);
        self.changed.insert(state.cell);
    }

    #[inline(always)]
    fn end_span(&mut self, slot: usize) {
        let state = &mut self.states[slot];
        add(&mut state.gradients, 1.0, &self.pooled_gradients);
        add(&mut state.passed, 1.0, &through_clip(state.gradients, &state.channels, 0.0, 1.0));
        add(&mut self.pooled, -1.0, &state.channels);
    }

    #[inline(always)]
    fn look_up(&mut self, slot: usize, direction: Direction, line: Line) {
        let (state, mut vector) = (&mut self.states[slot], ZERO);
        if let Some(parts) = &self.parts[slant(direction)][line.index()] {
            for viewer in Color::ALL {
                for start in parts[viewer] {
                    add_to_view(&mut vector, viewer, part(self.weights, start as usize));
                }
            }
        }
        let index = direction as usize;
        (state.lines[index], state.vectors[index], state.marks[index]) = (line, vector, state.passed);
    }

    #[inline(always)]
    fn pass_back(&self, slot: usize, direction: Direction, gradients: &mut [f32]) {
        let state = &self.states[slot];
        let Some(parts) = &self.parts[slant(direction)][state.lines[direction as usize].index()] else {
            return;
        };
        let mut owed = state.passed;
        add(&mut owed, -1.0, &state.marks[direction as usize]);
        for viewer in Color::ALL {
            for start in parts[viewer] {
                add_from_view(part_mut(gradients, start as usize), &owed, viewer);
            }
        }
    }
}

#[inline(always)]
fn add_to_view(lanes: &mut Lanes, viewer: Color, view: &[f32; VIEW]) {
    for (index, channels) in view.as_chunks::<{ BLOCK / 2 }>().0.iter().enumerate() {
        add(part_mut(lanes, lane(viewer as usize, index * BLOCK / 2)), 1.0, channels);
    }
}

#[inline(always)]
fn add_from_view(view: &mut [f32; VIEW], lanes: &Lanes, viewer: Color) {
    for (index, channels) in view.as_chunks_mut::<{ BLOCK / 2 }>().0.iter_mut().enumerate() {
        add(channels, 1.0, part(lanes, lane(viewer as usize, index * BLOCK / 2)));
    }
}
