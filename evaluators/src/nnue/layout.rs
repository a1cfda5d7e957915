//! Where each of the network's parameters lies in one flat list, which the trainer and the file share.

use std::ops::Range;

use wuzi_board::{Board, ByColor, Color, Direction, Rule, Shape, Threat};

use super::line::{Line, RAYS, Ray};
use crate::pattern::Seat;

/// Channels in one side's view of a cell.
pub const VIEW: usize = 16;
/// Channels in both views, which fill one 512-bit register. The hidden layer is as wide.
pub const WIDTH: usize = 2 * VIEW;
/// The sum over the board is divided by this before the hidden layer.
pub const POOL: f32 = 8.0;
/// A hidden unit is clipped to this.
pub const HIDDEN_LIMIT: f32 = 4.0;
/// No parameter lies further from zero, so that the integer sums cannot overflow.
pub const LIMIT: f32 = 2.0;

const SHAPE_PAIRS: usize = Shape::ALL.len() * Shape::ALL.len();
const CONTEXTS: usize = Seat::ALL.len() + 2 * Threat::ALL.len();

const fn after(previous: Range<usize>, len: usize) -> Range<usize> {
    previous.end..previous.end + len
}

/// A view for each exact line.
pub const LINE_VIEWS: Range<usize> = 0..Line::COUNT * VIEW;
/// A view for each ray, by slant.
pub const RAY_VIEWS: Range<usize> = after(LINE_VIEWS, 2 * RAYS * VIEW);
/// A view for each pair of an own and an opposing shape, by slant.
pub const SHAPE_VIEWS: Range<usize> = after(RAY_VIEWS, 2 * SHAPE_PAIRS * VIEW);
/// The same again for each seat.
pub const SEAT_VIEWS: Range<usize> = after(SHAPE_VIEWS, Seat::ALL.len() * SHAPE_PAIRS * VIEW);
/// Added to each cell's views. Never positive, so that cells far from the stones count for nothing.
pub const CELL_BIAS: Range<usize> = after(SEAT_VIEWS, VIEW);
/// From the summed cells, the mover's view first, to the hidden units.
pub const HIDDEN: Layer = Layer::after(CELL_BIAS);
/// From the hidden units to what each channel of a cell adds to its move score.
pub const TASTE: Layer = Layer::after(HIDDEN.biases);
/// From the hidden units to the value.
pub const VALUE: Range<usize> = after(TASTE.biases, WIDTH);
/// How many parameters there are.
pub const PARAMETERS: usize = VALUE.end;

/// A square layer.
pub struct Layer {
    /// A row for each input.
    pub weights: Range<usize>,
    /// A row for each of the [`contexts`].
    pub biases: Range<usize>,
}

impl Layer {
    const fn after(previous: Range<usize>) -> Layer {
        let weights = after(previous, WIDTH * WIDTH);
        Layer { biases: after(weights.start..weights.end, CONTEXTS * WIDTH), weights }
    }
}

/// The rows of biases that apply: the mover's seat, and each side's strongest threat.
#[inline(always)]
pub fn contexts(board: &Board) -> [usize; 3] {
    let (mover, seats) = (board.to_move(), Seat::ALL.len());
    [
        Seat::of(board.rule(), mover) as usize,
        seats + board.strongest_threat(mover) as usize,
        seats + Threat::ALL.len() + board.strongest_threat(!mover) as usize,
    ]
}

/// Where the views start that add up to one side's view of a line. A rare line inherits from its parts.
pub type Parts = [u32; 5];

/// The parts of every line, by slant. A line without stones has none.
pub fn parts_of_lines(rule: Rule) -> [Vec<Option<ByColor<Parts>>>; 2] {
    let board = Board::new(11, rule).expect("the size is allowed");
    let open = board.window(board.center(), Direction::Row);
    let swapped: Vec<Ray> =
        Line::all().filter(|[high, low]| high == low).map(|[ray, _]| ray.swapped()).collect();
    let parts = |slant: usize, rays: [Ray; 2]| {
        let (mut window, mut has_stones) = (open, false);
        for (ray, sign) in rays.into_iter().zip([-1, 1]) {
            let mut cells = ray.cells();
            for steps in [sign, 2 * sign, 3 * sign, 4 * sign] {
                match cells.next() {
                    Some(None) => {}
                    Some(Some(color)) => (window, has_stones) = (window.with_stone(steps, color), true),
                    None => window = window.with_stone(steps, Color::Black).with_stone(steps, Color::White),
                }
            }
        }
        let of_viewer = |viewer: Color| {
            let [one, other] =
                if viewer == Color::Black { rays } else { rays.map(|ray| swapped[ray.index()]) };
            let pair = board.shape_in(window, viewer) as usize * Shape::ALL.len()
                + board.shape_in(window, !viewer) as usize;
            [
                (LINE_VIEWS, Line::of(one, other).index()),
                (RAY_VIEWS, slant * RAYS + one.index()),
                (RAY_VIEWS, slant * RAYS + other.index()),
                (SHAPE_VIEWS, slant * SHAPE_PAIRS + pair),
                (SEAT_VIEWS, Seat::of(rule, viewer) as usize * SHAPE_PAIRS + pair),
            ]
            .map(|(views, row)| (views.start + row * VIEW) as u32)
        };
        has_stones.then(|| ByColor::from_fn(of_viewer))
    };
    [0, 1].map(|slant| Line::all().map(|rays| parts(slant, rays)).collect())
}
