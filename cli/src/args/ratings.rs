//! What `match` and `rate` do with their ratings.

use std::path::PathBuf;

use wuzi_api::{Anchor, Ratings};

use crate::output;
use crate::saving::{OutputGuard, Target};

#[derive(clap::Args)]
pub struct RatingArgs {
    /// Fix one rating, and the others by it: a level such as medium, as on the ladder, or NAME=ELO
    #[arg(long, value_name = "WHO")]
    pub anchor: Option<Anchor>,
    /// Also write the ratings to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl RatingArgs {
    pub fn target(&self, guard: &mut OutputGuard) -> anyhow::Result<Option<Target>> {
        self.csv.as_deref().map(|path| guard.file(path)).transpose()
    }

    pub fn deliver(&self, ratings: &mut Ratings, csv: Option<Target>) -> anyhow::Result<()> {
        self.anchor.iter().try_for_each(|anchor| ratings.anchor(anchor))?;
        let saved = csv.map_or(Ok(()), |target| target.save(ratings.csv()));
        saved.and(output::answer(ratings, self.json, Ratings::text))?;
        anyhow::ensure!(!ratings.has_failed(), "the SPRT failed");
        Ok(())
    }
}
