use std::fmt;

/// Something that must hold of every evaluator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Property {
    /// The evaluator can be made for the rule and size.
    Setup,
    /// After any moves and passes, scores equal those of an evaluator that was just reset.
    Incremental,
    /// Taking a move back restores every score.
    Unmake,
    /// An explanation adds up to its score, and names only cells of the board.
    Terms,
    /// Turning or mirroring the board changes no score.
    Symmetry,
    /// Scores stay out of the band that is kept for wins.
    Band,
    /// Being ahead changes the score. This and the next three are tests for [sense](super::Conformance::faults).
    Sight,
    /// Being ahead raises it.
    Sign,
    /// That is so for either side to move.
    SideToMove,
    /// A five does not score below an idle move.
    MoveOrder,
    /// The evaluator does not panic.
    NoPanic,
}

impl Property {
    /// The usual reason for its failing, in a sentence.
    pub fn likely_cause(self) -> &'static str {
        match self {
            Property::Setup => "Its factory refuses a rule or a size that players will ask for.",
            Property::Incremental => {
                "make misses something that the stone changed, or reset leaves old state behind."
            }
            Property::Unmake => {
                "unmake does not undo all that make did. It is called while the stone is still there."
            }
            Property::Terms => "explain leaves out a part of the score, or counts one twice.",
            Property::Symmetry => {
                "One direction or edge is treated unlike the others, often by a range that ends too early."
            }
            Property::Band => "A weight is so large that the score passes for a proved win.",
            Property::Sight => {
                "The score is constant, or adds both sides' totals where it should subtract the opponent's."
            }
            Property::Sign => "The sign is reversed. A score is the mover's total less the opponent's.",
            Property::SideToMove => {
                "It always scores for one colour. Negamax needs the score of the side to move."
            }
            Property::MoveOrder => "Move scores are reversed. A higher one is better for the side to move.",
            Property::NoPanic => "The message says what went wrong.",
        }
    }
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Property::Setup => "every rule and size",
            Property::Incremental => "incremental equals rebuilt",
            Property::Unmake => "unmake restores",
            Property::Terms => "terms add up",
            Property::Symmetry => "symmetry",
            Property::Band => "scores in band",
            Property::Sight => "sees a lead",
            Property::Sign => "sign",
            Property::SideToMove => "side to move",
            Property::MoveOrder => "move order",
            Property::NoPanic => "no panic",
        })
    }
}
