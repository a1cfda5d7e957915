use clap::Args;
use wuzi_board::{Board, DEFAULT_SIZE, Rule};

/// A position: a move list, a game file or standard input.
#[derive(Args, Debug)]
pub struct PositionArgs {
    /// Moves with Black first (h8i9j10), a game file, or - for standard input
    position: Option<String>,
    /// freestyle, standard or renju [default: the file's, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// The board's width, 5 to 22 [default: the file's, or 15]
    #[arg(long)]
    size: Option<usize>,
}

impl PositionArgs {
    /// The position, with the moves that led to it.
    pub fn board(&self) -> anyhow::Result<Board> {
        let (size, rule) = (self.size.unwrap_or(DEFAULT_SIZE), self.rule.unwrap_or_default());
        Ok(Board::from_text(size, rule, self.position.as_deref().unwrap_or_default())?)
    }
}
