//! Standings, for people.

use std::collections::BTreeMap;
use std::time::Duration;

use wuzi_board::text::printable;
use wuzi_lab::arena::{Elo, Ending, Pairing, Score, Sprt, Standings, Verdict};

use super::Ratings;
use crate::draw::style::{BAD, FAINT, GOOD, HEADING, paint};
use crate::draw::words::grouped;
use crate::draw::{layout, words};

/// A larger one fits no terminal.
const MOST_IN_CROSS_TABLE: usize = 24;

impl Ratings {
    /// A table of the players, and notes on the games.
    pub fn text(&self, columns: usize) -> String {
        let Ratings { standings, conditions, sprt, .. } = self;
        let games = words::counted(standings.games(), "game", "games");
        let mut parts = vec![paint(HEADING, format_args!("{games}: {conditions}")) + "\n"];
        if standings.games() > 0 {
            let ranking = Ranking::of(standings);
            parts.push(ranking.players());
            if (3..=MOST_IN_CROSS_TABLE).contains(&standings.names().len()) {
                parts.push(ranking.cross_table());
            }
            let mut notes = leads(standings);
            notes.extend(endings(standings));
            notes.extend(sprt.map(|test| verdict(test.sprt, &standings.score(0, 1))));
            parts.push(layout::paragraphs(notes, columns));
        }
        if !self.skipped.is_empty() {
            let reasons = self.skipped.iter().map(|it| printable(&format!("{}: {}", it.file, it.reason)));
            parts.push(format!("{}\n{}", paint(BAD, "Skipped"), layout::paragraphs(reasons, columns)));
        }
        parts.join("\n")
    }
}

/// The players, strongest first.
pub(super) struct Ranking<'a> {
    standings: &'a Standings,
    pub rated: Vec<(usize, Option<Elo>)>,
}

impl Ranking<'_> {
    pub fn of(standings: &Standings) -> Ranking<'_> {
        let mut rated: Vec<_> = standings.ratings().into_iter().enumerate().collect();
        // In thousandths, so that rounding cannot order two equals.
        rated.sort_by_key(|(_, elo)| elo.map_or(i64::MAX, |elo| (-1000.0 * elo.value()).round() as i64));
        Ranking { standings, rated }
    }

    fn players(&self) -> String {
        let headings =
            ["", "Player", "Elo", "Games", "Won", "Drawn", "Lost", "Score", "Time/move", "Nodes/move"];
        let mut rows = vec![headings.map(String::from).to_vec()];
        for (rank, &(player, rating)) in (1..).zip(&self.rated) {
            let (score, effort) = (self.standings.total(player), self.standings.effort(player));
            let mut row = vec![format!("{rank}"), self.standings.names()[player].clone(), or_dash(rating)];
            row.extend([score.games(), score.wins(), score.draws(), score.losses()].map(grouped));
            row.push(or_dash(rating.map(|_| percent(&score))));
            row.push(or_dash(effort.time_per_move().map(milliseconds)));
            row.push(or_dash(effort.nodes_per_move().map(grouped)));
            rows.push(row);
        }
        if self.rated.len() == 2 && self.standings.anchor().is_none() {
            // Ratings about a mean would each show half of the one figure that matters.
            rows.iter_mut().for_each(|row| _ = row.remove(2));
        }
        table(&rows)
    }

    fn cross_table(&self) -> String {
        let mut rows = vec![vec![String::new(), "% against".into()]];
        rows[0].extend((1..=self.rated.len()).map(|rank| rank.to_string()));
        for (rank, &(player, _)) in (1..).zip(&self.rated) {
            let mut row = vec![format!("{rank}"), self.standings.names()[player].clone()];
            row.extend(self.rated.iter().map(
                |&(opponent, _)| match self.standings.score(player, opponent) {
                    score if score.games() == 0 => paint(FAINT, "·"),
                    score => format!("{:.0}", 100.0 * score.share()),
                },
            ));
            rows.push(row);
        }
        table(&rows)
    }
}

/// Each pairing's Elo, when there is one pairing or one player is in them all.
fn leads(standings: &Standings) -> Vec<String> {
    let is_gauntlet = standings.pairings().all(|pairing| pairing.a == 0);
    let result = |score: Score| match score.elo() {
        Some(elo) => format!("{score}, {}, Elo {}", percent(&score), paint(HEADING, elo)),
        None => "no games".into(),
    };
    let mut lines = Vec::new();
    for &Pairing { a, b, score, without_forfeits, .. } in standings.pairings() {
        let names = format!("{} against {}", standings.names()[a], standings.names()[b]);
        if is_gauntlet {
            lines.push(format!("{names}: {}.", result(score)));
        }
        if without_forfeits != score {
            lines.push(format!("{names} without forfeits: {}.", result(without_forfeits)));
        }
    }
    let scale = match standings.anchor() {
        Some((player, elo)) => format!("{} is anchored at {elo}. ", standings.names()[player]),
        None if standings.names().len() > 2 => "The mean rating is 0. ".into(),
        None => String::new(),
    };
    lines.push(paint(FAINT, format_args!("{scale}Intervals and bounds are at 95%.")));
    lines
}

fn endings(standings: &Standings) -> Vec<String> {
    let counted = |endings: &BTreeMap<Ending, u64>| {
        words::listed(endings.iter().map(|(ending, &count)| format!("{} {ending}", grouped(count))))
    };
    let black = percent(&standings.black());
    let mut lines = vec![format!("Games ended: {}. Black scored {black}.", counted(standings.endings()))];
    for (player, name) in standings.names().iter().enumerate() {
        if !standings.forfeits(player).is_empty() {
            lines.push(format!(
                "{name} {} {}.",
                paint(BAD, "forfeited"),
                counted(standings.forfeits(player))
            ));
        }
    }
    lines
}

fn verdict(sprt: Sprt, score: &Score) -> String {
    let ((elo0, elo1), (fail, pass)) = (sprt.leads(), sprt.bounds());
    let verdict = match sprt.verdict(score) {
        Some(Verdict::Passed) => paint(GOOD, "passed"),
        Some(Verdict::Failed) => paint(BAD, "failed"),
        None => "undecided".into(),
    };
    format!(
        "SPRT of {elo0} against {elo1} Elo: {verdict} (LLR {:.2}, bounds {fail:.2} and {pass:.2}).",
        sprt.llr(score)
    )
}

/// The first row holds the headings. The second column is set to the left, and the others to the right.
fn table(rows: &[Vec<String>]) -> String {
    let widest = |column: usize| rows.iter().map(|row| layout::width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(widest).collect();
    let set = |(column, cell): (usize, &String)| match column {
        1 => layout::pad(cell, widths[column]),
        _ => " ".repeat(widths[column] - layout::width(cell)) + cell,
    };
    let mut lines = rows.iter().map(|row| row.iter().enumerate().map(set).collect::<Vec<_>>().join("  "));
    let headings = lines.next().map(|line| paint(FAINT, line));
    headings.into_iter().chain(lines).map(|line| line + "\n").collect()
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

fn percent(score: &Score) -> String {
    format!("{:.1}%", 100.0 * score.share())
}

fn milliseconds(time: Duration) -> String {
    let ms = time.as_secs_f64() * 1000.0;
    format!("{ms:.*} ms", if ms < 10.0 { 2 } else { 0 })
}
