//! A child process that can neither block its parent nor outlive it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::log::Voice;

/// A longer line is taken in pieces.
const LINE_BYTES: u64 = 4096;
/// A child that is this many lines ahead of its reader must wait.
const LINES_AHEAD: usize = 1024;
/// So many lines of standard error are logged, and the rest dropped.
const ERROR_LINES: usize = 1000;
/// How long a child has to exit by itself.
const FAREWELL: Duration = Duration::from_millis(200);

pub(super) struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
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
        let process = Process { child, input, output, _warden: warden };
        let spawn = |work: Box<dyn FnOnce() + Send>| thread::Builder::new().spawn(work);
        spawn(Box::new(move || _ = to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))))?;
        spawn(Box::new(move || _ = lines(stdout).try_for_each(|line| read.send(line))))?;
        spawn(Box::new(move || {
            let mut errors = lines(stderr);
            errors.by_ref().take(ERROR_LINES).for_each(|line| voice.write('!', &line));
            errors.for_each(drop);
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

fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        pipe.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
        Some(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned())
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
