//! The file of answers that a student hands in. It holds no marks: they are worked out again from the numbers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wuzi_board::say;
use wuzi_board::text::{Encoding, printable};
use wuzi_search::Registry;

use super::{Attempt, Exercise};
use crate::{Error, Result};

const FORMAT: &str = "wuzi exercises";
const VERSION: u32 = 1;
/// Each may take a search to mark.
const MOST_ATTEMPTS: usize = 2000;
/// A wrong try is answered with its reasons, so a later one earns less.
const POINTS_AFTER_A_MISS: f64 = 0.5;

/// A student's tries.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sheet {
    /// The student's.
    pub name: String,
    /// Those that were tried.
    pub exercises: Vec<Answered>,
}

/// The tries at one exercise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Answered {
    /// Which.
    #[serde(flatten)]
    pub exercise: Exercise,
    /// Oldest first.
    pub attempts: Vec<Attempt>,
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    format: String,
    version: u32,
    #[serde(flatten)]
    contents: T,
}

/// A sheet, marked.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Graded {
    /// The student's.
    pub name: String,
    /// Of all its exercises.
    pub points: f64,
    /// One for each of them.
    pub max_points: f64,
    /// By kind and number.
    pub exercises: Vec<Points>,
}

/// What one exercise earns.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Points {
    /// Which.
    #[serde(flatten)]
    pub exercise: Exercise,
    /// 1 if it is right at the first try, and a half at a later one. Its parts share that equally.
    pub points: f64,
    /// How many tries it took.
    pub attempts: usize,
}

fn parsed<T: for<'de> Deserialize<'de>>(file: &[u8]) -> serde_json::Result<File<T>> {
    serde_json::from_str(&Encoding::UTF_8.decode(file))
}

impl Sheet {
    /// Whether a file is a sheet, of any version.
    pub fn is_one(file: &[u8]) -> bool {
        parsed::<serde::de::IgnoredAny>(file).is_ok_and(|it| it.format == FORMAT)
    }

    /// Reads what [`to_file`](Sheet::to_file) wrote.
    pub fn read(file: &[u8]) -> Result<Sheet> {
        let damaged = |cause| Error::refused(say!("this is no sheet of exercises: {cause}", cause));
        let File { format, version, .. } = parsed::<serde::de::IgnoredAny>(file).map_err(damaged)?;
        if (&*format, version) != (FORMAT, VERSION) {
            return Err(Error::refused(say!(
                "this wuzi reads version {known} of '{format}'",
                known = VERSION,
                format = FORMAT
            )));
        }
        Ok(parsed(file).map_err(damaged)?.contents)
    }

    /// The file to hand in. It must have a name.
    pub fn to_file(self) -> Result<String> {
        if self.name.trim().is_empty() {
            return Err(Error::refused(say!("write your name before you hand the answers in")));
        }
        let file = File { format: FORMAT.into(), version: VERSION, contents: self };
        Ok(serde_json::to_string_pretty(&file).expect("plain data serialises") + "\n")
    }

    /// Sets each exercise again, and marks its tries. One that is listed twice counts once.
    pub fn grade(&self, registry: &Registry) -> Result<Graded> {
        let mut tried = BTreeMap::<_, Vec<_>>::new();
        for Answered { exercise, attempts } in self.exercises.iter().filter(|it| !it.attempts.is_empty()) {
            tried.entry(*exercise).or_default().extend(attempts);
        }
        if tried.values().map(Vec::len).sum::<usize>() > MOST_ATTEMPTS {
            return Err(Error::refused(say!("a sheet holds at most {most} tries", most = MOST_ATTEMPTS)));
        }
        let mut exercises = Vec::new();
        for (exercise, attempts) in tried {
            let problem = exercise.problem(registry)?;
            let earned = |part: &&str| {
                let is_right = |it: &&Attempt| problem.mark(registry, it).is_ok_and(|marked| marked.right);
                let misses = attempts.iter().filter(|it| it.part == *part).position(is_right);
                misses.map_or(0.0, |misses| if misses == 0 { 1.0 } else { POINTS_AFTER_A_MISS })
            };
            let points = problem.parts().iter().map(earned).sum::<f64>() / problem.parts().len() as f64;
            exercises.push(Points { exercise, points, attempts: attempts.len() });
        }
        Ok(Graded {
            name: printable(self.name.trim()),
            points: exercises.iter().fold(0.0, |sum, it| sum + it.points),
            max_points: exercises.len() as f64,
            exercises,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_first_try_earns_a_point_and_a_later_one_a_half_whatever_the_file_claims() {
        let score = |score| json!({ "part": "rays", "answers": { "score": score }, "right": true });
        let values = json!({
            "A": "8", "B": "8", "C": "10", "D": "8", "E": "19", "F": "3", "G": "14", "H": "3", "I": "5",
            "17": "skipped", "5": "skipped", "0": "skipped",
        });
        let tree = json!({ "kind": "tree", "number": 7, "attempts": [{ "part": "", "answers": values }] });
        let rays = json!({ "kind": "score", "number": 1, "attempts": [score("172"), score("120")] });
        let blank = json!({ "kind": "ucb", "number": 1, "attempts": [{ "part": "", "answers": {} }] });
        let mut file =
            json!({ "format": FORMAT, "version": 1, "name": "Ann", "exercises": [tree, tree, rays, blank] });
        let graded = Sheet::read(file.to_string().as_bytes()).unwrap().grade(&Registry::default()).unwrap();
        assert_eq!(Vec::from_iter(graded.exercises.iter().map(|it| it.points)), [1.0, 0.5 / 3.0, 0.0]);
        assert_eq!((&*graded.name, graded.max_points), ("Ann", 3.0));

        file["version"] = json!(2);
        assert!(Sheet::is_one(file.to_string().as_bytes()) && !Sheet::is_one(b"{}"));
        assert!(Sheet::read(file.to_string().as_bytes()).unwrap_err().to_string().contains("version 1"));
    }
}
