//! The frame of a line chart: a title, a grid, and round numbers along both axes.

use std::ops::RangeInclusive;

use wuzi_api::draw::svg::{Element, GREY};

/// Each axis has about so many steps.
const STEPS: f64 = 5.0;

/// Maps values to points in a box whose top left corner is the origin.
pub struct Chart {
    width: f64,
    height: f64,
    across: Axis,
    up: Axis,
}

impl Chart {
    /// A chart that holds all these values. The steps across are at least 1.
    pub fn new(width: f64, height: f64, values: impl Iterator<Item = (f64, f64)> + Clone) -> Chart {
        let (across, up) =
            (Axis::over(values.clone().map(|it| it.0), 1.0), Axis::over(values.map(|it| it.1), 1e-4));
        Chart { width, height, across, up }
    }

    pub fn point(&self, (x, y): (f64, f64)) -> (f64, f64) {
        (self.width * self.across.share(x), self.height * (1.0 - self.up.share(y)))
    }

    pub fn frame(&self, title: &str, caption: &str) -> Vec<Element> {
        let mut parts = vec![
            Element::text(0.0, -22.0, 17.0, title).bold(),
            Element::label(self.width / 2.0, self.height + 42.0, 13.0, caption).fill(GREY),
        ];
        for (share, number) in self.up.ticks() {
            let y = self.height * (1.0 - share);
            parts.push(Element::line([(0.0, y), (self.width, y)]).stroke("#d8dee4", 1.0));
            parts.push(Element::label(-28.0, y, 12.0, number).fill(GREY));
        }
        let label =
            |(share, number)| Element::label(self.width * share, self.height + 20.0, 12.0, number).fill(GREY);
        parts.extend(self.across.ticks().map(label));
        parts
    }

    /// A line through the values, with a dot on each.
    pub fn series(&self, values: impl Iterator<Item = (f64, f64)>, color: &str) -> Vec<Element> {
        let points: Vec<_> = values.map(|value| self.point(value)).collect();
        let dots = points.iter().map(|&(x, y)| Element::circle(x, y, 3.5).fill(color));
        std::iter::once(Element::line(points.clone()).stroke(color, 2.0)).chain(dots).collect()
    }
}

/// Whole multiples of a step, which is 1, 2 or 5 times a power of ten.
struct Axis {
    step: f64,
    multiples: RangeInclusive<i64>,
}

impl Axis {
    fn over(values: impl Iterator<Item = f64> + Clone, finest: f64) -> Axis {
        let [least, most] = [f64::min, f64::max].map(|pick| values.clone().reduce(pick).unwrap_or(0.0));
        let rough = ((most - least) / STEPS).max(finest);
        let power = 10f64.powf(rough.log10().floor());
        let step = power * [1.0, 2.0, 5.0].into_iter().find(|it| it * power >= 0.7 * rough).unwrap_or(10.0);
        let first = (least / step).floor() as i64;
        Axis { step, multiples: first..=((most / step).ceil() as i64).max(first + 1) }
    }

    fn share(&self, value: f64) -> f64 {
        let (first, last) = (*self.multiples.start() as f64, *self.multiples.end() as f64);
        (value / self.step - first) / (last - first)
    }

    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let decimals = (-self.step.log10()).ceil().max(0.0) as usize;
        let values = self.multiples.clone().map(|multiple| multiple as f64 * self.step);
        values.map(move |value| (self.share(value), format!("{value:.decimals$}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_cover_the_values() {
        let ticks =
            |values: &[f64]| Vec::from_iter(Axis::over(values.iter().copied(), 1e-4).ticks().map(|it| it.1));
        assert_eq!(ticks(&[-31.0, 180.0]), ["-50", "0", "50", "100", "150", "200"]);
        assert_eq!(ticks(&[0.5012, 0.5093]), ["0.500", "0.502", "0.504", "0.506", "0.508", "0.510"]);
        assert_eq!(ticks(&[]), ["0.0000", "0.0001"]);
    }
}
