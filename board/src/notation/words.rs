//! The words of a move list, whatever they mean.

use crate::{Cell, Color, Move};

const OPENING: &str = "([{【〔";
const CLOSING: &str = ")]}】〕";
const COLORS: [(Color, &[&str]); 2] = [
    (Color::Black, &["黑方", "黑棋", "黑", "黒", "●", "black", "b"]),
    (Color::White, &["白方", "白棋", "白", "○", "white", "w"]),
];

/// Letters and the digits after them, digits alone, or a pass.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    /// All the text that follows.
    pub(crate) after: &'a str,
    /// How many brackets are open around it.
    pub(crate) depth: usize,
}

impl Word<'_> {
    pub(crate) fn cell(self) -> Option<Cell> {
        self.text.starts_with(|c: char| c.is_ascii_alphabetic()).then(|| self.text.parse().ok())?
    }

    pub(crate) fn turn(self) -> Option<Move> {
        if matches!(self.text, "pass" | "--") { Some(Move::Pass) } else { self.cell().map(Move::Stone) }
    }

    pub(crate) fn number(self) -> Option<usize> {
        self.text.parse().ok()
    }

    pub(crate) fn color(self) -> Option<Color> {
        COLORS.into_iter().find(|(_, names)| names.contains(&self.text)).map(|(color, _)| color)
    }

    /// Whether it could be a cell, or a slip for one.
    pub(crate) fn resembles_a_cell(self) -> bool {
        matches!(self.text.as_bytes(), [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit())
    }
}

/// The words of a [folded](crate::text::folded) text.
#[derive(Clone)]
pub(crate) struct Words<'a> {
    rest: &'a str,
    /// How many brackets are open so far.
    pub(super) depth: usize,
}

impl Words<'_> {
    pub(crate) fn of(text: &str) -> Words<'_> {
        Words { rest: text, depth: 0 }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let start = skip_separators(self.rest);
        for c in self.rest[..self.rest.len() - start.len()].chars() {
            self.depth =
                (self.depth + usize::from(OPENING.contains(c))).saturating_sub(CLOSING.contains(c).into());
        }
        // Chinese puts no space between a colour and its move.
        let mut unspaced = COLORS.iter().flat_map(|(_, names)| *names).filter(|name| !name.is_ascii());
        let after = unspaced.find_map(|name| start.strip_prefix(name)).or(after_pass(start));
        let after = after.unwrap_or_else(|| {
            let after_letters = start.trim_start_matches(|c: char| !c.is_ascii_digit() && !is_separator(c));
            after_letters.trim_start_matches(|c: char| c.is_ascii_digit())
        });
        let word = Word { text: &start[..start.len() - after.len()], after, depth: self.depth };
        // These praise or blame a move. Standing alone, they may be one that is missing.
        self.rest = after.trim_start_matches(['!', '?', '‼', '⁇', '⁈', '⁉']);
        (!word.text.is_empty()).then_some(word)
    }
}

/// What follows a pass at the start. In `h8passi9` nothing parts it from the next move.
fn after_pass(text: &str) -> Option<&str> {
    let is_whole = |rest: &&str| match rest.trim_start_matches("pass").as_bytes() {
        [letter, digit, ..] if digit.is_ascii_digit() => letter.is_ascii(),
        [next, ..] => !next.is_ascii_alphanumeric(),
        [] => true,
    };
    text.strip_prefix("--").or(text.strip_prefix("pass").filter(is_whole))
}

/// Up to the next word. Just two hyphens are a pass, and any other run of them is a dash or an arrow.
pub(super) fn skip_separators(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c| c != '-' && is_separator(c));
        let after = text.trim_start_matches('-');
        match text.len() - after.len() {
            0 => return text,
            2 if !after.starts_with('>') => return text,
            _ => text = after,
        }
    }
}

pub(crate) fn is_separator(c: char) -> bool {
    let is_bracket = || OPENING.contains(c) || CLOSING.contains(c);
    !c.is_ascii_alphanumeric()
        && (c.is_whitespace() || is_bracket() || ",;:._-/|>\"'、。→⇒–—…·“”‘’\u{feff}".contains(c))
}
