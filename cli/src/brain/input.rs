//! The thread that reads standard input.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use wuzi_search::Stop;

use super::command::{Command, Parser};
use super::interrupts::Interrupts;

/// The rest of a longer line is dropped.
const LINE_BYTES: u64 = 1 << 20;

/// A command, with what the reader knows about it.
pub struct Order {
    pub command: Command,
    /// The manager's clock runs from here.
    pub received: Instant,
    pub interrupts: Interrupts,
    /// Raised by `END`, or by the end of the input.
    pub ended: Stop,
    /// Raised by whatever comes next.
    pub followed: Stop,
}

pub fn listen() -> Receiver<Order> {
    let (sender, orders) = mpsc::channel();
    thread::spawn(move || {
        let (mut searches, ended) = (Vec::new(), Stop::default());
        forward(&sender, &mut searches, &ended);
        ended.raise();
        searches.iter().for_each(Interrupts::stop);
    });
    orders
}

/// `searches` are those asked for and not yet answered, so a stop that comes too late cuts nothing short.
fn forward(sender: &Sender<Order>, searches: &mut Vec<Interrupts>, ended: &Stop) -> Option<()> {
    let (mut stdin, mut parser) = (io::stdin().lock(), Parser::default());
    let mut _until_next = None;
    loop {
        let mut line = Vec::new();
        let length =
            stdin.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&it| it > 0)?;
        if length as u64 == LINE_BYTES && !line.ends_with(b"\n") {
            stdin.skip_until(b'\n').ok()?;
        }
        let received = Instant::now();
        for command in parser.feed(&String::from_utf8_lossy(&line)) {
            searches.retain(Interrupts::is_heeded);
            let interrupts = Interrupts::default();
            match &command {
                Command::End => return None,
                Command::Stop => searches.iter().for_each(Interrupts::stop),
                Command::Info { key, value } if key == "timeout_turn" => {
                    searches.last().into_iter().for_each(|it| it.retime(value))
                }
                command if command.thinks() => searches.push(interrupts.clone()),
                _ => {}
            }
            let followed = Stop::default();
            _until_next = Some(followed.guard());
            sender.send(Order { command, received, interrupts, ended: ended.clone(), followed }).ok()?;
        }
    }
}
