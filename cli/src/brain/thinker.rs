//! The engine, kept from move to move so that its transposition table is too.

use std::panic::{AssertUnwindSafe, catch_unwind};

use wuzi_board::{Board, Cell, CellSet, Color, Rule};
use wuzi_evaluators::Score;
use wuzi_search::{Engine, Player, Registry, Report, Request, SearchError};

use super::Refusal;

pub struct Thinker<'a> {
    registry: &'a Registry,
    engine: Option<((Player, Rule, usize), Engine)>,
}

impl<'a> Thinker<'a> {
    pub fn new(registry: &'a Registry) -> Thinker<'a> {
        Thinker { registry, engine: None }
    }

    /// Makes a new engine only if the player, the rule or the size has changed.
    pub fn prepare(&mut self, player: Player, board: &Board) -> Result<(), Refusal> {
        let wanted = (player, board.rule(), board.size());
        if self.engine.as_ref().is_none_or(|(made_for, _)| *made_for != wanted) {
            // There may be memory for only one.
            self.engine = None;
            let engine = Engine::new(self.registry, &wanted.0, wanted.1, wanted.2);
            self.engine = Some((wanted, engine.map_err(|error| error.to_string())?));
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        self.engine.iter_mut().for_each(|(_, engine)| engine.clear());
    }

    /// There is no report if the evaluator panics. Any move is then better than a forfeit.
    pub fn search(
        &mut self,
        board: &Board,
        request: &Request,
        progress: impl FnMut(&Report),
    ) -> Result<Option<Report>, Refusal> {
        self.ask(|engine| engine.search_with_progress(board, request, progress))
    }

    pub fn scale(&self) -> Score {
        self.engine.as_ref().map_or(1, |(_, engine)| engine.scale())
    }

    /// Any other question, which likewise has no answer after a panic.
    pub fn ask<T>(
        &mut self,
        question: impl FnOnce(&mut Engine) -> Result<T, SearchError>,
    ) -> Result<Option<T>, Refusal> {
        let Some((_, engine)) = &mut self.engine else { return Ok(None) };
        match catch_unwind(AssertUnwindSafe(|| question(engine))) {
            Ok(searched) => searched.map(Some).map_err(|error| error.to_string()),
            Err(_) => {
                self.engine = None;
                Ok(None)
            }
        }
    }
}

/// The report's move if the board allows it. Otherwise another: legal if any is, and not banned if possible.
pub fn checked_move(board: &Board, report: Option<&Report>, banned: CellSet) -> Result<Cell, Refusal> {
    let chosen = report.map(Report::best_move);
    let merit = |&cell: &Cell| {
        let urgency = Color::ALL.map(|color| board.threat(cell, color)).into_iter().max();
        (board.is_legal(cell), !banned.contains(cell), Some(cell) == chosen, urgency)
    };
    let sound = chosen.filter(|&cell| board.is_legal(cell) && !banned.contains(cell));
    sound.or_else(|| board.empty_cells().iter().max_by_key(merit)).ok_or_else(|| "the board is full".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_foul_is_never_printed_while_there_is_a_legal_move() {
        let moves = "h8a1i8a3g9a5g10a7";
        let freestyle = Board::from_text(15, Rule::Freestyle, moves).unwrap();
        let renju = Board::from_text(15, Rule::Renju, moves).unwrap();
        let foul: Cell = "g8".parse().unwrap();
        let registry = Registry::default();
        let mut thinker = Thinker::new(&registry);
        thinker.prepare("points:greedy".parse().unwrap(), &freestyle).unwrap();
        let request = Request::default().with_banned(freestyle.empty_cells() - CellSet::from_iter([foul]));
        let report = thinker.search(&freestyle, &request, |_| {}).unwrap();
        assert_eq!(checked_move(&freestyle, report.as_ref(), CellSet::EMPTY), Ok(foul));
        assert!(renju.is_forbidden(foul));
        assert!(renju.is_legal(checked_move(&renju, report.as_ref(), CellSet::EMPTY).unwrap()));
    }
}
