//! Version 1 of the network had one square hidden layer and no mixing, and version 2 no risk or promise.
//! With zeros for all that they lack, today's gives the same integers.

use super::layout::{self, CONTEXTS, HIDDEN, HIDDEN_UNITS, MOVE_FEATURES, POLICY, VALUE, lane};

const VIEW: usize = 16;
const WIDTH: usize = 2 * VIEW;
const VIEWS: usize = layout::CELL_BIAS.end / layout::VIEW;

/// How many parameters version 1 has.
pub const FIRST_PARAMETERS: usize = VIEWS * VIEW + (2 * (WIDTH + CONTEXTS) + 1) * WIDTH;

/// How many each version has, from the first.
pub const PARAMETER_COUNTS: [usize; 3] = [FIRST_PARAMETERS, VALUE.end, layout::PARAMETERS];

/// Copies numbers that are laid out as any version's parameters to their places among today's.
pub fn copy_into<T: Copy>(today: &mut [T], stored: &[T]) {
    if stored.len() != FIRST_PARAMETERS {
        return today[..stored.len()].copy_from_slice(stored);
    }
    type Place = fn(usize) -> usize;
    let (same, by_view): (Place, Place) = (|index| index, |index| lane(index / VIEW, index % VIEW));
    // Each matrix: its old rows and columns, where each goes, and its new start and width.
    let matrices = [
        ((VIEWS, same), (VIEW, same), 0, layout::VIEW),
        ((WIDTH, by_view), (WIDTH, same), HIDDEN.weights.start, HIDDEN_UNITS),
        ((CONTEXTS, same), (WIDTH, same), HIDDEN.biases.start, HIDDEN_UNITS),
        ((WIDTH, same), (WIDTH, by_view), POLICY.weights.start, MOVE_FEATURES),
        ((CONTEXTS, same), (WIDTH, by_view), POLICY.biases.start, MOVE_FEATURES),
        ((1, same), (WIDTH, same), VALUE.start, 0),
    ];
    let places = matrices.into_iter().flat_map(|((rows, row), (columns, column), start, width)| {
        (0..rows * columns).map(move |index| start + row(index / columns) * width + column(index % columns))
    });
    places.zip(stored).for_each(|(place, &number)| today[place] = number);
}
