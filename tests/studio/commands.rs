//! The commands that the page runs in a lesson print what they print in a terminal.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::server::Server;
use crate::support;

const TABLE: &str = "[strings]\n\"XXXXX\" = 1000\n\"_XXXX_\" = 400\n\"_XXX_\" = 30\n\"_XX_\" = 20\n";

/// A page's files, and a folder with the same.
struct Both {
    server: Server,
    files: Value,
    folder: tempfile::TempDir,
}

impl Both {
    fn new() -> Both {
        let mut both =
            Both { server: Server::start(), files: json!({}), folder: tempfile::tempdir().unwrap() };
        for (name, text) in [("mine.toml", TABLE), ("positions.txt", "three: h8a1i8a15j8\n")] {
            both.files[name] = BASE64_STANDARD.encode(text).into();
            fs::write(both.folder.path().join(name), text).unwrap();
        }
        both
    }

    fn in_page(&mut self, line: &str) -> Value {
        let (progress, done) =
            self.server.post("command", json!({ "line": line, "files": self.files })).job();
        for output in progress.iter().chain([&done]) {
            self.files.as_object_mut().unwrap().extend(output["files"].as_object().unwrap().clone());
        }
        done
    }

    fn in_terminal(&self, line: &str) -> String {
        let words = shlex::split(line).unwrap();
        let words = Vec::from_iter(words[1..].iter().map(String::as_str));
        let output = support::wuzi(&words).current_dir(&self.folder).env("COLUMNS", "100").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    fn assert_same_file(&self, name: &str) {
        let in_page = BASE64_STANDARD.decode(self.files[name].as_str().unwrap()).unwrap();
        assert!(in_page == fs::read(self.folder.path().join(name)).unwrap(), "{name}");
    }
}

#[test]
fn each_command_prints_the_same() {
    let mut both = Both::new();
    for line in [
        "wuzi show h8i9 --rule renju --size 11",
        "wuzi eval h8a1i8a15 --move j8 --eval mine.toml",
        "wuzi compare h8i9j8 --eval mine.toml --eval rays,classes=31",
        "wuzi trace --tree '((3 17)(2 12))' --search minimax",
        "wuzi trace h8i9i7g9 --savings --depth 2",
        "wuzi weights points --set five=0",
        "wuzi check mine.toml",
        "wuzi trace --tree '((8 6)(10 0)(3 4))' --search uct --nodes 20 --max-nodes 9",
        "wuzi survey mine.toml points --search greedy --games 2",
        "wuzi snapshot positions.txt --eval mine.toml --update",
        "wuzi snapshot positions.txt --eval mine.toml",
        "wuzi tune mine.toml --out tuned.toml --games 2 --match-games 2",
    ] {
        assert_eq!(both.in_page(line)["text"], both.in_terminal(line), "{line}");
    }
    both.assert_same_file("tuned.toml");
    assert_eq!(
        both.in_page("wuzi weights lines | grep 'one ='")["text"].as_str().unwrap().lines().count(),
        1
    );
    for (line, field) in [
        ("wuzi best h8i9i7g9 --eval points --depth 3 --kill off --json", "pv"),
        ("wuzi solve h8h9i8i9j8a1 --mode vcf --json", "line"),
        ("wuzi bench --eval points --depth 1 --json", "signature"),
        (
            "wuzi match mine.toml points,name=p --depth 2 --extend on --games 2 --anchor easy --gauntlet --json",
            "pairs",
        ),
    ] {
        let texts = [both.in_page(line)["text"].as_str().unwrap().into(), both.in_terminal(line)];
        let [page, terminal] = texts.map(|text| serde_json::from_str::<Value>(&text).unwrap()[field].take());
        assert!(page == terminal && !page.is_null(), "{line}: {page} {terminal}");
    }
}

#[test]
fn training_fits_the_same_weights_and_shows_each_epoch() {
    let mut both = Both::new();
    let lines =
        ["wuzi selfplay --eval points:greedy --games 40 --out first", "wuzi train first --out first.weights"];
    let [_, trained] = lines.map(|line| (both.in_terminal(line), both.in_page(line)).1);
    let frames = trained["frames"].as_array().unwrap();
    assert_eq!(frames.len(), 7);
    assert!(frames[6]["losses"][0].as_f64() < frames[1]["losses"][0].as_f64());
    both.in_terminal("wuzi train first --out first.weights --force --threads 1");
    both.assert_same_file("first.weights");
}

#[test]
fn learning_goes_on_from_its_files() {
    let mut both = Both::new();
    let line = "wuzi learn --from-nothing --out net --rule freestyle --games 20 --nodes 20 --match-games 2 --match-time 1ms";
    let [first, second] = [(); 2].map(|()| both.in_page(line)["text"].as_str().unwrap().to_owned());
    assert!(second.starts_with(&first) && second.contains("round 2"), "{second}");
    both.in_page("wuzi best h8 --eval nnue:greedy,weights=net/best.weights");
}

#[test]
fn a_command_reaches_no_disk_and_no_program() {
    let server = Server::start();
    for (line, words) in [
        ("wuzi eval h8 --eval mine.toml", "there is no mine.toml yet"),
        ("wuzi best h8 --eval points,book=games.sgf", "plain word"),
        ("wuzi match cmd=engine points", "outside engine"),
        ("wuzi match easy points --out games.sgf", "does not take --out"),
        ("wuzi check mine.py", "needs Python"),
        ("wuzi best h8 --hash 9999", "at most 256"),
        ("wuzi convert a.sgf b.lib", "and not 'convert'"),
    ] {
        server.post("command", json!({ "line": line, "files": {} })).assert_refused(400, words);
    }
}

/// A flag that no command takes is added last, so that each is read to its end and none is run.
#[test]
fn the_page_takes_every_command_of_the_lessons() {
    let (server, mut count) = (Server::start(), 0);
    let course = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/course");
    let pages = [course.join("zh"), course].map(|folder| fs::read_dir(folder).unwrap()).into_iter().flatten();
    for text in pages.filter_map(|page| fs::read_to_string(page.unwrap().path()).ok()) {
        let text = text.replace("\\\n", "");
        let lines =
            text.split("```").skip(1).step_by(2).flat_map(str::lines).map(|it| it.trim_start_matches("$ "));
        for line in
            lines.filter(|it| it.starts_with("wuzi ") && !it.starts_with("wuzi =") && !it.contains(".py"))
        {
            if ["wuzi play", "wuzi serve", "wuzi assignment", "wuzi grade"]
                .iter()
                .any(|other| line.starts_with(other))
            {
                continue;
            }
            let files: Value =
                line.split([' ', '=', ':', ',']).map(|name| (name, BASE64_STANDARD.encode(TABLE))).collect();
            let line = format!("{} --last flag", line.replace(" --lang zh", " --lang en"));
            server
                .post("command", json!({ "line": line, "files": files }))
                .assert_refused(400, "does not take --last");
            count += 1;
        }
    }
    assert!(count > 80, "{count}");
}
