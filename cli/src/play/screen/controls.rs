//! Keys and the mouse.
//!
//! A letter that names a column starts a typed cell, so commands have the letters from `q` on. On a board so
//! wide that such a letter is a column too, the command is that letter and Enter.

use std::time::Instant;

use anyhow::anyhow;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use wuzi_board::opening::{Action, Task};
use wuzi_board::{Board, Cell};
use wuzi_lab::files::Existing;

use super::{Message, Mode, Screen};
use crate::play::command::Command;
use crate::play::save_file::Occupied;

/// A column letter and two digits.
const LONGEST_CELL: usize = 3;

/// The lines that a review scrolls by.
const PAGE: u16 = 10;

/// Each key, and what it does.
const KEYS: [(&str, &str); 14] = [
    ("u", "undo"),
    ("r", "redo"),
    ("t", "hint"),
    ("Tab", "heat map"),
    ("v", "evaluator"),
    ("+ -", "level"),
    ("w", "swap sides"),
    ("n", "new game"),
    ("s", "save"),
    ("z", "move now"),
    ("p", "pass"),
    ("x", "resign"),
    ("?", "help"),
    ("q", "quit"),
];

/// The keys as they are pressed on this board.
pub fn keys(board: &Board, is_over: bool) -> [(String, &'static str); KEYS.len()] {
    let now = |(key, does)| match key {
        "r" if is_over => (key, "review"),
        "t" if is_over => (key, "retry"),
        _ => (key, does),
    };
    KEYS.map(now).map(|(key, does)| match key.parse() {
        Ok(letter) if needs_enter(letter, board) => (format!("{key}↵"), does),
        _ => (key.to_owned(), does),
    })
}

/// A column's letter waits for its row. So do `n` and `x` on any board, lest a slip end the game.
fn needs_enter(letter: char, board: &Board) -> bool {
    matches!(letter, 'n' | 'x') || ('a'..='z').take(board.size().max(16)).any(|column| column == letter)
}

impl Screen<'_, '_> {
    pub(super) fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if !key.is_release() => self.press(key),
            Event::Mouse(mouse) => self.point(mouse),
            _ => {}
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        let cell = self.viewport.cell_at(mouse.column, mouse.row);
        match (&self.mode, mouse.kind, cell) {
            (Mode::Help, ..) if is_click => self.mode = Mode::Board(String::new()),
            (Mode::Board(_), _, Some(cell)) if is_click => {
                (self.mode, self.cursor) = (Mode::Board(String::new()), cell);
                self.order(Command::Play(cell));
            }
            (Mode::Review(_), MouseEventKind::ScrollUp, _) => self.press(KeyCode::Up.into()),
            (Mode::Review(_), MouseEventKind::ScrollDown, _) => self.press(KeyCode::Down.into()),
            (Mode::Board(_), MouseEventKind::Moved, Some(cell)) => self.cursor = cell,
            (Mode::Board(_), MouseEventKind::ScrollUp, _) => self.move_cursor(0, 1),
            (Mode::Board(_), MouseEventKind::ScrollDown, _) => self.move_cursor(0, -1),
            _ => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        if key.modifiers == KeyModifiers::CONTROL {
            match (key.code, &mut self.mode) {
                (KeyCode::Char('c' | 'd'), _) => self.is_leaving = true,
                (KeyCode::Char('u'), Mode::Saving { name, replace }) => {
                    (*name, *replace) = (String::new(), false)
                }
                // Some terminals send these for Backspace and Enter.
                (KeyCode::Char('h'), _) => self.press(KeyCode::Backspace.into()),
                (KeyCode::Char('j'), _) => self.press(KeyCode::Enter.into()),
                _ => {}
            }
            return;
        }
        match std::mem::replace(&mut self.mode, Mode::Board(String::new())) {
            Mode::Board(typed) => self.press_on_board(key.code, typed),
            Mode::Saving { name, replace } => self.press_while_saving(key.code, name, replace),
            Mode::Review(top) => self.press_in_review(key.code, top),
            Mode::Help => {}
        }
    }

    fn press_on_board(&mut self, key: KeyCode, mut typed: String) {
        match key {
            KeyCode::Left => self.move_cursor(-1, 0),
            KeyCode::Right => self.move_cursor(1, 0),
            KeyCode::Up => self.move_cursor(0, 1),
            KeyCode::Down => self.move_cursor(0, -1),
            KeyCode::Tab => self.order(Command::ToggleHeat),
            KeyCode::Esc => self.message = Message::default(),
            KeyCode::Enter | KeyCode::Char(' ') => self.enter(&typed),
            KeyCode::Backspace => {
                typed.pop();
                self.type_cell(typed);
            }
            KeyCode::Char(digit @ '0'..='9')
                if !typed.is_empty() || self.game.open_task() == Some(Task::Declare) =>
            {
                typed.extend((typed.len() < LONGEST_CELL).then_some(digit));
                self.type_cell(typed);
            }
            KeyCode::Char(key) => match key.to_ascii_lowercase() {
                letter if needs_enter(letter, self.game.board()) => self.type_cell(letter.into()),
                key => self.press_command(key),
            },
            _ => self.mode = Mode::Board(typed),
        }
    }

    /// The cursor goes to the cell as soon as the text names one.
    fn type_cell(&mut self, typed: String) {
        self.cursor =
            typed.parse().ok().filter(|&cell| self.game.board().contains(cell)).unwrap_or(self.cursor);
        self.mode = Mode::Board(typed);
    }

    fn enter(&mut self, typed: &str) {
        match (typed.parse::<char>(), typed.parse::<Cell>()) {
            _ if typed.is_empty() && self.game.is_watched() => self.set_paused(!self.is_paused),
            _ if typed.is_empty() => self.order(Command::Play(self.cursor)),
            _ if let Ok(count) = typed.parse() => self.order(Command::Act(Action::Declare(count))),
            (Ok(letter), _) => self.press_command(letter),
            (_, Ok(cell)) => self.order(Command::Play(cell)),
            (_, Err(error)) => self.tell(Err(error.into())),
        }
    }

    fn press_command(&mut self, key: char) {
        match key {
            'u' => self.order(Command::Undo),
            'r' if self.game.outcome().is_some() => self.open_review(),
            't' if self.game.outcome().is_some() => self.order(Command::Retry),
            'r' => self.order(Command::Redo),
            't' => self.order(Command::Hint),
            'v' => self.order(Command::Evaluator(None)),
            'w' => self.order(Command::SwapSides),
            'y' => self.order(Command::Act(Action::Stay)),
            '>' => self.order(Command::Act(Action::More)),
            'p' => self.order(Command::Pass),
            'x' => self.order(Command::Resign),
            'n' => self.order(Command::NewGame),
            '+' | '=' => self.step_level(true, "strongest"),
            '-' => self.step_level(false, "weakest"),
            'z' => self.game.thought().into_iter().for_each(|thought| thought.hurry()),
            's' => {
                let name = self.game.save_path().to_string_lossy().into_owned();
                self.mode = Mode::Saving { name, replace: false };
            }
            '?' => self.mode = Mode::Help,
            'q' => self.is_leaving = true,
            _ => self.tell(Err(anyhow!("a cell is a letter and a number, as in h8. Press ? for the keys"))),
        }
    }

    fn press_while_saving(&mut self, key: KeyCode, mut name: String, mut replace: bool) {
        match key {
            KeyCode::Esc => return self.tell(Ok("Not saved.".into())),
            KeyCode::Enter if !name.trim().is_empty() && !replace => {
                match self.game.obey(Command::Save(Some(name.trim().into()), Existing::Keep)) {
                    Err(error) if error.is::<Occupied>() => replace = true,
                    saved => return self.tell(saved),
                }
            }
            KeyCode::Char('y' | 'Y') if replace => {
                return self.order(Command::Save(Some(name.trim().into()), Existing::Replace));
            }
            _ if replace => replace = false,
            KeyCode::Backspace => drop(name.pop()),
            KeyCode::Char(letter) => name.push(letter),
            _ => {}
        }
        self.mode = Mode::Saving { name, replace };
    }

    fn open_review(&mut self) {
        self.order(Command::Review);
        if !self.message.is_error {
            self.mode = Mode::Review(0);
        }
    }

    fn press_in_review(&mut self, key: KeyCode, top: u16) {
        match key {
            KeyCode::Up => self.mode = Mode::Review(top.saturating_sub(1)),
            KeyCode::Down => self.mode = Mode::Review(top + 1),
            KeyCode::PageUp => self.mode = Mode::Review(top.saturating_sub(PAGE)),
            KeyCode::PageDown | KeyCode::Char(' ') => self.mode = Mode::Review(top + PAGE),
            KeyCode::Char('t' | 'T') => self.order(Command::Retry),
            _ => {}
        }
    }

    fn step_level(&mut self, is_above: bool, extreme: &str) {
        match self.game.level_beside(is_above) {
            Some(level) => self.order(Command::Level(level)),
            None => self.tell(Err(anyhow!("this is the {extreme} level"))),
        }
    }

    fn move_cursor(&mut self, right: isize, up: isize) {
        let last = self.game.board().size() - 1;
        let moved = |from: usize, by| from.saturating_add_signed(by).min(last);
        self.cursor =
            Cell::new(moved(self.cursor.x(), right), moved(self.cursor.y(), up)).unwrap_or(self.cursor);
    }

    fn set_paused(&mut self, is_paused: bool) {
        (self.is_paused, self.next_move, self.message) = (is_paused, Instant::now(), Message::default());
    }

    fn order(&mut self, command: Command) {
        // Two engines would play straight over a move that was taken back.
        if self.game.is_watched() && matches!(command, Command::Undo | Command::Redo | Command::NewGame) {
            self.set_paused(command != Command::NewGame);
        }
        let outcome = self.game.obey(command);
        self.tell(outcome);
    }

    pub(super) fn tell(&mut self, outcome: anyhow::Result<String>) {
        let is_error = outcome.is_err();
        self.message = Message { text: outcome.unwrap_or_else(|error| format!("{error:#}")), is_error };
    }
}
