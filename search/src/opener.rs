//! The engine's choices under an opening rule.

use fastrand::Rng;
use wuzi_board::opening::{Action, Opening, Task};
use wuzi_board::{Board, Cell, CellSet, Color};
use wuzi_evaluators::{Evaluator, Score};

use crate::{Engine, Limits, Request, SearchError, Variation};

/// To find a level line, so many are searched, each with one of so many shares, and then the best of those again.
const HEATS: [(usize, u32); 2] = [(24, 54), (4, 9)];
/// A lead of less than one such part of the evaluator's scale is too close to call.
const CLOSE_CALL: Score = 16;
const MOST_FIFTHS_DECLARED: usize = 8;
/// How far a stone that is placed at random lies from the one before.
const SPREAD: usize = 2;

impl Engine {
    /// Chooses the next step of an opening that is not over, within the limits of one move.
    ///
    /// Of several stones in a row, all but the last are placed at random from `seed`.
    pub fn decide(&mut self, opening: &Opening, request: &Request, seed: u64) -> Result<Action, SearchError> {
        let (board, choices) = (opening.board(), opening.choices());
        let mut rng = Rng::with_seed(seed ^ board.key() ^ choices.len() as u64);
        let (Some(&any), Some(actor), Some(task)) = (rng.choice(&choices), opening.actor(), opening.task())
        else {
            return Err(SearchError::AllBanned);
        };
        if self.opens_at_random || choices.len() == 1 {
            return Ok(any);
        }
        let among_choices = request.clone().with_banned(board.empty_cells() - opening.cells());
        Ok(match task {
            Task::Place => {
                let mut next = opening.clone();
                _ = next.act(any);
                Action::Stone(match next.task() {
                    Some(Task::Place) if next.actor() == Some(actor) => scattered(opening, &mut rng),
                    // Whoever may swap next would take any lead for themselves.
                    Some(Task::Choose | Task::Declare) => {
                        let mut lines = Vec::from_iter(opening.cells().iter().map(|cell| vec![cell]));
                        // Far from the other stones, many cells are equally level.
                        rng.shuffle(&mut lines);
                        self.most_level(board, lines, opening.fifths(), 0, request)?[0]
                    }
                    _ => self.search(board, &among_choices)?.best_move(),
                })
            }
            Task::Choose => self.choose_colour(opening, actor, request)?,
            Task::Declare => {
                let fifths = self.best_fifths(board, MOST_FIFTHS_DECLARED, request)?;
                let closest = (1..).zip(fifths).min_by_key(|(_, fifth)| fifth.score().abs());
                Action::Declare(closest.map_or(1, |(count, _)| count))
            }
            Task::Keep => {
                let report = self.think(board, &among_choices.with_multipv(choices.len()))?;
                Action::Stone(report.variations().last().unwrap_or(report.best()).first_move())
            }
            _ => Action::Stone(self.search(board, &among_choices)?.best_move()),
        })
    }

    /// Of these lines, of which there is at least one, that after which the mover's score is closest to `aim`.
    pub fn balance(
        &mut self,
        board: &Board,
        mut lines: Vec<Vec<Cell>>,
        aim: Score,
        request: &Request,
    ) -> Result<Vec<Cell>, SearchError> {
        lines.sort_by_key(|line| line.iter().map(|&cell| board.off_center(cell)).sum::<usize>());
        self.most_level(board, lines, None, as_black(aim, board), request)
    }

    fn choose_colour(
        &mut self,
        opening: &Opening,
        actor: Color,
        request: &Request,
    ) -> Result<Action, SearchError> {
        let (board, mut other_way) = (opening.board(), opening.clone());
        let has_other_way = other_way.act(Action::More).is_ok();
        let request = self.share(request, if other_way.fifths() == opening.fifths() { 1 } else { 2 });
        // The usual way would end in a level game, so ten fifths are better if even the tenth leads.
        if other_way.task() == Some(Task::Offer)
            && has_other_way
            && self.blacks_lead(board, other_way.fifths(), &request)? > 0
        {
            return Ok(Action::More);
        }
        let lead = self.blacks_lead(board, opening.fifths(), &request)?;
        Ok(
            if has_other_way
                && other_way.task() == Some(Task::Place)
                && lead.abs() < self.scale() / CLOSE_CALL
            {
                Action::More
            } else if lead != 0 && (lead > 0) != (actor == Color::Black) {
                Action::Swap
            } else {
                Action::Stay
            },
        )
    }

