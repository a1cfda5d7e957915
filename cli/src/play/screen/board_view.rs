//! The board on the screen. A point takes two columns, which makes it about square.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color as Paint, Modifier, Style};
use wuzi_board::{Board, Cell, Color};

use crate::play::Game;
use wuzi_api::draw::{Diagram, Heat};

/// Columns on the left for the row numbers, and on the right for the edge.
const LEFT_RIM: u16 = 4;
const RIGHT_RIM: u16 = 1;

// From the 256 colours, which unlike the first sixteen are the same in every theme.
const WOOD: Paint = Paint::Indexed(179);
const GRID: Paint = Paint::Indexed(137);
/// Heat needs a ground without a colour of its own.
const SLATE: Paint = Paint::Indexed(247);
const SLATE_GRID: Paint = Paint::Indexed(244);
const INK: Paint = Paint::Indexed(16);
const CHALK: Paint = Paint::Indexed(231);
const CURSOR: Paint = Paint::Indexed(33);
const WINNING: Paint = Paint::Indexed(35);
const RED: Paint = Paint::Indexed(124);
const HINT: Paint = Paint::Indexed(19);
const HEAT: [Paint; Heat::LEVELS] =
    [Paint::Indexed(187), Paint::Indexed(221), Paint::Indexed(208), Paint::Indexed(160)];

/// The part of the board that is on the screen, and where.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    /// With the coordinates.
    area: Rect,
    /// The first column and the first row that show, and how many of each.
    first: (usize, usize),
    count: (usize, usize),
}

impl Viewport {
    /// The columns and rows that the whole board needs.
    pub fn full_size(board: &Board) -> (u16, u16) {
        (LEFT_RIM + 2 * board.size() as u16 + RIGHT_RIM, board.size() as u16 + 1)
    }

    /// Fits the board into an area, scrolling no further than it takes to show the cursor.
    pub fn refitted(self, board: &Board, area: Rect, cursor: Cell) -> Viewport {
        let fit = |room: u16, first: usize, cursor: usize| {
            let count = usize::from(room).clamp(1, board.size());
            (first.clamp((cursor + 1).saturating_sub(count), cursor).min(board.size() - count), count)
        };
        let (x, columns) = fit(area.width.saturating_sub(LEFT_RIM + RIGHT_RIM) / 2, self.first.0, cursor.x());
        let (y, rows) = fit(area.height.saturating_sub(1), self.first.1, cursor.y());
        let size = (LEFT_RIM + 2 * columns as u16 + RIGHT_RIM, rows as u16 + 1);
        Viewport { area: Rect::new(area.x, area.y, size.0, size.1), first: (x, y), count: (columns, rows) }
    }

    pub fn is_cut(&self, board: &Board) -> bool {
        self.count != (board.size(), board.size())
    }

    /// A point owns its own column and the one to its right.
    pub fn cell_at(&self, column: u16, row: u16) -> Option<Cell> {
        self.cells().find(|&cell| {
            let Position { x, y } = self.position(cell);
            y == row && (x..=x + 1).contains(&column)
        })
    }

    /// Where a cell that shows is drawn.
    pub fn position(&self, cell: Cell) -> Position {
        let from_top = self.first.1 + self.count.1 - 1 - cell.y();
        Position::new(
            self.area.x + LEFT_RIM + 2 * (cell.x() - self.first.0) as u16,
            self.area.y + from_top as u16,
        )
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let ((x, y), (columns, rows)) = (self.first, self.count);
        (y..y + rows).flat_map(move |y| (x..x + columns).filter_map(move |x| Cell::new(x, y)))
    }
}

pub struct BoardView<'a> {
    pub game: &'a Game<'a>,
    pub viewport: Viewport,
    pub cursor: Option<Cell>,
    pub has_color: bool,
}

