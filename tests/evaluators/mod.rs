//! The evaluators: conformance, snapshots, the classic definitions, and the commands that show them.

mod combined;
mod commands;
mod conformance;
mod definitions;

use wuzi::Registry;
use wuzi::evaluators::conformance::named_positions;
use wuzi::search::Player;

/// One line here gives an evaluator its snapshot.
#[rustfmt::skip]
const SNAPSHOTS: &[&str] = &[
    "lines",
    "rays",
    "rays,classes=31",
    "rays,pairing=off",
    "points",
    "strings",
    "pattern",
    "nnue",
    "mix",
];

#[test]
fn opinions_are_as_reviewed() {
    for name in SNAPSHOTS {
        let player: Player = name.parse().unwrap();
        let opinion = |(title, board)| {
            format!("== {title}\n{}\n", player.snapshot(&Registry::default(), &board).unwrap())
        };
        let opinions = String::from_iter(named_positions().map(opinion));
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name.replace([',', '='], "-"), opinions);
        });
    }
}
