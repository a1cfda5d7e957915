//! Who is right, in words.

use wuzi_board::{Cell, Color, say};
use wuzi_lab::judge::Ruling;

use crate::draw::words::listed;

/// A sentence on each move, the best first. The judge's own move is left out unless all others are wrong.
pub(crate) fn sentences(rulings: &[Ruling], choices: &[(&str, Cell)], mover: Color) -> Vec<String> {
    let choosers =
        |ruling: &Ruling| Vec::from_iter(choices.iter().filter(|it| it.1 == ruling.cell).map(|it| it.0));
    let someone_is_right = rulings.iter().any(|it| !it.wrong && !choosers(it).is_empty());
    let mut shown = Vec::from_iter(rulings.iter().filter(|it| !someone_is_right || !choosers(it).is_empty()));
    shown.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate));
    let sentence = |ruling: &Ruling| {
        let Ruling { cell, win_rate, proven, wrong, .. } = *ruling;
        let fate = match (proven, win_rate > 0.5) {
            (true, true) => say!("wins, which is proved"),
            (true, false) => say!("loses, which is proved"),
            _ => say!(
                "gives {mover} about {percent}%",
                mover,
                percent = (100.0 * win_rate).round().clamp(1.0, 99.0)
            ),
        };
        match choosers(ruling) {
            names if names.is_empty() => say!("Missed: {cell} {fate}.", cell, fate),
            names => say!(
                "{verdict}: {names} with {cell}. It {fate}.",
                cell,
                fate,
                verdict = if wrong { "Wrong" } else { "Right" },
                names = listed(names)
            ),
        }
    };
    shown.into_iter().map(sentence).collect()
}
