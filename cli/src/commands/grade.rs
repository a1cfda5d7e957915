//! `wuzi grade`.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use wuzi_api::grade::{Assignment, Gradebook, Job, Marks, roster};
use wuzi_lab::files::Existing;
use wuzi_lab::parallel;
use wuzi_search::Registry;

use crate::args::{every_core, read_file, thread_count};
use crate::failure::bad_input;
use crate::grade::{Records, read_export, worker};
use crate::interrupt::stop_on_interrupt;
use crate::output;
use crate::saving::{OutputGuard, save};

#[derive(clap::Args)]
pub struct Args {
    /// A folder or a zip, as Moodle, Canvas or Gradescope exports it; or one student's file
    submissions: PathBuf,
    /// The rules and the rubric, from `wuzi assignment`
    #[arg(long, value_name = "FILE")]
    assignment: PathBuf,
    /// The folder for grades.csv and a page for each student. The same command resumes in it
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Also write each student's results for Gradescope. Those of a single one are results.json
    #[arg(long)]
    gradescope: bool,
    /// Submissions to mark at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    concurrency: Option<NonZeroUsize>,
    /// Replace grades.csv even if it has been edited
    #[arg(long)]
    force: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let assignment = Assignment::parse(&read_file(&args.assignment, 1)?);
    let assignment =
        assignment.map_err(|error| bad_input(format!("{}: {error}", args.assignment.display())))?;
    if assignment.kinds().iter().any(|kind| kind.is_python()) {
        registry.interpreter_for("a submission")?;
    }
    if same_file::is_same_file(&args.submissions, &args.out).unwrap_or(false) {
        return Err(bad_input("the submissions and the grades need a folder each"));
    }
    let submissions = roster(read_export(&args.submissions, &[&args.assignment, &args.out])?);
    if submissions.is_empty() {
        return Err(bad_input(format!("{} holds no submission", args.submissions.display())));
    }
    let (records, sheet) = (Records::within(&args.out)?, args.out.join("grades.csv"));
    let sheet = OutputGuard::new(args.force || records.is_as_written(&sheet))
        .reading([&args.submissions, &args.assignment])
        .file(&sheet)?;

    let openings = assignment.openings()?;
    let jobs =
        submissions.iter().map(|it| assignment.job(it, &openings)).chain(assignment.starters().map(Some));
    let mut marks = mark_all(jobs, &records, registry, args.concurrency.unwrap_or_else(every_core))?;
    let starters = Vec::from_iter(marks.drain(submissions.len()..).flatten());
    let gradebook = Gradebook::new(&assignment, submissions.into_iter().zip(marks).collect(), &starters);

    let csv = gradebook.csv();
    let saved =
        sheet.save(&csv).and_then(|()| records.remember(&csv)).and_then(|()| save_pages(&gradebook, &args));
    saved.and(output::answer(&gradebook, args.json, Gradebook::text))?;
    output::note(format_args!("The gradebook and the pages are in {}.", args.out.display()));
    Ok(())
}

/// A job may have marks from an earlier run. One that partners share is marked once, so no two threads save one record.
fn mark_all(
    jobs: impl Iterator<Item = Option<Job>>,
    records: &Records,
    registry: &Registry,
    threads: NonZeroUsize,
) -> anyhow::Result<Vec<Option<Marks>>> {
    let jobs = Vec::from_iter(jobs.map(|job| job.map(|job| (job.key(), job))));
    let mut keys = HashSet::new();
    let distinct = jobs.iter().flatten().filter(|(key, _)| keys.insert(key));
    // Read before any student's code has run.
    let distinct = Vec::from_iter(distinct.map(|(key, job)| (key, records.get(job), job)));
    let count = distinct.iter().filter(|(_, earlier, _)| earlier.is_none()).count();
    let (stop, bar) = (stop_on_interrupt(), output::progress_bar(count as u64));
    let mark = |earlier: &Option<Marks>, job: &Job| {
        let marks = match (earlier, job.kind) {
            (Some(marks), _) => return Ok(marks.clone()),
            _ if stop.is_raised() => Marks::default(),
            (_, kind) if !kind.is_python() => job.mark(registry, &mut |_| {}),
            _ => worker::mark_apart(job, registry, &stop)?,
        };
        bar.inc(1);
        records.put(job, &marks).map(|()| marks)
    };
    let marks = parallel::map(&distinct, threads, |(key, earlier, job)| Ok((*key, mark(earlier, job)?)));
    bar.finish_and_clear();
    anyhow::ensure!(!stop.is_raised(), "interrupted: the same command resumes");
    let marks: HashMap<_, _> = marks.into_iter().collect::<anyhow::Result<_>>()?;
    Ok(jobs.iter().map(|job| job.as_ref().map(|(key, _)| marks[key].clone())).collect())
}

fn save_pages(gradebook: &Gradebook, args: &Args) -> anyhow::Result<()> {
    for student in &gradebook.students {
        save(&args.out.join(format!("{}.html", student.page)), gradebook.page(student), Existing::Replace)?;
        if args.gradescope {
            let name = if gradebook.students.len() == 1 { "results" } else { &student.page };
            save(&args.out.join(format!("{name}.json")), student.gradescope(), Existing::Replace)?;
        }
    }
    Ok(())
}
