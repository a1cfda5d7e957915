//! A class's marks, for a terminal, a spreadsheet and Gradescope.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::json;
use wuzi_board::text::{decode, excerpt, printable};

use super::marking::Part;
use super::{Assignment, Kind, Marks, Submission};
use crate::draw::style::{FAINT, HEADING, paint};
use crate::draw::{layout, words};
use crate::sheet::{self, as_text};

/// A flag names no more of those who share a behaviour.
const MOST_NAMED: usize = 5;
/// What would let wuzi do a student's work.
const ENGINE_CALLS: [&str; 8] =
    ["best", "compare", "evaluate", "explain", "heat_map", "snapshot", "solve", "trace"];

/// A row for each student.
#[derive(Clone, Debug, Serialize)]
pub struct Gradebook {
    title: String,
    /// By name.
    pub students: Vec<Student>,
}

/// One row.
#[derive(Clone, Debug, Serialize)]
pub struct Student {
    pub(super) name: String,
    id: String,
    files: Vec<String>,
    kind: Option<Kind>,
    pub(super) score: f64,
    pub(super) max_score: f64,
    pub(super) parts: Vec<Earned>,
    elo: Option<f64>,
    /// Those that the student may see come first.
    flags: Vec<String>,
    /// The name of their page of feedback, without an ending. It is safe in any folder.
    pub page: String,
    #[serde(skip)]
    open_flags: usize,
    #[serde(skip)]
    pub(super) marks: Marks,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Earned {
    pub name: &'static str,
    pub score: f64,
    pub max_score: f64,
    pub output: String,
}

fn rounded(points: f64) -> f64 {
    (10.0 * points).round() / 10.0
}

impl Gradebook {
    /// Each submission has its [job's](Assignment::job) marks, if it has a job. `starters` are those of [its own](Assignment::starters).
    pub fn new(
        assignment: &Assignment,
        marked: Vec<(Submission, Option<Marks>)>,
        starters: &[Marks],
    ) -> Gradebook {
        let mut students =
            Vec::from_iter(marked.into_iter().map(|(it, marks)| Student::new(assignment, it, marks)));
        let mut pages = HashSet::new();
        for place in 0..students.len() {
            let own = students[place].marks.behaviour.clone();
            let is_alike = |marks: &Marks| own.is_some() && marks.behaviour == own;
            let others =
                students.iter().enumerate().filter(|&(other, it)| other != place && is_alike(&it.marks));
            let mut names = Vec::from_iter(others.map(|(_, it)| it.name.clone()));
            if names.len() > MOST_NAMED {
                let more = names.split_off(MOST_NAMED).len();
                names.push(format!("{more} more"));
            }
            let student = &mut students[place];
            if starters.iter().any(is_alike) {
                student.flags.push("It behaves as the starter file does.".into());
            } else if !names.is_empty() {
                student.flags.push(format!(
                    "It may be a copy: it behaves exactly as that of {}.",
                    words::listed(names)
                ));
            }
            while !pages.insert(student.page.to_lowercase()) {
                student.page.push('_');
            }
        }
        Gradebook { title: printable(&assignment.title), students }
    }

    /// A row for each student.
    pub fn text(&self, columns: usize) -> String {
        let widest = self.students.iter().map(|it| layout::width(&it.name)).max().unwrap_or(0).min(30);
        let row = |it: &Student| {
            let lead = format!(
                "{} {:>6} of {}  ",
                layout::pad(&layout::shorten(&it.name, widest), widest),
                it.score,
                it.max_score
            );
            layout::hanging(&lead, &paint(FAINT, it.flags.join(" ")), columns).trim_end().to_owned() + "\n"
        };
        let count = words::counted(self.students.len() as u64, "student", "students");
        format!(
            "{}\n{}",
            paint(HEADING, format!("{}: {count}", self.title)),
            String::from_iter(self.students.iter().map(row))
        )
    }

