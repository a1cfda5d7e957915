//! Keeps README.md and docs/ true: their commands are run, their pictures redrawn and their links followed.
//!
//! `WUZI_BLESS=1` rewrites outputs and pictures, and `WUZI_PAGE=text` picks the pages whose path holds
//! that text. docs/testing.md has the whole convention.

mod claims;
mod page;
mod pattern;
#[cfg(unix)]
mod transcript;

use std::fs;
use std::path::{Path, PathBuf};

use page::Page;

const PICTURES: &str = "docs/pictures";

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Every file below a folder, as paths from `base`.
fn files(base: &Path, folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(base.join(folder)).into_iter().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| folder.join(entry.unwrap().file_name())).collect();
    paths.sort();
    paths
        .into_iter()
        .flat_map(|it| if base.join(&it).is_dir() { files(base, &it) } else { vec![it] })
        .collect()
}

fn pages() -> Vec<Page> {
    let wanted = std::env::var("WUZI_PAGE").unwrap_or_default();
    let paths = files(root(), Path::new("docs"))
        .into_iter()
        .chain(["README.md", "README.zh.md", "ARCHITECTURE.md"].map(PathBuf::from));
    let is_page = |path: &PathBuf| path.extension().is_some_and(|it| it == "md");
    let chosen = paths.filter(is_page).filter(|path| path.to_string_lossy().contains(&wanted));
    let pages: Vec<Page> = chosen.map(Page::read).collect();
    assert!(!pages.is_empty(), "no page's path holds '{wanted}'");
    pages
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n\n"));
}

#[test]
#[cfg(unix)]
fn outputs_and_pictures_are_current() {
    let bless = std::env::var("WUZI_BLESS").is_ok_and(|value| value == "1");
    assert_none(pages().iter().flat_map(|page| transcript::check(page, bless)).collect());
}

#[test]
fn every_svg_says_how_it_is_drawn() {
    let mut faults = Vec::new();
    for page in pages() {
        for link in page.links.iter().filter(|link| link.ends_with(".svg") && !link.contains("://")) {
            let name = link.rsplit('/').next().unwrap();
            let is_accounted_for = |page: &Page| {
                page.commands.iter().any(|command| command.line.contains(&format!("{PICTURES}/{name}")))
                    || page.text.contains(&format!("<!-- drawn once: {name}"))
            };
            if !is_accounted_for(&page) && !pages().iter().any(is_accounted_for) {
                faults.push(format!("{page}: add <!-- $ wuzi … --svg {PICTURES}/{name} -->"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn relative_links_resolve() {
    let mut faults = Vec::new();
    for page in pages() {
        for link in page.links.iter().filter(|link| !link.contains(':')) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            let has_heading = || Page::read(target.clone()).anchors.iter().any(|it| it == anchor);
            if !root().join(&target).exists() {
                faults.push(format!("{page}: {link} does not exist"));
            } else if !anchor.is_empty() && target.extension().is_some_and(|it| it == "md") && !has_heading()
            {
                faults.push(format!("{page}: {link} has no such heading"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn the_lesson_quotes_the_real_example() {
    let read = |path| fs::read_to_string(root().join(path)).unwrap();
    let (lesson, example) = (read("docs/course/4-your-own.md"), read("cli/examples/mine.rs"));
    let quotes: Vec<&str> =
        lesson.split("```rust\n").skip(1).filter_map(|it| it.split("```").next()).collect();
    assert!(!quotes.is_empty());
    for quote in quotes.into_iter().filter(|quote| !quote.starts_with("// Add")) {
        assert!(example.contains(quote), "the example has changed:\n{quote}");
    }
}

#[test]
fn the_chinese_course_has_the_same_headings_commands_and_pictures() {
    let outline = |path: PathBuf| {
        let page = Page::read(path);
        let pictures =
            page.links.iter().filter(|link| link.ends_with(".svg")).filter_map(|it| it.rsplit('/').next());
        let shown = page.commands.iter().filter(|command| command.output.is_some());
        let commands = shown.filter_map(|it| it.line.split(" --lang").next()?.split(" --svg").next());
        (page.anchors.len(), Vec::from_iter(pictures.chain(commands).map(String::from)))
    };
    let is_english = |path: &PathBuf| !path.starts_with("docs/course/zh");
    for english in files(root(), Path::new("docs/course"))
        .into_iter()
        .filter(is_english)
        .chain(["docs/glossary.md".into()])
    {
        let chinese = Path::new("docs/course/zh").join(english.file_name().unwrap());
        assert_eq!(outline(chinese), outline(english));
    }
}
