//! Layers without weights, in which each channel of each row goes its own way.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::learn::network::column::{Channels, Column, Rows, clear, through_clip};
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

    /// Channel by channel. `other` has at least the rows of `input`.
    pub(in crate::learn::network) fn product(&mut self, input: &Channels, other: &Channels) -> Channels {
        assert_eq!(input.columns.len(), other.columns.len());
        assert!(input.rows == other.rows || (input.rows, other.rows) == (Rows::Threats, Rows::Cells));
        self.push(Product(input.clone(), other.clone()), &[], input.rows, input.columns.len())
    }

    /// One block, whose lanes add up to each row's dot product with the board's `weights`.
    pub(in crate::learn::network) fn dot(&mut self, input: &Channels, weights: &Channels) -> Channels {
        assert_eq!((weights.rows, weights.columns.len()), (Rows::Board, input.columns.len()));
        assert!(input.columns.len().is_multiple_of(2));
        self.push(Dot(input.clone(), weights.clone()), &[], input.rows, 1)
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

    #[inline(always)]
    fn backward<S: Simd>(&self, simd: S, inputs: Inputs, by_outputs: &[Column], by: Gradients) {
        for (&input, by_output) in self.input.columns.iter().zip(by_outputs) {
            let rows = by.columns[input].iter_mut().zip(&inputs.columns[input]);
            for ((by_input, input), gradient) in rows.zip(by_output) {
                by_input.add(through_clip(gradient.load(simd), input.load(simd), self.least..self.most));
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

struct Product(Channels, Channels);

impl Layer for Product {
    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, Inputs { columns, .. }: Inputs, outputs: &mut [Column]) {
        for ((&one, &other), output) in self.0.columns.iter().zip(&self.1.columns).zip(outputs) {
            for ((output, one), other) in output.iter_mut().zip(&columns[one]).zip(&columns[other]) {
                output.0 = (one.load(simd) * other.load(simd)).to_array();
            }
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(
        &self,
        simd: S,
        Inputs { columns, .. }: Inputs,
        by_outputs: &[Column],
        by: Gradients,
    ) {
        for ((&one, &other), by_output) in self.0.columns.iter().zip(&self.1.columns).zip(by_outputs) {
            for (factor, other) in [(one, other), (other, one)] {
                for ((sum, gradient), other) in
                    by.columns[factor].iter_mut().zip(by_output).zip(&columns[other])
                {
                    sum.add(gradient.load(simd) * other.load(simd));
                }
            }
        }
    }
}

struct Dot(Channels, Channels);

impl Layer for Dot {
    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, Inputs { columns, .. }: Inputs, outputs: &mut [Column]) {
        clear(outputs);
        // Two blocks at a time, which halves the passes over the output.
        for (&[one, other], &[first, second]) in
            self.0.columns.as_chunks().0.iter().zip(self.1.columns.as_chunks().0)
        {
            let (first, second) = (columns[first][0].load(simd), columns[second][0].load(simd));
            for ((sum, one), other) in outputs[0].iter_mut().zip(&columns[one]).zip(&columns[other]) {
                sum.add(one.load(simd).mul_add(first, other.load(simd) * second));
            }
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(
        &self,
        simd: S,
        Inputs { columns, .. }: Inputs,
        by_outputs: &[Column],
        by: Gradients,
    ) {
        for (&input, &weights) in self.0.columns.iter().zip(&self.1.columns) {
            let (weight, mut by_weight) = (columns[weights][0].load(simd), f32x16::splat(simd, 0.0));
            let rows = by.columns[input].iter_mut().zip(&columns[input]);
            for ((by_input, input), gradient) in rows.zip(&by_outputs[0]) {
                by_input.add(gradient.load(simd) * weight);
                by_weight += gradient.load(simd) * input.load(simd);
            }
            by.columns[weights][0].add(by_weight);
        }
    }
}
