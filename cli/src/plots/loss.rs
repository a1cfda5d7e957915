//! A training run's losses, epoch by epoch.

use wuzi_lab::learn::{Epoch, Loss};

use super::chart::Chart;
use wuzi_api::draw::svg::{self, BLUE, Element, GREY};

const WIDTH: f64 = 340.0;
const HEIGHT: f64 = 220.0;
const MARGIN: f64 = 70.0;

pub fn svg(epochs: &[Epoch]) -> String {
    let panels = [
        Element::group(MARGIN, 50.0).holding(panel("Value loss", epochs, |loss| loss.value)),
        Element::group(2.0 * MARGIN + WIDTH, 50.0).holding(panel("Move loss", epochs, |loss| loss.moves)),
    ];
    svg::document(2.0 * (MARGIN + WIDTH) + 30.0, HEIGHT + 105.0, "Losses by epoch", panels)
}

fn panel(title: &str, epochs: &[Epoch], part: fn(Loss) -> f64) -> Vec<Element> {
    let losses =
        |of: fn(&Epoch) -> Loss| (1..).map(f64::from).zip(epochs.iter().map(move |epoch| part(of(epoch))));
    let (training, validation) = (losses(|epoch| epoch.training), losses(|epoch| epoch.validation));
    let chart = Chart::new(WIDTH, HEIGHT, training.clone().chain(validation.clone()));
    let mut parts = chart.frame(title, "epoch");
    for (name, losses, color, left) in
        [("training", training, GREY, 180.0), ("held out", validation, BLUE, 270.0)]
    {
        parts.extend(chart.series(losses, color));
        parts.push(Element::text(left, -22.0, 13.0, format!("● {name}")).fill(color));
    }
    parts
}
