use serde::Serialize;
use wuzi_board::text::Encoding;
use wuzi_board::{Board, Color, Rule};
use wuzi_search::solver::{Proof, ProofError, Verdict};

use crate::Result;
use crate::draw::style::{GOOD, paint};
use crate::draw::words::grouped;
use crate::draw::{Diagram, layout};

/// Asks whether a proof holds against every legal defence.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verify {
    /// The contents of its file.
    pub proof: Vec<u8>,
}

/// A proof that holds.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Verified {
    /// Always a win.
    pub result: Verdict,
    /// The side to move.
    pub winner: Color,
    /// The rule that it holds under.
    pub rule: Rule,
    /// The board's width.
    pub size: usize,
    /// The steps of the proof.
    pub steps: usize,
    /// The defences that were tried against it.
    pub defences: u64,
    #[serde(skip)]
    board: Board,
}

impl Verify {
    /// Checks this file.
    pub fn new(proof: Vec<u8>) -> Verify {
        Verify { proof }
    }

    /// A proof that does not hold is an error.
    pub fn ask(self) -> Result<Verified> {
        if self.proof.len() > Proof::MAX_BYTES {
            return Err(ProofError::TooLarge.into());
        }
        let proof = Proof::from_json(&Encoding::UTF_8.decode(&self.proof))?;
        let (board, defences, steps) = (proof.board()?, proof.verify()?, proof.step_count());
        let (winner, rule, size) = (board.to_move(), board.rule(), board.size());
        Ok(Verified { result: Verdict::Win, winner, rule, size, steps, defences, board })
    }
}

impl Verified {
    /// The board and the verdict.
    pub fn text(&self, columns: usize) -> String {
        let verdict = paint(GOOD, format!("The proof holds: {} wins.", self.winner));
        let work = match self.defences {
            0 => "Every reply is forced.".into(),
            defences => format!("It answers all {} legal defences to its threats.", grouped(defences)),
        };
        format!("{}{}", Diagram::new(&self.board), layout::paragraphs([format!("{verdict} {work}")], columns))
    }
}
