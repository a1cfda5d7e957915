//! One line of a list: `name: moves rule 20x20 = answers`, in one piece or in a table's columns.

use std::ops::Range;

use super::offsets::numbers;
use crate::notation::scan;
use crate::notation::words::{Words, is_separator};
use crate::record::info::parse_size;
use crate::record::lines::{is_header, numbered, spreadsheet_error};
use crate::{Rule, text};

/// Room for the offsets of a full board. Any others stay in one piece.
const MOST_COLUMNS: usize = 1024;

/// What a line says, with its moves still as text.
#[derive(Default)]
pub(super) struct Row {
    pub(super) name: Option<String>,
    pub(super) moves: String,
    pub(super) rule: Option<Rule>,
    pub(super) size: Option<usize>,
    pub(super) answers: String,
    /// A column that was taken for a note, and might have been meant as moves.
    pub(super) doubtful: Option<String>,
}

/// What a table's header says of a column.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    /// It is numbered, as `m1` and `x2` are.
    Move,
    Size,
    Other,
}

pub(super) fn headings(line: &str) -> Vec<Heading> {
    let numbers_moves = is_header(line);
    let heading = |place: Range<usize>| match text::folded(&line[place]).trim_matches(is_separator) {
        name if numbers_moves && numbered(name).is_some() => Heading::Move,
        "size" | "board size" | "board_size" => Heading::Size,
        _ => Heading::Other,
    };
    split(line).into_iter().map(heading).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Nothing,
    Moves(usize),
    Numbers(usize),
    Words,
}

#[derive(Clone)]
struct Column<'a> {
    /// In the line, from its start up to any colon after a name.
    name_end: Option<usize>,
    place: Range<usize>,
    /// Without the name, the rule, the size and the answers.
    text: String,
    holds: Holds,
    rule: Option<Rule>,
    size: Option<usize>,
    answers: Option<&'a str>,
}

/// The line's columns. A comma or a semicolon inside quotes or brackets parts none.
fn split(line: &str) -> Vec<Range<usize>> {
    let (mut columns, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0usize, false);
    let has_tabs = line.contains('\t');
    for (at, c) in line.char_indices() {
        match text::fold(c) {
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ if columns.len() == MOST_COLUMNS => break,
            ',' | ';' if has_tabs || is_quoted || depth > 0 => {}
            ',' | ';' | '\t' => columns.push(std::mem::replace(&mut start, at + c.len_utf8())..at),
            _ => {}
        }
    }
    columns.push(start..line.len());
    columns
}

