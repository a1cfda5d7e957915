//! The tensors of the shape that `nnue` plays, and what it reads of a position. The trainer shares both.

use wuzi_board::{Board, ByColor, Color, Direction, Rule, Shape, Threat};

use super::line::{HALF_LINES, HalfLine, Line, REACH};
use super::plane::MIXING_REACH;
use crate::pattern::Perspective;

/// The name of the shape.
pub const SHAPE: &str = "rays";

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
/// A ray's kernel has a row for each way that the ray may be filled, and each step along it.
pub const RAY_KINDS: usize = HALF_LINES * REACH;
/// Units of each threat's cell.
pub const BRANCH_UNITS: usize = 32;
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
/// A kernel has only so many bits after the point, so that a cell's surroundings are exact in 16 bits.
pub const KERNEL_BITS: u32 = 4;

/// The weights of the threats' layer have so many, so that each is a byte.
pub const BYTE_BITS: u32 = 6;

const SHAPE_PAIRS: usize = Shape::ALL.len() * Shape::ALL.len();
/// How many rows of biases the [`contexts`] choose from.
pub const CONTEXTS: usize = Perspective::ALL.len() + 2 * Threat::ALL.len();

/// The tensors that hold views, and how many each has.
pub const EMBEDDINGS: [(&str, usize); 5] = [
    // One for each exact line.
    ("lines", Line::COUNT),
    // One for each half, by slant.
    ("halves", 2 * HALF_LINES),
    // One for each pair of an own and an opposing shape, by slant.
    ("shapes", 2 * SHAPE_PAIRS),
    // The same again for each perspective.
    ("perspectives", Perspective::ALL.len() * SHAPE_PAIRS),
    // Added to each cell's views.
    ("bias", 1),
];
/// The last of all views.
pub const BIAS: usize = EMBEDDINGS[0].1 + EMBEDDINGS[1].1 + EMBEDDINGS[2].1 + EMBEDDINGS[3].1;

/// The other tensors, and their lengths. A dense layer's weights have a row for each input, with the mover's
/// view first in each block, and its biases a row for each context.
const LAYERS: &[(&str, usize)] = &[
    // For each ring, the weight of each channel that is mixed. Both views share it.
    ("kernel", RINGS * BLOCK / 2),
    ("hidden.weights", INPUTS * HIDDEN_UNITS),
    ("hidden.biases", CONTEXTS * HIDDEN_UNITS),
    ("deep.weights", HIDDEN_UNITS * DEEP_UNITS),
    ("deep.biases", CONTEXTS * DEEP_UNITS),
    // From all units to the weights of a move's features in this position.
    ("policy.weights", UNITS * MOVE_FEATURES),
    ("policy.biases", CONTEXTS * MOVE_FEATURES),
    ("value", UNITS),
    // The logarithms of how far a search's score is likely to fall short of the value, and to exceed it.
    ("risk", UNITS),
    ("promise", UNITS),
    // The branch. For each block and each kind of ray, the weight of each channel.
    ("rays", RAY_KINDS * VIEW),
    // From a threat's channels, and from those that it sees.
    ("cell.weights", 2 * WIDTH * BRANCH_UNITS),
    ("cell.biases", CONTEXTS * BRANCH_UNITS),
    // From the sum of the threats' units, and to the weights by which they score a move.
    ("hidden.branch", BRANCH_UNITS * HIDDEN_UNITS),
    ("policy.branch", UNITS * BRANCH_UNITS),
    ("policy.branch-biases", CONTEXTS * BRANCH_UNITS),
];

/// Every tensor's name and length, in the order in which the file's versions added them.
pub(super) fn tensors() -> impl Iterator<Item = (&'static str, usize)> + Clone {
    EMBEDDINGS.into_iter().map(|(name, views)| (name, views * VIEW)).chain(LAYERS.iter().copied())
}

/// Where a channel of the first or second view lies among a cell's.
#[inline(always)]
pub const fn lane(view: usize, channel: usize) -> usize {
    channel / (BLOCK / 2) * BLOCK + view * (BLOCK / 2) + channel % (BLOCK / 2)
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

/// The views that add up to one side's view of a line, counted through all [`EMBEDDINGS`].
/// A rare line inherits from its parts.
pub type Parts = [u16; 5];
/// By slant, and then by line. A line without stones has none.
pub type PartsOfLines = [Vec<Option<ByColor<Parts>>>; 2];

/// The parts of every line.
pub fn parts_of_lines(rule: Rule) -> PartsOfLines {
    let board = Board::new(11, rule).expect("the size is allowed");
    let open = board.window(board.center(), Direction::Row);
    let [lines, halves_of, shapes, perspectives] =
        [0, 1, 2, 3].map(|tensor| EMBEDDINGS[..tensor].iter().map(|it| it.1).sum::<usize>());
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
            let [one, other] = halves.map(|half| half.seen_by(viewer));
            let pair = board.shape_in(window, viewer) as usize * Shape::ALL.len()
                + board.shape_in(window, !viewer) as usize;
            [
                lines + Line::of(one, other).index(),
                halves_of + slant * HALF_LINES + one.index(),
                halves_of + slant * HALF_LINES + other.index(),
                shapes + slant * SHAPE_PAIRS + pair,
                perspectives + Perspective::of(rule, viewer) as usize * SHAPE_PAIRS + pair,
            ]
            .map(|view| view as u16)
        };
        has_stones.then(|| ByColor::from_fn(of_viewer))
    };
    [0, 1].map(|slant| Line::all().map(|halves| parts(slant, halves)).collect())
}
