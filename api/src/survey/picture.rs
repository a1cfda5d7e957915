//! A survey as a slide: Elo against cost, with a panel for each searcher, and the suites beside them.

use super::{Rated, Sight, Surveyed};
use crate::check::suites::Suite;
use crate::draw::svg::{self, Element, GREY, INK, text_width};
use crate::draw::words::{counted, grouped, signed};
use crate::draw::{Heat, layout};

/// They differ for every kind of colour vision (Okabe and Ito's, less the yellow).
const COLORS: [&str; 6] = ["#56b4e9", "#009e73", "#0072b2", "#cc79a7", "#e69f00", "#d55e00"];
/// For those beyond the sixth, which are most often the user's own.
const FURTHER_COLORS: [&str; 4] = ["#000000", "#6f42c1", "#8c510a", "#7f7f00"];
const RULE: &str = "#d8dee4";
const MARGIN: f64 = 32.0;
const LEFT: f64 = 104.0;
const TOP: f64 = 164.0;
const HEIGHT: f64 = 630.0;
/// Each tenfold cost takes so much room, in every panel.
const DECADE: f64 = 84.0;
const PADDING: f64 = 32.0;
const GAP: f64 = 10.0;
const CELL: f64 = 44.0;

impl Surveyed {
    /// It fits a slide of 16 by 9.
    pub fn svg(&self) -> String {
        let title = "What an evaluator knows, and how it is searched";
        let error = format!("most ratings ±{}", self.usual_error());
        let method = format!("{}; {error}; {}", counted(self.games, "game", "games"), self.conditions);
        let mut body = vec![
            Element::text(MARGIN, 52.0, 30.0, title).bold(),
            Element::text(MARGIN, 80.0, 16.0, method).fill(GREY),
        ];
        body.extend(self.legend());

        let scale = EloScale::over(self.players.iter().map(|it| it.elo));
        let (mut players, mut right) = (self.in_order(), LEFT);
        while let Some(first) = players.first().copied() {
            let own = Vec::from_iter(players.extract_if(.., |it| it.place.searcher == first.place.searcher));
            let (panel, width) = self.panel(&first.place.searcher, &own, &scale);
            body.push(Element::group(right, TOP).holding(panel));
            right += width + GAP;
        }
        body.push(Element::label(LEFT - 34.0, TOP - 18.0, 17.0, "Elo").bold());
        body.extend(scale.ticks().map(|elo| {
            Element::text(LEFT - 10.0, TOP + scale.y(elo) + 5.0, 15.0, signed(elo as i64))
                .with("text-anchor", "end")
                .fill(GREY)
        }));
        let cost = if self.is_timed { "Milliseconds a move" } else { "Nodes a move" };
        body.push(Element::label(
            (LEFT + right) / 2.0,
            TOP + HEIGHT + 52.0,
            17.0,
            format!("{cost}, on a logarithmic scale"),
        ));

        let (matrix, width) = self.matrix();
        body.push(Element::group(right + MARGIN, TOP).holding(matrix));
        svg::document((right + width + 2.0 * MARGIN).max(900.0), TOP + HEIGHT + 84.0, title, body)
    }

