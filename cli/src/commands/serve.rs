//! `wuzi serve`.

use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, TcpListener};

use anyhow::Context;
use wuzi_board::Board;
use wuzi_search::{Level, Player, Registry, SearcherKind};

use crate::args::evaluator;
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
    /// Also offer the evaluator of this file, under the file's stem; may be repeated
    #[arg(long = "eval", value_name = "FILE", value_parser = evaluator)]
    evaluators: Vec<Player>,
    /// Likewise for the searcher of this Python file
    #[arg(long = "search", value_name = "FILE")]
    searchers: Vec<SearcherKind>,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let mut offered = with_files(registry, args.evaluators)?;
    for kind in args.searchers {
        let ready = registry.resolve(&Player::default().with_searcher(kind.clone()))?;
        let Some((file, _)) = kind.file().zip(ready.algorithm().transpose()?) else { continue };
        let name = free_name(&kind.label(), |name| offered.searchers().any(|it| it.0 == name));
        offered.register_algorithm(&name, &format!("from {file}"), move || {
            ready.algorithm().expect("it is a file")
        });
    }
    let listener = listen(args.port)?;
    let url = format!("http://{}/", listener.local_addr()?);
    output::print(format_args!("The studio is at {url}\n"))?;
    output::note("Press Ctrl-C to stop it.");
    if !args.no_open && io::stdout().is_terminal() && open::that_detached(&url).is_err() {
        output::note("No browser could be started: open that address in one.");
    }
    Ok(wuzi_studio::serve(listener, offered)?)
}

fn with_files(registry: &Registry, players: Vec<Player>) -> anyhow::Result<Registry> {
    let mut offered = registry.clone();
    for player in players {
        let ready = registry.resolve(&player)?;
        ready.evaluator_for(&Board::default())?;
        let Some((stem, file)) = player.file() else { continue };
        let name = free_name(stem, |name| offered.summary(name).is_some() || name.parse::<Level>().is_ok());
        offered.register_player(&name, &format!("from {file}"), ready);
    }
    Ok(offered)
}

fn free_name(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut name = stem.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
    while is_taken(&name) {
        name.insert_str(0, "my-");
    }
    name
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
