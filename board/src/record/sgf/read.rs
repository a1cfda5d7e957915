//! From SGF's words to records.

use std::borrow::Cow;

use super::tokens::{Token, Tokens, find_game};
use crate::record::limits::{self, Budget, MAX_DEPTH};
use crate::record::{NodeId, Overrides, Record, RecordError, info, point};
use crate::{Color, DEFAULT_SIZE, text};

pub(in crate::record) fn read(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let (mut games, mut budget, mut rest) = (Vec::new(), Budget::default(), text);
    while let Some(start) = find_game(rest) {
        budget.spend_game()?;
        let mut tokens = Tokens::new(&rest[start + 1..]);
        let game = Builder::build(&mut tokens, &mut budget)?.finish(overrides).map_err(|cause| {
            let before = &text[..text.len() - rest.len() + start];
            RecordError::at_line(before.matches('\n').count() + 1, cause)
        })?;
        games.push(game);
        rest = tokens.rest;
    }
    Ok(games)
}

struct Builder<'a> {
    record: Record,
    /// The node being read, and the nodes from which the open variations branch.
    node: NodeId,
    forks: Vec<NodeId>,
    /// Whether the first `;` is still to come, which opens the root and no new node.
    is_fresh: bool,
    /// Moves can stand in the root, and its other properties then still concern the whole game.
    in_root: bool,
    /// A move means nothing until the size is known, and that can come last.
    moves: Vec<(NodeId, Color, Cow<'a, str>)>,
    size: Option<Cow<'a, str>>,
    junk: Option<String>,
}

impl<'a> Builder<'a> {
    /// Reads up to the bracket that closes the game.
    fn build(tokens: &mut Tokens<'a>, budget: &mut Budget) -> Result<Builder<'a>, RecordError> {
        let mut game = Builder {
            record: Record::blank(DEFAULT_SIZE, None),
            node: NodeId::ROOT,
            forks: Vec::new(),
            is_fresh: true,
            in_root: true,
            moves: Vec::new(),
            size: None,
            junk: None,
        };
        let mut property = None;
        // After a bracket, a property has no node of its own unless a `;` comes first.
        let mut needs_node = false;
        for token in tokens {
            let last_property = property.take();
            match token {
                Token::Open => {
                    game.forks.push(game.node);
                    needs_node = true;
                    limits::check(game.forks.len(), MAX_DEPTH, "nested variations")?;
                }
                Token::Close => match game.forks.pop() {
                    Some(fork) => (game.node, needs_node) = (fork, true),
                    None => return Ok(game),
                },
                Token::Node => {
                    budget.spend_items(1)?;
                    needs_node = false;
                    if !game.is_fresh {
                        game.open_node();
                    }
                }
                Token::Name(name) => {
                    if std::mem::take(&mut needs_node) {
                        game.open_node();
                    }
                    property = Some(name);
                }
                Token::Value(value) => {
                    match &last_property {
                        // A move is counted with its node.
                        Some(name) => budget.spend_items(game.add(name, value))?,
                        None => game.skip(&value),
                    }
                    property = last_property;
                }
                Token::Junk(junk) => game.skip(junk),
            }
            game.is_fresh = false;
        }
        game.record.warnings.push("the file ends in the middle of the game".into());
        Ok(game)
    }

    fn open_node(&mut self) {
        (self.node, self.in_root) = (self.record.push_node(self.node), false);
    }

    fn skip(&mut self, junk: &str) {
        self.junk.get_or_insert_with(|| text::excerpt(junk));
    }

    /// Stores a value, and tells how many nodes and values that took.
    fn add(&mut self, name: &str, value: Cow<'a, str>) -> usize {
        let node = if self.in_root { NodeId::ROOT } else { self.node };
        match name {
            "B" => return self.add_move(Color::Black, value),
            "W" => return self.add_move(Color::White, value),
            "SZ" if self.size.is_none() && !value.trim().is_empty() => self.size = Some(value),
            // These describe the file, and the writer says them afresh.
            "SZ" | "FF" | "CA" => {}
            "PB" | "PW" => self.record.add_property(node, name, &text::printable(&value)),
            _ => self.record.add_property(node, name, &value),
        }
        1
    }

    fn add_move(&mut self, color: Color, value: Cow<'a, str>) -> usize {
        let is_full = self.node == NodeId::ROOT || self.moves.last().is_some_and(|it| it.0 == self.node);
        if is_full {
            self.node = self.record.push_node(self.node);
        }
        self.moves.push((self.node, color, value));
        is_full.into()
    }

    fn finish(self, overrides: Overrides) -> Result<Record, String> {
        let mut record = self.record;
        record.size = match (overrides.size, self.size) {
            (Some(size), _) => size,
            (None, Some(size)) => info::parse_size(&size)?,
            (None, None) => DEFAULT_SIZE,
        };
        for (node, color, value) in self.moves {
            match point::parse(&text::printable(&value), record.size) {
                Some(cell) => record.set_move(node, color, cell),
                None => record.add_property(node, point::letter(color), &value),
            }
        }
        gather_game_info(&mut record);
        let named = record.property(NodeId::ROOT, "RU").map(str::to_owned);
        record.rule = overrides.rule.or_else(|| info::parse_rule(named.as_deref()?));
        if let (Some(named), None) = (named, record.rule) {
            let named = text::excerpt(&named);
            record.warnings.push(format!("the rule '{named}' is not known, so freestyle is assumed"));
        }
        record.warnings.extend(self.junk.map(|junk| format!("skipped text that is no SGF, from '{junk}'")));
        Ok(record)
    }
}

/// Names, rule and result may stand in any node. Before the first branch they hold for the whole game.
fn gather_game_info(record: &mut Record) {
    let later_nodes = record.first_line_from(NodeId::ROOT).skip(1);
    let trunk: Vec<NodeId> = later_nodes.take_while(|&node| record.next_sibling(node).is_none()).collect();
    for name in ["PB", "PW", "RE", "RU"] {
        let found = trunk.iter().find_map(|&node| Some((node, record.property(node, name)?.to_owned())));
        if let (None, Some((node, value))) = (record.property(NodeId::ROOT, name), found) {
            record.remove_property(node, name);
            record.set_property(NodeId::ROOT, name, &value);
        }
    }
}
