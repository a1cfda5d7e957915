//! Laying the screen out, whatever its size.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Wrap};
use wuzi_board::text::printable;

use super::board_view::{BoardView, Viewport};
use super::{Message, Mode, Screen, panel};
use wuzi_api::draw::layout;

const GAP: u16 = 2;
/// The panel's height with nothing left out.
const PANEL_HEIGHT: u16 = 16;
/// Room for the longest result, above a board that has no panel.
const HEADLINE_WIDTH: u16 = 56;
/// A blank line and two for the message.
const FOOTER_HEIGHT: u16 = 3;

impl Screen<'_, '_> {
    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let screen = frame.area();
        if let (&Mode::Review(top), Some(reviewed)) = (&self.mode, self.game.reviewed()) {
            let (body, footer) = split_rows(screen, screen.height.saturating_sub(1));
            let text = anstream::adapter::strip_str(&reviewed.text(screen.width.into())).to_string();
            let top = top.min((text.lines().count() as u16).saturating_sub(body.height));
            frame.render_widget(Paragraph::new(text).scroll((top, 0)), body);
            frame
                .render_widget(Line::from("↑ ↓ scroll   t retry your mistake   Esc back").reversed(), footer);
            self.mode = Mode::Review(top);
            return;
        }
        let (board_width, board_height) = Viewport::full_size(self.game.board());
        let has_panel = screen.width >= board_width + GAP + panel::WIDTH;
        let (width, height) = match has_panel {
            true => (board_width + GAP + panel::WIDTH, board_height.max(PANEL_HEIGHT)),
            false => (board_width.max(HEADLINE_WIDTH), board_height + 1),
        };
        // The message keeps one line whatever else must give way, and takes more where they are spare.
        let footer_height = screen.height.saturating_sub(height).clamp(1, FOOTER_HEIGHT);
        let page = centred(screen, width, height + footer_height);
        let (body, footer) = split_rows(page, page.height.saturating_sub(footer_height));
        let (headline, body) = split_rows(body, u16::from(!has_panel));

        self.viewport = self.viewport.refitted(self.game.board(), body, self.cursor);
        let is_in_play = self.game.board().outcome().is_none() && !self.game.is_watched();
        let cursor = is_in_play.then_some(self.cursor);
        BoardView { game: self.game, viewport: self.viewport, cursor, has_color: self.has_color }
            .draw(frame.buffer_mut());
        if has_panel {
            let area = Rect { x: body.x + board_width + GAP, width: panel::WIDTH, ..body };
            frame.render_widget(Paragraph::new(self.panel(area.height)), area);
        } else {
            frame.render_widget(self.headline(), headline);
        }
        let (_, footer) = split_rows(footer, u16::from(footer.height == FOOTER_HEIGHT));
        self.draw_footer(frame, footer);
        if self.mode == Mode::Help {
            let help = self.help();
            let area = centred(screen, panel::WIDTH + 4, help.len() as u16 + 2);
            let block = Block::bordered().title(" wuzi ").padding(Padding::horizontal(1));
            frame.render_widget(Clear, area);
            frame.render_widget(Paragraph::new(help).block(block), area);
        }
    }

    fn draw_footer(&self, frame: &mut Frame, area: Rect) {
        let failure = self.game.save_failure().filter(|_| !self.message.is_error);
        let failure = failure.map(|failure| Message { text: format!("{failure:#}"), is_error: true });
        let Message { text, is_error } = failure.unwrap_or_else(|| self.message.clone());
        let prompt = match &self.mode {
            Mode::Saving { name, replace: true } => {
                format!("{name} holds something else. Replace it? (y/n) ")
            }
            Mode::Saving { name, .. } => format!("Save as: {name}"),
            Mode::Board(typed) if !typed.is_empty() => format!("> {typed}"),
            _ => {
                let line = Line::from(printable(&text));
                let line = if is_error && self.has_color { line.red().bold() } else { line };
                return frame.render_widget(Paragraph::new(line).wrap(Wrap { trim: true }), area);
            }
        };
        // The end of a long prompt is the part that is being typed.
        let prompt = printable(&prompt);
        let end = u16::try_from(layout::width(&prompt)).unwrap_or(u16::MAX);
        let hidden = end.saturating_sub(area.width.saturating_sub(1));
        frame.render_widget(Paragraph::new(prompt).bold().scroll((0, hidden)), area);
        frame.set_cursor_position((area.x + (end - hidden), area.y));
    }
}

fn centred(within: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(within.width), height.min(within.height));
    Rect::new(within.x + (within.width - width) / 2, within.y + (within.height - height) / 2, width, height)
}

/// The first so many rows, and the rest.
fn split_rows(area: Rect, rows: u16) -> (Rect, Rect) {
    let rows = rows.min(area.height);
    (Rect { height: rows, ..area }, Rect { y: area.y + rows, height: area.height - rows, ..area })
}
