//! The evaluators: conformance, snapshots, the classic definitions, and the commands that show them.

mod commands;
mod conformance;
mod definitions;

use wuzi::Registry;
use wuzi::evaluators::conformance::snapshot;

/// One line here gives an evaluator its snapshot.
#[rustfmt::skip]
const SNAPSHOTS: &[&str] = &[
    "lines",
    "rays",
    "rays,classes=31",
    "rays,pairing=off",
    "points",
    "pattern",
    "nnue",
];

#[test]
fn opinions_are_as_reviewed() {
    for name in SNAPSHOTS {
        let opinions = snapshot(&Registry::default(), name).unwrap();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name.replace([',', '='], "-"), opinions);
        });
    }
}
