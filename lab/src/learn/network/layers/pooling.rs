//! Sums of rows: over the whole board, or over each region.

use fearless_simd::prelude::*;

use crate::learn::network::column::{Channels, Column, Rows, clear};
use crate::learn::network::graph::{Gradients, Graph, Inputs, Layer};
use crate::learn::network::position::Position;

impl Graph {
    /// The sum of all rows, divided by so much.
    pub(in crate::learn::network) fn pool(&mut self, input: &Channels, divisor: f32) -> Channels {
        let layer = Pooling { input: input.clone(), factor: divisor.recip(), by_region: false };
        self.push(layer, &[], Rows::Board, input.columns.len())
    }

    /// The same for the cells of each region.
    pub(in crate::learn::network) fn pool_regions(&mut self, input: &Channels, divisor: f32) -> Channels {
        let layer = Pooling { input: input.clone(), factor: divisor.recip(), by_region: true };
        self.push(layer, &[], Rows::Regions, input.columns.len())
    }
}

struct Pooling {
    input: Channels,
    factor: f32,
    by_region: bool,
}

impl Pooling {
    /// The row that this one is added to.
    #[inline(always)]
    fn target(&self, position: &Position, row: usize) -> usize {
        if self.by_region { position.region(row) } else { 0 }
    }
}

impl Layer for Pooling {
    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, Inputs { position, columns, .. }: Inputs, outputs: &mut [Column]) {
        clear(outputs);
        for (&input, output) in self.input.columns.iter().zip(outputs) {
            for (row, input) in columns[input][..position.count(self.input.rows)].iter().enumerate() {
                output[self.target(position, row)].add(input.load(simd) * self.factor);
            }
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(
        &self,
        simd: S,
        Inputs { position, .. }: Inputs,
        by_outputs: &[Column],
        by: Gradients,
    ) {
        for (&input, by_output) in self.input.columns.iter().zip(by_outputs) {
            for (row, by_input) in by.columns[input][..position.count(self.input.rows)].iter_mut().enumerate()
            {
                by_input.add(by_output[self.target(position, row)].load(simd) * self.factor);
            }
        }
    }
}
