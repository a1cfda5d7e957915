//! Boards, heat maps and graphs, as text and as SVG.
