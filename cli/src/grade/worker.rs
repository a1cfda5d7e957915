//! A Python submission is marked in a process of its own, which gets its bytes on standard input.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use wuzi_api::grade::{Job, Marks};
use wuzi_board::text::printable;
use wuzi_search::{Registry, Stop};

use crate::output;

/// Starts a worker. It is no command, since a shell would complete even a hidden one.
pub const ARGUMENT: &str = "--grade-one";
const MEMORY_MB: u64 = 512;
/// Of what it prints.
const MOST_BYTES: u64 = 16 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(20);
const LAST_LINES: usize = 4;
const LONGEST_LINE: usize = 200;

/// The worker's side. Each line of marks starts with a password, so nothing that the student prints passes for one.
pub fn work(registry: &Registry) -> anyhow::Result<()> {
    let (password, job): (String, Job) = serde_json::from_reader(io::stdin().lock())?;
    // Should the grader be killed, a search that never ends must not live on.
    let patience = Duration::from_secs(u64::from(job.seconds()) + 5);
    thread::spawn(move || {
        thread::sleep(patience);
        std::process::abort()
    });
    let tell = |marks: &Marks| output::print(format_args!("\n{password}{}\n", serde_json::to_string(marks)?));
    tell(&job.mark(registry, &mut |marks| _ = tell(marks)))
}

/// The grader's side. An error is the machine's, and never the student's.
pub fn mark_apart(job: &Job, registry: &Registry, stop: &Stop) -> anyhow::Result<Marks> {
    let folder = tempfile::tempdir()?;
    for (name, contents) in &job.helpers {
        let path = folder.path().join(name);
        // A name that this system cannot hold is one that the student's code cannot open.
        _ = fs::create_dir_all(path.parent().unwrap_or(&path)).and_then(|()| fs::write(&path, contents));
    }
    let words = registry.interpreter_for("a submission")?.host(MEMORY_MB);
    let (mut marks_file, mut log) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).arg(ARGUMENT).current_dir(folder.path());
    let mut child =
        command.stdin(Stdio::piped()).stdout(marks_file.try_clone()?).stderr(log.try_clone()?).spawn()?;
    let (password, started) = (format!("{:032x}", fastrand::u128(..)), Instant::now());
    let order = serde_json::to_vec(&(&password, job))?;
    _ = child.stdin.take().map(|mut input| input.write_all(&order));

    let ending = loop {
        if let Some(status) = child.try_wait()? {
            break format!("It crashed ({status})");
        } else if marks_file.metadata()?.len() + log.metadata()?.len() > MOST_BYTES {
            break format!("It printed more than {} MB", MOST_BYTES >> 20);
        } else if started.elapsed().as_secs() >= job.seconds().into() || stop.is_raised() {
            break format!("It took longer than {} s", job.seconds());
        }
        thread::sleep(POLL_INTERVAL);
    };
    _ = child.kill();
    child.wait()?;
    let told = text_of(&mut marks_file)?;
    let last =
        told.lines().rev().find_map(|line| serde_json::from_str::<Marks>(line.strip_prefix(&password)?).ok());
    let mut marks = last.unwrap_or_default();
    if !marks.is_whole {
        let log = text_of(&mut log)?;
        let lines = log.lines().rev().map(str::trim).filter(|line| line.contains(char::is_alphanumeric));
        let mut lines = Vec::from_iter(
            lines.take(LAST_LINES).map(|line| printable(&String::from_iter(line.chars().take(LONGEST_LINE)))),
        );
        lines.reverse();
        marks.reason =
            Some(if lines.is_empty() { ending + "." } else { format!("{ending}: {}", lines.join(" | ")) });
    }
    Ok(marks)
}

fn text_of(file: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
