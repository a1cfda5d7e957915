//! Fitting text, coloured or not, to the terminal.

use unicode_width::UnicodeWidthStr;

/// How many columns the text takes, not counting its colours.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// Adds spaces on the right, up to a width.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Cuts plain text to a width, and ends it with an ellipsis if that loses any.
pub fn shorten(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let starts = text.char_indices().map(|(index, _)| &text[..index]);
    format!("{}…", starts.take_while(|start| start.width() < columns).last().unwrap_or_default())
}

/// Breaks text at spaces, and between Chinese characters. A word that is too long gets a line of its own.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        for (index, piece) in unbreakable_pieces(word).enumerate() {
            let joined = if index == 0 { format!(" {piece}") } else { piece.to_owned() };
            match lines.last_mut() {
                Some(line) if width(line) + width(&joined) <= columns => *line += &joined,
                _ => lines.push(piece.to_owned()),
            }
        }
    }
    lines
}

/// A piece starts at an ideograph, so no line starts with punctuation.
fn unbreakable_pieces(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = word;
    std::iter::from_fn(move || {
        let next = rest.char_indices().skip(1).find(|(_, c)| ('一'..='鿿').contains(c));
        let piece;
        (piece, rest) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

/// Each text on its own lines.
pub fn paragraphs(texts: impl IntoIterator<Item: AsRef<str>>, columns: usize) -> String {
    texts.into_iter().flat_map(|text| wrap(text.as_ref(), columns)).map(|line| line + "\n").collect()
}

/// Text that wraps in its own column, to the right of a lead.
pub fn hanging(lead: &str, text: &str, columns: usize) -> String {
    let indent = width(lead);
    let lines = wrap(text, columns.saturating_sub(indent).max(20));
    format!("{lead}{}\n", lines.join(&format!("\n{:indent$}", "")))
}

/// Sets blocks of lines next to each other, `gap` columns apart. Each line of the result is ended.
pub fn side_by_side(blocks: &[Vec<String>], gap: usize) -> String {
    let widest = |block: &Vec<String>| block.iter().map(|line| width(line)).max().unwrap_or(0);
    let widths: Vec<usize> = blocks.iter().map(widest).collect();
    let row = |index: usize| {
        let pieces = blocks.iter().map(|block| block.get(index).map_or("", String::as_str));
        let row: String = pieces.zip(&widths).map(|(piece, width)| pad(piece, width + gap)).collect();
        format!("{}\n", row.trim_end())
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::super::style::{BAD, paint};
    use super::*;

    #[test]
    fn colours_take_no_room_and_wide_characters_take_two() {
        assert_eq!(width(&paint(BAD, "五子 h8")), 7);
    }

    #[test]
    fn chinese_breaks_between_characters_and_never_before_punctuation() {
        assert_eq!(wrap("黑方 h8 冲四，白方", 10), ["黑方 h8 冲", "四，白方"]);
    }

    #[test]
    fn blocks_of_unequal_height_line_up() {
        let blocks = [wrap("one two three", 7), wrap("a b c", 1)];
        assert_eq!(side_by_side(&blocks, 2), "one two  a\nthree    b\n         c\n");
    }
}
