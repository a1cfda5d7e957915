//! The few moves that can meet a winning threat. The tree is narrow because of this.

use wuzi_board::{Board, Cell, CellSet, Color, Direction, Shape, Threat, Window};

use super::tactics::{block_of_four, may_make_four};

/// The mover's only hopes against a threat.
pub(crate) struct Defences {
    /// Every other cell loses. It may be empty, and may hold fouls.
    pub cells: CellSet,
    /// Plies to the opponent's five if the threat is ignored.
    pub plies_to_loss: usize,
    /// False where a foul might yet spoil the threat in a way that `cells` leaves out.
    pub complete: bool,
}

/// The defences, if the opponent threatens an open four, a double four or a four-three.
pub(crate) fn defences(board: &mut Board) -> Option<Defences> {
    let (mover, attacker) = (board.to_move(), !board.to_move());
    let strongest = board.strongest_threat(attacker);
    if strongest < Threat::FourThree {
        return None;
    }
    let is_urgent = strongest >= Threat::DoubleFour;
    let mut common: Option<CellSet> = None;
    for cell in board.major_threats(attacker).iter() {
        let answers = match board.prospect(cell).threat(attacker) {
            Threat::OpenFour | Threat::DoubleFour => Some(spoilers(board, cell, attacker, Shape::Four)),
            Threat::FourThree if !is_urgent => answers_to_four_three(board, cell),
            _ => None,
        };
        if let Some(answers) = answers {
            common = Some(common.map_or(answers, |common| common & answers));
        }
    }
    let mut cells = common?;
    cells.extend(board.major_threats(mover).iter().filter(|&cell| may_make_four(board, cell, mover)));
    let complete = is_urgent || !board.rule().has_fouls(attacker);
    Some(Defences { cells, plies_to_loss: if is_urgent { 4 } else { 6 }, complete })
}

/// The cell itself, and every cell that weakens one of its shapes from `least` up.
fn spoilers(board: &Board, cell: Cell, attacker: Color, least: Shape) -> CellSet {
    let mut cells = CellSet::EMPTY;
    cells.insert(cell);
    for direction in Direction::ALL {
        let shape = board.prospect(cell).shape(attacker, direction);
        if shape >= least {
            // A wide three that is only narrowed is as dangerous as before.
            let weaker_than = if shape.is_open_three() { Shape::OpenThree } else { shape };
            add_cells_that(&mut cells, board, cell, direction, |blocked| {
                board.shape_in(blocked, attacker) < weaker_than
            });
        }
    }
    cells
}

/// Spoil the four or the three, or prepare to block the four with a four. None if the threat is not real.
fn answers_to_four_three(board: &mut Board, cell: Cell) -> Option<CellSet> {
    let (mover, attacker) = (board.to_move(), !board.to_move());
    let block = block_of_four(board, cell, attacker)?;
    if may_make_four(board, block, mover)
        || (board.rule().has_fouls(attacker) && !three_is_real(board, cell, block))
    {
        return None;
    }
    let mut cells = spoilers(board, cell, attacker, Shape::OpenThree);
    for direction in Direction::ALL {
        if board.prospect(block).shape(mover, direction) >= Shape::SleepingThree {
            add_cells_that(&mut cells, board, block, direction, |grown| {
                board.shape_in(grown, mover).is_four()
            });
        }
    }
    Some(cells)
}

/// Plays the four-three out, to see whether Black may then make the open four.
fn three_is_real(board: &mut Board, cell: Cell, block: Cell) -> bool {
    board.pass();
    board.make(cell);
    board.make(block);
    let is_real = board.threat_count(Color::Black, Threat::OpenFour) > 0;
    for _ in 0..3 {
        board.unmake();
    }
    is_real
}

/// Adds the cells of one line on which a stone of the mover makes the window around `centre` pass the test.
fn add_cells_that(
    cells: &mut CellSet,
    board: &Board,
    centre: Cell,
    direction: Direction,
    test: impl Fn(Window) -> bool,
) {
    let window = board.window(centre, direction);
    let passing = Window::steps(window.empty_near_centre())
        .filter(|&steps| test(window.with_stone(steps, board.to_move())));
    cells.extend(passing.filter_map(|steps| board.step(centre, direction, steps)));
}
