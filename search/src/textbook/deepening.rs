//! Negamax as a player, with iterative deepening: how deep to go, how many lines to find, and what to answer when time is up.

use wuzi_board::Cell;
use wuzi_evaluators::score::MAX_HEURISTIC;
use wuzi_evaluators::{Evaluator, Options, SetupError};

use super::game::Game;
use super::negamax::Negamax;
use super::position::Position;
use super::settings::Settings;
use super::table::Table;
use crate::limits::MAX_DEPTH;
use crate::{Limits, Report, Search, Searcher, Variation};

/// Two more plies cost many times all that went before, so they are begun only early in a move's share.
const LAST_START_IN_SHARES: f64 = 0.25;

pub(super) struct Deepening {
    settings: Settings,
    table: Table,
}

impl Deepening {
    pub fn new(options: &mut Options, pruning: bool) -> Result<Deepening, SetupError> {
        let settings = Settings::read(options, pruning)?;
        Ok(Deepening { settings, table: Table::new(settings.hash_mb)? })
    }
}

impl Searcher for Deepening {
    fn search(&mut self, Search { board, evaluators, request, clock, progress, .. }: &mut Search) -> Report {
        let (Deepening { settings, table }, evaluator) = (self, &mut evaluators[0]);
        let position = Position::new(board, evaluator, *settings, request.banned, request.multipv);
        let mut root_moves = position.root_moves.clone();
        let mut search = Negamax::new(position, (), clock.clone(), settings.pruning, table);
        let nothing_to_choose = root_moves.len() == 1 && request.limits.time_left.is_some();

        let (mut answer, mut completed) = (Vec::new(), 0);
        for depth in depths(request.limits) {
            let variations = best_lines(&mut search, &root_moves, depth, request.multipv);
            if search.clock.expired() {
                if answer.is_empty() {
                    answer = variations;
                }
                break;
            }
            (answer, completed) = (variations, depth);
            progress(&Report::new(answer.clone(), depth, search.clock.nodes(), search.clock.elapsed()));

            let in_sight = |it: &Variation| it.win_in().is_some_and(|plies| plies.unsigned_abs() <= depth);
            let seen_to_the_end = answer.iter().all(in_sight) || depth as usize >= board.empty_cells().len();
            if seen_to_the_end || nothing_to_choose || search.clock.has_used(LAST_START_IN_SHARES) {
                break;
            }
            let place = |cell: &Cell| answer.iter().position(|it| it.first_move() == *cell);
            root_moves.sort_by_key(|cell| place(cell).unwrap_or(usize::MAX));
        }
        if answer.is_empty() {
            answer.push(Variation::new(vec![root_moves[0]], search.game.evaluate(), false));
        }
        Report::new(answer, completed, search.clock.nodes(), search.clock.elapsed())
    }
}

/// One depth; or, on a budget, every second one, since odd and even depths disagree.
pub(crate) fn depths(limits: Limits) -> impl Iterator<Item = u32> {
    let on_a_budget = limits.nodes.is_some() || limits.time.is_some() || limits.time_left.is_some();
    let last = limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
    let first = if on_a_budget { 2 - last % 2 } else { last };
    (first..=last).step_by(2)
}

/// The best line, then the best without its first move, and so on. Fewer come back if the clock expires.
fn best_lines<E: Evaluator>(
    search: &mut Negamax<Position<E>, ()>,
    moves: &[Cell],
    depth: u32,
    count: usize,
) -> Vec<Variation> {
    moves.clone_into(&mut search.game.root_moves);
    let mut variations = Vec::new();
    while variations.len() < count.min(moves.len()) && !search.clock.expired() {
        let (value, line) = search.search(depth);
        // An unfinished search that has found only losses has found nothing.
        if search.clock.expired() && value.score < -MAX_HEURISTIC {
            break;
        }
        search.game.root_moves.retain(|&cell| cell != line[0]);
        variations.push(Variation::new(line, value.score, value.proven));
    }
    variations
}