impl BoardView<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        let mut put = |x: u16, y: u16, symbol: char, style: Style| {
            if let Some(place) = buffer.cell_mut((x, y)) {
                place.set_char(symbol).set_style(style);
            }
        };
        let (area, board) = (self.viewport.area, self.game.board());
        let plain = if self.has_color { Style::new().fg(INK).bg(self.ground().0) } else { Style::new() };
        area.positions().for_each(|Position { x, y }| put(x, y, ' ', plain));
        let winning_row = board.winning_row();
        for cell in self.viewport.cells() {
            let Position { x, y } = self.viewport.position(cell);
            let label = |is_cursors: bool| {
                plain.add_modifier(if is_cursors { Modifier::BOLD } else { Modifier::DIM })
            };
            put(
                x,
                area.bottom() - 1,
                cell.column_letter(),
                label(self.cursor.is_some_and(|it| it.x() == cell.x())),
            );
            for (x, digit) in (area.x..).zip(format!("{:3}", cell.y() + 1).chars()) {
                put(x, y, digit, label(self.cursor.is_some_and(|it| it.y() == cell.y())));
            }
            let (symbol, style) = self.point(cell, &winning_row);
            put(x, y, symbol, style);
            let on_board = |x: Option<usize>| Cell::new(x?, cell.y()).filter(|&it| board.contains(it));
            let (left, right) = (on_board(cell.x().checked_sub(1)), on_board(Some(cell.x() + 1)));
            for (x, pair) in [(x - 1, [left, Some(cell)]), (x + 1, [Some(cell), right])] {
                let (symbol, style) = self.between(pair, &winning_row);
                put(x, y, symbol, style);
            }
        }
    }

    /// The colours of the board and of its lines.
    fn ground(&self) -> (Paint, Paint) {
        if self.game.heat().is_some() { (SLATE, SLATE_GRID) } else { (WOOD, GRID) }
    }

    fn heat_level(&self, cell: Cell) -> Option<usize> {
        self.game.heat()?.level(cell).checked_sub(1)
    }

    fn background(&self, cell: Option<Cell>, winning_row: &[Cell]) -> Paint {
        match cell {
            Some(cell) if winning_row.contains(&cell) => WINNING,
            Some(cell) if self.cursor == Some(cell) => CURSOR,
            _ => cell.and_then(|cell| self.heat_level(cell)).map_or(self.ground().0, |level| HEAT[level]),
        }
    }

    fn point(&self, cell: Cell, winning_row: &[Cell]) -> (char, Style) {
        let board = self.game.board();
        let background = self.background(Some(cell), winning_row);
        let (symbol, paint, letter) = match (board.stone(cell), self.heat_level(cell)) {
            (Some(color), _) => ('●', if color == Color::Black { INK } else { CHALK }, color.symbol()),
            _ if Diagram::new(board).is_foul(cell) => ('×', RED, '#'),
            _ if self.game.offers().contains(cell) => {
                ('5', if background == CURSOR { CHALK } else { HINT }, '5')
            }
            _ if self.game.hint() == Some(cell) => {
                ('◆', if background == CURSOR { CHALK } else { HINT }, '*')
            }
            _ if background == CURSOR && self.has_color => ('+', CHALK, '.'),
            (None, Some(level)) => (' ', INK, Heat::SYMBOLS[level]),
            (None, None) => (crossing(cell, board.size()), self.ground().1, '.'),
        };
        match self.has_color {
            true if symbol == '×' => (symbol, Style::new().fg(paint).bg(background).bold()),
            true => (symbol, Style::new().fg(paint).bg(background)),
            false if winning_row.contains(&cell) => (letter, Style::new().reversed()),
            false => (letter, Style::new()),
        }
    }

    /// What stands between two points. Half blocks widen a point's background evenly to both sides.
    fn between(&self, [left, right]: [Option<Cell>; 2], winning_row: &[Cell]) -> (char, Style) {
        let around = |cell: Option<Cell>, open, close| match cell {
            None => None,
            _ if right == cell => Some(open),
            _ => (left == cell).then_some(close),
        };
        let last_move = around(self.game.board().last_move().filter(|_| winning_row.is_empty()), '(', ')');
        if !self.has_color {
            let wins = |cell: Option<Cell>| cell.is_some_and(|cell| winning_row.contains(&cell));
            let five = (wins(left) != wins(right)).then_some(if wins(right) { '{' } else { '}' });
            return (five.or(around(self.cursor, '[', ']')).or(last_move).unwrap_or(' '), Style::new());
        }
        let (ground, grid) = self.ground();
        let backgrounds = [left, right].map(|cell| self.background(cell, winning_row));
        match (last_move, backgrounds) {
            (Some('('), [_, own]) => ('(', Style::new().fg(RED).bg(own).bold()),
            (Some(_), [own, _]) => (')', Style::new().fg(RED).bg(own).bold()),
            _ if backgrounds == [ground; 2] => {
                (if left.and(right).is_some() { '─' } else { ' ' }, Style::new().fg(grid).bg(ground))
            }
            (None, [left, right]) => ('▌', Style::new().fg(left).bg(right)),
        }
    }
}

fn crossing(cell: Cell, size: usize) -> char {
    let third = |index: usize| usize::from(index > 0) + usize::from(index == size - 1);
    [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']][third(cell.y())][third(cell.x())]
}
