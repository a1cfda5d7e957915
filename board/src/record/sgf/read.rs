//! From SGF's words to records.

use std::borrow::Cow;

use super::tokens::{Token, Tokens, find_game};
use crate::record::limits::{self, Budget, MAX_DEPTH};
use crate::record::properties::PLAIN_COLON;
use crate::record::{NodeId, Overrides, Record, RecordError, info, point};
use crate::text::{self, Encoding};
use crate::{Color, DEFAULT_SIZE, Rule, say};

/// The encoding that `CA` names, in a file that is not UTF-8. If it names that all the same, it lies.
pub(in crate::record) fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let is_property = |it: &[u8]| !it[0].is_ascii_alphabetic() && it[1..].eq_ignore_ascii_case(b"CA[");
    let name = bytes[bytes.windows(4).position(is_property)? + 4..].split(|&byte| byte == b']').next()?;
    // Nor can it be UTF-16, or it could not be read as ASCII.
    str::from_utf8(name).ok()?.parse().ok().filter(|it: &Encoding| !it.is_unicode())
}

pub(in crate::record) fn read(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let (mut games, mut budget, mut at) = (Vec::<Record>::new(), Budget::default(), 0);
    // A game that was cut short must not swallow those that were joined on after it.
    let sure_starts =
        text.match_indices("(;FF[").map(|(at, _)| at).filter(|at| text.get(at + 6..at + 7) == Some("]"));
    for end in sure_starts.chain([text.len()]) {
        while let Some(start) = find_game(&text[at..end]).map(|start| at + start) {
            budget.spend_game()?;
            let mut tokens = Tokens::new(&text[start + 1..end]);
            let mut game = Builder::build(&mut tokens, &mut budget)?
                .finish(overrides)
                .map_err(|cause| RecordError::at_line(text[..start].matches('\n').count() + 1, cause))?;
            if let Some(last) = games.last().filter(|last| last.warnings == game.warnings) {
                game.warnings = last.warnings.clone();
            }
            games.push(game);
            at = end - tokens.rest.len();
        }
        at = end;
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
    moves: Vec<(NodeId, Color, [u8; 2])>,
    /// Whether the node being read has a move.
    has_move: bool,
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
            has_move: false,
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
        game.record.warn(say!("the record ends in the middle of the game"));
        Ok(game)
    }

    fn open_node(&mut self) {
        (self.node, self.in_root, self.has_move) = (self.record.push_node(self.node), false, false);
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
            "PB" | "PW" => self.record.add_marked(node, name, &value.replace('\n', " ")),
            _ => self.record.add_marked(node, name, &value),
        }
        1
    }

    fn add_move(&mut self, color: Color, value: Cow<'a, str>) -> usize {
        let letters = <[u8; 2]>::try_from(value.trim().as_bytes()).ok();
        let letters = letters.filter(|it| it.iter().all(u8::is_ascii_alphabetic));
        let is_full = std::mem::replace(&mut self.has_move, true) || self.node == NodeId::ROOT;
        if is_full {
            self.node = self.record.push_node(self.node);
        }
        match (letters, point::parse_move(&value, DEFAULT_SIZE)) {
            (Some(letters), _) => self.moves.push((self.node, color, letters)),
            (None, Some(pass)) => self.record.set_move(self.node, color, pass),
            (None, None) => self.record.add_marked(self.node, point::letter(color), &value),
        }
        is_full.into()
    }

    fn finish(self, overrides: Overrides) -> Result<Record, String> {
        let mut record = self.record;
        record.size = match (overrides.size, self.size) {
            (Some(size), _) => size,
            (None, Some(size)) => info::parse_size(&size.replace(PLAIN_COLON, ":"))?,
            (None, None) => DEFAULT_SIZE,
        };
        for (node, color, letters) in self.moves {
            let value = String::from_utf8_lossy(&letters);
            match point::parse_move(&value, record.size) {
                Some(turn) => record.set_move(node, color, turn),
                None => record.add_property(node, point::letter(color), &value),
            }
        }
        gather_game_info(&mut record);
        record.rule = overrides.rule;
        if let Some(named) = record.property(NodeId::ROOT, "RU").map(str::to_owned) {
            record.adopt_rule(&named);
        } else if record.property(NodeId::ROOT, "RE").is_some_and(info::names_a_foul) {
            record.adopt_rule(Rule::Renju.name());
        }
        if let Some(junk) = self.junk {
            record.warn(say!("skipped text that is no SGF, from '{junk}'", junk));
        }
        Ok(record.finished())
    }
}

/// Names, rule and result may stand in any node. Before the first branch they hold for the whole game.
fn gather_game_info(record: &mut Record) {
    for name in ["PB", "PW", "RE", "RU"] {
        let later_nodes = record.first_line_from(NodeId::ROOT).skip(1);
        let trunk = later_nodes.take_while(|&node| record.next_sibling(node).is_none());
        let found = { trunk }.find_map(|node| Some((node, record.property(node, name)?.to_owned())));
        if let (None, Some((node, value))) = (record.property(NodeId::ROOT, name), found) {
            record.remove_property(node, name);
            record.set_property(NodeId::ROOT, name, &value);
        }
    }
}
