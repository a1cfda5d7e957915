//! Telling the games of a match's file apart, and knowing one that a crash or a full disk cut short.

use std::iter::{once, successors};

use wuzi_board::Rule;

use super::description::Description;

/// How each saved game begins. No value can hold this, since its `]` would be escaped.
const START: &str = "(;FF[4]CA[UTF-8]GM[4]";
/// What follows, in order.
const HEADER: [&str; 13] = ["SZ", "RU", "PB", "PW", "RE", "AB", "AW", "PL", "WO", "GC", "EV", "RO", "WZ"];
/// Those of a set-up position, an opening rule and a forfeit.
const OPTIONAL: [&str; 5] = ["AB", "AW", "PL", "WO", "GC"];

/// Cuts a file before each game that wuzi wrote. Whatever else it holds stays with its neighbour.
pub(super) fn pieces(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let next_start =
        |at: usize| file[at..].windows(START.len()).position(|it| it == START.as_bytes()).map(|it| at + it);
    let starts = successors(next_start(0), move |&at| next_start(at + 1)).skip(1);
    let last_line = trimmed(file).iter().rposition(|&byte| byte == b'\n').map(|at| at + 1);
    let stub = last_line.filter(|&at| trimmed(&file[at..]).len() < START.len() && is_torn(&file[at..], None));
    let mut start = 0;
    starts.chain(stub).chain(once(file.len())).map(move |end| &file[std::mem::replace(&mut start, end)..end])
}

/// Whether this is the beginning of a game exactly as a match writes it: this match, if one is described.
pub(super) fn is_torn(piece: &[u8], description: Option<&Description>) -> bool {
    // The cut may go through a character.
    let text = String::from_utf8_lossy(trimmed(piece));
    let text = text.trim_end_matches(char::REPLACEMENT_CHARACTER);
    let Some(mut rest) = text.strip_prefix(START) else { return !text.is_empty() && START.starts_with(text) };
    for name in HEADER {
        let Some(values) = rest.strip_prefix(name).filter(|values| values.starts_with('[')) else {
            if OPTIONAL.contains(&name) && !name.starts_with(rest) {
                continue;
            }
            return name.starts_with(rest);
        };
        rest = values;
        while let Some(value) = rest.strip_prefix('[') {
            let (value, after) = split_value(value);
            if value.contains('\n')
                || description.is_some_and(|it| !belongs(name, &value, after.is_some(), it))
            {
                return false;
            }
            let Some(after) = after else { return true };
            rest = after;
        }
    }
    [";B[??];W[??]", ";W[??];B[??]"].iter().any(|turns| {
        let mut moves = rest.chars().filter(|c| !c.is_whitespace()).zip(turns.chars().cycle());
        moves.all(|(found, wanted)| if wanted == '?' { found.is_ascii_lowercase() } else { found == wanted })
    })
}

/// A crash can leave zeros for what was not yet on the disk.
fn trimmed(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes
        .iter()
        .rposition(|&byte| byte != 0 && !byte.is_ascii_whitespace())
        .map_or(0, |last| last + 1)]
}

/// A value without its escapes, and what follows its bracket if it has one.
fn split_value(text: &str) -> (String, Option<&str>) {
    let (mut value, mut chars) = (String::new(), text.chars());
    loop {
        match chars.next() {
            None => return (value, None),
            Some(']') => return (value, Some(chars.as_str())),
            Some('\\') => value.extend(chars.next()),
            Some(c) => value.push(c),
        }
    }
}

/// Whether the described match could have written this value, or begun to.
fn belongs(name: &str, value: &str, is_whole: bool, description: &Description) -> bool {
    let (before, after) = match name {
        "SZ" => (" ", "x"),
        "RU" => return Rule::ALL.iter().any(|rule| rule.name().starts_with(&value.to_ascii_lowercase())),
        "PB" | "PW" => ("; ", " = "),
        "EV" if is_whole => return description.is(value),
        "EV" => return description.full.starts_with(value) || description.brief.starts_with(value),
        _ => return true,
    };
    description.full.contains(&format!("{before}{value}{}", if is_whole { after } else { "" }))
}
