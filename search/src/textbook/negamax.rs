//! Minimax and alpha-beta, as one function.
//!
//! Every score is for the side to move, so both sides maximise, and a child's score is negated on its
//! way up. That is all there is to *negamax*.

use wuzi_evaluators::score::{INFINITY, is_decided};

use super::game::Game;
use super::observer::Observer;
use super::table::{Entry, Table};
use crate::clock::Clock;
use crate::value::{Value, Window};

/// A search in progress.
pub(super) struct Negamax<'a, G: Game, O> {
    pub game: G,
    pub observer: O,
    pub clock: Clock,
    /// Alpha-beta if true, minimax if false.
    pruning: bool,
    table: &'a mut Table,
    /// The moves of every node from the root to the current one, end to end.
    moves: Vec<G::Move>,
    /// For each ply, the best line from the node there, last move first.
    lines: Vec<Vec<G::Move>>,
}

impl<'a, G: Game, O: Observer<G::Move>> Negamax<'a, G, O> {
    pub fn new(game: G, observer: O, clock: Clock, pruning: bool, table: &'a mut Table) -> Self {
        table.clear();
        Negamax { game, observer, clock, pruning, table, moves: Vec::new(), lines: Vec::new() }
    }

    /// The root's value and the line that leads to it. If the clock expires, they are the best so far.
    pub fn search(&mut self, depth: u32) -> (Value, Vec<G::Move>) {
        self.observer.enter(None, Window::FULL);
        let value = self.negamax(0, depth, Window::FULL);
        self.observer.leave(value.score);
        (value, self.lines[0].iter().rev().copied().collect())
    }

    /// The value of the current position, `ply` moves from the root, looking `depth` more ahead.
    /// A score outside the window is only a bound: enough to know that play will not come this way.
    fn negamax(&mut self, ply: usize, depth: u32, window: Window) -> Value {
        self.begin_line(ply);
        if self.clock.tick() {
            return Value::estimate(-INFINITY);
        }

        // 1. Is the answer known without trying a move?
        if let Some(result) = self.game.result(ply) {
            self.observer.leaf(result.score);
            return result;
        }
        if let Some(kill) = self.game.kill(ply) {
            self.observer.kill(kill);
            self.lines[ply].push(kill.first_move);
            return kill.value;
        }
        if depth == 0 && !self.game.needs_extension() {
            let score = self.game.evaluate();
            self.observer.leaf(score);
            return Value::estimate(score);
        }

        // 2. Has another order of moves led here before?
        let known = self.table.get(self.game.key());
        if let Some(entry) = known.filter(|entry| entry.settles(depth, window)) {
            self.observer.hash_hit(entry.value.score, entry.bound);
            return entry.value;
        }

        // 3. List the moves. If one was best here before, it goes first.
        let first = self.moves.len();
        let every_defence = self.game.list_moves(ply, depth == 0, &mut self.moves);
        let count = self.moves.len() - first;
        let promoted = known.map_or(0, |entry| entry.best).min(count - 1);
        self.moves[first..=first + promoted].rotate_right(1);

        // 4. Try them, and remember the outcome. The root's moves vary, so it is not stored.
        let (value, best) = self.try_moves(first, ply, depth, window, every_defence);
        self.moves.truncate(first);
        if ply > 0 && !self.clock.expired() {
            let best = place_before_promotion(best, promoted);
            self.table.put(self.game.key(), Entry { value, bound: window.bound(value.score), depth, best });
        }
        value
    }

    /// The best value among the moves from `first` on, and which of them has it.
    fn try_moves(
        &mut self,
        first: usize,
        ply: usize,
        depth: u32,
        mut window: Window,
        every_defence: bool,
    ) -> (Value, usize) {
        let (mut best, mut best_index) = (Value::estimate(-INFINITY), first);
        let mut every_move_proven = every_defence;

        for index in first..self.moves.len() {
            let chosen = self.moves[index];
            self.game.make(chosen);
            self.observer.enter(Some(chosen), window.flipped());
            let value = -self.negamax(ply + 1, depth.saturating_sub(1), window.flipped());
            self.observer.leave(-value.score);
            self.game.unmake(chosen);

            if self.clock.expired() {
                every_move_proven = false;
                break;
            }
            every_move_proven &= value.proven;
            if value.score > best.score {
                (best, best_index) = (value, index);
                self.extend_line(ply, chosen);
                if self.pruning {
                    window.alpha = window.alpha.max(value.score);
                }
                self.observer.improve(value.score, window);
            }
            if window.alpha >= window.beta {
                // The opponent has something at least as good elsewhere, and will never allow this.
                let skipped = &self.moves[index + 1..];
                self.observer.cutoff(window, skipped);
                every_move_proven &= skipped.is_empty();
                break;
            }
        }

        // One winning move proves a win. A loss is proven only if every move is.
        best.proven &= is_decided(best.score) && (best.score > 0 || every_move_proven);
        (best, best_index - first)
    }

    fn begin_line(&mut self, ply: usize) {
        if self.lines.len() == ply {
            self.lines.push(Vec::new());
        }
        self.lines[ply].clear();
    }

    /// The best line at `ply` is now this move, and then the best line of the node that it led to.
    fn extend_line(&mut self, ply: usize, chosen: G::Move) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(chosen);
    }
}

/// Where a move stood in its list before the one at `promoted` was brought to the front.
fn place_before_promotion(place: usize, promoted: usize) -> usize {
    match place {
        0 => promoted,
        _ if place <= promoted => place - 1,
        _ => place,
    }
}
