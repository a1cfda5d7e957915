//! The words around the board.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use wuzi_board::opening::OpeningName;
use wuzi_board::{Color, Outcome};

use super::{Screen, controls};
use wuzi_api::draw::{layout, words};

/// The width of the panel beside the board.
pub const WIDTH: u16 = 29;
const SPINNER: [char; 4] = ['|', '/', '-', '\\'];
const SPINNER_STEP_MS: u128 = 120;

impl Screen<'_, '_> {
    /// The panel in so many rows. What matters least is left out first.
    pub(super) fn panel(&self, height: u16) -> Vec<Line<'static>> {
        let board = self.game.board();
        let title =
            Line::from(vec!["wuzi  ".bold(), format!("{0} {1}x{1}", board.rule(), board.size()).into()]);
        let blank = || vec![Line::default()];
        // Each part has its rank: the lower, the longer it stays as the panel shrinks.
        let mut parts = vec![
            (1, vec![title]),
            (9, blank()),
            (2, Color::ALL.map(|color| self.seat_line(color)).to_vec()),
            (7, blank()),
            (0, self.status_lines()),
            (0, self.opening_lines()),
            (5, vec![self.recent_moves()]),
            (
                3,
                self.game
                    .heat()
                    .map(|_| format!("Heat map: {}", self.game.evaluator()).into())
                    .into_iter()
                    .collect(),
            ),
            (8, blank()),
            (4, self.key_lines()),
        ];
        let mut ranks: Vec<usize> = (0..parts.len()).collect();
        ranks.sort_by_key(|&index| parts[index].0);
        let mut room = usize::from(height);
        for index in ranks {
            let lines = &mut parts[index].1;
            match room.checked_sub(lines.len()) {
                Some(left) => room = left,
                None => lines.clear(),
            }
        }
        parts.into_iter().flat_map(|(_, lines)| lines).collect()
    }

    /// The rule and the status, for a screen with no room for the panel.
    pub(super) fn headline(&self) -> Line<'static> {
        let clock = self.game.clock().filter(|clock| clock.is_running());
        Line::from(vec![
            format!("{}: ", self.game.board().rule()).into(),
            self.status().bold(),
            clock.map(|clock| format!("  {}", clock.face(self.game.turn()))).unwrap_or_default().into(),
            "  ? help".dim(),
        ])
    }

    fn seat_line(&self, color: Color) -> Line<'static> {
        let has_turn = self.game.outcome().is_none() && self.game.turn() == color;
        let stone = if self.has_color { String::new() } else { format!(" {}", color.symbol()) };
        let text = format!("{} {color}{stone}  {}", if has_turn { '▸' } else { ' ' }, self.game.name(color));
        let clock = self.game.clock().filter(|_| self.game.is_human(color));
        let text = text + &clock.map(|clock| format!("  {}", clock.face(color))).unwrap_or_default();
        let line = Line::from(layout::shorten(&text, WIDTH.into()));
        if has_turn { line.bold() } else { line }
    }

    /// The opening's name, and what it asks for. At the end, the level to try next.
    fn opening_lines(&self) -> Vec<Line<'static>> {
        let name = OpeningName::of(self.game.board()).map(|name| name.to_string().dim().into());
        let prompt = self.game.prompt(["y to stay", "w to swap", "> for more"]).or_else(|| {
            let (has_won, level) = self.game.offered_level()?;
            Some(format!(
                "Press {} to move {} to {}.",
                if has_won { '+' } else { '-' },
                if has_won { "up" } else { "down" },
                level.name()
            ))
        });
        name.into_iter()
            .chain(prompt.iter().flat_map(|it| layout::wrap(it, WIDTH.into())).map(Line::from))
            .collect()
    }

    fn status(&self) -> String {
        let (board, mover) = (self.game.board(), self.game.turn());
        match self.game.thought() {
            _ if let Some(percent) = self.game.review_progress() => format!("Reviewing: {percent}%"),
            _ if board.outcome().is_some() => {
                let status = words::status(board);
                status[..1].to_uppercase() + &status[1..]
            }
            _ if let Some(Outcome::Win(winner)) = self.game.outcome() => {
                format!(
                    "{} has {}",
                    !winner,
                    if self.game.is_lost_on_time() { "lost on time" } else { "resigned" }
                )
            }
            _ if self.is_paused => "Paused: Space goes on".into(),
            Some(thought) => {
                let spinner =
                    SPINNER[(thought.elapsed().as_millis() / SPINNER_STEP_MS) as usize % SPINNER.len()];
                let who = if self.game.is_human(mover) {
                    "Finding a hint".into()
                } else {
                    format!("{mover} is thinking")
                };
                format!("{who} {spinner} {:.1}s", thought.elapsed().as_secs_f64())
            }
            None if self.game.is_human(mover) && !self.game.is_human(!mover) => "Your move".into(),
            None => format!("{mover} to move"),
        }
    }

    /// Always two lines, so that the panel does not jump about.
    fn status_lines(&self) -> Vec<Line<'static>> {
        let mut lines: Vec<Line> =
            layout::wrap(&self.status(), WIDTH.into()).into_iter().map(|it| it.bold().into()).collect();
        let progress = self.game.thought().and_then(|thought| thought.progress());
        let opinion = progress
            .or(self.game.report())
            .filter(|_| self.game.outcome().is_none())
            .map(ToString::to_string);
        lines.push(layout::shorten(&opinion.unwrap_or_default(), WIDTH.into()).into());
        lines.truncate(2);
        lines
    }

    /// The number of moves, and as many of the latest as fit.
    fn recent_moves(&self) -> Line<'static> {
        let moves = self.game.board().turns();
        let from = |first: usize| {
            let dots = if first > 0 { "… " } else { "" };
            format!("Move {}: {dots}{}", moves.len(), words::spaced(&moves[first..]))
        };
        let earliest = moves.len().saturating_sub(WIDTH.into());
        let text = (earliest..moves.len()).map(from).find(|text| layout::width(text) <= WIDTH.into());
        text.unwrap_or_default().dim().into()
    }

    fn key_lines(&self) -> Vec<Line<'static>> {
        let entry = |(key, does): &(String, &str)| {
            [format!("{key:>3} ").bold(), Span::from(format!("{does:12}")).dim()]
        };
        controls::keys(self.game.board(), self.game.outcome().is_some())
            .chunks(2)
            .map(|pair| pair.iter().flat_map(entry).collect())
            .collect()
    }

    /// What `?` shows.
    pub(super) fn help(&self) -> Vec<Line<'static>> {
        let marks = match self.has_color {
            true => "( ) last move  ◆ hint  × foul",
            false => "( ) last move  * hint  # foul",
        };
        let notes = [
            "",
            "Five in a row wins. To move,",
            "click, use the arrows and",
            "Enter, or type h8 and Enter.",
            "",
            marks,
            "Space pauses two engines.",
            "Any key closes this.",
        ];
        self.key_lines().into_iter().chain(notes.map(Line::from)).collect()
    }
}
