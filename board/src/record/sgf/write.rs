//! From a record to SGF.

use std::collections::HashMap;

use crate::record::properties::PLAIN_COLON;
use crate::record::{NodeId, Record, info, point};

/// A line of the file ends at the first node past this many bytes.
const LINE_WIDTH: usize = 72;

impl Record {
    /// The whole record as SGF, ending in a line break. Games can simply follow each other in a file.
    pub fn to_sgf(&self) -> String {
        let mut sgf = String::from("(;");
        self.write_root(&mut sgf);
        let (mut node, mut line_start) = (NodeId::ROOT, 0);
        while let Some(next) = self.step_on(node, &mut sgf) {
            let is_variation = self.is_variation(next);
            if is_variation || node == NodeId::ROOT || sgf.len() - line_start >= LINE_WIDTH {
                sgf.push('\n');
                line_start = sgf.len();
            }
            sgf += if is_variation { "(;" } else { ";" };
            if let Some((color, turn)) = self.move_at(next) {
                let value = turn.cell().map(|cell| point::write(cell, self.size)).unwrap_or_default();
                write_property(&mut sgf, point::letter(color), &[&value]);
            }
            // A move that cannot be read comes first, as any other does.
            let is_move = |name: &str| matches!(name, "B" | "W");
            write_properties(&mut sgf, self.properties_to_write(next).filter(|(name, _)| is_move(name)));
            write_properties(&mut sgf, self.properties_to_write(next).filter(|(name, _)| !is_move(name)));
            node = next;
        }
        sgf + ")\n"
    }

    /// The next node in the file's order. Variations that end on the way there are closed.
    fn step_on(&self, mut node: NodeId, sgf: &mut String) -> Option<NodeId> {
        let mut next = self.children(node).next();
        while next.is_none() {
            if self.is_variation(node) {
                sgf.push(')');
            }
            (next, node) = (self.next_sibling(node), self.parent(node)?);
        }
        next
    }

    fn is_variation(&self, node: NodeId) -> bool {
        self.parent(node).is_some_and(|parent| self.children(parent).nth(1).is_some())
    }

    fn write_root(&self, sgf: &mut String) {
        let root = |name| self.property(NodeId::ROOT, name);
        // The file's own word is kept while it is true: `Soosyrv-8` says more than `Renju`.
        let rule = root("RU").filter(|&named| info::parse_rule(named) == self.rule);
        let result = root("RE").or_else(|| self.result().map(info::write_result));
        let size = self.size.to_string();
        let leading = [
            ("FF", Some("4")),
            ("CA", Some("UTF-8")),
            ("GM", root("GM").or(Some("4"))),
            ("SZ", Some(size.as_str())),
            ("RU", rule.or(self.rule.map(info::write_rule))),
            ("PB", root("PB")),
            ("PW", root("PW")),
            ("RE", result),
        ];
        let others =
            self.properties_to_write(NodeId::ROOT).filter(|(name, _)| leading.iter().all(|it| it.0 != *name));
        write_properties(sgf, leading.iter().filter_map(|&(name, value)| Some((name, value?))).chain(others));
    }
}

/// A property may stand only once in a node, so its values are gathered where it first occurs.
fn write_properties<'a>(sgf: &mut String, properties: impl Iterator<Item = (&'a str, &'a str)>) {
    let (mut places, mut gathered) = (HashMap::new(), Vec::new());
    for (name, value) in properties {
        let place = *places.entry(name).or_insert_with(|| {
            gathered.push((name, Vec::new()));
            gathered.len() - 1
        });
        gathered[place].1.push(value);
    }
    for (name, values) in gathered {
        match name {
            "C" => write_property(sgf, name, &[&values.join("\n")]),
            _ => write_property(sgf, name, &values),
        }
    }
}

fn write_property(sgf: &mut String, name: &str, values: &[&str]) {
    *sgf += name;
    for value in values {
        sgf.push('[');
        for c in value.chars() {
            // Before another value, a lone `[` would read as if the two were one.
            if matches!(c, '\\' | ']' | PLAIN_COLON) || (c == '[' && values.len() > 1) {
                sgf.push('\\');
            }
            sgf.push(if c == PLAIN_COLON { ':' } else { c });
        }
        sgf.push(']');
    }
}