    /// CSV, with a column for each criterion.
    pub fn csv(&self) -> Vec<u8> {
        let criteria = self.students.iter().take(1).flat_map(|it| &it.parts).map(|part| part.name);
        let headings = ["name", "id", "score", "max_score"]
            .into_iter()
            .chain(criteria)
            .chain(["elo", "kind", "files", "flags", "page"]);
        let row = |it: &Student| {
            let points = [it.score, it.max_score].into_iter().chain(it.parts.iter().map(|part| part.score));
            let numbers =
                points.map(Some).chain([it.elo]).map(|it| it.map(|it| it.to_string()).unwrap_or_default());
            let kind = it.kind.map(|kind| kind.to_string()).unwrap_or_default();
            let words = [kind, it.files.join(", "), it.flags.join(" "), format!("{}.html", it.page)];
            Vec::from_iter(
                [&it.name, &it.id]
                    .map(|it| as_text(it))
                    .into_iter()
                    .chain(numbers)
                    .chain(words.map(|it| as_text(&it))),
            )
        };
        sheet::csv([headings.map(String::from).collect()].into_iter().chain(self.students.iter().map(row)))
    }

    /// One student's feedback, as a page that needs no other file.
    pub fn page(&self, student: &Student) -> String {
        super::page::html(&self.title, student)
    }
}

impl Student {
    fn new(assignment: &Assignment, submission: Submission, marks: Option<Marks>) -> Student {
        let (mut marks, mut flags, mut suspicion) = (marks.unwrap_or_default(), Vec::new(), None);
        let kind = match submission.candidates(assignment) {
            Ok(candidates) => candidates.last().map(|&(place, kind)| {
                let (name, contents) = &submission.files[place];
                flags.extend(
                    (candidates.len() > 1)
                        .then(|| format!("Of several files, {} was marked.", excerpt(name))),
                );
                suspicion = contents
                    .as_ref()
                    .ok()
                    .filter(|_| kind.is_python())
                    .and_then(|it| engine_call(&decode(it)));
                kind
            }),
            Err((kind, reason)) => {
                marks.reason = Some(reason);
                kind
            }
        };
        flags.extend(marks.reason.as_deref().map(printable));
        let percent = if submission.is_late { assignment.rules.late_percent } else { 100.0 };
        flags.extend(submission.is_late.then(|| format!("It was late, and counts at {percent}%.")));
        let earned = |(name, max_score): (&'static str, f64)| {
            let part = marks.parts.iter().find(|part| part.criterion == name);
            let (share, output) = part
                .map_or((0.0, "Not marked.".into()), |Part { share, remark, .. }| {
                    (*share, printable(remark))
                });
            Earned { name, score: rounded(max_score * share.clamp(0.0, 1.0)), max_score, output }
        };
        let (parts, open_flags) = (Vec::from_iter(assignment.rubric().map(earned)), flags.len());
        flags.extend(
            suspicion.map(|call| format!("It calls wuzi.{call}, and so may leave its work to wuzi.")),
        );
        let whole_name = format!("{} {}", submission.name, submission.id);
        let words = whole_name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Student {
            // Windows keeps some short names, such as CON, for itself.
            page: String::from_iter(Vec::from_iter(words.chain(["feedback"])).join("-").chars().take(60)),
            name: submission.name,
            id: submission.id,
            files: submission.files.iter().map(|it| printable(&it.0)).collect(),
            kind,
            score: rounded(parts.iter().map(|part| part.score).sum::<f64>() * percent / 100.0) + 0.0,
            max_score: assignment.max_score(),
            parts,
            elo: marks.elo,
            flags,
            open_flags,
            marks,
        }
    }

    /// Suspicions are for the teacher alone.
    pub(super) fn open_flags(&self) -> &[String] {
        &self.flags[..self.open_flags]
    }

    /// Gradescope's `results.json`.
    pub fn gradescope(&self) -> String {
        let figures = self.marks.figures.iter().map(|it| format!("{}. {}", it.heading, it.caption));
        let output = Vec::from_iter(self.open_flags().iter().cloned().chain(figures)).join("\n\n");
        json!({ "score": self.score, "output": output, "output_format": "text", "tests": self.parts })
            .to_string()
            + "\n"
    }
}

fn engine_call(source: &str) -> Option<&'static str> {
    let code = || source.lines().map(|line| line.split('#').next().unwrap_or_default());
    let imports = |line: &str, name| {
        line.starts_with("from wuzi import") && line.split([' ', ',']).any(|it| it == name)
    };
    ENGINE_CALLS
        .into_iter()
        .find(|name| code().any(|line| line.contains(&format!("wuzi.{name}(")) || imports(line, *name)))
}
