//! The shapes of network that can be trained. To try another, add its branch here.

use wuzi_evaluators::SetupError;
use wuzi_evaluators::nnue::Network;
use wuzi_evaluators::nnue::layout::{
    self, BLOCK, BRANCH_UNITS, BYTE_BITS, DEEP_UNITS, HIDDEN_LIMIT, HIDDEN_UNITS, MOVE_FEATURES, POOL,
    PRODUCT_LIMIT,
};

use super::column::{Channels, Rows};
use super::graph::Graph;
use super::tensor::Prior;

/// Gives units for some rows, from each cell's channels and its surroundings.
type Branch = fn(&mut Graph, &Channels, &Channels) -> Channels;

/// The layers of a network, and how they are joined.
///
/// All shapes share a trunk and a head, so each can go on from a network of another. They differ in a branch
/// between the two, whose units are pooled for the head and, where they are a cell's, help to score its move.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    name: &'static str,
    branch: Option<Branch>,
}

/// What a network gives: in each row, the sum of the lanes.
pub(super) struct Outputs {
    pub value: usize,
    pub risk: usize,
    pub promise: usize,
    pub moves: usize,
}

impl Shape {
    /// Every shape, from the simplest.
    pub const ALL: &[Shape] = &[
        Shape { name: "rings", branch: None },
        Shape { name: "regions", branch: Some(regions) },
        Shape { name: "cells", branch: Some(cells) },
        Shape { name: "rays", branch: Some(rays) },
        Shape { name: "large", branch: Some(large) },
    ];

    /// The name that its files carry.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The shape of this name.
    pub fn named(name: &str) -> Option<Shape> {
        Shape::ALL.iter().find(|it| it.name == name).copied()
    }

    pub(in crate::learn) fn of(network: &Network) -> Result<Shape, SetupError> {
        Shape::named(network.shape()).ok_or_else(untrainable)
    }

    /// Risk and promise pass this share of their gradients back to the units.
    pub(super) fn build(self, volatility_share: f32) -> (Graph, Outputs) {
        let (mut graph, channels) = Graph::embedding();
        let surroundings = graph.mix_rings("kernel", &channels.part(0..1));
        let pairs = graph.product(&channels.part(0..1), &surroundings);
        let branch = self.branch.map(|branch| branch(&mut graph, &channels, &surroundings));

        let pooled = graph.pool(&channels.and(&pairs), POOL);
        let mut hidden = graph.dense("hidden.weights", &pooled, HIDDEN_UNITS, Prior::uniform(0.0, 0.15));
        if let Some(branch) = &branch {
            // There are about eight times as many cells as threats or regions.
            let pooled = graph.pool(branch, if branch.rows == Rows::Cells { 32.0 } else { 4.0 });
            let more = graph.dense("hidden.branch", &pooled, HIDDEN_UNITS, Prior::ZERO);
            hidden = graph.sum(&hidden, &more);
        }
        let hidden = graph.biased("hidden.biases", &hidden, Prior::uniform(0.1, 0.05));
        let hidden = graph.clip(&hidden, 0.0, HIDDEN_LIMIT);
        let deep = graph.dense("deep.weights", &hidden, DEEP_UNITS, Prior::uniform(0.0, 0.2));
        let deep = graph.biased("deep.biases", &deep, Prior::uniform(0.05, 0.05));
        let units = hidden.and(&graph.clip(&deep, 0.0, HIDDEN_LIMIT));

        // The head gives the weights by which this position's moves are scored.
        let policy = graph.dense("policy.weights", &units, MOVE_FEATURES, Prior::uniform(0.0, 0.05));
        let policy = graph.biased("policy.biases", &policy, Prior::uniform(0.0, 0.05));
        let of_pairs = graph.clip(&policy.part(3..4), -PRODUCT_LIMIT, PRODUCT_LIMIT);
        let mut moves =
            graph.dot(&channels.and(&surroundings).and(&pairs), &policy.part(0..3).and(&of_pairs));
        if let Some(branch) = branch.filter(|it| it.rows != Rows::Regions) {
            let policy = graph.dense("policy.branch", &units, branch.columns.len() * BLOCK, Prior::ZERO);
            let policy = graph.biased("policy.branch-biases", &policy, Prior::ZERO);
            let more = graph.dot(&branch, &policy);
            moves = graph.sum(&moves, &more);
        }

        let watched = graph.scale_gradient(&units, volatility_share);
        let mut output = |name, units, prior| {
            let weights = graph.constants(name, layout::UNITS, prior);
            graph.dot(units, &weights).columns[0]
        };
        let outputs = Outputs {
            value: output("value", &units, Prior::uniform(0.0, 0.05)),
            risk: output("risk", &watched, Prior::ZERO),
            promise: output("promise", &watched, Prior::ZERO),
            moves: moves.columns[0],
        };
        (graph, outputs)
    }
}

impl Default for Shape {
    /// The one that `nnue` plays.
    fn default() -> Shape {
        Shape::named(layout::SHAPE).expect("the evaluator's shape can be trained")
    }
}

pub(super) fn untrainable() -> SetupError {
    SetupError::Weights("the network is of no shape that can be trained".into())
}

/// A clipped dense layer, whose weights fit eight bits.
fn layer(graph: &mut Graph, name: &str, input: &Channels, units: usize) -> Channels {
    let prior = Prior::uniform(0.0, 0.25).fixed_point(i8::MAX.into(), BYTE_BITS);
    let sums = graph.dense(&format!("{name}.weights"), input, units, prior);
    let sums = graph.biased(&format!("{name}.biases"), &sums, Prior::uniform(0.03, 0.02));
    graph.clip(&sums, 0.0, 1.0)
}

/// A layer on the sums of each region.
fn regions(graph: &mut Graph, channels: &Channels, surroundings: &Channels) -> Channels {
    let pairs = graph.product(&channels.part(0..1), surroundings);
    let sums = graph.pool_regions(&channels.and(&pairs), 2.0);
    layer(graph, "region", &sums, 32)
}

/// A layer on each cell, after the mixing.
fn cells(graph: &mut Graph, channels: &Channels, surroundings: &Channels) -> Channels {
    let pairs = graph.product(&channels.part(0..1), surroundings);
    layer(graph, "cell", &channels.and(surroundings).and(&pairs), 32)
}

/// Mixing between the threats' cells along their rays, and then a layer on each.
fn rays(graph: &mut Graph, channels: &Channels, _: &Channels) -> Channels {
    along_rays(graph, &channels.at_threats())
}

fn along_rays(graph: &mut Graph, channels: &Channels) -> Channels {
    let seen = graph.mix_rays("rays", channels);
    let seen = graph.clip(&seen, -1.0, 1.0);
    layer(graph, "cell", &channels.at_threats().and(&seen), BRANCH_UNITS)
}

/// Two rounds of that, the first from every cell: a head so large that only deep or risky nodes could afford it.
fn large(graph: &mut Graph, channels: &Channels, _: &Channels) -> Channels {
    let first = along_rays(graph, channels);
    let seen = graph.mix_rays("second-rays", &first);
    let seen = graph.clip(&seen, -1.0, 1.0);
    layer(graph, "second", &channels.at_threats().and(&first).and(&seen), 32).and(&first)
}
