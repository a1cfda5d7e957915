//! Layers without weights, in which each channel of each row goes its own way.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::learn::network::column::{Block, Channels, Column, Rows, clear};
use crate::learn::network::graph::{Gradients, Graph, Inputs, Layer};

impl Graph {
    /// Keeps each channel within bounds.
    pub(in crate::learn::network) fn clip(&mut self, input: &Channels, least: f32, most: f32) -> Channels {
        self.push(Clip { input: input.clone(), least, most }, &[], input.rows, input.columns.len())
    }

    /// The same numbers, through which only a share of the gradient is passed back.
    pub(in crate::learn::network) fn scale_gradient(&mut self, input: &Channels, share: f32) -> Channels {
        self.push(ScaleGradient { input: input.clone(), share }, &[], input.rows, input.columns.len())
    }

    /// `other` may be the board's, or have only the first rows.
    pub(in crate::learn::network) fn sum(&mut self, input: &Channels, other: &Channels) -> Channels {
        assert_eq!(input.columns.len(), other.columns.len());
        self.push(Sum([input.clone(), other.clone()]), &[], input.rows, input.columns.len())
    }

    /// `other` may be the board's.
    pub(in crate::learn::network) fn product(&mut self, input: &Channels, other: &Channels) -> Channels {
        assert_eq!(input.columns.len(), other.columns.len());
        self.push(Products(input.clone(), other.clone()), &[], input.rows, input.columns.len())
    }

    /// The products of all blocks added up in one, whose lanes add up to the dot product.
    pub(in crate::learn::network) fn dot(&mut self, input: &Channels, other: &Channels) -> Channels {
        assert_eq!(input.columns.len(), other.columns.len());
        self.push(Products(input.clone(), other.clone()), &[], input.rows, 1)
    }
}

struct Clip {
    input: Channels,
    least: f32,
    most: f32,
}

impl Layer for Clip {
    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, inputs: Inputs, outputs: &mut [Column]) {
        for (&input, output) in self.input.columns.iter().zip(outputs) {
            for (output, input) in output.iter_mut().zip(&inputs.columns[input]) {
                output.0 = input.load(simd).max(self.least).min(self.most).to_array();
            }
        }
    }

    /// The lower bound itself passes a gradient, so that a unit whose weights are all zeros can learn.
    #[inline(always)]
    fn backward<S: Simd>(&self, simd: S, inputs: Inputs, by_outputs: &[Column], by: Gradients) {
        for (&input, by_output) in self.input.columns.iter().zip(by_outputs) {
            let rows = by.columns[input].iter_mut().zip(&inputs.columns[input]);
            for ((by_input, input), gradient) in rows.zip(by_output) {
                let is_within = input.load(simd).simd_ge(self.least) & input.load(simd).simd_lt(self.most);
                by_input.add(is_within.select(gradient.load(simd), f32x16::splat(simd, 0.0)));
            }
        }
    }
}

struct ScaleGradient {
    input: Channels,
    share: f32,
}

impl Layer for ScaleGradient {
    #[inline(always)]
    fn forward<S: Simd>(&self, _: S, inputs: Inputs, outputs: &mut [Column]) {
        for (&input, output) in self.input.columns.iter().zip(outputs) {
            output.copy_from_slice(&inputs.columns[input]);
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(&self, simd: S, _: Inputs, by_outputs: &[Column], by: Gradients) {
        for (&input, by_output) in self.input.columns.iter().zip(by_outputs) {
            let rows = by.columns[input].iter_mut().zip(by_output);
            rows.for_each(|(by_input, by_output)| by_input.add(by_output.load(simd) * self.share));
        }
    }
}

struct Sum([Channels; 2]);

impl Layer for Sum {
    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, inputs: Inputs, outputs: &mut [Column]) {
        clear(outputs);
        for term in &self.0 {
            for (&input, output) in term.columns.iter().zip(&mut *outputs) {
                for (row, output) in output.iter_mut().enumerate() {
                    let Some(input) = inputs.columns[input].get(row * term.rows.stride()) else { break };
                    output.add(input.load(simd));
                }
            }
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(&self, simd: S, _: Inputs, by_outputs: &[Column], by: Gradients) {
        for term in &self.0 {
            for (&input, by_output) in term.columns.iter().zip(by_outputs) {
                for (row, gradient) in by_output.iter().enumerate() {
                    let Some(by_input) = by.columns[input].get_mut(row * term.rows.stride()) else { break };
                    by_input.add(gradient.load(simd));
                }
            }
        }
    }
}

/// Each pair of blocks has an output of its own, or all share one.
struct Products(Channels, Channels);

impl Layer for Products {
    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, inputs: Inputs, outputs: &mut [Column]) {
        clear(outputs);
        for (block, (&one, &other)) in self.0.columns.iter().zip(&self.1.columns).enumerate() {
            let output = &mut outputs[block % outputs.len()];
            add_products(simd, output, &inputs.columns[one], &inputs.columns[other], self.1.rows);
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(&self, simd: S, inputs: Inputs, by_outputs: &[Column], by: Gradients) {
        for (block, (&one, &other)) in self.0.columns.iter().zip(&self.1.columns).enumerate() {
            let by_output = &by_outputs[block % by_outputs.len()];
            add_products(simd, &mut by.columns[one], by_output, &inputs.columns[other], self.1.rows);
            if self.1.rows == Rows::Board {
                let mut sum = f32x16::splat(simd, 0.0);
                for (gradient, one) in by_output.iter().zip(&inputs.columns[one]) {
                    sum = gradient.load(simd).mul_add(one.load(simd), sum);
                }
                by.columns[other][0].add(sum);
            } else {
                add_products(simd, &mut by.columns[other], by_output, &inputs.columns[one], self.0.rows);
            }
        }
    }
}

#[inline(always)]
fn add_products<S: Simd>(simd: S, sums: &mut [Block], one: &[Block], other: &[Block], of_other: Rows) {
    if of_other == Rows::Board {
        let other = other[0].load(simd);
        sums.iter_mut().zip(one).for_each(|(sum, one)| sum.add(one.load(simd) * other));
    } else {
        for ((sum, one), other) in sums.iter_mut().zip(one).zip(other) {
            sum.add(one.load(simd) * other.load(simd));
        }
    }
}
