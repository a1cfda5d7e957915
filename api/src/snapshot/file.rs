//! A snapshot's file: a header with the evaluator's weights, and a section for each position.

use wuzi_board::text::excerpt;

use crate::{Error, Result};

pub(super) const HEADER: &str = "# wuzi snapshot, version ";
/// Version 1 held no weights.
const VERSIONS: [&str; 2] = ["1", "2"];
const SECTION: &str = "\n== ";
/// A learned evaluator's would bury the positions.
const MOST_LINES_OF_WEIGHTS: usize = 500;

#[derive(Default)]
pub(super) struct Stored<'a> {
    /// As TOML, or empty.
    pub weights: String,
    pub sections: Vec<Section<'a>>,
}

/// One position's part of a file.
#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    /// Its name, or else its moves.
    pub title: &'a str,
    pub moves: &'a str,
    pub digest: &'a str,
}

pub(super) fn header(weights: &str) -> String {
    let bare = weights.lines().map(|line| line.split("  #").next().unwrap_or_default().trim_end());
    let mut lines = Vec::from_iter(bare.filter(|line| !line.is_empty() && !line.starts_with('#')));
    if lines.len() > MOST_LINES_OF_WEIGHTS {
        lines.clear();
    }
    format!("{HEADER}{}\n{}", VERSIONS[1], String::from_iter(lines.iter().map(|line| format!("# {line}\n"))))
}

impl Section<'_> {
    pub fn text(&self) -> String {
        let Section { title, moves, digest } = self;
        let moves = if title == moves { String::new() } else { format!(": {moves}") };
        format!("{SECTION}{title}{moves}\n{digest}\n")
    }
}

impl<'a> Stored<'a> {
    pub fn read(file: &str, text: &'a str) -> Result<Stored<'a>> {
        let mut parts = text.split(SECTION);
        let Some(header) = parts.next().and_then(|header| header.strip_prefix(HEADER)) else {
            return Err(Error::refused(format_args!(
                "{file} is no snapshot: move it, or choose another folder"
            )));
        };
        let (version, weights) = header.split_once('\n').unwrap_or((header, ""));
        if !VERSIONS.contains(&version.trim()) {
            let (version, known) = (excerpt(version.trim()), VERSIONS.join(" and "));
            return Err(Error::refused(format_args!(
                "{file} is in version {version}, and this wuzi reads {known}"
            )));
        }
        let section = |part: &'a str| {
            let (heading, digest) = part.split_once('\n').unwrap_or((part, ""));
            let (title, moves) = heading.trim().rsplit_once(": ").unwrap_or((heading.trim(), heading.trim()));
            Section { title, moves, digest: digest.trim_end() }
        };
        let weights =
            weights.lines().filter_map(|line| line.strip_prefix("# ")).map(|line| format!("{line}\n"));
        Ok(Stored { weights: weights.collect(), sections: parts.map(section).collect() })
    }
}
