//! Layers in a list, each of which reads the columns of earlier ones: the forward and the backward pass.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::column::{Block, Channels, Column, Rows};
use super::position::Position;
use super::tensor::{Prior, Tensor};

/// What a layer may read.
pub(super) struct Inputs<'a> {
    pub position: &'a Position<'a>,
    /// Its own.
    pub weights: &'a [f32],
    /// Those of all earlier layers.
    pub columns: &'a [Column],
}

/// What a layer adds its gradients to, laid out as its [`Inputs`] are.
pub(super) struct Gradients<'a> {
    pub weights: &'a mut [f32],
    pub columns: &'a mut [Column],
}

/// A step of a network. Both methods must be inlined, so that they are compiled for `simd`.
pub(super) trait Layer: Send + Sync + 'static {
    /// Overwrites every row of its outputs.
    fn forward<S: Simd>(&self, simd: S, inputs: Inputs, outputs: &mut [Column]);

    /// Passes the gradients by its outputs back.
    fn backward<S: Simd>(&self, simd: S, inputs: Inputs, by_outputs: &[Column], by: Gradients);
}

/// A [`Layer`] on the instruction set that is chosen at run time.
trait Dispatched: Send + Sync {
    fn forward(&self, level: Level, inputs: Inputs, outputs: &mut [Column]);
    fn backward(&self, level: Level, inputs: Inputs, by_outputs: &[Column], by: Gradients);
}

impl<L: Layer> Dispatched for L {
    fn forward(&self, level: Level, inputs: Inputs, outputs: &mut [Column]) {
        dispatch!(level, simd => Layer::forward(self, simd, inputs, outputs));
    }

    fn backward(&self, level: Level, inputs: Inputs, by_outputs: &[Column], by: Gradients) {
        dispatch!(level, simd => Layer::backward(self, simd, inputs, by_outputs, by));
    }
}

struct Node {
    layer: Box<dyn Dispatched>,
    weights: Range<usize>,
    outputs: Range<usize>,
}

/// The layers of one network. [`layers`](super::layers) has the methods that add them.
pub(super) struct Graph {
    nodes: Vec<Node>,
    /// Of each column.
    rows: Vec<Rows>,
    pub tensors: Vec<Tensor>,
}

/// Every column in one position, and the gradients by them. It is kept for the next, to save allocations.
#[derive(Default)]
pub(super) struct Pass {
    pub columns: Vec<Column>,
    pub gradients: Vec<Column>,
}

impl Graph {
    /// Its input is so many blocks for each cell, which the caller works out from these tensors.
    pub(super) fn new(tensors: &[(&str, usize, Prior)], blocks: usize) -> (Graph, Channels) {
        let mut graph = Graph { nodes: Vec::new(), rows: Vec::new(), tensors: Vec::new() };
        let input = graph.reserve(tensors, Rows::Cells, blocks);
        (graph, input)
    }

    /// How many weights all tensors have.
    pub(super) fn weights(&self) -> usize {
        self.tensors.last().map_or(0, |it| it.range.end)
    }

    /// Adds a layer with these tensors as its weights, and gives its outputs.
    pub(super) fn push(
        &mut self,
        layer: impl Layer,
        tensors: &[(&str, usize, Prior)],
        rows: Rows,
        blocks: usize,
    ) -> Channels {
        let (first_weight, outputs) = (self.weights(), self.rows.len()..self.rows.len() + blocks);
        let channels = self.reserve(tensors, rows, blocks);
        self.nodes.push(Node { layer: Box::new(layer), weights: first_weight..self.weights(), outputs });
        channels
    }

    fn reserve(&mut self, tensors: &[(&str, usize, Prior)], rows: Rows, blocks: usize) -> Channels {
        for &(name, count, prior) in tensors {
            assert!(self.tensors.iter().all(|it| it.name != name), "two tensors are named {name}");
            let range = self.weights()..self.weights() + count;
            self.tensors.push(Tensor { name: name.into(), range, prior });
        }
        let columns = (self.rows.len()..).take(blocks).collect();
        self.rows.resize(self.rows.len() + blocks, rows);
        Channels { rows, columns }
    }

    /// Fills the columns, once `input` has filled the first.
    pub(super) fn forward(
        &self,
        position: &Position,
        weights: &[f32],
        pass: &mut Pass,
        input: impl FnOnce(&mut [Column]),
    ) {
        self.resize(position, &mut pass.columns);
        input(&mut pass.columns);
        let level = Level::new();
        for Node { layer, weights: own, outputs } in &self.nodes {
            let (columns, outputs) = pass.columns[..outputs.end].split_at_mut(outputs.start);
            layer.forward(level, Inputs { position, weights: &weights[own.clone()], columns }, outputs);
        }
    }

    /// After `forward`: passes back the gradients that `seed` gives to some columns, and adds those by the weights.
    pub(super) fn backward(
        &self,
        position: &Position,
        weights: &[f32],
        pass: &mut Pass,
        by_weights: &mut [f32],
        seed: impl FnOnce(&mut [Column]),
    ) {
        let level = Level::new();
        pass.gradients.iter_mut().for_each(Column::clear);
        self.resize(position, &mut pass.gradients);
        seed(&mut pass.gradients);
        for Node { layer, weights: own, outputs } in self.nodes.iter().rev() {
            let inputs = Inputs { position, weights: &weights[own.clone()], columns: &pass.columns };
            let (columns, by_outputs) = pass.gradients[..outputs.end].split_at_mut(outputs.start);
            let by = Gradients { weights: &mut by_weights[own.clone()], columns };
            layer.backward(level, inputs, by_outputs, by);
        }
    }

    fn resize(&self, position: &Position, columns: &mut Vec<Column>) {
        columns.resize(self.rows.len(), Column::new());
        for (column, &rows) in columns.iter_mut().zip(&self.rows) {
            // Unlike `resize`, this compiles to `memset`.
            column.truncate(position.count(rows));
            column.extend((column.len()..position.count(rows)).map(|_| Block::ZERO));
        }
    }
}
