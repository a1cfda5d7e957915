//! A manager in miniature.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// Far beyond any answer on a busy machine, and far below the hour that some tests allow a search.
const PATIENCE: Duration = Duration::from_secs(60);

/// A running `pbrain-wuzi`, with standard error joined to standard output as Piskvork has it.
pub struct Brain {
    child: Child,
    lines: Receiver<String>,
    /// The messages before the last reply, without `MESSAGE`.
    pub messages: Vec<String>,
}

impl Brain {
    pub fn launch(args: &[&str], variable: Option<&str>) -> Brain {
        let (reader, writer) = std::io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-wuzi"));
        command.args(args).env_remove("WUZI_PLAYER").envs(variable.map(|player| ("WUZI_PLAYER", player)));
        let child =
            command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Brain { child, lines, messages: Vec::new() }
    }

    /// Launched, with a board of 15 and these lines sent.
    pub fn start(args: &[&str], info: &[&str]) -> Brain {
        let mut brain = Brain::launch(args, None);
        assert_eq!(brain.ask("START 15"), "OK");
        info.iter().for_each(|line| brain.send(line));
        brain
    }

    pub fn send(&mut self, lines: &str) {
        let text = format!("{lines}\n").replace('\n', "\r\n");
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    pub fn ask(&mut self, lines: &str) -> String {
        self.send(lines);
        self.next_reply()
    }

    pub fn next_reply(&mut self) -> String {
        self.messages.clear();
        loop {
            let line = self.lines.recv_timeout(PATIENCE).expect("a reply");
            match line.strip_prefix("MESSAGE ") {
                Some(message) => self.messages.push(message.into()),
                None => return line,
            }
        }
    }

    /// Sends its last words, or closes its input if there are none, and gives all that it still prints.
    pub fn finish(mut self, last_words: &str) -> Vec<String> {
        if last_words.is_empty() {
            self.child.stdin = None
        } else {
            self.send(last_words)
        }
        let next = || match self.lines.recv_timeout(PATIENCE) {
            Err(RecvTimeoutError::Timeout) => panic!("it is still running"),
            received => received.ok(),
        };
        let lines = std::iter::from_fn(next).collect();
        assert!(self.child.wait().unwrap().success());
        lines
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