    /// The evaluator alone ranks the lines first, since there may be thousands. Of equals, the earliest wins.
    fn most_level(
        &mut self,
        board: &Board,
        mut lines: Vec<Vec<Cell>>,
        fifths: Option<usize>,
        aim: Score,
        request: &Request,
    ) -> Result<Vec<Cell>, SearchError> {
        let after = |line: &[Cell]| {
            let mut board = board.clone();
            line.iter().try_for_each(|&cell| board.play(cell)).ok().filter(|()| board.outcome().is_none())?;
            Some(board)
        };
        lines.sort_by_cached_key(|line| {
            after(line).map_or(u32::MAX, |board| self.static_eval(&board).abs_diff(aim))
        });
        for (most, shares) in HEATS {
            let (share, mut ranked) = (self.share(request, shares), Vec::new());
            for line in lines.drain(..).take(most) {
                let lead = after(&line).map(|board| self.blacks_lead(&board, fifths, &share)).transpose()?;
                ranked.push((lead.map_or(u32::MAX, |lead| lead.abs_diff(aim)), line));
            }
            ranked.sort_by_key(|&(distance, _)| distance);
            lines.extend(ranked.into_iter().map(|(_, line)| line));
        }
        lines.into_iter().next().ok_or(SearchError::AllBanned)
    }

    /// Black's score. If so many `fifths` are still to be offered, White will keep the worst.
    fn blacks_lead(
        &mut self,
        board: &Board,
        fifths: Option<usize>,
        request: &Request,
    ) -> Result<Score, SearchError> {
        Ok(match fifths {
            // A move's score says nothing of who leads.
            _ if !self.player().capabilities().looks_ahead => self.static_eval(board),
            Some(count @ 2..) => self.best_fifths(board, count, request)?.last().map_or(0, Variation::score),
            _ => as_black(self.think(board, request)?.score(), board),
        })
    }

    /// Black's best distinct moves, after White's best fourth if that is still to be played.
    fn best_fifths(
        &mut self,
        board: &Board,
        count: usize,
        request: &Request,
    ) -> Result<Vec<Variation>, SearchError> {
        let (mut board, mut request) = (board.clone(), request.clone());
        if board.to_move() == Color::White {
            request = self.share(&request, 2);
            board.make(self.think(&board, &request)?.best_move());
        }
        Ok(self.think(&board, &Request { multipv: count, distinct: true, ..request })?.variations().to_vec())
    }

    fn static_eval(&mut self, board: &Board) -> Score {
        self.evaluators[0].reset(board);
        as_black(self.evaluators[0].evaluate(board), board)
    }

    /// One of so many equal parts of a move's time and nodes.
    fn share(&self, request: &Request, parts: u32) -> Request {
        let whole = self.limits().tightened(request.limits).unless_none(self.player().default_limits());
        let limits = Limits {
            nodes: whole.nodes.map(|nodes| nodes.div_ceil(parts.into())),
            time: whole.time.map(|time| time / parts),
            time_left: whole.time_left.map(|time| time / parts),
            ..whole
        };
        Request::from(limits).with_stop(request.stop.clone())
    }
}

fn as_black(movers_score: Score, board: &Board) -> Score {
    if board.to_move() == Color::Black { movers_score } else { movers_score.saturating_neg() }
}

/// Near the last stone, or for the first anywhere: the edge is what takes away Black's lead.
fn scattered(opening: &Opening, rng: &mut Rng) -> Cell {
    let (last, cells): (_, CellSet) = (opening.board().last_move(), opening.cells());
    let near =
        Vec::from_iter(cells.iter().filter(|cell| last.is_none_or(|last| cell.distance(last) <= SPREAD)));
    rng.choice(near).or(cells.iter().next()).expect("a stone is due")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Registry;

    #[test]
    fn equally_level_stones_are_not_chosen_by_the_order_of_the_scan() {
        let empty = Board::default();
        let player = "points,depth=1".parse().unwrap();
        let mut engine = Engine::new(&Registry::default(), &player, empty.rule(), empty.size()).unwrap();
        let opening = Opening::from_text("swap2 h8 i9", &empty).unwrap();
        let third = |seed| engine.decide(&opening, &Request::default(), seed).unwrap().to_string();
        let thirds = std::collections::HashSet::<_>::from_iter((0..12).map(third));
        assert!(thirds.len() > 2, "{thirds:?}");
    }
}
