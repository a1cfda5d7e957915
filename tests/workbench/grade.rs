//! `wuzi assignment` and `wuzi grade`, on tables. The Python package's tests have the other kinds.

use std::fs;
use std::io::Write;

use serde_json::Value;
use zip::write::SimpleFileOptions;

use super::Desk;
use crate::support::{assert_refused, json, stdout};

const CAREFUL: &str = "[strings]\nXXXXX = 90000\n_XXXX_ = 9000\nOXXXX_ = 600\nXXX_X = 600\nXX_XX = 600\n_XXX_ = 700\n_XX_X_ = 600\n_XX_ = 100\n_X_X_ = 80\n";
const COPY: &str = "# My own work\r\n[strings]\r\n_X_X_ = 160\r\n_XX_ = 200\r\n_X_XX_ = 1200\r\n_XXX_ = 1400\r\nXX_XX = 1200\r\nX_XXX = 1200\r\n_XXXXO = 1200\r\n_XXXX_ = 18000\r\nXXXXX = 180000";

impl Desk {
    /// The table assignment, with few games and a cost for lateness.
    fn assignment() -> Desk {
        let desk = Desk::new();
        stdout(&["assignment", "table", &desk.path("set")]);
        let rules = desk
            .read("set/assignment.toml")
            .replace("each = 40", "each = 4")
            .replace("percent = 100", "percent = 50");
        desk.write("set/assignment.toml", rules.replace("most_strings = 30", "most_strings = 9"));
        desk
    }

    fn zip(&self, files: &[(&str, &[u8])]) -> String {
        let mut zip = zip::ZipWriter::new(fs::File::create(self.path("class.zip")).unwrap());
        for (name, contents) in files {
            zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
            zip.write_all(contents).unwrap();
        }
        zip.finish().unwrap();
        self.path("class.zip")
    }

    fn grading(&self, submissions: &str) -> Vec<String> {
        ["grade", submissions, "--assignment", &self.path("set/assignment.toml"), "--out", &self.path("out")]
            .map(String::from)
            .into()
    }

    fn grade(&self, submissions: &str, more: &[&str]) -> Vec<Value> {
        let words = self.grading(submissions);
        json(&Vec::from_iter(words.iter().map(String::as_str).chain(more.iter().copied())))["students"]
            .as_array()
            .unwrap()
            .clone()
    }

    fn refuses(&self, submissions: &str, cause: &str) {
        assert_refused(&Vec::from_iter(self.grading(submissions).iter().map(String::as_str)), &[cause]);
    }
}

#[test]
fn nobody_vanishes_and_each_zero_has_its_reason() {
    let desk = Desk::assignment();
    let (starter, long) = (desk.read("set/table.toml"), format!("{CAREFUL}X = 1"));
    let class = desk.zip(&[
        ("Ada_1_assignsubmission_file/table.toml", CAREFUL.as_bytes()),
        ("bo_LATE_2_20_mine-1.toml", COPY.as_bytes()),
        ("cy_3_30_t.toml", b"[strings]\nXXQ = 1"),
        ("di_4_40_t.toml", b"evaluator = 'pattern'"),
        ("ed_5_50_t.toml", long.as_bytes()),
        ("flo_6_60_report.pdf", b"%PDF"),
        ("gus_7_70_e.py", b"class E(wuzi.Evaluator): pass"),
        ("hal/../../../t.toml", CAREFUL.as_bytes()),
        ("ivy_8_80_t.toml", starter.as_bytes()),
        ("jo_9_90_t.toml", starter.as_bytes()),
    ]);
    let students = desk.grade(&class, &[]);
    let flags = [
        ("Ada", "as that of bo"),
        ("bo", "late, and counts at 50%"),
        ("cy", "XXQ"),
        ("di", "the weights of pattern"),
        ("ed", "10 strings, and at most 9"),
        ("flo", "none in report.pdf"),
        ("gus", "is a Python evaluator"),
        ("hal", "leaves the folder"),
        ("ivy", "the starter"),
        ("jo", "the starter"),
    ];
    assert_eq!(students.len(), flags.len());
    for (student, (name, words)) in students.iter().zip(flags) {
        assert!(student["name"] == name && student["flags"].to_string().contains(words), "{student}");
    }
    let scores = Vec::from_iter(students.iter().map(|it| it["score"].as_f64().unwrap()));
    assert!(scores[0] > scores[8] + 20.0 && (scores[0] / 2.0 - scores[1]).abs() < 0.1, "{scores:?}");
    assert_eq!(scores[2..8], [0.0; 6]);
    let page = desk.read("out/Ada-1-feedback.html");
    assert!(page.contains("A blind spot") && page.contains("<img") && !page.contains("copy"));
}

