//! The thread that reads standard input.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use wuzi_search::Stop;

use super::command::{Command, Parser};

/// The rest of a longer line is dropped.
const LINE_BYTES: u64 = 1 << 20;

/// A command, with what the reader knows about it.
pub struct Order {
    pub command: Command,
    /// The manager's clock runs from here.
    pub received: Instant,
    /// Raised by a later `yxstop`, and by the end.
    pub stop: Stop,
    /// Raised by `END`, or by the end of the input.
    pub ended: Stop,
}

pub fn listen() -> Receiver<Order> {
    let (sender, orders) = mpsc::channel();
    thread::spawn(move || {
        let (mut stop, ended) = (Stop::default(), Stop::default());
        forward(&sender, &mut stop, &ended);
        ended.raise();
        stop.raise();
    });
    orders
}

fn forward(sender: &Sender<Order>, stop: &mut Stop, ended: &Stop) -> Option<()> {
    let (mut stdin, mut parser) = (io::stdin().lock(), Parser::default());
    loop {
        let mut line = Vec::new();
        let length =
            stdin.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&it| it > 0)?;
        if length as u64 == LINE_BYTES && !line.ends_with(b"\n") {
            stdin.skip_until(b'\n').ok()?;
        }
        let received = Instant::now();
        for command in parser.feed(&String::from_utf8_lossy(&line)) {
            match command {
                Command::End => return None,
                // Later commands get a new signal, so a stop that comes too late cuts nothing short.
                Command::Stop => std::mem::take(stop).raise(),
                _ => {
                    sender.send(Order { command, received, stop: stop.clone(), ended: ended.clone() }).ok()?
                }
            }
        }
    }
}