    fn color(&self, evaluator: Option<&String>) -> &'static str {
        let place = self.sight.iter().position(|it| Some(&it.evaluator) == evaluator);
        place.and_then(|place| COLORS.iter().chain(FURTHER_COLORS.iter().cycle()).nth(place)).unwrap_or(&GREY)
    }

    fn legend(&self) -> Vec<Element> {
        let mut left = LEFT;
        let entry = |it: &Sight| {
            let (name, color) = (layout::shorten(&it.evaluator, 28), self.color(Some(&it.evaluator)));
            let parts = [
                Element::circle(left + 7.0, 112.0, 7.0).fill(color),
                Element::text(left + 20.0, 118.0, 18.0, &name),
            ];
            left += 44.0 + text_width(&name, 17.0);
            parts
        };
        self.sight.iter().flat_map(entry).collect()
    }

    /// With its width.
    fn panel(&self, searcher: &str, players: &[&Rated], scale: &EloScale) -> (Vec<Element>, f64) {
        let cost = |it: &Rated| it.ms_per_move.unwrap_or(it.nodes_per_move.max(1) as f64).max(1e-3).log10();
        let [least, most] =
            [f64::min, f64::max].map(|pick| players.iter().copied().map(cost).reduce(pick).unwrap_or(0.0));
        let name = layout::shorten(searcher, 16);
        let width = (DECADE * (most - least) + 2.0 * PADDING).max(text_width(&name, 21.0) + 8.0);
        let x = |cost: f64| width / 2.0 + DECADE * (cost - least.midpoint(most));

        let mut parts = vec![
            Element::rect(0.0, 0.0, width, HEIGHT).fill("#f6f8fa"),
            Element::label(width / 2.0, -18.0, 19.0, name).bold(),
        ];
        parts.extend(
            scale
                .ticks()
                .map(|elo| Element::line([(0.0, scale.y(elo)), (width, scale.y(elo))]).stroke(RULE, 1.0)),
        );
        let ends = if most - least > 0.6 { vec![least, most] } else { vec![least.midpoint(most)] };
        parts.extend(
            ends.into_iter().map(|cost| {
                Element::label(x(cost), HEIGHT + 18.0, 15.0, rounded(10_f64.powf(cost))).fill(GREY)
            }),
        );
        let point = |it: &Rated| (x(cost(it)), scale.y(it.elo));
        let mut dots = Vec::new();
        for (index, player) in players.iter().enumerate() {
            let (place, (x, y)) = (&player.place, point(player));
            let color = self.color(place.evaluator.as_ref());
            let is_same_series =
                |it: &&&Rated| it.place.evaluator == place.evaluator && it.place.nodes.is_some();
            let next = players[index + 1..].iter().find(is_same_series);
            parts.extend(next.map(|next| Element::line([(x, y), point(next)]).stroke(color, 3.0)));
            let tip = format!("{}: {} ± {}", player.player, signed(player.elo as i64), player.elo_error);
            dots.push(Element::circle(x, y, 6.5).fill(color).stroke("#fff", 1.5).tooltip(tip));
            dots.extend(
                place
                    .is_guest
                    .then(|| Element::label(x, y - 16.0, 14.0, layout::shorten(&player.player, 20))),
            );
        }
        parts.extend(dots);
        (parts, width)
    }

    /// With its width. The redder a cell, the more is missed.
    fn matrix(&self) -> (Vec<Element>, f64) {
        let suites = self.sight.first().map_or(&[][..], |it| &it.suites);
        let label = |it: &Suite| format!("{} ({})", it.name, it.total);
        let left = suites.iter().map(|it| text_width(&label(it), 15.0)).fold(0.0, f64::max) + 8.0;
        let (width, top) = (left + CELL * self.sight.len() as f64, 76.0);
        let row = (HEIGHT - top) / suites.len().max(1) as f64;
        let mut parts = vec![Element::text(0.0, -11.0, 19.0, "What each sees with no search").bold()];
        parts.extend((0..).zip(suites).map(|(index, it)| {
            Element::text(0.0, top + row * (f64::from(index) + 0.5) + 5.0, 16.0, label(it))
        }));
        for (column, sight) in (0..).zip(&self.sight) {
            let x = left + CELL * f64::from(column);
            let name = Element::text(0.0, 0.0, 16.0, layout::shorten(&sight.evaluator, 9))
                .bold()
                .fill(self.color(Some(&sight.evaluator)));
            parts.push(
                name.with(
                    "transform",
                    format!("translate({} {}) rotate(-50)", x + CELL / 2.0 - 2.0, top - 6.0),
                ),
            );
            for (index, suite) in (0..).zip(&sight.suites) {
                let (y, missed) =
                    (top + row * f64::from(index), 1.0 - suite.solved as f64 / suite.total as f64);
                let fill = if missed == 0.0 { "#f6f8fa".into() } else { svg::hex(Heat::color(missed)) };
                parts.push(Element::rect(x + 1.0, y + 1.0, CELL - 2.0, row - 2.0).fill(fill));
                let ink = if missed > 0.7 { "#fff" } else { INK };
                parts.push(Element::label(x + CELL / 2.0, y + row / 2.0, 17.0, suite.solved).fill(ink));
            }
        }
        (parts, width.max(300.0))
    }
}

/// To two digits.
fn rounded(number: f64) -> String {
    let unit = 10_f64.powf(number.log10().floor() - 1.0);
    if number >= 10.0 {
        grouped(((number / unit).round() * unit) as u64)
    } else {
        format!("{}", ((number / unit).round() * unit) as f32)
    }
}

/// Whole multiples of a step that hold every rating.
struct EloScale {
    step: f64,
    least: f64,
    most: f64,
}

impl EloScale {
    fn over(ratings: impl Iterator<Item = f64> + Clone) -> EloScale {
        let [least, most] = [f64::min, f64::max].map(|pick| ratings.clone().reduce(pick).unwrap_or(0.0));
        let step = [100.0, 200.0].into_iter().find(|step| most - least < 7.0 * step).unwrap_or(500.0);
        let margin = (most - least).max(step) / 25.0;
        EloScale { step, least: least - margin, most: most + margin }
    }

    fn y(&self, elo: f64) -> f64 {
        HEIGHT * (self.most - elo) / (self.most - self.least)
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        ((self.least / self.step).ceil() as i32..=(self.most / self.step).floor() as i32)
            .map(|it| f64::from(it) * self.step)
    }
}
