//! A topic in words. Nothing reads these sentences back.

use wuzi_board::language::word;
use wuzi_board::text::grouped;
use wuzi_board::{Color, Direction, say};

use super::{Percentage, RayReading, Role, Topic};
use crate::Score;

impl Topic {
    pub(super) fn name(&self) -> String {
        let kill =
            |level: &Option<u8>| level.map(|level| say!(" (kill level {level})", level)).unwrap_or_default();
        let joined = |shapes: &[String]| {
            if shapes.is_empty() {
                say!("room only")
            } else {
                Vec::from_iter(shapes.iter().map(word)).join(" + ")
            }
        };
        match self {
            Topic::Other => String::new(),
            Topic::WinLines { side, stones } => say!("{side}'s {stones}-stone lines", side, stones),
            Topic::WinLinePairs { side, stones } => {
                say!("{side}'s pairs of {stones}-stone lines", side, stones)
            }
            Topic::SingleWinLine { side, stones } => {
                say!("{side}'s single {stones}-stone line", side, stones)
            }
            Topic::WinLinesChange { side, stones, from, to, .. } => {
                say!("{side}'s {stones}-stone lines go from {from} to {to}", side, stones, from, to)
            }
            Topic::CanMake { side, shape, kill_level } => {
                say!("{side} can make: {shape}{kill}", side, shape, kill = kill(kill_level))
            }
            Topic::Shape { role, shape, kill_level, direction, .. } => {
                let along = direction.map(|direction| say!(", {direction}", direction)).unwrap_or_default();
                say!(
                    "{role}: {shape}{kill}{along}",
                    role = role.name(),
                    shape,
                    kill = kill(kill_level),
                    along
                )
            }
            Topic::Cap { role } => say!("{role}: capped at one five", role = role.name()),
            Topic::Rounding { role } => say!("{role}: rounding", role = role.name()),
            Topic::Spelt { side, string, role: None, .. } => say!("{side}'s {string}", side, string),
            Topic::Spelt { role: Some(Role::Attack), string, is_made, .. } => {
                say!("attack: {verb} {string}", string, verb = if *is_made { "makes" } else { "uses up" })
            }
            Topic::Spelt { side, string, is_made, .. } => {
                say!(
                    "defence: {side} would {verb} {string}",
                    side,
                    string,
                    verb = if *is_made { "make" } else { "use up" }
                )
            }
            Topic::Discount { side, percent } => say!("{side}'s strings count at {percent}%", side, percent),
            Topic::OutOfRange => say!("the terms add up to more than a score can hold"),
            Topic::Cells { side, shapes } => {
                say!("{side}'s cells with {shapes}", side, shapes = joined(shapes))
            }
            Topic::Room { side } => say!("{side}'s room less {opponent}'s", side, opponent = !*side),
            Topic::Initiative { own, opposing } => {
                say!("initiative: {own} against {opposing}", own, opposing)
            }
            Topic::Makes { shapes } => say!("makes {shapes}", shapes = joined(shapes)),
            Topic::Takes { side, shapes } => {
                say!("takes {shapes} from {side}", side, shapes = joined(shapes))
            }
            Topic::Timing { pressure, makes, stops } => {
                say!("timing when {pressure}: {makes} against {stops}", pressure, makes, stops)
            }
            Topic::Cell { cell, side: Some(side), threat } => {
                say!("{cell}, {side}'s {threat}", cell, side, threat)
            }
            Topic::Cell { cell, side: None, .. } => say!("{cell}, a quiet cell", cell),
            Topic::Correction => say!("the network's correction"),
            Topic::Remainder => say!("remainder: the initiative, and how the cells work together"),
        }
    }

    pub(super) fn working(&self) -> Option<String> {
        match *self {
            Topic::WinLinesChange { side, from, to, single, pair, .. } => {
                let [before, after] = [from, to].map(|count| worth_of_lines(count, single, pair));
                Some(say!("worth {before} to {side} before, and {after} after", before, side, after))
            }
            Topic::Shape { side, direction: Some(direction), ref rays, percentage, .. } => {
                let share = percentage.map(|Percentage { percent, of }| {
                    say!("{percent}% of {of}; ", percent, of = grouped(of))
                });
                let readings =
                    rays.iter().map(|ray| ray.words(side, direction)).collect::<Vec<_>>().join(&word("; "));
                Some(match rays.iter().any(|ray| ray.class.is_some()) {
                    true => {
                        say!(
                            "{share}ray class {readings} (X is {side}, O a block)",
                            readings,
                            side,
                            share = share.unwrap_or_default()
                        )
                    }
                    false => say!("counters {readings}", readings),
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
                say!(
                    "{way}: {run} {side}, {gap} empty, {next_run} {side}, {next_gap} empty",
                    way,
                    run,
                    side,
                    gap,
                    next_run,
                    next_gap
                )
            }
            (None, class) => format!("{} {}", word(way), class.as_deref().unwrap_or_default()),
        }
    }
}
