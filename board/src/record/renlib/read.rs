use super::{
    COMMENT, EXTENDED, FLAGS, HAS_SIBLING, HEADER_BYTES, IS_LEAF, LABEL, MAGIC, NO_MOVE, OLD_COMMENT,
    TITLE_END, VERSION, child,
};
use crate::record::limits::Budget;
use crate::record::{Format, NodeId, Overrides, Record, RecordError, point};
use crate::text::Encoding;
use crate::{Cell, Color, DEFAULT_SIZE, Rule, say};

/// The oldest libraries have no header, and start with this move.
const H8: u8 = 0x78;

pub(in crate::record) fn is_library(bytes: &[u8], overrides: Overrides) -> bool {
    // No text holds a zero, unless it is UTF-16.
    let is_headerless =
        matches!(bytes, [H8, 0 | IS_LEAF] | [H8, 0, _, _, ..] | [H8, OLD_COMMENT, .., 0, _, IS_LEAF]);
    bytes.starts_with(MAGIC) || is_headerless && !overrides.encoding.is_some_and(Encoding::is_unicode)
}

/// A node as it is stored.
struct Entry<'a> {
    offset: usize,
    place: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

struct Entries<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Entries<'a> {
    /// Up to its last byte, after which it is padded to a word.
    fn text(&mut self, is_last: impl Fn(&u8) -> bool) -> &'a [u8] {
        let rest = self.bytes.get(self.at..).unwrap_or_default();
        let length = rest.iter().position(is_last).unwrap_or(rest.len()) + 1;
        self.at += length.next_multiple_of(2);
        let text = rest.get(..length).unwrap_or(rest);
        text.strip_suffix(&[0]).unwrap_or(text)
    }

    fn word(&mut self) -> Option<[u8; 2]> {
        let word = *self.bytes.get(self.at..)?.first_chunk()?;
        self.at += 2;
        Some(word)
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        let (offset, [place, flags]) = (self.at, self.word()?);
        let has_label = flags & EXTENDED != 0 && self.word().is_some_and(|it| it[1] & LABEL[1] != 0);
        let comment = match flags {
            _ if flags & OLD_COMMENT != 0 => self.text(|byte| !byte.is_ascii()),
            _ if flags & COMMENT != 0 => self.text(|&byte| byte == 0),
            _ => &[],
        };
        let label = if has_label { self.text(|&byte| byte == 0) } else { &[] };
        Some(Entry { offset, place, flags, comment, label })
    }
}

impl Entry<'_> {
    /// None for the root or a pass.
    fn cell(&self) -> Result<Option<Cell>, RecordError> {
        let Some(at) = usize::from(self.place).checked_sub(1) else { return Ok(None) };
        let off_board =
            || damaged(self.offset, say!("{byte} is no cell", byte = format!("{:#04x}", self.place)));
        Cell::from_top(at % 16, at / 16, DEFAULT_SIZE).map(Some).ok_or_else(off_board)
    }

    fn comment(&self, encoding: Encoding) -> String {
        let text = if self.flags & OLD_COMMENT == 0 {
            encoding.decode(self.comment)
        } else {
            let swedish =
                |c| "}{|][\\".chars().zip("åäöÅÄÖ".chars()).find(|it| it.0 == c).map_or(c, |it| it.1);
            self.comment.iter().map(|byte| swedish(char::from(byte & 0x7f))).collect()
        };
        text.replace(char::from(TITLE_END), "\n").trim_matches(['\n', '\0']).into()
    }
}

fn damaged(offset: usize, cause: String) -> RecordError {
    RecordError::AtByte { format: Format::RenLib, offset: offset as u64, cause }
}

pub(in crate::record) fn read(bytes: &[u8], overrides: Overrides) -> Result<Record, RecordError> {
    if let Some(size) = overrides.size.filter(|&size| size != DEFAULT_SIZE) {
        return Err(RecordError::OnlyUsualSize(Format::RenLib, size));
    }
    let start = header(bytes)?;
    let mut library = Record::blank(DEFAULT_SIZE, overrides.rule.or(Some(Rule::Renju)));
    let encoding =
        overrides.encoding.unwrap_or_else(|| code_page(Entries { bytes, at: start }, &mut library));
    library.code_page = encoding.code_page();
    let (root, mut entries) = ((NodeId::ROOT, Color::Black), Entries { bytes, at: start });
    let (mut under, mut forks, mut budget) = (root, Vec::new(), Budget::default());
    let mut is_whole = false;
    for entry in entries.by_ref() {
        is_whole = entry.flags & IS_LEAF != 0 && entry.flags & HAS_SIBLING == 0 && forks.is_empty();
        budget.spend_items(1)?;
        let ((parent, color), cell) = (under, entry.cell()?);
        let is_turn = entry.flags & NO_MOVE == 0 && (cell.is_some() || entry.offset > start);
        let node = if is_turn { child(&mut library, parent, color, cell.into()) } else { parent };
        if let Some(comment) =
            (!entry.comment.is_empty()).then(|| entry.comment(encoding)).filter(|it| !it.trim().is_empty())
        {
            library.add_comment(node, &comment);
        }
        if let Some(cell) = cell.filter(|_| !entry.label.is_empty()) {
            let label = format!("{}:{}", point::write(cell, DEFAULT_SIZE), encoding.decode(entry.label));
            library.add_property(parent, "LB", &label);
        }
        for (_, name) in
            FLAGS.into_iter().filter(|(flag, _)| entry.flags & flag != 0 && entry.flags & NO_MOVE == 0)
        {
            library.set_property(node, name, "1");
        }
        forks.extend((entry.flags & HAS_SIBLING != 0).then_some(under));
        under = match entry.flags & IS_LEAF {
            0 => (node, if is_turn { !color } else { color }),
            _ => forks.pop().unwrap_or(root),
        };
    }
    // One real library ends in a stray line break.
    if bytes.get(entries.at..).is_none_or(|rest| !rest.trim_ascii().is_empty()) {
        library.warn(say!("the file ends in the middle"));
    } else if !is_whole {
        // RenLib saves a single branch in this way too.
        library.warn(say!("the file ends where more moves are promised, so it may be cut short"));
    }
    Ok(library.finished())
}

/// Where the nodes start.
fn header(bytes: &[u8]) -> Result<usize, RecordError> {
    match bytes.strip_prefix(MAGIC) {
        None => Ok(0),
        Some(_) if bytes.len() < HEADER_BYTES => {
            Err(damaged(bytes.len(), say!("the file ends in the middle")))
        }
        Some(&[major, minor, ..]) if [major, minor] > VERSION => Err(damaged(
            MAGIC.len(),
            say!("its version is {major}.{minor}, and wuzi reads up to 3.4", major, minor),
        )),
        Some(_) => Ok(HEADER_BYTES),
    }
}

/// The file does not record it, so all its texts are judged together.
fn code_page(entries: Entries, library: &mut Record) -> Encoding {
    let mut texts = Vec::new();
    for entry in entries.filter(|entry| entry.flags & OLD_COMMENT == 0) {
        for text in [entry.comment, entry.label].into_iter().filter(|text| !text.is_ascii()) {
            texts.extend(text.iter().chain(b" "));
        }
    }
    Encoding::evident(&texts).unwrap_or_else(|| {
        let encoding = Encoding::likeliest(&texts);
        library.warn(say!(
            "the text is taken to be {encoding}: if names are garbled, give its encoding",
            encoding
        ));
        encoding
    })
}
