//! A training run's losses, epoch by epoch.

use wuzi_lab::learn::{Epoch, Loss};

use super::svg::{self, BLUE, Element, GREY};

const WIDTH: f64 = 340.0;
const HEIGHT: f64 = 220.0;
const MARGIN: f64 = 70.0;
const GRID_LINES: u32 = 4;

pub fn svg(epochs: &[Epoch]) -> String {
    let panels = [
        Element::group(MARGIN, 50.0).holding(panel("Value loss", epochs, |loss| loss.value)),
        Element::group(2.0 * MARGIN + WIDTH, 50.0).holding(panel("Move loss", epochs, |loss| loss.moves)),
    ];
    svg::document(2.0 * (MARGIN + WIDTH) + 30.0, HEIGHT + 105.0, "Losses by epoch", panels)
}

fn panel(title: &str, epochs: &[Epoch], part: fn(Loss) -> f64) -> Vec<Element> {
    let training: Vec<f64> = epochs.iter().map(|epoch| part(epoch.training)).collect();
    let validation: Vec<f64> = epochs.iter().map(|epoch| part(epoch.validation)).collect();
    let all = || training.iter().chain(&validation).copied();
    let least = all().fold(f64::MAX, f64::min);
    let span = (all().fold(f64::MIN, f64::max) - least).max(1e-3);
    let x = |index: usize| WIDTH * (index as f64 + 0.5) / epochs.len() as f64;
    let y = |loss: f64| HEIGHT * (1.0 - (loss - least) / span);

    let mut parts = vec![
        Element::text(0.0, -22.0, 17.0, title).bold(),
        Element::label(WIDTH / 2.0, HEIGHT + 42.0, 13.0, "epoch").fill(GREY),
    ];
    for loss in (0..=GRID_LINES).map(|line| least + span * f64::from(line) / f64::from(GRID_LINES)) {
        parts.push(Element::line([(0.0, y(loss)), (WIDTH, y(loss))]).stroke("#d8dee4", 1.0));
        parts.push(Element::label(-28.0, y(loss), 12.0, format!("{loss:.4}")).fill(GREY));
    }
    let numbered = (0..epochs.len()).step_by(epochs.len().div_ceil(12).max(1));
    parts.extend(numbered.map(|index| Element::label(x(index), HEIGHT + 20.0, 12.0, index + 1).fill(GREY)));
    for (name, losses, color, left) in
        [("training", &training, GREY, 180.0), ("held out", &validation, BLUE, 270.0)]
    {
        let points = || losses.iter().enumerate().map(|(index, &loss)| (x(index), y(loss)));
        parts.push(Element::line(points()).stroke(color, 2.0));
        parts.extend(points().map(|(x, y)| Element::circle(x, y, 3.5).fill(color)));
        parts.push(Element::text(left, -22.0, 13.0, format!("● {name}")).fill(color));
    }
    parts
}
