//! Drawing, for terminals and as SVG.
//!
//! A [`Diagram`] is a board with things laid over it. It prints as text, and [`Diagram::svg`] draws the
//! same picture. Text always carries its colours and never depends on them: `output::print` drops them
//! where they are not wanted.

mod board_svg;
mod board_text;
mod chart;
mod diagram;
pub mod elo_plot;
mod heat;
pub mod layout;
pub mod loss_plot;
pub mod style;
pub mod svg;
pub mod words;

pub use diagram::Diagram;
pub use heat::Heat;
