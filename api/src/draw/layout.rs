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

/// Breaks text at spaces. A word that is too long gets a line of its own.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) <= columns => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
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
    fn blocks_of_unequal_height_line_up() {
        let blocks = [wrap("one two three", 7), wrap("a b c", 1)];
        assert_eq!(side_by_side(&blocks, 2), "one two  a\nthree    b\n         c\n");
    }
}
