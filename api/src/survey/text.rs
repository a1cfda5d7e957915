//! A survey as tables.

use super::{Rated, Sight, Surveyed};
use crate::check::suites;
use crate::draw::layout;
use crate::draw::style::{BAD, FAINT, HEADING, paint};
use crate::draw::words::{counted, grouped, signed};

impl Surveyed {
    /// The grid of ratings, the same grid of costs, and the suites.
    pub fn text(&self, columns: usize) -> String {
        let heading = format!("{}: {}", counted(self.games, "game", "games"), self.conditions);
        let cost =
            |it: &Rated| it.ms_per_move.map_or_else(|| grouped(it.nodes_per_move), |ms| format!("{ms:.2}"));
        let forfeits = self.players.iter().filter(|it| it.forfeits > 0).map(|it| {
            format!("{} {} {} of its {} games.", it.player, paint(BAD, "forfeited"), it.forfeits, it.games)
        });
        let note =
            format!("Most ratings are within about {} at 95%: more --games narrow that.", self.usual_error());
        let parts = [
            paint(HEADING, heading) + "\n",
            self.grid("Elo", &|it| signed(it.elo as i64))
                + &layout::paragraphs(forfeits.chain([paint(FAINT, note)]), columns),
            self.grid(if self.is_timed { "ms a move" } else { "Nodes a move" }, &cost),
            self.suites(),
        ];
        parts.join("\n")
    }

    /// A column for each evaluator, and a row for each searcher and budget. One that has no evaluator stands apart.
    fn grid(&self, title: &str, cell: &dyn Fn(&Rated) -> String) -> String {
        let names = || self.sight.iter().map(|it| it.evaluator.clone());
        let mut rows = vec![Vec::from_iter([title.into(), "alone".into()].into_iter().chain(names()))];
        for player in self.in_order() {
            let (place, width) = (&player.place, rows[0].len());
            let label = match place.nodes {
                _ if place.is_guest => player.player.clone(),
                Some(nodes) => format!("{}, {}", place.searcher, counted(nodes, "node", "nodes")),
                None => place.searcher.clone(),
            };
            let row = rows.iter().position(|row| row[0] == label).unwrap_or(rows.len());
            rows.resize(rows.len().max(row + 1), [vec![label], vec![String::new(); width - 1]].concat());
            let column = names().position(|name| place.evaluator.as_ref() == Some(&name));
            rows[row][column.map_or(1, |column| column + 2)] = cell(player);
        }
        if rows[1..].iter().all(|row| row[1].is_empty()) {
            rows.iter_mut().for_each(|row| _ = row.remove(1));
        }
        layout::table(&rows, 0..1)
    }

    fn suites(&self) -> String {
        let row = |name: String, of: &dyn Fn(&Sight) -> String| {
            Vec::from_iter([name].into_iter().chain(self.sight.iter().map(of)))
        };
        let mut rows = vec![row("Sees, with no search".into(), &|it| it.evaluator.clone())];
        let first = self.sight.first().map_or(&[][..], |it| &it.suites);
        for (index, suite) in first.iter().enumerate() {
            rows.push(row(format!("{}, of {}", suite.name, suite.total), &|it| {
                it.suites[index].solved.to_string()
            }));
        }
        rows.push(row(format!("all {}", suites::sum(first).1), &|it| suites::sum(&it.suites).0.to_string()));
        layout::table(&rows, 0..1)
    }
}
