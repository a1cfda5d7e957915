//! One game of a file, as a tree to walk through.

use serde::{Deserialize, Serialize};
use wuzi_board::record::{self, Format, Line, NodeId, Overrides, Record};
use wuzi_board::text::Encoding;
use wuzi_board::{Cell, Color, DEFAULT_SIZE, Move, Rule, Symmetry, say};

use crate::draw::words::grouped;
use crate::{Error, Game, Result};

/// A page could not show more.
const MOST_NODES: usize = 1_000_000;
const MOST_PARTS: usize = 500;
/// A move's annotations, and the SGF property and value of each.
pub(crate) const SIGNS: [(&str, (&str, &str)); 6] = [
    ("!", ("TE", "1")),
    ("!!", ("TE", "2")),
    ("!?", ("IT", "")),
    ("?!", ("DO", "")),
    ("?", ("BM", "1")),
    ("??", ("BM", "2")),
];

/// Asks for a game with its variations and comments.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Open<'a> {
    /// The contents of a file in any format.
    pub file: &'a [u8],
    /// Which of its games, from 1.
    pub number: usize,
    /// In place of the file's own.
    pub rule: Option<Rule>,
    /// For a bare move list that fits.
    pub size: usize,
    /// In place of the one that the file states or shows.
    pub encoding: Option<Encoding>,
    /// How the game lies on the board.
    pub orientation: Orientation,
}

/// One of the board's eight symmetries: a mirror, and then quarter turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Orientation {
    /// Whether left and right are exchanged.
    pub mirrored: bool,
    /// Clockwise.
    pub turns: u8,
}

/// One game of a file.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameTree {
    /// The main line.
    pub game: Game,
    /// Black's name.
    pub black: Option<String>,
    /// White's name.
    pub white: Option<String>,
    /// The root comes first, and every other node after its parent.
    pub nodes: Vec<GameNode>,
    /// What was guessed, and where a line breaks off.
    pub warnings: Vec<String>,
    /// How many games the file holds.
    pub games: usize,
    /// Whether neither the file nor the request named the rule.
    pub rule_assumed: bool,
    /// How many moves of the main line the players were given.
    #[cfg_attr(feature = "typescript", ts(as = "Option<usize>", optional))]
    pub prescribed: usize,
    /// The occasion, the round and the date, as far as the file gives them.
    pub event: Vec<String>,
    /// The result as the file words it.
    pub result: Option<String>,
    /// Where stones are set up in the middle of a game, `game` and `nodes` start there. These are the parts before.
    pub earlier: Vec<GamePart>,
}

/// A stretch of a game between two set-ups.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GamePart {
    /// Its main line.
    pub game: Game,
    /// As in a [`GameTree`].
    pub nodes: Vec<GameNode>,
}

/// A legal move or a remark.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameNode {
    /// The place of the node before it.
    pub parent: Option<u32>,
    /// The move, if it has one.
    pub cell: Option<Move>,
    /// Empty if there is none.
    pub comment: Box<str>,
    /// What the file thinks of the move: `!`, `!!`, `!?`, `?!`, `?` or `??`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub sign: Option<&'static str>,
    /// The texts and the marks that it puts on cells.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<(Cell, String)>>", optional))]
    pub labels: Box<[(Cell, String)]>,
}

