//! The numbers that flow from layer to layer.

use std::ops::Range;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use wuzi_evaluators::nnue::layout::BLOCK;

/// Sixteen channels of one row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Block(pub [f32; BLOCK]);

/// A block for each row.
pub(super) type Column = Vec<Block>;

impl Block {
    pub(super) const ZERO: Block = Block([0.0; BLOCK]);

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> f32x16<S> {
        load(simd, &self.0)
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, term: f32x16<S>) {
        add(&mut self.0, term);
    }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, lanes: &[f32; BLOCK]) -> f32x16<S> {
    f32x16::load_array_ref(simd, lanes)
}

#[inline(always)]
pub(super) fn add<S: Simd>(sum: &mut [f32; BLOCK], term: f32x16<S>) {
    *sum = (load(term.simd, sum) + term).to_array();
}

/// What a clip passes back. The lower bound itself passes all, so that a unit whose weights are all zeros can learn.
#[inline(always)]
pub(super) fn through_clip<S: Simd>(gradient: f32x16<S>, input: f32x16<S>, bounds: Range<f32>) -> f32x16<S> {
    let is_within = input.simd_ge(bounds.start) & input.simd_lt(bounds.end);
    is_within.select(gradient, f32x16::splat(input.simd, 0.0))
}

/// Plain loops, so that it is inlined and takes its caller's instruction set.
#[inline(always)]
pub(super) fn clear(columns: &mut [Column]) {
    for column in columns {
        for block in column {
            *block = Block::ZERO;
        }
    }
}

/// What the rows of a column stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rows {
    /// One row, which a layer repeats for each row of its other inputs.
    Board,
    /// The board cut three by three.
    Regions,
    /// The empty cells where a side would make an open three or more. They are the first of the `Cells`.
    Threats,
    /// The empty cells that have any channel above zero, or are asked about as moves.
    Cells,
}

impl Rows {
    /// How far one row lies from the next: a board's one row stands for all.
    #[inline(always)]
    pub(super) fn stride(self) -> usize {
        usize::from(self != Rows::Board)
    }
}

/// Some of a graph's columns, side by side.
#[derive(Clone, Debug)]
pub(super) struct Channels {
    pub rows: Rows,
    pub columns: Vec<usize>,
}

impl Channels {
    /// Some of the blocks.
    pub(super) fn part(&self, blocks: Range<usize>) -> Channels {
        Channels { rows: self.rows, columns: self.columns[blocks].into() }
    }

    /// Of the threats' cells alone.
    pub(super) fn at_threats(&self) -> Channels {
        assert!(matches!(self.rows, Rows::Cells | Rows::Threats));
        Channels { rows: Rows::Threats, ..self.clone() }
    }

    /// These, and then the others.
    pub(super) fn and(&self, others: &Channels) -> Channels {
        assert_eq!(self.rows, others.rows);
        Channels { rows: self.rows, columns: [&self.columns[..], &others.columns].concat() }
    }
}
