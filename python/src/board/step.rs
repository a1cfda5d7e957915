use wuzi::board::{Cell, Color};

/// From a position to one that an evaluator is asked about.
#[derive(Clone, Copy)]
pub enum Step {
    Stay,
    /// The mover plays here.
    Own(Cell),
    /// The mover passes, and the opponent plays here.
    Opposing(Cell),
}

impl Step {
    /// The stone that it places, if `mover` is to move.
    #[inline]
    pub fn stone(self, mover: Color) -> Option<(Cell, Color)> {
        match self {
            Step::Stay => None,
            Step::Own(cell) => Some((cell, mover)),
            Step::Opposing(cell) => Some((cell, !mover)),
        }
    }
}
