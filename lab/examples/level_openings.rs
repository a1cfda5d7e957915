//! Prints openings that a deep search finds level, one a line. The built-in lists are made by it:
//!
//! ```sh
//! cargo run --release -p wuzi-lab --example level_openings -- renju 15 130 > renju15.txt
//! ```

use std::error::Error;

use wuzi_board::notation::write_moves;
use wuzi_evaluators::Score;
use wuzi_lab::arena::Openings;
use wuzi_search::{Engine, Limits, Registry};

/// Nodes, and the largest lead that passes. The early ones spare the last most of its failures.
const STAGES: [(u64, Score); 3] = [(30_000, 600), (120_000, 650), (1_000_000, 900)];
/// Not that of the openings which follow the list.
const SEED: u64 = 1_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let [rule, size, count] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        return Err("give a rule, a size and a count".into());
    };
    let (rule, size) = (rule.parse()?, size.parse()?);
    let mut engine = Engine::new(&Registry::default(), &"nnue".parse()?, rule, size)?;
    let level = Openings::from_seed(SEED).boards(rule, size)?.filter(|board| {
        STAGES.iter().all(|&(nodes, most)| {
            engine.clear();
            let report = engine.search(board, &Limits::default().with_nodes(nodes).into());
            report.is_ok_and(|report| report.score().abs() <= most)
        })
    });
    level.take(count.parse()?).for_each(|board| println!("{}", write_moves(&board.moves())));
    Ok(())
}
