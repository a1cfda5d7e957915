//! Ratings for a spreadsheet.

use wuzi_board::text::printable;

use super::Ratings;
use super::text::{Ranking, forfeits_and_crashes};
use crate::sheet::{self, as_text};

const HEADINGS: [&str; 14] = [
    "rank",
    "name",
    "elo",
    "elo_error",
    "games",
    "wins",
    "draws",
    "losses",
    "score",
    "note",
    "file",
    "kind",
    "forfeits",
    "crashes",
];

impl Ratings {
    /// CSV: a row for each player, strongest first, and then one for each file that was skipped.
    pub fn csv(&self) -> Vec<u8> {
        let standings = &self.standings;
        let mut rows = vec![HEADINGS.map(String::from).to_vec()];
        for (rank, (player, rating)) in (1..).zip(Ranking::of(standings).rated) {
            let (score, origin) = (standings.total(player), standings.origin(player));
            let whole =
                |number: Option<f64>| number.map(|it| (it.round() as i64).to_string()).unwrap_or_default();
            let mut row = vec![format!("{rank}"), as_text(&standings.names()[player])];
            row.extend([rating.map(|it| it.value()), rating.map(|it| it.error())].map(whole));
            row.extend([score.games(), score.wins(), score.draws(), score.losses()].map(|it| it.to_string()));
            row.push(whole(rating.map(|_| 100.0 * score.share())));
            row.push(if standings.anchor().is_some_and(|it| it.0 == player) { "anchor" } else { "" }.into());
            row.push(origin.and_then(|it| it.file.as_deref()).map(as_text).unwrap_or_default());
            row.push(origin.map(|it| as_text(&it.kind)).unwrap_or_default());
            row.extend(forfeits_and_crashes(standings, player).map(|it| it.to_string()));
            rows.push(row);
        }
        for skipped in &self.skipped {
            let mut row = vec![String::new(); HEADINGS.len()];
            let stem = std::path::Path::new(&skipped.file).file_stem().unwrap_or_default().to_string_lossy();
            (row[1], row[9]) = (as_text(&printable(&stem)), format!("skipped: {}", skipped.reason));
            row[10] = as_text(&printable(&skipped.file));
            rows.push(row);
        }
        sheet::csv(rows)
    }
}
