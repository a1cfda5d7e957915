//! The first layer: a vector for each of a cell's four lines, added up and clipped to lie from 0 to 1.
//!
//! It follows a game move by move, as the evaluator's accumulator does, so that a position costs what a move costs.

use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use wuzi_board::{Board, ByColor, Cell, CellSet, Color, Direction, Rule};
use wuzi_evaluators::nnue::layout::{self, BLOCK, EMBEDDINGS, Parts, PartsOfLines, VIEW};
use wuzi_evaluators::nnue::line::{Grid, slant};
use wuzi_evaluators::nnue::plane::slot;

use super::column::{Block, Channels, Column, add, load, through_clip};
use super::graph::Graph;
use super::position::Position;
use super::tensor::Prior;

/// For each of the [`EMBEDDINGS`]. A rare line has little evidence, and is pulled hardest towards its parts.
const PRIORS: [Prior; EMBEDDINGS.len()] = [
    Prior::ZERO.decay(0.6),
    Prior::uniform(0.0, 0.02).decay(0.05),
    Prior::uniform(0.04, 0.2),
    Prior::ZERO.decay(0.3),
    // The bias is never positive, so that cells far from the stones count for nothing.
    Prior::uniform(-0.05, 0.0).decay(0.0).at_most(0.0),
];

const _: () = assert!(VIEW == BLOCK);

impl Graph {
    /// A graph that begins with an [`Embedding`]'s weights, and with its two blocks for each cell.
    /// Each has eight channels of the mover's view, and the same eight of the opponent's.
    pub(super) fn embedding() -> (Graph, Channels) {
        let tensors =
            EMBEDDINGS.iter().zip(PRIORS).map(|(&(name, views), prior)| (name, views * VIEW, prior));
        Graph::new(&Vec::from_iter(tensors), 2)
    }
}

#[derive(Clone, Copy, Default)]
struct State {
    /// By the viewer.
    sums: ByColor<Block>,
    /// By those sums, over all positions so far. A line gets what this has grown by while it stood.
    gradients: ByColor<Block>,
}

pub(super) struct Embedding<'a> {
    parts: &'static PartsOfLines,
    views: &'a [[f32; VIEW]],
    grid: Grid,
    states: Vec<State>,
}

impl<'a> Embedding<'a> {
    pub(super) fn new(board: &Board, weights: &'a [f32]) -> Embedding<'a> {
        static PARTS: [OnceLock<PartsOfLines>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        let parts = PARTS[board.rule() as usize].get_or_init(|| layout::parts_of_lines(board.rule()));
        let (views, grid) = (weights.as_chunks().0, Grid::of(board));
        let blank = State { sums: ByColor::from_fn(|_| Block(views[layout::BIAS])), ..State::default() };
        let mut states = vec![blank; board.cells().iter().last().map_or(0, slot) + 1];
        dispatch!(Level::new(), simd => for cell in board.empty_cells() {
            for direction in Direction::ALL {
                if let Some(parts) = &parts[slant(direction)][grid.sight(cell, direction).line().index()] {
                    states[slot(cell)].add(simd, views, parts, 1.0);
                }
            }
        });
        Embedding { parts, views, grid, states }
    }

    /// With rows for these moves, and for each cell that the clip leaves anything of. No other passes a gradient.
    pub(super) fn position<'b>(&self, board: &'b Board, moves: CellSet) -> Position<'b> {
        let mut cells = moves;
        dispatch!(Level::new(), simd => for cell in board.empty_cells() - moves {
            let sums = &self.states[slot(cell)].sums;
            if sums[Color::Black].load(simd).max(sums[Color::White].load(simd)).simd_gt(0.0).any_true() {
                cells.insert(cell);
            }
        });
        Position::new(board, self.grid.clone(), cells)
    }

    pub(super) fn forward(&self, position: &Position, outputs: &mut [Column]) {
        let mover = position.board.to_move();
        dispatch!(Level::new(), simd => for (row, &cell) in position.cells.iter().enumerate() {
            let sums = &self.states[slot(cell)].sums;
            let (own, opposing) = (sums[mover].load(simd), sums[!mover].load(simd));
            let (first, second) = transposed(own.max(0.0).min(1.0), opposing.max(0.0).min(1.0));
            (outputs[0][row].0, outputs[1][row].0) = (first.to_array(), second.to_array());
        });
    }

    /// The gradients reach the weights as the lines change, and with [`finish`](Embedding::finish).
    pub(super) fn backward(&mut self, position: &Position, by_outputs: &[Column]) {
        let mover = position.board.to_move();
        dispatch!(Level::new(), simd => for (row, &cell) in position.cells.iter().enumerate() {
            let (own, opposing) = transposed(by_outputs[0][row].load(simd), by_outputs[1][row].load(simd));
            let State { sums, gradients } = &mut self.states[slot(cell)];
            gradients[mover].add(through_clip(own, sums[mover].load(simd), 0.0..1.0));
            gradients[!mover].add(through_clip(opposing, sums[!mover].load(simd), 0.0..1.0));
        });
    }

    pub(super) fn place(&mut self, cell: Cell, color: Color, by_weights: &mut [f32]) {
        self.finish(CellSet::from_iter([cell]), by_weights);
        let by_views = by_weights.as_chunks_mut().0;
        dispatch!(Level::new(), simd => for direction in Direction::ALL {
            for (slot, before, after) in self.grid.sightings(cell, color, direction) {
                for (line, sign) in [(before, -1.0), (after, 1.0)] {
                    if let Some(parts) = &self.parts[slant(direction)][line.index()] {
                        self.states[slot].add(simd, self.views, parts, sign);
                        self.states[slot].pass_back(simd, by_views, parts, -sign);
                    }
                }
            }
        });
        self.grid.toggle(cell, color);
    }

    /// Passes back all that some empty cells still hold, when they are taken or the game ends.
    pub(super) fn finish(&self, cells: CellSet, by_weights: &mut [f32]) {
        let by_views = by_weights.as_chunks_mut().0;
        dispatch!(Level::new(), simd => for cell in cells {
            let state = &self.states[slot(cell)];
            for direction in Direction::ALL {
                if let Some(parts) = &self.parts[slant(direction)][self.grid.sight(cell, direction).line().index()] {
                    state.pass_back(simd, by_views, parts, 1.0);
                }
            }
            for viewer in Color::ALL {
                add(&mut by_views[layout::BIAS], state.gradients[viewer].load(simd));
            }
        });
    }
}

impl State {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, views: &[[f32; VIEW]], parts: &ByColor<Parts>, sign: f32) {
        for viewer in Color::ALL {
            let mut line = f32x16::splat(simd, 0.0);
            for &part in &parts[viewer] {
                line += load(simd, &views[usize::from(part)]);
            }
            self.sums[viewer].add(line * sign);
        }
    }

    #[inline(always)]
    fn pass_back<S: Simd>(&self, simd: S, by_views: &mut [[f32; VIEW]], parts: &ByColor<Parts>, sign: f32) {
        for viewer in Color::ALL {
            let gradient = self.gradients[viewer].load(simd) * sign;
            for &part in &parts[viewer] {
                add(&mut by_views[usize::from(part)], gradient);
            }
        }
    }
}

/// From two views to two blocks, or back.
#[inline(always)]
fn transposed<S: Simd>(one: f32x16<S>, other: f32x16<S>) -> (f32x16<S>, f32x16<S>) {
    let ((a, b), (c, d)) = (one.split(), other.split());
    (a.combine(c), b.combine(d))
}
