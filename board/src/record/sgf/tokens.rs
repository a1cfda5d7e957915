//! SGF's words. Real files break the grammar, so nothing here fails: what fits nowhere is junk.

use std::borrow::Cow;

use crate::record::properties::{PLAIN_COLON, printable_lines};

/// Longer words are no property names. This also bounds what a name with many values can cost.
const MAX_NAME: usize = 32;

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A property's name, in capitals. Its values follow.
    Name(Cow<'a, str>),
    /// Without its escapes and control characters, but for each [`PLAIN_COLON`].
    Value(Cow<'a, str>),
    Junk(&'a str),
}

/// Where the next game starts: at `(;`, or at a bracket before a property.
pub(in crate::record) fn find_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let inside = text[at + 1..].trim_start();
        match inside.strip_prefix(';').map(str::trim_start) {
            Some(node) => node.is_empty() || node.starts_with([';', '(', ')']) || name_at(node).is_some(),
            None => name_at(inside).is_some(),
        }
    })
}

/// The name at the start, if a value follows it.
fn name_at(text: &str) -> Option<&str> {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    ((1..=MAX_NAME).contains(&name.len()) && rest.trim_start().starts_with('[')).then_some(name)
}

/// Old files pad names with small letters, as in `AddBlack`; others use nothing but small letters.
fn in_capitals(name: &str) -> Cow<'_, str> {
    if !name.contains(|c: char| c.is_ascii_lowercase()) {
        name.into()
    } else if name.len() > 2 && name.contains(|c: char| c.is_ascii_uppercase()) {
        name.replace(|c: char| c.is_ascii_lowercase(), "").into()
    } else {
        name.to_ascii_uppercase().into()
    }
}

pub(super) struct Tokens<'a> {
    pub(super) rest: &'a str,
    /// Whether the property being read takes one value only.
    is_single: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, is_single: false }
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// A `]` ends the value, unless it pairs with a `[` inside and what follows is no SGF: `PB[[team]name]`.
    fn value(&mut self) -> Cow<'a, str> {
        let (mut open, mut escaped) = (0usize, false);
        for (at, byte) in self.rest.bytes().enumerate() {
            match byte {
                b']' if !escaped && (open == 0 || self.resumes(&self.rest[at + 1..])) => {
                    return unescape(&self.advance(at + 1)[..at]);
                }
                b']' => open = open.saturating_sub(1),
                b'[' if !escaped => open += 1,
                _ => {}
            }
            escaped = byte == b'\\' && !escaped;
        }
        unescape(self.advance(self.rest.len()))
    }

    fn resumes(&self, text: &str) -> bool {
        let text = text.trim_start();
        let second = || text[1..].trim_start_matches(' ').chars().next();
        match text.chars().next() {
            None | Some(';') => true,
            Some('[') => !self.is_single,
            Some('(') => text[1..].trim_start().starts_with(';'),
            Some(')') => matches!(second(), None | Some('(' | ')' | '\n')),
            Some(_) => name_at(text).is_some(),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.rest = self.rest.trim_start();
        if let Some(name) = name_at(self.rest) {
            let name = in_capitals(self.advance(name.len()));
            self.is_single = matches!(&*name, "PB" | "PW" | "C" | "GN" | "EV");
            return Some(Token::Name(name));
        }
        let ends_junk = |c: char| c.is_whitespace() || "();[".contains(c);
        let junk = self.rest.find(ends_junk).unwrap_or(self.rest.len());
        Some(match self.advance(if self.rest.is_empty() { return None } else { junk.max(1) }) {
            "(" => Token::Open,
            ")" => Token::Close,
            ";" => Token::Node,
            // Cut off here, a move would read as a pass.
            "[" if self.rest.trim().is_empty() => return None,
            "[" => Token::Value(self.value()),
            junk => Token::Junk(junk),
        })
    }
}

fn unescape(value: &str) -> Cow<'_, str> {
    let value = printable_lines(value);
    if !value.contains('\\') {
        return value;
    }
    let (mut plain, mut chars) = (String::new(), value.chars());
    while let Some(c) = chars.next() {
        match if c == '\\' { (true, chars.next()) } else { (false, Some(c)) } {
            // An escaped line break is only there to keep the file's lines short.
            (true, Some('\n')) => {}
            (true, Some(':')) => plain.push(PLAIN_COLON),
            (_, c) => plain.extend(c),
        }
    }
    plain.into()
}
