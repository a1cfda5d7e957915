//! Standings, for people.

use std::collections::BTreeMap;
use std::time::Duration;

use wuzi_board::text::printable;
use wuzi_lab::arena::{Elo, Ending, Pairing, Score, Splits, Sprt, Standings, Verdict};

use super::{Ratings, Skipped};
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
            notes.extend(decided_openings(standings.splits()));
            notes.extend(sprt.map(|test| verdict(test.sprt, &standings.score(0, 1))));
            parts.push(layout::paragraphs(notes, columns));
        }
        if !self.skipped.is_empty() {
            let entry = |it: &Skipped| format!("{}: {}", printable(&it.file), it.reason);
            let entries = Vec::from_iter(self.skipped.iter().map(entry));
            let reasons = entries.iter().flat_map(|entry| entry.lines()).map(printable);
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
        let standings = self.standings;
        let any = |holds: &dyn Fn(usize) -> bool| (0..self.rated.len()).any(holds);
        let file = |player| standings.origin(player).and_then(|origin| origin.file.as_ref());
        let has_files = any(&|player| file(player).is_some());
        let is_a_class = has_files && self.rated.len() > 2;
        let has_faults = is_a_class || any(&|player| !standings.forfeits(player).is_empty());
        // Ratings about a mean would each show half of the one figure that matters.
        let has_ratings = self.rated.len() != 2 || standings.anchor().is_some();
        let cells = |rank: usize, &(player, rating): &(usize, Option<Elo>)| {
            let (score, effort) = (standings.total(player), standings.effort(player));
            let [forfeits, crashes] = forfeits_and_crashes(standings, player);
            let cells = [
                (true, "", rank.to_string()),
                (true, "Player", standings.names()[player].clone()),
                (has_files, "File", or_dash(file(player))),
                (has_files, "Kind", or_dash(standings.origin(player).map(|origin| &origin.kind))),
                (has_ratings, "Elo", or_dash(rating)),
                (true, "Games", grouped(score.games())),
                (true, "Won", grouped(score.wins())),
                (true, "Drawn", grouped(score.draws())),
                (true, "Lost", grouped(score.losses())),
                (true, "Score", or_dash(rating.map(|_| percent(&score)))),
                (has_faults, "Forfeits", grouped(forfeits)),
                (has_faults, "Crashes", grouped(crashes)),
                (true, "Time/move", or_dash(effort.time_per_move().map(milliseconds))),
                (true, "Nodes/move", or_dash(effort.nodes_per_move().map(grouped))),
            ];
            cells.into_iter().filter(|cell| cell.0)
        };
        let mut rows = vec![Vec::from_iter(cells(1, &self.rated[0]).map(|cell| cell.1.to_owned()))];
        rows.extend(
            (1..).zip(&self.rated).map(|(rank, rated)| cells(rank, rated).map(|cell| cell.2).collect()),
        );
        layout::table(&rows, 1..if has_files { 4 } else { 2 })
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
        layout::table(&rows, 1..2)
    }
}

/// The games that a player lost by any fault, and how many of those by a crash.
pub(super) fn forfeits_and_crashes(standings: &Standings, player: usize) -> [u64; 2] {
    let forfeits = standings.forfeits(player);
    [forfeits.values().sum(), forfeits.get(&Ending::Crash).copied().unwrap_or(0)]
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

fn decided_openings(Splits { pairs, split, split_by_chance, decide, .. }: Splits) -> Option<String> {
    let [pairs, split, by_chance] = [pairs, split, split_by_chance].map(grouped);
    decide.then(|| {
        format!(
            "{}: {split} of {pairs} pairs gave each player one game, where chance explains {by_chance}. \
             That makes any lead look smaller than it is.",
            paint(BAD, "The openings decide")
        )
    })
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
