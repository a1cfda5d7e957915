use wuzi_board::opening::OpeningRule;
use wuzi_board::{Board, BoardError, Color, DEFAULT_SIZE, Rule};

/// The game, for a command that makes its own positions.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// freestyle, standard or renju [default: freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// The board's width, 5 to 22
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SIZE)]
    pub size: usize,
}

impl BoardArgs {
    pub fn rule_under(&self, opening: Option<OpeningRule>) -> Rule {
        self.rule.or(opening.map(OpeningRule::default_rule)).unwrap_or_default()
    }

    pub fn empty(&self) -> Result<Board, BoardError> {
        Board::new(self.size, self.rule.unwrap_or_default())
    }
}

/// A colour, as a flag's value.
#[derive(clap::ValueEnum, Clone, Copy, Debug)]
pub enum Side {
    Black,
    White,
}

impl From<Side> for Color {
    fn from(side: Side) -> Color {
        Color::ALL[side as usize]
    }
}
