//! Fitting text, coloured or not, to the terminal.

use std::ops::Range;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::style::{FAINT, paint};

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
    let options = Options::new(columns).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.word_separator(WordSeparator::Custom(words)))
        .into_iter()
        .map(String::from)
        .collect()
}

/// Each ideograph starts a word, so no line starts with punctuation. Unicode's rules would also break `--rule`.
fn words(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let starts =
        text.char_indices().filter(|&(at, c)| text[..at].ends_with(' ') || ('一'..='鿿').contains(&c));
    let ends = starts.map(|(at, _)| at).filter(|&at| at > 0).chain([text.len()]);
    Box::new(ends.scan(0, |start, end| Some(Word::from(&text[std::mem::replace(start, end)..end]))))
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

/// The first row holds the headings. The columns of `words` are set to the left, and numbers to the right.
pub fn table(rows: &[Vec<String>], words: Range<usize>) -> String {
    let widest =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|it| width(it)).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(widest).collect();
    let set = |(column, cell): (usize, &String)| match words.contains(&column) {
        true => pad(cell, widths[column]),
        false => " ".repeat(widths[column] - width(cell)) + cell,
    };
    let line =
        |row: &Vec<String>| Vec::from_iter(row.iter().enumerate().map(set)).join("  ").trim_end().to_owned();
    let mut lines = rows.iter().map(line);
    let headings = lines.next().map(|line| paint(FAINT, line));
    headings.into_iter().chain(lines).map(|line| line + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::super::style::BAD;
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
