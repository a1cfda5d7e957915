//! Where each of the network's parameters lies in one flat list, which the trainer and the file share.

use std::ops::Range;

use wuzi_board::{Board, ByColor, Color, Direction, Rule, Shape, Threat};

use super::line::{HALF_LINES, HalfLine, Line};
use super::plane::MIXING_REACH;
use crate::pattern::Perspective;

/// Channels in one side's view of a cell.
pub const VIEW: usize = 16;
/// Channels in both views.
pub const WIDTH: usize = 2 * VIEW;
/// Channels lie in blocks: eight of one side's view, and then the same eight of the other's.
pub const BLOCK: usize = 16;
/// Neighbours come in rings of four, which turns and mirrors keep: a straight and a slanted one for each step.
pub const RINGS: usize = 2 * MIXING_REACH;
/// The hidden layer's inputs: the board's channels, and its pairs of neighbours.
pub const INPUTS: usize = WIDTH + BLOCK;
/// Units of the hidden layer.
pub const HIDDEN_UNITS: usize = 64;
/// Units of the deep layer, which reads the hidden one.
pub const DEEP_UNITS: usize = 32;
/// The outputs and the policy read both layers.
pub const UNITS: usize = HIDDEN_UNITS + DEEP_UNITS;
/// What a move is scored by: its cell's channels, its surroundings, and their product with its first block.
pub const MOVE_FEATURES: usize = WIDTH + 2 * BLOCK;

/// The sums over the board are divided by this before the hidden layer.
pub const POOL: f32 = 8.0;
/// A unit is clipped to this.
pub const HIDDEN_LIMIT: f32 = 4.0;
/// No parameter lies further from zero, so that the integer sums cannot overflow.
pub const LIMIT: f32 = 2.0;
/// The same for the policy's weights on products.
pub const PRODUCT_LIMIT: f32 = 255.0 / 128.0;
/// The kernel has only so many bits after the point, so that a cell's surroundings are exact in 16 bits.
pub const KERNEL_BITS: u32 = 4;

const SHAPE_PAIRS: usize = Shape::ALL.len() * Shape::ALL.len();
pub(super) const CONTEXTS: usize = Perspective::ALL.len() + 2 * Threat::ALL.len();

const fn after(previous: Range<usize>, len: usize) -> Range<usize> {
    previous.end..previous.end + len
}

/// A view for each exact line.
pub const LINE_VIEWS: Range<usize> = 0..Line::COUNT * VIEW;
/// A view for each half, by slant.
pub const HALF_VIEWS: Range<usize> = after(LINE_VIEWS, 2 * HALF_LINES * VIEW);
/// A view for each pair of an own and an opposing shape, by slant.
pub const SHAPE_VIEWS: Range<usize> = after(HALF_VIEWS, 2 * SHAPE_PAIRS * VIEW);
/// The same again for each perspective.
pub const PERSPECTIVE_VIEWS: Range<usize> = after(SHAPE_VIEWS, Perspective::ALL.len() * SHAPE_PAIRS * VIEW);
/// Added to each cell's views. Never positive, so that cells far from the stones count for nothing.
pub const CELL_BIAS: Range<usize> = after(PERSPECTIVE_VIEWS, VIEW);
/// For each ring, the weight of each channel that is mixed. Both views share it.
pub const KERNEL: Range<usize> = after(CELL_BIAS, RINGS * BLOCK / 2);
/// From the sums over the board, with the mover's view first in each block, to the hidden units.
pub const HIDDEN: Layer<INPUTS, HIDDEN_UNITS> = Layer::after(KERNEL);
/// From the hidden units to the deep ones.
pub const DEEP: Layer<HIDDEN_UNITS, DEEP_UNITS> = Layer::after(HIDDEN.biases);
/// From all units to the weights of a move's features in this position.
pub const POLICY: Layer<UNITS, MOVE_FEATURES> = Layer::after(DEEP.biases);
/// From all units to the value.
pub const VALUE: Range<usize> = after(POLICY.biases, UNITS);
/// From all units to the logarithm of how far a search's score is likely to fall short of the value.
pub const RISK: Range<usize> = after(VALUE, UNITS);
/// The same for how far it is likely to exceed it.
pub const PROMISE: Range<usize> = after(RISK, UNITS);
/// How many parameters there are.
pub const PARAMETERS: usize = PROMISE.end;

/// A dense layer.
pub struct Layer<const IN: usize, const OUT: usize> {
    /// A row for each input.
    pub weights: Range<usize>,
    /// A row for each of the [`contexts`].
    pub biases: Range<usize>,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const fn after(previous: Range<usize>) -> Self {
        let weights = after(previous, IN * OUT);
        Layer { biases: after(weights.start..weights.end, CONTEXTS * OUT), weights }
    }
}

/// Where a channel of the first or second view lies among a cell's.
#[inline(always)]
pub const fn lane(view: usize, channel: usize) -> usize {
    channel / (BLOCK / 2) * BLOCK + view * (BLOCK / 2) + channel % (BLOCK / 2)
}

/// The lane that the weights have for one of the board's, whose first view is always Black's.
#[inline(always)]
pub const fn seen_by(mover: Color, lane: usize) -> usize {
    lane ^ (mover as usize * BLOCK / 2)
}

/// A kernel's parameter as the whole number that it stands for.
pub fn kernel_weight(parameter: f32) -> i16 {
    let most = (1 << KERNEL_BITS) - 1;
    ((parameter * f32::from(most + 1)).round() as i16).clamp(-most, most)
}

/// The rows of biases that apply: the mover's perspective, and each side's strongest threat.
#[inline(always)]
pub fn contexts(board: &Board) -> [usize; 3] {
    let (mover, perspectives) = (board.to_move(), Perspective::ALL.len());
    [
        Perspective::of(board.rule(), mover) as usize,
        perspectives + board.strongest_threat(mover) as usize,
        perspectives + Threat::ALL.len() + board.strongest_threat(!mover) as usize,
    ]
}

/// Where the views start that add up to one side's view of a line. A rare line inherits from its parts.
pub type Parts = [u32; 5];

/// The parts of every line, by slant. A line without stones has none.
pub fn parts_of_lines(rule: Rule) -> [Vec<Option<ByColor<Parts>>>; 2] {
    let board = Board::new(11, rule).expect("the size is allowed");
    let open = board.window(board.center(), Direction::Row);
    let swapped: Vec<HalfLine> =
        Line::all().filter(|[high, low]| high == low).map(|[half, _]| half.swapped()).collect();
    let parts = |slant: usize, halves: [HalfLine; 2]| {
        let (mut window, mut has_stones) = (open, false);
        for (half, sign) in halves.into_iter().zip([-1, 1]) {
            let mut cells = half.cells();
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
                if viewer == Color::Black { halves } else { halves.map(|half| swapped[half.index()]) };
            let pair = board.shape_in(window, viewer) as usize * Shape::ALL.len()
                + board.shape_in(window, !viewer) as usize;
            [
                (LINE_VIEWS, Line::of(one, other).index()),
                (HALF_VIEWS, slant * HALF_LINES + one.index()),
                (HALF_VIEWS, slant * HALF_LINES + other.index()),
                (SHAPE_VIEWS, slant * SHAPE_PAIRS + pair),
                (PERSPECTIVE_VIEWS, Perspective::of(rule, viewer) as usize * SHAPE_PAIRS + pair),
            ]
            .map(|(views, row)| (views.start + row * VIEW) as u32)
        };
        has_stones.then(|| ByColor::from_fn(of_viewer))
    };
    [0, 1].map(|slant| Line::all().map(|halves| parts(slant, halves)).collect())
}
