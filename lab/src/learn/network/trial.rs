//! A network of any shape as an evaluator, so that a shape can play before anyone has made it fast.

use wuzi_board::{Board, CellSet};
use wuzi_evaluators::nnue::Network;
use wuzi_evaluators::{Appraisal, Evaluator, Score, ScoredMove, Setup, SetupError};

use super::embedding::Embedding;
use super::graph::{Graph, Pass};
use super::position::Position;
use super::shape::{Outputs, untrainable};
use super::{Shape, output, table_weights};
use crate::learn::lookups::Lookups;

const SCALE: f32 = 1000.0;

/// Runs the trainer's own layers, in floats and from scratch in each position. It is for matches at equal nodes.
pub struct Trial {
    graph: Graph,
    outputs: Outputs,
    weights: Vec<f32>,
    tables: Vec<f32>,
    lookups: Lookups,
    pass: Pass,
}

impl Trial {
    /// For [`Registry::register`](wuzi_search::Registry::register). It needs the weights of a network.
    pub fn new(setup: &mut Setup) -> Result<Trial, SetupError> {
        let network = Network::from_bytes(setup.take_weights().unwrap_or_default())?;
        let (graph, outputs) = Shape::of(&network)?.build(0.0);
        let stored = graph.tensors.iter().map(|it| {
            let mut weights = network.unrounded(&it.name).filter(|found| found.len() == it.range.len())?;
            it.prior.round(&mut weights);
            Some(weights)
        });
        let weights = stored.collect::<Option<Vec<_>>>().ok_or_else(untrainable)?.concat();
        let (tables, (lookups, pass)) = (table_weights(network.tables()), Default::default());
        Ok(Trial { graph, outputs, weights, tables, lookups, pass })
    }

    fn forward<'a>(&mut self, board: &'a Board, moves: CellSet) -> Position<'a> {
        let embedding = Embedding::new(board, &self.weights);
        let position = embedding.position(board, moves);
        self.graph
            .forward(&position, &self.weights, &mut self.pass, |inputs| embedding.forward(&position, inputs));
        position
    }
}

impl Evaluator for Trial {
    fn evaluate(&mut self, board: &Board) -> Score {
        self.appraise(board, 0, 0).score
    }

    fn appraise(&mut self, board: &Board, _: Score, _: Score) -> Appraisal {
        self.forward(board, CellSet::EMPTY);
        let Outputs { value, risk, promise, .. } = self.outputs;
        let lead = self.lookups.value(board, &self.tables) + output(&self.pass, value, 0);
        let [risk, promise] =
            [risk, promise].map(|column| (4.0 * output(&self.pass, column, 0)).round() as i8);
        Appraisal { score: (SCALE * lead) as Score, risk, promise }
    }

    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        let position = self.forward(board, moves.iter().map(|it| it.cell).collect());
        for ScoredMove { cell, score } in moves {
            let in_tables = self.lookups.move_scores(board, CellSet::from_iter([*cell]), &self.tables)[0];
            *score =
                (SCALE * (in_tables + output(&self.pass, self.outputs.moves, position.row(*cell)))) as Score;
        }
    }

    fn move_scale(&self) -> Score {
        self.scale()
    }
}
