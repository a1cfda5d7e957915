//! One game played through in floats, with each position's losses and their gradient.

use fearless_simd::Simd;
use wuzi_board::{Board, CellSet};
use wuzi_evaluators::nnue::layout::{
    self, BLOCK, INPUTS, MOVE_FEATURES, PARAMETERS, POLICY, POOL, PRODUCT_LIMIT, UNITS, VALUE, WIDTH,
};

use super::cells::{Cells, PartsOfLines};
use super::lanes::{Block, Lanes, add, clipped, dot, part, part_mut, product, sum, through_clip, turned};
use super::mixing::Mixing;
use super::{head, volatility};
use crate::learn::game::{Choice, Game, Target};
use crate::learn::lookups::Lookups;
use crate::learn::model::Losses;

/// Most moves are already known to be hopeless, and passing their gradients back would take most of the time.
/// So smaller derivatives are saved up, and passed back in lots of this size. To drop them would push all
/// scores upwards for ever, since the derivatives of a choice add up to zero.
const LEAST_DERIVATIVE: f32 = 1e-4;

pub(super) struct Replay<'a, S> {
    simd: S,
    weights: &'a [f32],
    gradients: &'a mut [f32],
    lookups: Lookups,
    board: Board,
    cells: Cells<'a>,
    mixing: Mixing,
    losses: Losses,
}

impl<'a, S: Simd> Replay<'a, S> {
    #[inline(always)]
    pub(super) fn new(
        simd: S,
        game: &Game,
        parts: &'a PartsOfLines,
        weights: &'a [f32],
        gradients: &'a mut [f32],
    ) -> Self {
        let board = game.start();
        let (cells, mixing) = (Cells::new(&board, parts, weights), Mixing::new(weights));
        let (lookups, losses) = Default::default();
        Replay { simd, weights, gradients, lookups, board, cells, mixing, losses }
    }

    #[inline(always)]
    pub(super) fn backprop(&mut self, game: &Game, lambda: f32) -> Losses {
        for (step, points) in game.steps.iter().zip(game.targets(lambda)) {
            self.backprop_position(step.target(&self.board, points));
            self.cells.place(step.played(), self.board.to_move(), self.gradients);
            self.board.make(step.played());
        }
        for cell in self.board.empty_cells() {
            self.cells.retire(cell, self.gradients);
        }
        self.mixing.finish(self.gradients);
        self.losses
    }

    #[inline(always)]
    fn backprop_position(&mut self, target: Target) {
        let (mover, contexts) = (self.board.to_move(), layout::contexts(&self.board));
        let moves = target.choice.map_or(CellSet::EMPTY, |choice| choice.cells);
        let mut inputs = [0.0; INPUTS];
        add(part_mut(&mut inputs, 0), 1.0 / POOL, &self.cells.pooled);
        add(
            part_mut(&mut inputs, WIDTH),
            1.0 / POOL,
            &self.mixing.forward(self.simd, &mut self.cells, moves),
        );
        let inputs = turned(inputs, mover);
        let (units, mut by_units) = (head::units(self.weights, &inputs, contexts), [0.0; UNITS]);

        if let Some(points) = target.points {
            let to_value = part(self.weights, VALUE.start);
            let in_tables = self.lookups.value(&self.board, &self.weights[PARAMETERS..]);
            let value = in_tables + dot(self.simd, &units, to_value);
            if let Some(lead) = target.lead {
                volatility::backprop(self.simd, self.weights, &units, lead - value, self.gradients);
            }
            let derivative = self.losses.add_value(value, points);
            self.lookups.pass_back_value(derivative, &mut self.gradients[PARAMETERS..]);
            add(&mut by_units, derivative, to_value);
            add(part_mut(self.gradients, VALUE.start), derivative, &units);
        }
        if let Some(choice) = target.choice {
            let policy = turned(head::forward(self.weights, POLICY, &units, contexts), mover);
            let by_policy = turned(self.backprop_policy(choice, policy), mover);
            add(
                &mut by_units,
                1.0,
                &head::backward(
                    self.simd,
                    self.weights,
                    POLICY,
                    &units,
                    contexts,
                    &by_policy,
                    self.gradients,
                ),
            );
        }

        let (by_inputs, mut by_sums) = (
            head::pass_back(self.simd, self.weights, (&inputs, &units), contexts, by_units, self.gradients),
            [0.0; INPUTS],
        );
        add(&mut by_sums, 1.0 / POOL, &turned(by_inputs, mover));
        add(&mut self.cells.pooled_gradients, 1.0, part(&by_sums, 0));
        self.mixing.backward(&mut self.cells, part(&by_sums, WIDTH));
    }

    /// Passes the gradients by the moves' features back to their cells, and gives those by the policy.
    #[inline(always)]
    fn backprop_policy(&mut self, choice: Choice, mut policy: [f32; MOVE_FEATURES]) -> [f32; MOVE_FEATURES] {
        const PRODUCTS: usize = WIDTH + BLOCK;
        let of_products: Block = clipped(*part(&policy, PRODUCTS), -PRODUCT_LIMIT, PRODUCT_LIMIT);
        *part_mut(&mut policy, PRODUCTS) = of_products;

        let (of_channels, of_surroundings) = (*part(&policy, 0), *part(&policy, WIDTH));
        // A score is linear in the surroundings, and these are its weights.
        let on_surroundings = |channels: &Lanes| {
            let mut weights = product(of_products, part(channels, 0));
            add(&mut weights, 1.0, &of_surroundings);
            weights
        };

        let mut scores = self.lookups.move_scores(&self.board, choice.cells, &self.weights[PARAMETERS..]);
        for (cell, score) in choice.cells.iter().zip(&mut scores) {
            let channels = &self.cells.at(cell).channels;
            let mut terms = product(*channels, &of_channels);
            add(
                part_mut(&mut terms, 0),
                1.0,
                &product(on_surroundings(channels), self.mixing.surroundings(cell)),
            );
            *score += sum(self.simd, &terms);
        }
        self.losses.add_choice(&mut scores, choice.best);
        self.lookups.pass_back_moves(&scores, &mut self.gradients[PARAMETERS..]);

        let (mut by_policy, mut saved) = ([0.0; MOVE_FEATURES], LEAST_DERIVATIVE / 2.0);
        for (cell, mut derivative) in choice.cells.iter().zip(scores) {
            if (0.0..LEAST_DERIVATIVE).contains(&derivative) {
                saved += derivative;
                if saved < LEAST_DERIVATIVE {
                    continue;
                }
                (derivative, saved) = (LEAST_DERIVATIVE, saved - LEAST_DERIVATIVE);
            }
            let (state, surroundings) = (self.cells.at(cell), self.mixing.surroundings(cell));
            add(part_mut(&mut by_policy, 0), derivative, &state.channels);
            add(part_mut(&mut by_policy, WIDTH), derivative, surroundings);
            add(
                part_mut(&mut by_policy, PRODUCTS),
                derivative,
                &product(*surroundings, part(&state.channels, 0)),
            );
            add(&mut state.gradients, derivative, &of_channels);
            add(part_mut(&mut state.gradients, 0), derivative, &product(of_products, surroundings));
            self.mixing.scatter(cell, &product(on_surroundings(&state.channels), &[derivative; BLOCK]));
        }
        let by_products = part_mut(&mut by_policy, PRODUCTS);
        *by_products = through_clip(*by_products, &of_products, -PRODUCT_LIMIT, PRODUCT_LIMIT);
        by_policy
    }
}
