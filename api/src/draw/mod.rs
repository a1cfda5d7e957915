//! Drawing, for terminals and as SVG.
//!
//! A [`Diagram`] is a board with things laid over it. It prints as text, and [`Diagram::svg`] draws the
//! same picture. Text always carries its colours and never depends on them: a face drops them
//! where they are not wanted.

#![allow(missing_docs, reason = "only wuzi's own faces draw with these")]

mod board_svg;
mod board_text;
mod diagram;
mod heat;
pub mod layout;
pub mod style;
pub mod svg;
pub mod terms;
pub(crate) mod tree;
pub mod words;

pub use diagram::Diagram;
pub use heat::Heat;
