//! Piskvork's formats. A psq file is a header, `x,y,ms` for each move from 1, and a trailer:
//! two names, an error code, and a result with the league. A rec file is two names and moves from 0.

use super::limits::Budget;
use super::lines::lines;
use super::{Format, Line, NodeId, Overrides, Record, RecordError, info};
use crate::{Cell, Color, Outcome, say, text};

/// The property that keeps a move's thinking time, in milliseconds.
pub(super) const TIME: &str = "MS";
const HEADER: &str = "Piskvorky";
/// Stands for a missing name in some files.
const NO_NAME: &str = "?";
/// Piskvork takes a name that starts otherwise for the path of an engine to play on with.
const HUMAN: &str = "homo-";

pub(super) fn is_header(line: &str) -> bool {
    line.split_at_checked(HEADER.len()).is_some_and(|(word, rest)| {
        word.eq_ignore_ascii_case(HEADER) && rest.trim_start().starts_with(|c: char| c.is_ascii_digit())
    })
}

/// Tells the two apart by what stands before the first move.
pub(super) fn detect(text: &str) -> Option<Format> {
    if lines(text).any(|(_, line)| is_header(line)) {
        return Some(Format::Psq);
    }
    match lines(text).take(3).enumerate().find(|(_, (_, line))| is_move(line))? {
        // The first two lines are the names, even if they are blank.
        (2, _) | (_, (3, _)) => Some(Format::Rec),
        (0, _) => Some(Format::Psq),
        _ => None,
    }
}

fn is_move(line: &str) -> bool {
    parse_move(line).is_some() && line.trim_end_matches(',').split(',').count() <= 3
}

/// A column, a row and perhaps a time.
fn parse_move(line: &str) -> Option<(i64, i64, Option<u64>)> {
    let mut fields = line.split(',').map(str::trim);
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    Some((x, y, fields.next().and_then(|time| time.parse().ok())))
}

pub(super) fn read(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let (mut games, mut budget) = (Vec::new(), Budget::default());
    let mut lines = lines(text).peekable();
    while let Some(&(number, _)) = lines.peek() {
        let header = lines.next_if(|(_, line)| is_header(line)).map(|(_, line)| line);
        let mut body = Vec::new();
        while let Some((_, line)) = lines.next_if(|(_, line)| !is_header(line)) {
            budget.spend_items(1)?;
            body.push(line);
        }
        let is_title = header.is_none() && body.iter().all(|line| parse_move(line).is_none());
        if !is_title {
            budget.spend_game()?;
            games.push(read_game(header, &body, overrides).map_err(|it| RecordError::at_line(number, it))?);
        }
    }
    Ok(games)
}

fn read_game(header: Option<&str>, body: &[&str], overrides: Overrides) -> Result<Record, String> {
    let (moves, mut trailer) = split_trailer(body);
    let fields: Vec<&str> = header.map_or(Vec::new(), |line| line[HEADER.len()..].split(',').collect());
    let size = overrides.size.map(Ok).or_else(|| fields.first().map(|size| info::parse_size(size.trim())));
    let mut record = read_moves(moves, 1, Overrides { size: size.transpose()?, ..overrides });

    if let [rest @ .., last] = trailer
        && let Some((digit, league)) = last.split_once(',')
        && let Ok(digit) = digit.trim().parse::<i32>()
    {
        // Other digits count from the first mover after an opening of unknown length, so name no colour.
        if digit == 0 {
            record.set_result(Outcome::Draw);
        }
        record.adopt_rule(league.trim());
        trailer = rest;
    }
    if let [rest @ .., error_code] = trailer
        && error_code.parse::<i32>().is_ok()
    {
        trailer = rest;
    }
    let first =
        if fields.get(2).is_some_and(|digit| digit.trim() == "1") { Color::White } else { Color::Black };
    let names = trailer.iter().map(|name| name.strip_prefix(HUMAN).unwrap_or(name));
    for (color, name) in [first, !first].into_iter().zip(names).filter(|it| !["", NO_NAME].contains(&it.1)) {
        record.set_name(color, name);
    }
    Ok(record.finished())
}

/// Moves run to the last line that is one, and on over a move that was cut off after its comma.
fn split_trailer<'a>(body: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let end = body.iter().rposition(|line| parse_move(line).is_some()).map_or(0, |last| last + 1);
    let is_cut = |line: &&str| line.strip_suffix(',').is_some_and(|x| x.parse::<u32>().is_ok());
    body.split_at(end + usize::from(body.get(end).is_some_and(is_cut)))
}

pub(super) fn read_rec(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    Budget::default().spend_items(lines(text).count())?;
    let mut lines = lines(text).peekable();
    let names: Vec<_> = std::iter::from_fn(|| lines.next_if(|(_, line)| !is_move(line))).collect();
    let body: Vec<&str> = lines.map(|(_, line)| line).collect();
    let mut record = read_moves(split_trailer(&body).0, 0, overrides);
    match names[..] {
        [] => record.warn(say!("two blank lines stand for a rec file's names, so cells count from 0")),
        [(2, white)] => record.set_name(Color::White, white),
        _ => Color::ALL.into_iter().zip(names).for_each(|(color, (_, name))| record.set_name(color, name)),
    }
    Ok(vec![record])
}

fn read_moves(lines: &[&str], origin: i64, overrides: Overrides) -> Record {
    let place = |at: i64| usize::try_from(at.checked_sub(origin)?).ok();
    let parse = |line: &str| parse_move(line).and_then(|(x, y, time)| Some((place(x)?, place(y)?, time)));
    let mut record =
        overrides.unsized_record(lines.iter().filter_map(|it| parse(it)).map(|(x, y, _)| x.max(y) + 1));
    overrides.admit_guessed_size(&mut record);
    let mut node = NodeId::ROOT;
    for (line, color) in lines.iter().zip(Color::ALL.into_iter().cycle()) {
        match parse(line).and_then(|(x, y, time)| Some((Cell::from_top(x, y, record.size)?, time))) {
            Some((cell, time)) => {
                node = record.push_move(node, color, cell);
                if let Some(time @ 1..) = time {
                    record.add_property(node, TIME, &time.to_string());
                }
            }
            None => node = record.push_bad_move(node, color, line),
        }
    }
    record
}

pub(super) fn write(record: &Record, line: &Line) -> String {
    let size = record.size;
    let mut lines = vec![format!("{HEADER} {size}x{size}, 0:0, 0")];
    for (cell, &node) in line.board().moves().into_iter().zip(&line.nodes()[1..]) {
        let time: u64 = record.property(node, TIME).and_then(|time| time.parse().ok()).unwrap_or(0);
        lines.push(format!("{},{},{time}", cell.x() + 1, cell.y_from_top(size) + 1));
    }
    lines.extend(
        Color::ALL.map(|it| format!("{HUMAN}{}", text::printable(record.name(it).unwrap_or_default()))),
    );
    lines.push("-1".into());
    if let Some(rule) = record.rule.map(info::write_rule).or(record.foreign_rule()) {
        let digit = match line.board().outcome().or(record.stated_result()) {
            Some(Outcome::Draw) => 0,
            Some(Outcome::Win(Color::Black)) => 1,
            Some(Outcome::Win(Color::White)) => 2,
            None => -1,
        };
        lines.push(format!("{digit},{rule}"));
    }
    lines.join("\r\n") + "\r\n"
}
