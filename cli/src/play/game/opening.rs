//! The start of a game under an opening rule.

use anyhow::{anyhow, ensure};
use wuzi_board::opening::{Action, Opening, Task};
use wuzi_board::{CellSet, Color};

use super::Game;

impl<'a> Game<'a> {
    /// The opening leads to the game's board.
    pub fn with_opening(self, opening: Option<Opening>) -> Game<'a> {
        Game { opening, ..self }
    }

    pub fn opening(&self) -> Option<&Opening> {
        self.opening.as_ref()
    }

    pub fn open_task(&self) -> Option<Task> {
        self.opening()?.task()
    }

    /// Who must act, which in an opening need not be the colour of the next stone.
    pub fn turn(&self) -> Color {
        self.opening().and_then(Opening::actor).unwrap_or(self.board.to_move())
    }

    pub fn offers(&self) -> CellSet {
        self.opening().map_or(CellSet::EMPTY, Opening::offers)
    }

    /// Who must do what, with what a person types to stay, to swap and to ask for more.
    pub fn prompt(&self, keys: [&str; 3]) -> Option<String> {
        let opening = self.opening().filter(|_| self.resigned.is_none())?;
        let keys = match opening.task()? {
            Task::Choose if self.is_human(self.turn()) => {
                format!(" Type {}.", keys[..opening.choices().len()].join(", or "))
            }
            _ => String::new(),
        };
        Some(opening.prompt()? + &keys)
    }

    pub(super) fn act(&mut self, action: Action) -> anyhow::Result<String> {
        let opening = self
            .opening
            .as_mut()
            .ok_or_else(|| anyhow!("{action} belongs to an opening: see --opening-rule"))?;
        let news = opening.act(action)?;
        self.follow_opening(action == Action::Swap)?;
        Ok(news)
    }

    /// Goes back to a person's last choice in the opening.
    pub(super) fn undo_in_opening(&mut self) -> anyhow::Result<String> {
        let mut undone = Vec::new();
        while let Some(action) = self.opening.as_mut().and_then(Opening::undo) {
            self.follow_opening(action == Action::Swap)?;
            undone.insert(0, action);
            if self.is_stop(self.turn()) {
                break;
            }
        }
        ensure!(!undone.is_empty(), "there is no move to take back");
        Ok(format!("Took back {}.", wuzi_api::draw::words::listed(undone)))
    }

    /// Takes every step back, so that whoever started does so again.
    pub(super) fn rewind_opening(&mut self) {
        while let Some(action) = self.opening.as_mut().and_then(Opening::undo) {
            if action == Action::Swap {
                self.swap_players();
            }
        }
    }

    fn follow_opening(&mut self, swaps: bool) -> anyhow::Result<()> {
        if swaps {
            self.swap_players();
        }
        self.board = self.opening().map_or(&self.board, Opening::board).clone();
        self.undone.clear();
        self.take_up_position()
    }
}
