use wuzi_board::{Board, BoardError, DEFAULT_SIZE, Rule};

/// The game, for a command that makes its own positions.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// freestyle, standard or renju
    #[arg(long, default_value_t)]
    pub rule: Rule,
    /// The board's width, 5 to 22
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SIZE)]
    pub size: usize,
}

impl BoardArgs {
    pub fn empty(&self) -> Result<Board, BoardError> {
        Board::new(self.size, self.rule)
    }
}
