//! A child process that can neither block its parent nor outlive it.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use wuzi_board::text::printable;

use super::log::Voice;

/// A longer line is taken in pieces.
const LINE_BYTES: usize = 4096;
/// A child that is this many lines ahead of its reader must wait.
const LINES_AHEAD: usize = 1024;
/// So many lines of standard error are logged, and the rest dropped.
const ERROR_LINES: usize = 1000;
/// So many of the last are kept, to say why a child failed, each with so many characters.
const LAST_WORDS: (usize, usize) = (5, 200);
/// How long a child has to exit by itself.
const FAREWELL: Duration = Duration::from_millis(200);

pub(super) struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    last_words: Arc<Mutex<VecDeque<String>>>,
    _warden: Warden,
}

impl Process {
    pub(super) fn start(command: &mut Command, voice: Voice) -> io::Result<Process> {
        let warden = Warden::watch(command)?;
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::Error::other("it has no pipes"));
        };
        let (input, to_write) = mpsc::channel::<String>();
        let (read, output) = mpsc::sync_channel(LINES_AHEAD);
        let process = Process { child, input, output, last_words: Arc::default(), _warden: warden };
        let last_words = Arc::clone(&process.last_words);
        let spawn = |work: Box<dyn FnOnce() + Send>| thread::Builder::new().spawn(work);
        spawn(Box::new(move || _ = to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))))?;
        spawn(Box::new(move || _ = lines(stdout).try_for_each(|line| read.send(line))))?;
        spawn(Box::new(move || {
            for (index, line) in lines(stderr).enumerate() {
                if index < ERROR_LINES {
                    voice.write('!', &line);
                }
                if let Ok(mut kept) = last_words.lock()
                    && !line.trim().is_empty()
                {
                    kept.push_front(line.trim().chars().take(LAST_WORDS.1).collect());
                    kept.truncate(LAST_WORDS.0);
                }
            }
        }))?;
        Ok(process)
    }

    /// Never waits. A child that has gone is noticed by [`receive`](Process::receive).
    pub(super) fn send(&self, text: String) {
        let _ = self.input.send(text);
    }

    pub(super) fn receive(&mut self, wait: Duration) -> Result<String, RecvTimeoutError> {
        match self.output.recv_timeout(wait) {
            // A process that it started may be holding the pipe open.
            Err(RecvTimeoutError::Timeout) if self.has_exited() => {
                self.output.recv_timeout(FAREWELL).map_err(|_| RecvTimeoutError::Disconnected)
            }
            received => received,
        }
    }

    fn has_exited(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(Some(_)))
    }

    /// The last lines of its standard error, oldest first.
    pub(super) fn last_words(&mut self) -> Vec<String> {
        // The thread that reads them lets go once it has them all.
        let asked = Instant::now();
        while self.has_exited() && Arc::strong_count(&self.last_words) > 1 && asked.elapsed() < FAREWELL {
            thread::sleep(Duration::from_millis(2));
        }
        self.last_words
            .lock()
            .map_or(Vec::new(), |kept| kept.iter().rev().map(|line| printable(line)).collect())
    }

    /// Gives it a moment to exit, and says how it did.
    pub(super) fn await_exit(&mut self) -> Option<String> {
        let asked = Instant::now();
        while !self.has_exited() && asked.elapsed() < FAREWELL {
            thread::sleep(Duration::from_millis(2));
        }
        self.child.try_wait().ok().flatten().map(|status| status.to_string())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.await_exit();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A line ends in LF, CR LF or CR alone, and is given without waiting to see which.
fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut previous = 0;
    let bytes = BufReader::new(pipe).bytes().map_while(Result::ok);
    let mut bytes = bytes
        .filter(move |&byte| (std::mem::replace(&mut previous, byte), byte) != (b'\r', b'\n'))
        .peekable();
    std::iter::from_fn(move || {
        bytes.peek()?;
        let line: Vec<u8> =
            bytes.by_ref().take(LINE_BYTES).take_while(|byte| !b"\r\n".contains(byte)).collect();
        Some(String::from_utf8_lossy(&line).into_owned())
    })
}

/// A shell that leads the child's process group, and kills the whole group when its input closes.
///
/// The system closes that pipe however this process ends, so not even `kill -9` leaves an engine behind.
struct Warden(Option<Child>);

impl Warden {
    #[cfg(unix)]
    fn watch(command: &mut Command) -> io::Result<Warden> {
        use std::os::unix::process::CommandExt;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"]).process_group(0);
        let shell = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        command.process_group(shell.id() as i32);
        Ok(Warden(Some(shell)))
    }

    #[cfg(not(unix))]
    fn watch(_: &mut Command) -> io::Result<Warden> {
        Ok(Warden(None))
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            // Waiting closes its input first.
            let _ = shell.wait();
        }
    }
}