impl<'a> Column<'a> {
    fn read(line: &'a str, place: Range<usize>, heading: Option<Heading>) -> Column<'a> {
        let whole = &line[place.clone()];
        let colon = whole.rmatch_indices([':', '：']).find(|&(at, _)| !whole[at..].starts_with("://"));
        // `f6:g7:h5` and `Black: f6 White: g7` are move lists.
        let ends_name = |&(at, colon): &(usize, &str)| {
            let (all, rest) = (scan(whole), scan(&whole[at + colon.len()..]));
            all.bad_word.is_some() || all.moves.len() <= rest.moves.len()
        };
        let colon = colon.filter(ends_name);
        let rest = colon.map_or(whole, |(at, colon)| &whole[at + colon.len()..]);
        let equals = rest.split_once(['=', '＝']).filter(|_| !rest.contains("://"));
        let (rest, answers) = equals.map_or((rest, None), |(rest, answers)| (rest, Some(answers)));

        let (mut rule, mut size, mut words) = (None, None, Vec::new());
        for word in rest.split_whitespace() {
            let bare = text::folded(word.trim_matches(is_separator)).replace('×', "x");
            let is_size = bare.starts_with(|c: char| c.is_ascii_digit())
                && (bare.contains('x') || heading == Some(Heading::Size));
            match (bare.parse(), is_size.then(|| parse_size(&bare))) {
                (Ok(named), _) => rule = rule.or(Some(named)),
                (_, Some(Ok(named))) => size = Some(named),
                _ => words.push(word),
            }
        }
        let text = words.join(" ");
        let holds = match (numbers(&text), scan(&text)) {
            (Some(numbers), _) if numbers.is_empty() => Holds::Nothing,
            (Some(numbers), _) => Holds::Numbers(numbers.len()),
            (_, scanned) if scanned.bad_word.is_none() && !scanned.moves.is_empty() => {
                Holds::Moves(scanned.moves.len())
            }
            _ => Holds::Words,
        };
        Column { name_end: colon.map(|(at, _)| place.start + at), place, text, holds, rule, size, answers }
    }

    fn stones(&self) -> usize {
        match self.holds {
            Holds::Moves(count) => count,
            Holds::Numbers(count) => count / 2,
            _ => 0,
        }
    }

    /// Whether its words may be moves with a slip in them.
    fn is_mistyped(&self) -> bool {
        let starts_as_a_move =
            || Words::of(&text::folded(&self.text)).next().is_some_and(|it| it.resembles_a_cell());
        self.holds == Holds::Words && (starts_as_a_move() || spreadsheet_error(&self.text).is_some())
    }

    /// Whether it holds a rule or a size and nothing else, and is no note such as `not renju`.
    fn is_setting(&self) -> bool {
        self.holds == Holds::Nothing
            && self.name_end.is_none()
            && (self.rule.is_some() || self.size.is_some())
    }
}

impl Row {
    pub(super) fn read(line: &str, headings: &[Heading]) -> Row {
        let read = |(index, place)| Column::read(line, place, headings.get(index).copied());
        let columns = Vec::from_iter(split(line).into_iter().enumerate().map(read));
        // A person puts a space after a comma, and a spreadsheet does not.
        let is_typed =
            !line.contains('\t') && columns[1..].iter().any(|it| line[it.place.clone()].starts_with(' '));
        let is_numbered = |index: &usize| headings.get(*index) == Some(&Heading::Move);
        let mut numbered = (0..columns.len()).filter(is_numbered);
        let played = match numbered.next() {
            Some(first) => first..numbered.next_back().unwrap_or(first) + 1,
            None => played_columns(&columns, is_typed),
        };
        let (own, later) = (&columns[played.clone()], &columns[played.end..]);

        let others = columns[..played.start].iter().chain(later).filter(|it| it.is_setting());
        let settings = own.iter().chain(others);
        let unnamed = columns[..played.start].iter().find(|it| it.holds == Holds::Words || it.stones() > 0);
        let name_end = columns[..=played.start].iter().rev().find_map(|it| it.name_end);
        let name = name_end.map(|end| &line[..end]).or(unnamed.map(|it| &line[it.place.clone()]));
        let name = name.map(|name| name.trim_matches(|c: char| c.is_whitespace() || ",;\"，".contains(c)));
        let (answers, unread) = answers(&columns[played.end - 1..], own.len() > 1 || !line.contains('\t'));
        let might_be_played = |it: &&Column| {
            let is_short = it.holds != Holds::Nothing && it.text.chars().count() <= 3 && own.len() > 1;
            it.name_end.is_none() && (is_short || matches!(it.holds, Holds::Moves(_)))
        };
        Row {
            name: name.filter(|name| !name.is_empty()).map(text::printable),
            moves: Vec::from_iter(own.iter().map(|it| &*it.text)).join(",").trim_matches(',').into(),
            rule: settings.clone().find_map(|it| it.rule),
            size: settings.clone().find_map(|it| it.size),
            answers,
            doubtful: unread.filter(might_be_played).filter(|_| headings.len() < 2).map(|it| it.text.clone()),
        }
    }
}

/// The columns that hold the position, of which there is at least one.
fn played_columns(columns: &[Column], is_typed: bool) -> Range<usize> {
    let is_number = |it: &Column| matches!(it.holds, Holds::Numbers(_));
    let has_moves = |it: &Column| matches!(it.holds, Holds::Moves(_)) || it.is_mistyped();
    let run = |start: usize| {
        let first = &columns[start];
        let is_like = |it: &Column| if is_number(first) { is_number(it) } else { has_moves(it) };
        // After a whole move list, a table's other columns are the user's own.
        let is_spread = first.answers.is_none() && (is_typed || first.stones() < 2);
        let rest = columns[start + 1..].iter().take_while(|it| is_spread && !it.is_setting());
        let (mut end, mut is_over) = (start + 1, false);
        for (index, column) in (start + 1..).zip(rest) {
            let is_prose = column.is_mistyped() && column.text.contains(' ') && !is_typed;
            let fails = spreadsheet_error(&column.text).is_some();
            if is_over || column.name_end.is_some() && column.holds != Holds::Nothing && !is_typed {
                break;
            } else if is_like(column) && !is_prose || fails || is_typed && column.holds == Holds::Words {
                end = index + 1;
            }
            is_over = column.answers.is_some();
        }
        start..end
    };
    let stones = |run: &Range<usize>| match is_number(&columns[run.start]) {
        true => columns[run.clone()].iter().filter_map(|it| numbers(&it.text)).flatten().count() / 2,
        false => columns[run.clone()].iter().map(Column::stones).sum(),
    };
    let may_start = |&index: &usize| has_moves(&columns[index]) || is_number(&columns[index]);
    let mut starts = (0..columns.len()).filter(may_start);
    let Some(first) = starts.next() else {
        let bad = columns
            .iter()
            .rposition(|it| it.name_end.is_some())
            .or(columns.iter().position(|it| it.holds == Holds::Words));
        return bad.map_or(0..1, |at| at..at + 1);
    };
    // An id, or an opening's code such as D4, may stand before the position.
    let is_label = |second: &usize| {
        let (one, other) = (&columns[first], &columns[*second]);
        let is_plain = *second == first + 1 && one.name_end.is_none() && one.answers.is_none();
        match (is_number(one), is_number(other)) {
            (true, true) => false,
            (true, false) => stones(&run(first)) < 2,
            (false, true) => is_plain && one.stones() == 1 && stones(&run(*second)) > 1,
            (false, false) => {
                is_plain && one.stones() == 1 && other.stones() > 1 && (!is_typed || other.name_end.is_some())
            }
        }
    };
    let second = starts.find(|&it| !is_number(&columns[first]) || !is_number(&columns[it]));
    run(second.filter(is_label).unwrap_or(first))
}

/// What follows a `=` in the position's last column or at the start of a later one, and the first column not read.
fn answers<'a>(columns: &'a [Column<'a>], may_spread: bool) -> (String, Option<&'a Column<'a>>) {
    let has_them =
        |&(index, it): &(usize, &Column)| it.answers.is_some() && (index == 0 || it.holds == Holds::Nothing);
    let Some((index, column)) = columns.iter().enumerate().find(has_them) else {
        return (String::new(), columns.get(1));
    };
    let first = column.answers.unwrap_or_default();
    let goes_on = |it: &&Column| {
        (may_spread || first.trim().is_empty())
            && it.name_end.is_none()
            && matches!(it.holds, Holds::Moves(_))
    };
    let more = Vec::from_iter(columns[index + 1..].iter().take_while(goes_on).map(|it| &*it.text));
    (format!("{first} {}", more.join(" ")), columns.get(index + 1 + more.len()))
}
