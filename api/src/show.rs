//! The referee's view of a position.

use serde::Serialize;
use wuzi_board::language::word;
use wuzi_board::opening::{Opening, OpeningName};
use wuzi_board::text::printable;
use wuzi_board::{Board, Cell, Color, Direction, Move, Outcome, Rule, say};

use crate::Replay;
use crate::draw::style::{BAD, paint};
use crate::draw::{Diagram, layout, words};

/// Asks what stands on the board, whose turn it is, and what is forbidden.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Show {
    /// The game, under any rule.
    pub game: Replay,
}

/// A position as the referee sees it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Position {
    /// The board's width.
    pub size: usize,
    /// The rule's name, which may be one that wuzi does not play.
    pub rule: String,
    /// The moves that led here.
    pub moves: Vec<Move>,
    /// Whose turn it is.
    pub to_move: Color,
    /// The board's verdict, or else the file's.
    pub result: Option<Outcome>,
    /// Black's fouls, whoever is to move.
    pub forbidden: Vec<Cell>,
    /// Black's name.
    pub black: Option<String>,
    /// White's name.
    pub white: Option<String>,
    /// "Black to move", or the result with its cause.
    pub status: String,
    /// The five, if there is one.
    pub winning_row: Vec<Cell>,
    /// Why each cell is forbidden, while the game goes on.
    pub fouls: Vec<FoulCell>,
    /// Every stone, whether played or set up.
    pub stones: Vec<Stone>,
    /// Which of Renju's 26 openings began the game.
    pub opening: Option<OpeningName>,
    #[serde(skip)]
    swaps_and_offers: Option<Opening>,
    #[serde(skip)]
    board: Board,
    #[serde(skip)]
    foreign_rule: Option<String>,
}

/// A cell that Black may not play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FoulCell {
    /// The cell.
    pub cell: Cell,
    /// "double three, on the row and the column", with the stones.
    pub reason: String,
}

/// A stone on the board.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Stone {
    /// Where it stands.
    pub cell: Cell,
    /// Whose it is.
    pub color: Color,
    /// Its place in the game, unless it was set up.
    pub number: Option<usize>,
}

impl Show {
    /// The view of this game's board.
    pub fn new(game: impl Into<Replay>) -> Show {
        Show { game: game.into() }
    }

    /// Answers at once.
    pub fn ask(self) -> Position {
        let Replay { board, record, result, .. } = self.game;
        let (moves, foreign_rule) = (board.turns(), record.foreign_rule());
        let number = |cell| moves.iter().position(|&it| it == cell).map(|index| index + 1);
        let foul = |(cell, _)| Some(FoulCell { cell, reason: words::foul_reason(&board, cell)? });
        Position {
            size: board.size(),
            rule: foreign_rule.unwrap_or(board.rule().name()).to_lowercase(),
            to_move: board.to_move(),
            result,
            forbidden: board.fouls().map(|(cell, _)| cell).collect(),
            black: record.name(Color::Black).map(String::from),
            white: record.name(Color::White).map(String::from),
            status: foreign_rule.map_or_else(|| words::status(&board), |_| say!("not judged")),
            winning_row: if foreign_rule.is_some() { Vec::new() } else { board.winning_row() },
            fouls: board.fouls().filter(|_| board.outcome().is_none()).filter_map(foul).collect(),
            stones: board
                .all_stones()
                .map(|(cell, color)| Stone { cell, color, number: number(cell) })
                .collect(),
            opening: OpeningName::of(&board),
            swaps_and_offers: record.opening(),
            foreign_rule: foreign_rule.map(String::from),
            moves,
            board,
        }
    }
}

impl Position {
    /// The board, and notes on it.
    pub fn text(&self, columns: usize) -> String {
        let (board, mut notes) = (&self.board, Vec::from_iter(self.players()));
        notes.extend(self.swaps_and_offers.as_ref().map(|steps| say!("The opening: {steps}.", steps)));
        notes.extend(self.moves.last().map(|last| match last {
            Move::Pass => say!("Move {ply} was a pass.", ply = board.ply()),
            last => say!("Move {ply} was {last}.", last, ply = board.ply()),
        }));
        if let (Some(stated), None) = (self.result, board.outcome()) {
            notes.push(say!("The board shows no result, but the file gives one: {stated}.", stated));
        }
        for (color, row) in overlines(board).filter(|_| board.rule() == Rule::Standard) {
            let (count, first, last) = (row.len(), row[0], row[row.len() - 1]);
            notes.push(say!("{color}'s {count} in a row, {first}-{last}, do not win: the standard rule asks for exactly five.", color, count, first, last));
        }
        for FoulCell { cell, reason } in &self.fouls {
            notes.push(say!("{cell} is forbidden to Black: {reason}.", reason, cell = paint(BAD, cell)));
        }
        format!("{}{}", self.diagram(), layout::paragraphs(notes, columns))
    }

    /// The board, with its moves numbered.
    pub fn svg(&self) -> String {
        self.diagram().svg(self.players().as_deref())
    }

    fn diagram(&self) -> Diagram<'_> {
        Diagram::new(&self.board).under(self.foreign_rule.as_deref())
    }

    /// "Black: rays. White: points.", if the record names either.
    fn players(&self) -> Option<String> {
        let named = |(color, name): (Color, &Option<String>)| {
            Some(format!("{}: {}.", word(color), printable(name.as_ref()?)))
        };
        let names = Color::ALL.into_iter().zip([&self.black, &self.white]).filter_map(named);
        Some(words::spaced(names)).filter(|names| !names.is_empty())
    }
}

/// The rows of six or more.
fn overlines(board: &Board) -> impl Iterator<Item = (Color, Vec<Cell>)> {
    let lines = board.all_stones().flat_map(|stone| Direction::ALL.map(|direction| (stone, direction)));
    lines.filter_map(|((cell, color), direction)| {
        let own = |steps| board.step(cell, direction, steps).filter(|&it| board.stone(it) == Some(color));
        (own(-1).is_none() && own(5).is_some())
            .then(|| (color, Vec::from_iter((0..).map_while(own))))
            .filter(|it| it.1.len() > 5)
    })
}
