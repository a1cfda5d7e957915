use clap::Args;
use wuzi_api::Language;
use wuzi_board::language::Speaking;

/// The form of an answer that explains something.
#[derive(Args)]
pub struct AnswerArgs {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// The language of the explanation. JSON is always English
    #[arg(long, value_name = "en|zh", default_value = "en")]
    lang: Language,
}

impl AnswerArgs {
    /// Keep the result for as long as the command runs.
    pub fn speak(&self) -> Speaking {
        if self.json { Language::English } else { self.lang }.speak()
    }
}
