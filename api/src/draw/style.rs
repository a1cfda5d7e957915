//! The terminal's colours, chosen to show on dark and light backgrounds alike.

use std::fmt::Display;

use anstyle::{Ansi256Color, AnsiColor, Style};
use wuzi_board::Color;

pub const HEADING: Style = Style::new().bold();
/// Coordinates, legends and asides.
pub const FAINT: Style = Style::new().dimmed();
/// The move under discussion, and marked cells.
pub const ACCENT: Style = AnsiColor::Magenta.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub const fn stone(color: Color) -> Style {
    match color {
        Color::Black => Style::new().bold(),
        Color::White => AnsiColor::Cyan.on_default().bold(),
    }
}

/// Yellow to red, for heat levels from 1.
pub(super) fn heat(level: usize) -> Style {
    Ansi256Color([220, 214, 208, 196][level - 1]).on_default()
}

/// The text in a style. Pad it first, or with [`layout::pad`](super::layout::pad).
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}
