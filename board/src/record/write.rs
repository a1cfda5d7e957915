//! Saving records, and owning up to what a format leaves out.

use std::collections::BTreeSet;
use std::fmt;

use super::{Format, Line, NodeId, Record, RecordError, psq, renlib};
use crate::text::Encoding;
use crate::{Color, DEFAULT_SIZE, Outcome, Rule, notation};

/// Something that records hold and a format cannot.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// Every game but the first.
    LaterGames,
    /// Games without a move.
    EmptyGames,
    /// Every line but the main one.
    Variations,
    /// What follows a line's last good move.
    BadMoves,
    /// Comments.
    Comments,
    /// The players' names.
    Names,
    /// A result that the board does not show.
    Result,
    /// A rule other than the one that the format is read with.
    Rule,
    /// A size other than 15.
    Size,
    /// How long each move took.
    Times,
    /// Dates, labels, and every other property.
    OtherProperties,
    /// Where one game ends and the next begins.
    SeparateGames,
    /// Characters that the encoding lacks.
    Characters,
    /// A library's text has no code page to be written in, and RenLib shows UTF-8 garbled.
    CodePage,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Loss::LaterGames => "the games after the first",
            Loss::EmptyGames => "games without moves",
            Loss::Variations => "variations",
            Loss::BadMoves => "the moves after a break",
            Loss::Comments => "comments",
            Loss::Names => "names",
            Loss::Result => "the stated result",
            Loss::Rule => "the rule",
            Loss::Size => "the board's size",
            Loss::Times => "move times",
            Loss::OtherProperties => "other properties",
            Loss::SeparateGames => "games apart from each other",
            Loss::Characters => "characters that the encoding lacks",
            Loss::CodePage => "text beyond ASCII without a code page",
        })
    }
}

/// A file's text, with what did not fit into it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The text, to be saved as UTF-8. It is empty for a library, which is no text.
    pub text: String,
    /// What was left out. SGF leaves out nothing.
    pub losses: BTreeSet<Loss>,
    library: Option<Vec<u8>>,
}

impl Written {
    /// The file's contents, in any format.
    pub fn into_bytes(self) -> Vec<u8> {
        self.library.unwrap_or(self.text.into())
    }
}

/// Writes games as SGF, RenLib, psq or move lists. A format that would change a game's position is refused.
pub fn write(games: &[Record], format: Format) -> Result<Written, RecordError> {
    write_in(games, format, None)
}

/// The same, with a library's text in this code page, and not in that of the games' file. Other formats are UTF-8.
pub fn write_in(
    games: &[Record],
    format: Format,
    code_page: Option<Encoding>,
) -> Result<Written, RecordError> {
    let code_page = code_page.or_else(|| games.iter().find_map(|game| game.code_page));
    let mut written = Written { text: String::new(), losses: BTreeSet::new(), library: None };
    let held = match format {
        Format::Sgf => return Ok(Written { text: games.iter().map(Record::to_sgf).collect(), ..written }),
        Format::RenLib => {
            let library = Some(renlib::write(games, code_page, &mut written.losses)?);
            return Ok(Written { library, ..written });
        }
        Format::Psq => games.len().min(1),
        Format::MoveList => games.len(),
        _ => return Err(RecordError::ReadOnly(format)),
    };
    written.losses.extend((held < games.len()).then_some(Loss::LaterGames));
    for game in &games[..held] {
        let line = game.main_line();
        let board = line.board();
        let (white_starts, stones) = (board.to_move() != Color::ALL[board.ply() % 2], board.moves().len());
        if board.stone_count() > stones || white_starts {
            return Err(RecordError::SetUp(format));
        } else if format == Format::Psq && board.ply() > stones {
            return Err(RecordError::Pass(format));
        }
        written.losses.extend(losses(game, &line, format));
        match format {
            Format::Psq => written.text += &psq::write(game, &line),
            _ => written.text += &(notation::write_moves(&board.turns()) + "\n"),
        }
    }
    Ok(written)
}

fn losses(game: &Record, line: &Line, format: Format) -> impl Iterator<Item = Loss> {
    let is_list = format == Format::MoveList;
    let stated_only = game.stated_result().filter(|_| line.board().outcome().is_none());
    // In psq, a draw is the one result that can be read back, and it stands beside the rule.
    let holds_result = !is_list && stated_only == Some(Outcome::Draw) && game.rule_is_stated();
    let of_game = [
        (Loss::EmptyGames, is_list && line.board().ply() == 0),
        (Loss::Variations, game.nodes().any(|node| game.next_sibling(node).is_some())),
        (Loss::BadMoves, line.fault().is_some()),
        (Loss::Result, stated_only.is_some() && !holds_result),
        (Loss::Rule, is_list && (game.rule() != Rule::Freestyle || game.foreign_rule().is_some())),
        (Loss::Size, is_list && game.size() != DEFAULT_SIZE),
    ];
    let properties = game.nodes().flat_map(|node| game.properties(node).map(move |it| (node, it)));
    let of_properties = properties.filter_map(move |(node, (name, value))| match name {
        _ if value.trim().is_empty() => None,
        "B" | "W" | "PL" | "GM" | "AP" | "ST" => None,
        "RU" | "RE" if node == NodeId::ROOT => None,
        "PB" | "PW" if node == NodeId::ROOT => is_list.then_some(Loss::Names),
        psq::TIME => is_list.then_some(Loss::Times),
        "C" => Some(Loss::Comments),
        _ => Some(Loss::OtherProperties),
    });
    of_game.into_iter().filter_map(|(loss, happens)| happens.then_some(loss)).chain(of_properties)
}
