//! Ratings for a spreadsheet.

use super::Ratings;
use super::text::Ranking;

/// Without it, Excel reads a file in the machine's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADINGS: [&str; 10] =
    ["rank", "name", "elo", "elo_error", "games", "wins", "draws", "losses", "score", "note"];

impl Ratings {
    /// CSV: a row for each player, strongest first, and then one for each file that was skipped.
    pub fn csv(&self) -> Vec<u8> {
        let mut rows = vec![HEADINGS.map(String::from)];
        for (rank, (player, rating)) in (1..).zip(Ranking::of(&self.standings).rated) {
            let (score, name) = (self.standings.total(player), as_text(&self.standings.names()[player]));
            let whole =
                |number: Option<f64>| number.map(|it| (it.round() as i64).to_string()).unwrap_or_default();
            let (elo, error) = (whole(rating.map(|it| it.value())), whole(rating.map(|it| it.error())));
            let [games, wins, draws, losses] =
                [score.games(), score.wins(), score.draws(), score.losses()].map(|it| it.to_string());
            let percent = whole(rating.map(|_| 100.0 * score.share()));
            let note = if self.standings.anchor().is_some_and(|it| it.0 == player) { "anchor" } else { "" };
            rows.push([
                format!("{rank}"),
                name,
                elo,
                error,
                games,
                wins,
                draws,
                losses,
                percent,
                note.into(),
            ]);
        }
        for skipped in &self.skipped {
            let mut row: [String; 10] = Default::default();
            let stem = std::path::Path::new(&skipped.file).file_stem().unwrap_or_default().to_string_lossy();
            (row[1], row[9]) = (as_text(&stem), format!("skipped: {}", skipped.reason));
            rows.push(row);
        }
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        rows.into_iter().for_each(|row| writer.write_record(row).expect("memory takes any row"));
        writer.into_inner().expect("memory takes any row")
    }
}

/// A spreadsheet would run `=1+1`, and drop the zeros of a student's number `007`.
fn as_text(name: &str) -> String {
    let is_at_risk = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || name.parse::<f64>().is_ok();
    if is_at_risk { format!("'{name}") } else { name.into() }
}
