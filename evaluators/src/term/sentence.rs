//! A topic in English. Nothing reads these sentences back.

use wuzi_board::{Color, Direction};
use wuzi_support::grouped;

use super::{Percentage, RayReading, Role, Topic};
use crate::Score;

impl Topic {
    pub(super) fn name(&self) -> String {
        let kill =
            |level: &Option<u8>| level.map(|level| format!(" (kill level {level})")).unwrap_or_default();
        let joined =
            |shapes: &[String]| if shapes.is_empty() { "room only".into() } else { shapes.join(" + ") };
        match self {
            Topic::Other => String::new(),
            Topic::WinLines { side, stones } => format!("{side}'s {stones}-stone lines"),
            Topic::WinLinePairs { side, stones } => format!("{side}'s pairs of {stones}-stone lines"),
            Topic::SingleWinLine { side, stones } => format!("{side}'s single {stones}-stone line"),
            Topic::WinLinesChange { side, stones, from, to, .. } => {
                format!("{side}'s {stones}-stone lines go from {from} to {to}")
            }
            Topic::CanMake { side, shape, kill_level } => {
                format!("{side} can make: {shape}{}", kill(kill_level))
            }
            Topic::Shape { role, shape, kill_level, direction, .. } => {
                let along = direction.map(|direction| format!(", {direction}")).unwrap_or_default();
                format!("{}: {shape}{}{along}", role.name(), kill(kill_level))
            }
            Topic::Cap { role } => format!("{}: capped at one five", role.name()),
            Topic::Rounding { role } => format!("{}: rounding", role.name()),
            Topic::Spelt { side, string, role: None, .. } => format!("{side}'s {string}"),
            Topic::Spelt { role: Some(Role::Attack), string, is_made, .. } => {
                format!("attack: {} {string}", if *is_made { "makes" } else { "uses up" })
            }
            Topic::Spelt { side, string, is_made, .. } => {
                format!("defence: {side} would {} {string}", if *is_made { "make" } else { "use up" })
            }
            Topic::Discount { side, percent } => format!("{side}'s strings count at {percent}%"),
            Topic::OutOfRange => "the strings add up to more than a score can hold".into(),
            Topic::Cells { side, shapes } => format!("{side}'s cells with {}", joined(shapes)),
            Topic::Room { side } => format!("{side}'s room less {}'s", !*side),
            Topic::Initiative { own, opposing } => format!("initiative: {own} against {opposing}"),
            Topic::Makes { shapes } => format!("makes {}", joined(shapes)),
            Topic::Takes { side, shapes } => format!("takes {} from {side}", joined(shapes)),
            Topic::Timing { pressure, makes, stops } => {
                format!("timing when {pressure}: {makes} against {stops}")
            }
            Topic::Cell { cell, side: Some(side), threat } => format!("{cell}, {side}'s {threat}"),
            Topic::Cell { cell, side: None, .. } => format!("{cell}, a quiet cell"),
            Topic::Correction => "the network's correction".into(),
            Topic::Remainder => "remainder: the initiative, and how the cells work together".into(),
        }
    }

    pub(super) fn working(&self) -> Option<String> {
        match *self {
            Topic::WinLinesChange { side, from, to, single, pair, .. } => {
                let [before, after] = [from, to].map(|count| worth_of_lines(count, single, pair));
                Some(format!("worth {before} to {side} before, and {after} after"))
            }
            Topic::Shape { side, direction: Some(direction), ref rays, percentage, .. } => {
                let share =
                    percentage.map(|Percentage { percent, of }| format!("{percent}% of {}; ", grouped(of)));
                let readings =
                    rays.iter().map(|ray| ray.words(side, direction)).collect::<Vec<_>>().join("; ");
                Some(match rays.iter().any(|ray| ray.class.is_some()) {
                    true => {
                        format!("{}ray class {readings} (X is {side}, O a block)", share.unwrap_or_default())
                    }
                    false => format!("counters {readings}"),
                })
            }
            _ => None,
        }
    }
}

/// "4 × 500 + 200 = 2,200".
fn worth_of_lines(count: i32, single: Score, pair: Option<Score>) -> String {
    let groups = pair.map_or([(0, 0), (count, single)], |pair| [(count / 2, pair), (count % 2, single)]);
    let product = |&(count, weight): &(i32, Score)| match count {
        0 => None,
        1 => Some(grouped(weight)),
        _ => Some(format!("{count} × {}", grouped(weight))),
    };
    let sum = groups.iter().filter_map(product).collect::<Vec<_>>().join(" + ");
    let total = grouped(groups.iter().map(|(count, weight)| count * weight).sum::<Score>());
    if sum.is_empty() || sum == total { total } else { format!("{sum} = {total}") }
}

impl Role {
    fn name(self) -> &'static str {
        if self == Role::Attack { "attack" } else { "defence" }
    }
}

impl RayReading {
    fn words(&self, side: Color, direction: Direction) -> String {
        let ways =
            if direction == Direction::Row { ["leftwards", "rightwards"] } else { ["downwards", "upwards"] };
        let way = ways[usize::from(self.forwards)];
        match (self.counters, &self.class) {
            (Some([run, gap, next_run, next_gap]), _) => {
                format!("{way}: {run} {side}, {gap} empty, {next_run} {side}, {next_gap} empty")
            }
            (None, class) => format!("{way} {}", class.as_deref().unwrap_or_default()),
        }
    }
}
