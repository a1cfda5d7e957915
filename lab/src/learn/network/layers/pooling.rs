//! Sums of rows: over the whole board, or over each region.

use fearless_simd::prelude::*;

use crate::learn::network::column::{Channels, Column, Rows, clear};
use crate::learn::network::graph::{Gradients, Graph, Inputs, Layer};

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

impl Layer for Pooling {
    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, Inputs { position, columns, .. }: Inputs, outputs: &mut [Column]) {
        clear(outputs);
        for (&input, output) in self.input.columns.iter().zip(outputs) {
            let rows = &columns[input][..position.count(self.input.rows)];
            if self.by_region {
                for (row, input) in rows.iter().enumerate() {
                    output[position.region(row)].add(input.load(simd) * self.factor);
                }
            } else {
                // In a register, so that no addition waits for memory.
                let mut sum = output[0].load(simd);
                for input in rows {
                    sum += input.load(simd);
                }
                output[0].add(sum * self.factor);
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
            let rows = &mut by.columns[input][..position.count(self.input.rows)];
            if self.by_region {
                for (row, by_input) in rows.iter_mut().enumerate() {
                    by_input.add(by_output[position.region(row)].load(simd) * self.factor);
                }
            } else {
                let gradient = by_output[0].load(simd) * self.factor;
                rows.iter_mut().for_each(|by_input| by_input.add(gradient));
            }
        }
    }
}