impl Open<'_> {
    /// The file's first game.
    pub fn new(file: &[u8]) -> Open<'_> {
        Open {
            file,
            number: 1,
            rule: None,
            size: DEFAULT_SIZE,
            encoding: None,
            orientation: Orientation::default(),
        }
    }

    /// Takes time in line with the file.
    pub fn ask(self) -> Result<GameTree> {
        let (record, games) = self.read()?;
        let mut lines = parts(&record);
        let main_line = lines.pop().expect("a game has a part");
        let (nodes, broken) = playable_nodes(&record, &main_line, lines.is_empty());
        let part = |(index, line): (usize, &Line)| GamePart {
            game: Game::of(line.board()),
            nodes: playable_nodes(&record, line, index == 0).0,
        };
        let earlier = lines.iter().enumerate().map(part).collect();
        let mut warnings = record.warnings().to_vec();
        warnings.extend(main_line.fault().map(|fault| say!("the game breaks off: {fault}", fault)));
        if broken > usize::from(main_line.fault().is_some()) {
            warnings.push(say!("some variations break off or set up stones, and are shown up to there"));
        }
        let [black, white] = Color::ALL.map(|color| record.name(color).map(String::from));
        let root = |name| record.property(NodeId::ROOT, name).map(String::from);
        let (event, result) = (["EV", "RO", "DT"].into_iter().filter_map(root).collect(), root("RE"));
        Ok(GameTree {
            rule_assumed: !record.rule_is_stated(),
            prescribed: crate::review::prescribed_moves(&record, main_line.nodes()),
            event,
            result,
            earlier,
            game: Game::of(main_line.board()),
            black,
            white,
            nodes,
            warnings,
            games,
        })
    }

    /// One game, and how many the file holds.
    pub(crate) fn read(&self) -> Result<(Record, usize)> {
        let on = |size| Overrides::new(size, self.rule).with_encoding(self.encoding);
        let (plain, format, games) = read_one(self.file, self.number, on(None))?;
        if let Some(rule) = plain.foreign_rule() {
            return Err(Error::refused(say!(
                "the game is under {rule}, which wuzi does not play: `wuzi show` draws it",
                rule
            )));
        }
        let (is_assumed, plies) = (!plain.rule_is_stated(), plain.main_line().board().ply());
        // A bare move list belongs on the asker's board, unless it does not fit there.
        let resized = || read_one(self.file, self.number, on(Some(self.size))).ok();
        let resized = (format == Format::MoveList).then(resized).flatten().map(|(record, ..)| record);
        let mut record = resized.filter(|it| it.main_line().board().ply() >= plies).unwrap_or(plain);
        if is_assumed {
            record.forget_rule();
        }
        if self.orientation != Orientation::default() {
            let (symmetry, size) =
                (Symmetry::new(self.orientation.mirrored, self.orientation.turns), record.size());
            record.map_cells(&|cell| symmetry.apply(cell, size));
        }
        Ok((record, games))
    }
}

fn read_one(file: &[u8], number: usize, overrides: Overrides) -> Result<(Record, Format, usize)> {
    let file = record::read(file, overrides)?;
    let (format, games) = (file.format(), file.games().len());
    if !(1..=games).contains(&number) {
        return Err(Error::refused(say!("the game's number is 1 to {games}, not {number}", games, number)));
    }
    let record = file.into_games().swap_remove(number - 1);
    if record.nodes().len() > MOST_NODES {
        let [found, most] = [record.nodes().len(), MOST_NODES].map(|count| grouped(count as u64));
        return Err(Error::refused(say!(
            "the game has {found} nodes, and the studio opens at most {most}",
            found,
            most
        )));
    }
    Ok((record, format, games))
}

/// The main line up to each set-up that follows a move, and then to its end.
pub(crate) fn parts(record: &Record) -> Vec<Line> {
    let mut lines = vec![record.main_line()];
    while let Some(before) = lines.last().and_then(|line| record.parent(line.nodes()[0])) {
        let line = record.line_to(before);
        if line.board().ply() == 0 && line.nodes()[0] == NodeId::ROOT || lines.len() == MOST_PARTS {
            break;
        }
        lines.push(line);
    }
    lines.reverse();
    lines
}

/// The nodes that legal moves reach from a part's start, but for empty ones, and how many lines stop short.
fn playable_nodes(record: &Record, main_line: &Line, is_first: bool) -> (Vec<GameNode>, usize) {
    let start = main_line.nodes()[0];
    let labels = |node| {
        let marks = record.marks(node).map(|(cell, sign)| (cell, sign.to_owned()));
        marks.chain(record.labels(node).map(|(cell, text)| (cell, text.to_owned()))).collect::<Box<[_]>>()
    };
    let opening_words =
        if is_first && start != NodeId::ROOT { vec![NodeId::ROOT, start] } else { vec![start] };
    let comment: Vec<String> = opening_words.into_iter().filter_map(|node| record.comment(node)).collect();
    let root = GameNode {
        parent: None,
        cell: None,
        comment: comment.join("\n").into(),
        sign: None,
        labels: labels(start),
    };
    // An empty node has its parent's place.
    let (mut nodes, mut places) = (vec![root], vec![0; record.nodes().len()]);
    let broken = record.walk(main_line, |node, _| {
        let parent = record.parent(node).map(|parent| places[parent.index()]);
        let cell = record.move_at(node).map(|(_, cell)| cell);
        let (comment, labels) = (record.comment(node), labels(node));
        places[node.index()] = if cell.is_some() || comment.is_some() || !labels.is_empty() {
            let sign = SIGNS.into_iter().find(|it| record.properties(node).any(|property| property == it.1));
            let (comment, sign) = (comment.unwrap_or_default().into(), sign.map(|it| it.0));
            nodes.push(GameNode { parent, cell, comment, sign, labels });
            nodes.len() as u32 - 1
        } else {
            parent.unwrap_or(0)
        };
    });
    (nodes, broken)
}
