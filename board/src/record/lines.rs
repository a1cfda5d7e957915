//! The lines of a plain file, and what people put around those that count.

use crate::notation::words::{Word, Words, is_separator};
use crate::text;

/// What a spreadsheet leaves in a cell whose formula failed.
const SPREADSHEET_ERRORS: [&str; 8] =
    ["#REF!", "#N/A", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"];

/// The lines that say something, trimmed, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The same, without `#` remarks, a table's empty rows, and the fences around pasted text.
///
/// A tab at the start stays, since it ends a table's first column.
pub(super) fn lines_without_remarks(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let trimmed =
        text.lines().map(|line| line.trim_end().trim_start_matches(|c: char| c.is_whitespace() && c != '\t'));
    let cut = (1..).zip(trimmed.map(without_remark));
    cut.filter(|(_, line)| {
        !line.trim_matches([',', ';', '"', ' ', '\t']).is_empty() && !line.starts_with("```")
    })
}

pub(super) fn spreadsheet_error(line: &str) -> Option<&'static str> {
    let line = line.to_ascii_uppercase();
    SPREADSHEET_ERRORS.into_iter().find(|error| line.contains(error))
}

fn without_remark(line: &str) -> &str {
    let starts_remark = |&at: &usize| {
        let is_in_link = line[at..].starts_with("#/") && line[..at].ends_with(|c: char| !c.is_whitespace());
        let starts_with =
            |word: &&str| line.get(at..at + word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        !is_in_link && !SPREADSHEET_ERRORS.iter().any(starts_with)
    };
    line.match_indices('#').map(|(at, _)| at).find(starts_remark).map_or(line, |at| line[..at].trim_end())
}

/// Whether a line is a title or a table's header: words, and nothing that might be meant as a move.
pub(super) fn is_title(line: &str) -> bool {
    let line = text::folded(line);
    let is_prose =
        |word: Word| word.text.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum::<usize>() > 1;
    let starts_a_point = |word: Word| {
        let next = word.after.strip_prefix(',').map(|it| it.trim_start_matches([' ', '-']));
        word.number().is_some() && next.is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
    };
    let is_move = |word: Word| word.resembles_a_cell() || starts_a_point(word) || word.text == "pass";
    Words::of(&line).any(is_prose) && !Words::of(&line).any(is_move) && !line.contains('#')
}

/// Whether a line numbers a table's columns of moves, as `m1,m2,m3` and `id,x1,y1,x2,y2` do.
pub(super) fn is_header(line: &str) -> bool {
    let line = text::folded(line);
    let headings =
        Vec::from_iter(line.split([',', ';', '\t', '|']).flat_map(|heading| match numbered(heading) {
            Some(heading) => vec![heading],
            None => heading.split(' ').filter_map(numbered).collect(),
        }));
    let counts_up = headings.windows(2).all(|pair| matches!(pair[1].1.checked_sub(pair[0].1), Some(0 | 1)));
    // Any other letter is more likely to be a column of the board.
    let is_no_cell = |&(name, _): &(&str, usize)| name.len() > 1 || "mpswxy".contains(name);
    let is_regular = || {
        let names_repeat = headings.windows(3).all(|three| three[0].0 == three[2].0);
        let are_alike = headings[0].0 == headings[1].0 && headings.iter().all(is_no_cell);
        names_repeat && (are_alike || headings.iter().any(|it| it.0.len() > 1 || "wxy".contains(it.0)))
    };
    matches!(headings[..], [(_, 0 | 1), _, ..]) && counts_up && is_regular()
}

/// The two parts of a [folded](text::folded) heading such as `x1`, `move 2` or `move_3`.
pub(super) fn numbered(heading: &str) -> Option<(&str, usize)> {
    let heading = heading.trim_matches(is_separator);
    let name = heading.trim_end_matches(|c: char| c.is_ascii_digit());
    let (name, number) = (name.trim_end_matches([' ', '_']), heading[name.len()..].parse().ok()?);
    (!name.is_empty() && name.chars().all(char::is_alphabetic)).then_some((name, number))
}

/// A line's first number, and the rest of the line.
pub(super) fn split_number(line: &str) -> Option<(usize, &str)> {
    let line = line.trim_start_matches(['"', '(', '\t']);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = line[..line.len() - rest.len()].parse().ok()?;
    rest.starts_with(is_separator).then(|| (number, rest.trim_start_matches(['"', ')', '.', ':'])))
}

/// Whether there are several lines, and each starts with a higher number than the last.
pub(super) fn have_row_numbers<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let numbers = lines.map(|line| split_number(line).map(|(number, _)| number));
    numbers.clone().nth(1).is_some() && numbers.is_sorted_by(|one, next| one.is_some() && one < next)
}
