//! `wuzi serve`.

use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, TcpListener};

use anyhow::Context;
use wuzi_evaluators::Registry;

use crate::failure::bad_input;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The port on this machine's loopback address; 0 takes any free one
    #[arg(long, default_value_t = 5555, value_name = "N")]
    port: u16,
    /// Print the address without opening a browser, as happens off a terminal
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let listener = listen(args.port)?;
    let url = format!("http://{}/", listener.local_addr()?);
    output::print(format_args!("The studio is at {url}\n"))?;
    output::note("Press Ctrl-C to stop it.");
    if !args.no_open && io::stdout().is_terminal() && open::that_detached(&url).is_err() {
        output::note("No browser could be started: open that address in one.");
    }
    Ok(wuzi_studio::serve(listener, registry.clone())?)
}

fn listen(port: u16) -> anyhow::Result<TcpListener> {
    const WAY_OUT: &str = "choose another with --port N, or any free one with --port 0";
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).or_else(|error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            Err(bad_input(format!("port {port} is busy, perhaps with another studio: {WAY_OUT}")))
        }
        io::ErrorKind::PermissionDenied => Err(bad_input(format!("port {port} is not allowed: {WAY_OUT}"))),
        _ => Err(error).with_context(|| format!("cannot listen on port {port}")),
    })
}
