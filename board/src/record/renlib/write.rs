use std::collections::BTreeSet;

use super::{
    COMMENT, EXTENDED, FLAGS, HAS_SIBLING, HEADER_BYTES, IS_LEAF, LABEL, MAGIC, NO_MOVE, TITLE_END, VERSION,
    child,
};
use crate::record::{Format, Loss, NodeId, Record, RecordError};
use crate::text::Encoding;
use crate::{Cell, Color, DEFAULT_SIZE, Rule};

/// All the games go into one tree. With no code page, its text is UTF-8.
pub(in crate::record) fn write(
    games: &[Record],
    code_page: Option<Encoding>,
    losses: &mut BTreeSet<Loss>,
) -> Result<Vec<u8>, RecordError> {
    let mut library = Record::blank(DEFAULT_SIZE, None);
    games.iter().try_for_each(|game| merge(game, &mut library, losses))?;
    let mut bytes = [MAGIC, &VERSION].concat();
    bytes.resize(HEADER_BYTES, 0xff);

    let mut unwritten = vec![Entry { node: Some(NodeId::ROOT), cell: None, label: None, has_sibling: false }];
    while let Some(Entry { node, cell, label, has_sibling }) = unwritten.pop() {
        let children = node.map(|node| entries_under(&library, node)).unwrap_or_default();
        let comment = node.and_then(|node| library.comment(node));
        let comment = comment
            .map(|text| text.replacen('\n', &char::from(TITLE_END).to_string(), 1).replace('\n', "\r\n"));
        let marks =
            FLAGS.map(|(flag, name)| (flag, node.is_some_and(|node| library.property(node, name).is_some())));
        let flags = [
            (HAS_SIBLING, has_sibling),
            (IS_LEAF, children.is_empty()),
            (COMMENT, comment.is_some()),
            (NO_MOVE, node.is_none()),
            (EXTENDED, label.is_some()),
        ];
        bytes.push(cell.map_or(0, |cell| (16 * cell.y_from_top(DEFAULT_SIZE) + cell.x() + 1) as u8));
        bytes.push(flags.into_iter().chain(marks).filter(|it| it.1).map(|it| it.0).sum());
        bytes.extend(label.iter().flat_map(|_| LABEL));
        for text in comment.as_deref().into_iter().chain(label) {
            let (encoded, is_whole) = code_page.unwrap_or(Encoding::UTF_8).encode(text);
            losses.extend((code_page.is_none() && !text.is_ascii()).then_some(Loss::CodePage));
            losses.extend((!is_whole).then_some(Loss::Characters));
            bytes.extend(encoded);
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        }
        unwritten.extend(children.into_iter().rev());
    }
    Ok(bytes)
}

/// With no node, it only carries its label.
struct Entry<'a> {
    node: Option<NodeId>,
    cell: Option<Cell>,
    label: Option<&'a str>,
    has_sibling: bool,
}

/// A label goes with the move on its cell, if there is one.
fn entries_under(library: &Record, parent: NodeId) -> Vec<Entry<'_>> {
    let entry = |node, cell| Entry { node, cell, label: None, has_sibling: true };
    let moves = library
        .children(parent)
        .map(|node| entry(Some(node), library.move_at(node).and_then(|it| it.1.cell())));
    let mut entries = Vec::from_iter(moves);
    for (cell, text) in library.labels(parent) {
        match entries.iter_mut().find(|entry| entry.cell == Some(cell) && entry.label.is_none()) {
            Some(entry) => entry.label = Some(text),
            None => entries.push(Entry { label: Some(text), ..entry(None, Some(cell)) }),
        }
    }
    entries.last_mut().into_iter().for_each(|last| last.has_sibling = false);
    entries
}

/// Adds what a library can hold of a game. Its colours must alternate, since they are not stored.
fn merge(game: &Record, library: &mut Record, losses: &mut BTreeSet<Loss>) -> Result<(), RecordError> {
    if game.size() != DEFAULT_SIZE {
        return Err(RecordError::OnlyUsualSize(Format::RenLib, game.size()));
    }
    losses.extend((game.rule() != Rule::Renju).then_some(Loss::Rule));
    losses.extend((library.nodes().len() > 1).then_some(Loss::SeparateGames));
    let mut unvisited = vec![(NodeId::ROOT, NodeId::ROOT, Color::Black)];
    while let Some((from, mut to, mut color)) = unvisited.pop() {
        if let Some(mover) = game.mover_at(from) {
            if mover != color && to == NodeId::ROOT {
                return Err(RecordError::SetUp(Format::RenLib));
            }
            let Some((_, turn)) = game.move_at(from).filter(|_| mover == color) else {
                losses.insert(Loss::BadMoves);
                continue;
            };
            (to, color) = (child(library, to, color, turn), !color);
        }
        for (name, value) in game.properties(from).filter(|(_, value)| !value.trim().is_empty()) {
            match name {
                "AB" | "AW" | "AE" => return Err(RecordError::SetUp(Format::RenLib)),
                "C" | "LB" | "TE" | "HO" => library.add_property(to, name, value),
                "B" | "W" | "PL" | "GM" | "AP" | "ST" | "RU" => {}
                "PB" | "PW" => _ = losses.insert(Loss::Names),
                "RE" => losses.extend(game.main_line().board().outcome().is_none().then_some(Loss::Result)),
                _ => _ = losses.insert(Loss::OtherProperties),
            }
        }
        let first = unvisited.len();
        unvisited.extend(game.children(from).map(|next| (next, to, color)));
        unvisited[first..].reverse();
    }
    Ok(())
}
