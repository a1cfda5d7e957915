//! What `wuzi learn` has gained, against the positions that it has seen.

use wuzi_lab::learn::Round;

use super::chart::Chart;
use wuzi_api::draw::svg::{self, BLUE, Element, GREY};

const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 260.0;
const MARGIN: f64 = 70.0;

pub fn svg(rounds: &[Round]) -> String {
    let seen = rounds.last().map_or(0, |last| last.positions_seen);
    let (unit, units) = if seen < 5_000_000 { (1e3, "thousands") } else { (1e6, "millions") };
    let candidate = |round: &Round, offset: f64| {
        let elo = round.total_elo + if round.promoted { 0.0 } else { round.elo };
        (round.positions_seen as f64 / unit, elo + offset)
    };
    let interval = |round: &Round| [-round.elo_error, round.elo_error].map(|offset| candidate(round, offset));
    let chart = Chart::new(WIDTH, HEIGHT, rounds.iter().flat_map(interval).chain([(0.0, 0.0)]));

    let mut parts = chart.frame("Elo over the first weights", &format!("positions seen, in {units}"));
    for round in rounds {
        parts.push(Element::line(interval(round).map(|end| chart.point(end))).stroke(GREY, 1.0));
        if !round.promoted {
            let (x, y) = chart.point(candidate(round, 0.0));
            parts.push(Element::circle(x, y, 3.5).fill(GREY));
        }
    }
    let promoted = rounds.iter().filter(|round| round.promoted).map(|round| candidate(round, 0.0));
    parts.extend(chart.series(std::iter::once((0.0, 0.0)).chain(promoted), BLUE));
    parts.push(Element::text(WIDTH - 190.0, -22.0, 13.0, "● promoted").fill(BLUE));
    parts.push(Element::text(WIDTH - 100.0, -22.0, 13.0, "● not promoted").fill(GREY));
    let chart = Element::group(MARGIN, 50.0).holding(parts);
    svg::document(MARGIN + WIDTH + 30.0, HEIGHT + 105.0, "Elo against positions seen", [chart])
}