#[test]
fn names_stay_text_and_gradescope_gets_its_file() {
    let desk = Desk::assignment();
    let names = "submission_5:\n  :submitters:\n  - :name: =1+1 <script>\n    :sid: '007'\n  - :name: Mate\nsubmission_6:\n  :submitters:\n  - :name: Absent\n";
    let class = desk.zip(&[
        ("export/submission_metadata.yml", names.as_bytes()),
        ("export/submission_5/t.toml", b"[strings]\n'<b>' = 1"),
    ]);
    let students = desk.grade(&class, &[]);
    assert_eq!(Vec::from_iter(students.iter().map(|it| &it["name"])), ["=1+1 <script>", "Absent", "Mate"]);
    assert!(desk.read("out/grades.csv").contains("\r\n'=1+1 <script>,'007,0,100,"));
    let page = desk.read(&format!("out/{}.html", students[0]["page"].as_str().unwrap()));
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("<b>"));

    let student = desk.grade(&desk.write("one.toml", CAREFUL), &["--gradescope"]).remove(0);
    let results: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    assert_eq!((&results["score"], &results["tests"][0]["max_score"]), (&student["score"], &20.0.into()));
}

#[test]
fn a_second_run_marks_only_what_is_new_and_keeps_an_edited_gradebook() {
    let desk = Desk::assignment();
    fs::create_dir_all(desk.path("class/empty")).unwrap();
    desk.write("class/ada.toml", CAREFUL);
    let first = desk.grade(&desk.path("class"), &[]);
    let records = || {
        let entries = fs::read_dir(desk.path("out/.marks"))
            .unwrap()
            .flatten()
            .filter(|it| it.file_name() != "grades.csv");
        std::collections::BTreeSet::from_iter(
            entries.map(|it| (it.path(), it.metadata().unwrap().modified().unwrap())),
        )
    };
    let before = records();
    desk.write("class/bo.toml", "[strings]\nXXX = 5");
    let second = desk.grade(&desk.path("class"), &[]);
    assert_eq!((&second[0], &second[2]), (&first[0], &first[1]));
    assert!(records().is_superset(&before) && records().len() == before.len() + 1);

    desk.write("out/grades.csv", desk.read("out/grades.csv") + "a remark");
    desk.refuses(&desk.path("class"), "--force");
}

#[test]
fn a_zip_bomb_and_a_slip_in_the_assignment_are_refused() {
    let desk = Desk::assignment();
    let mut bomb = fs::read(desk.zip(&[("a.toml", b"[strings]")])).unwrap();
    let stated_size = bomb.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + 24;
    bomb[stated_size..stated_size + 4].copy_from_slice(&(300_u32 << 20).to_le_bytes());
    desk.refuses(&desk.write("bomb.zip", bomb), "more than 256 MB");
    assert_refused(&["assignment", "table", &desk.path("set")], &["--force"]);

    let (rules, one) = (desk.read("set/assignment.toml"), desk.write("one.toml", CAREFUL));
    for (old, new, cause) in [
        ("sound =", "sonud =", "no 'sonud'"),
        ("most_strings", "max_strings", "max_strings"),
        ("version = 1", "version = 2", "its version is 2"),
        ("\"hard\"", "\"master\"", "no fixed rating"),
        ("extend=on\"", "extend=yes\"", "extend is on or off"),
        ("[\"table\"]", "[\"evaluator\"]", "is Python"),
    ] {
        desk.write("set/assignment.toml", rules.replace(old, new));
        desk.refuses(&one, cause);
    }
}

#[test]
fn a_sheet_of_exercises_is_marked_again_on_the_numbers_that_were_set() {
    let desk = Desk::new();
    stdout(&["assignment", "exercises", &desk.path("set")]);
    desk.write(
        "set/assignment.toml",
        desk.read("set/assignment.toml").replace("score = [11,", "score = [1,"),
    );
    let sheet = |number: u32| {
        let attempts = [serde_json::json!({ "part": "rays", "answers": { "score": "120" } })];
        let exercises = [serde_json::json!({ "kind": "score", "number": number, "attempts": attempts })];
        serde_json::json!({ "format": "wuzi exercises", "version": 1, "name": "Ann", "exercises": exercises })
            .to_string()
    };
    let class =
        desk.zip(&[("ann.json", sheet(1).as_bytes()), ("bo.json", sheet(2).as_bytes()), ("cy.json", b"{}")]);
    let students = desk.grade(&class, &[]);
    assert_eq!(Vec::from_iter(students.iter().map(|it| it["score"].as_f64().unwrap())), [3.3, 0.0, 0.0]);
    assert_eq!(students[0]["parts"][0]["output"], "Ann has tried 1 of 10. Score 1: 33%.");
    assert!(students[2]["flags"][0].as_str().unwrap().contains("file of answers"));
}
