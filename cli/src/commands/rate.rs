//! `wuzi rate`.

use std::path::PathBuf;

use wuzi_evaluators::Registry;
use wuzi_lab::arena::{Sprt, merge};

use super::matches::{failure, report};
use crate::failure::bad_input;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// Files from `wuzi match --out`, or any games with a result and two names
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also test whether the first of two players leads by ELO0 or by ELO1 [default: 0,10]
    #[arg(long, value_name = "ELO0,ELO1", num_args = 0..=1, default_missing_value = "0,10")]
    sprt: Option<Sprt>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let merged = merge(&args.files).map_err(failure)?;
    merged.warnings.iter().for_each(output::warn);
    let (standings, players) = (&merged.standings, merged.standings.names().len());
    if standings.games() == 0 {
        return Err(bad_input("there is no game to rate: each needs a result and two different names"));
    }
    if args.sprt.is_some() && players != 2 {
        return Err(bad_input(format!("an SPRT compares two players, not {players}")));
    }
    if merged.conditions.len() > 1 {
        output::warn("the games were played under different conditions, and players go by their names alone");
    }
    if !standings.is_connected() {
        output::warn("some groups of players never met, and ratings compare only within a group");
    }
    report::print(standings, &Vec::from_iter(merged.conditions.clone()).join("; "), args.sprt, args.json)
}
