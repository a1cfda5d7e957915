//! `wuzi weights`.

use wuzi_evaluators::Registry;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &Registry) -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}
