//! A proof, and its file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wuzi_board::text::printable;
use wuzi_board::{Board, BoardError, Cell, Color, Rule};

use super::{Flaw, Mode};

const FORMAT: &str = "wuzi-proof";
const VERSION: u64 = 1;

/// What the winner does in one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, try_from = "StepFields")]
pub(super) enum Step {
    /// Wins with these fours, each of which has to be blocked.
    Fours { fours: Vec<Cell> },
    /// Plays a move. Each of the `replies` leads to another step, and any other loses to `otherwise`.
    Threat {
        #[serde(rename = "move")]
        cell: Cell,
        replies: BTreeMap<Cell, usize>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        otherwise: Vec<Cell>,
    },
}

/// Reading through this keeps the line numbers and causes that an untagged enum would lose.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step")]
struct StepFields {
    fours: Option<Vec<Cell>>,
    #[serde(rename = "move")]
    cell: Option<Cell>,
    #[serde(default)]
    replies: BTreeMap<Cell, usize>,
    #[serde(default)]
    otherwise: Vec<Cell>,
}

impl TryFrom<StepFields> for Step {
    type Error = &'static str;

    fn try_from(StepFields { fours, cell, replies, otherwise }: StepFields) -> Result<Step, &'static str> {
        match (fours, cell) {
            (Some(fours), None) if replies.is_empty() && otherwise.is_empty() => Ok(Step::Fours { fours }),
            (None, Some(cell)) => Ok(Step::Threat { cell, replies, otherwise }),
            _ => Err("a step has either `fours` alone or a `move`"),
        }
    }
}

/// Why a proof cannot be read, or does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The text is longer than [`Proof::MAX_BYTES`].
    #[error("a proof is at most {} MB", Proof::MAX_BYTES >> 20)]
    TooLarge,
    /// The text is not in the proof format.
    #[error("not a wuzi proof: {0}")]
    Malformed(String),
    /// A later wuzi wrote it.
    #[error("the proof's format is version {0}, and this wuzi reads version {VERSION}")]
    Version(u64),
    /// Its stones make no position.
    #[error("the proof's position is impossible: {0}")]
    Position(BoardError),
    /// It does not show a win.
    #[error("the proof fails {}: {flaw}", place(line))]
    Fails {
        /// The moves that lead from the proof's position to the flaw.
        line: Vec<Cell>,
        /// What is wrong there.
        flaw: Flaw,
    },
}

fn place(line: &[Cell]) -> String {
    let moves: String = line.iter().map(|cell| format!(" {cell}")).collect();
    if line.is_empty() { "at the start".into() } else { format!("after{moves}") }
}

/// A position, and how the side to move wins it against every defence. Trust it once it is [verified](Proof::verify).
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(expecting = "a proof")]
pub struct Proof {
    rule: Rule,
    size: usize,
    black: Vec<Cell>,
    white: Vec<Cell>,
    to_move: Color,
    pub(super) steps: Vec<Step>,
}

impl Proof {
    /// The longest text that [`from_json`](Proof::from_json) reads.
    pub const MAX_BYTES: usize = 64 << 20;

    pub(super) fn new(board: &Board, steps: Vec<Step>) -> Proof {
        let [black, white] = Color::ALL.map(|color| board.stones(color).iter().collect());
        Proof { rule: board.rule(), size: board.size(), black, white, to_move: board.to_move(), steps }
    }

    /// The position that it is about.
    pub fn board(&self) -> Result<Board, ProofError> {
        let black = self.black.iter().map(|&cell| (cell, Color::Black));
        let white = self.white.iter().map(|&cell| (cell, Color::White));
        Board::from_stones(self.size, self.rule, black.chain(white), self.to_move)
            .map_err(ProofError::Position)
    }

    /// [`Mode::Vcf`] if it needs nothing but fours, whichever mode found it.
    pub fn mode(&self) -> Mode {
        if matches!(self.steps.first(), Some(Step::Fours { .. })) { Mode::Vcf } else { Mode::Vct }
    }

    /// The same stones and moves, to be verified under another rule.
    pub fn under(&self, rule: Rule) -> Proof {
        Proof { rule, ..self.clone() }
    }

    /// In how many positions it says what to play.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Reads a proof file, without judging the proof.
    pub fn from_json(text: &str) -> Result<Proof, ProofError> {
        #[derive(Deserialize)]
        #[serde(expecting = "a proof")]
        struct Label {
            format: String,
            version: u64,
        }
        if text.len() > Proof::MAX_BYTES {
            return Err(ProofError::TooLarge);
        }
        // The label comes first, since a later version may lay the rest out differently.
        match serde_json::from_str(text).map_err(malformed)? {
            Label { format, .. } if format != FORMAT => {
                Err(ProofError::Malformed(format!("its `format` is not \"{FORMAT}\"")))
            }
            Label { version: VERSION, .. } => serde_json::from_str(text).map_err(malformed),
            Label { version, .. } => Err(ProofError::Version(version)),
        }
    }

    /// The text of a proof file: JSON, with a step on each line.
    pub fn to_json(&self) -> String {
        fn json(value: &impl Serialize) -> String {
            serde_json::to_string(value).expect("cells and numbers always serialise")
        }
        let Proof { rule, size, .. } = self;
        let (to_move, black, white) = (json(&self.to_move), json(&self.black), json(&self.white));
        let steps = self.steps.iter().map(json).collect::<Vec<_>>().join(",\n");
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"rule\":\"{rule}\",\"size\":{size},\"to_move\":{to_move},\n\
             \"black\":{black},\n\"white\":{white},\n\"steps\":[\n{steps}\n]}}\n"
        )
    }
}

/// serde quotes the value at fault in full, however long it is.
fn malformed(error: serde_json::Error) -> ProofError {
    let message = error.to_string();
    ProofError::Malformed(match message.char_indices().nth(200) {
        Some((end, _)) => format!("{}… at line {}", printable(&message[..end]), error.line()),
        None => printable(&message),
    })
}
