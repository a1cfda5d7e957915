//! The Gomocup protocol, from the engine's side.
//!
//! One thread reads and parses the input, so that `STOP`, `END` and a new time are seen during a search. The
//! other obeys the commands in order.

mod analysis;
mod command;
mod input;
mod interrupts;
mod openings;
mod position;
mod session;
mod settings;
mod thinker;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use session::Session;
use wuzi_search::{Player, Registry};

use crate::args::PlayerArgs;
use crate::failure::{self, bad_input};
use crate::help;

const PLAYER_VARIABLE: &str = "WUZI_PLAYER";

/// Why a command cannot be obeyed: the text of an `ERROR` line.
type Refusal = String;

#[derive(clap::Args)]
#[command(after_help = "Without --player, the variable WUZI_PLAYER chooses the player. \
                        A manager can change it with INFO player PLAYER.")]
pub struct Args {
    /// Yixin-Board passes this on Windows.
    #[arg(long, hide = true)]
    force_utf8: bool,
    #[command(flatten)]
    player: PlayerArgs,
}

/// wuzi as a Gomocup engine: it takes a manager's commands on standard input
#[derive(Parser)]
#[command(name = "pbrain-wuzi", version, max_term_width = 110)]
struct Cli {
    #[command(flatten)]
    args: Args,
}

pub fn main(registry: &Registry) -> ExitCode {
    failure::exit_status(run(help::parse::<Cli>(registry, std::env::args_os().collect()).args, registry))
        .into()
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let launched = Instant::now();
    let default = match std::env::var(PLAYER_VARIABLE) {
        Ok(word) if !args.player.names_evaluator() => {
            word.parse().map_err(|error| bad_input(format!("{PLAYER_VARIABLE}: {error}")))?
        }
        _ => Player::default(),
    };
    // Some managers read standard error too, and forfeit an engine for a line that they do not know.
    let registry = registry.clone().with_files(true).with_warnings(|it| _ = say(&format!("MESSAGE {it}")));
    let mut session = Session::new(&registry, &args.player.applied_to(default), launched)?;
    std::panic::set_hook(Box::new(|panic| _ = say(&format!("MESSAGE {panic}"))));
    for order in input::listen() {
        let thinks = order.command.thinks();
        if thinks && order.ended.is_raised() {
            break;
        }
        let reply = session
            .obey(&order)
            .unwrap_or_else(|refusal| Some(format!("ERROR {}", refusal.replace('\n', " "))));
        if thinks && order.ended.is_raised() {
            break;
        }
        reply.iter().flat_map(|reply| reply.lines()).try_for_each(say)?;
        session.ponder(&order);
    }
    Ok(())
}

/// Prints one whole line, in ASCII since managers disagree about encodings.
fn say(text: &str) -> io::Result<()> {
    let line = text.replace('…', "...").replace(|c: char| !(' '..='~').contains(&c), "?") + "\n";
    let mut stdout = io::stdout().lock();
    stdout.write_all(line.as_bytes())?;
    stdout.flush()
}
