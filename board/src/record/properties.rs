//! What is said about a node, kept as SGF properties.

use std::borrow::Cow;

use super::{NodeId, Record, point};
use crate::{Cell, text};

/// Stands for a colon that was escaped, since it does not part the halves of a value such as `AP[name:version]`.
pub(super) const PLAIN_COLON: char = '\x01';

/// One node's properties in one string, which takes little more room than they did in their file.
///
/// Each is its name, its value, and its value with any [`PLAIN_COLON`] or else nothing, all ended by zeros.
#[derive(Clone, Debug, Default)]
pub(super) struct Properties(String);

impl Properties {
    fn entries(&self) -> impl Iterator<Item = [&str; 3]> {
        let mut fields = self.0.split_terminator('\0');
        std::iter::from_fn(move || Some([fields.next()?, fields.next()?, fields.next()?]))
    }

    fn push(&mut self, entry: [&str; 3]) {
        self.0.reserve(entry.iter().map(|field| field.len() + 1).sum());
        self.0.extend(entry.into_iter().flat_map(|field| [field, "\0"]));
    }
}

impl Record {
    /// A node's properties, as a name and a value for each value.
    pub fn properties(&self, node: NodeId) -> impl Iterator<Item = (&str, &str)> {
        self.entries(node).map(|[name, value, _]| (name, value))
    }

    /// The same, with each [`PLAIN_COLON`].
    pub(super) fn properties_to_write(&self, node: NodeId) -> impl Iterator<Item = (&str, &str)> {
        self.entries(node).map(|[name, value, marked]| (name, if marked.is_empty() { value } else { marked }))
    }

    fn entries(&self, node: NodeId) -> impl Iterator<Item = [&str; 3]> {
        self.node(node).properties.iter().flat_map(|properties| properties.entries())
    }

    /// The first value of a property that is not blank, trimmed.
    pub fn property(&self, node: NodeId, name: &str) -> Option<&str> {
        self.values(node, name).map(str::trim).find(|value| !value.is_empty())
    }

    pub(super) fn values(&self, node: NodeId, name: &str) -> impl Iterator<Item = &str> {
        self.properties(node).filter(move |&(it, _)| it == name).map(|(_, value)| value)
    }

    /// Gives a property one more value.
    ///
    /// # Panics
    /// Unless the name is capital letters and digits.
    pub fn add_property(&mut self, node: NodeId, name: &str, value: &str) {
        self.add_marked(node, name, &printable_lines(value));
    }

    /// The value holds no control character but the line break and [`PLAIN_COLON`].
    pub(super) fn add_marked(&mut self, node: NodeId, name: &str, value: &str) {
        let is_name =
            !name.is_empty() && name.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit());
        assert!(is_name, "'{name}' is no SGF property name");
        let marked = if value.contains(PLAIN_COLON) { value } else { "" };
        let properties = self.node_mut(node).properties.get_or_insert_default();
        properties.push([name, &value.replace(PLAIN_COLON, ":"), marked]);
    }

    /// Gives a property this value alone. Panics as [`add_property`](Record::add_property) does.
    pub fn set_property(&mut self, node: NodeId, name: &str, value: &str) {
        self.remove_property(node, name);
        self.add_property(node, name, value);
    }

    /// Takes every value of a property away.
    pub fn remove_property(&mut self, node: NodeId, name: &str) {
        if let Some(properties) = &mut self.node_mut(node).properties {
            let old = std::mem::take(&mut **properties);
            old.entries().filter(|entry| entry[0] != name).for_each(|entry| properties.push(entry));
        }
    }

    /// What is said about a node.
    pub fn comment(&self, node: NodeId) -> Option<String> {
        self.property(node, "C").map(|_| self.values(node, "C").collect::<Vec<_>>().join("\n"))
    }

    /// The texts that a node writes on cells.
    pub fn labels(&self, node: NodeId) -> impl Iterator<Item = (Cell, &str)> {
        let pairs = self.values(node, "LB").filter_map(|label| label.split_once(':'));
        pairs.filter_map(|(cell, text)| Some((point::parse(cell, self.size)?, text)))
    }

    /// Adds a line to a node's comment.
    pub fn add_comment(&mut self, node: NodeId, comment: &str) {
        self.add_property(node, "C", comment);
    }
}

pub(super) fn printable_lines(value: &str) -> Cow<'_, str> {
    let steers = |c: char| c != '\n' && text::steers(c);
    if value.contains(steers) { value.replace(steers, " ").into() } else { value.into() }
}
