//! Up to version 3, a file held its tensors in one list, without names.
//!
//! Version 1 had one square hidden layer and no mixing, and version 2 no risk or promise. With zeros for all
//! that a version lacks, today's network gives the same integers.

use std::collections::BTreeMap;

use super::layout::{self, CONTEXTS, EMBEDDINGS, HIDDEN_UNITS, MOVE_FEATURES, VIEW, WIDTH, lane};

/// The shape of those networks, which is today's without its branch.
pub const SHAPE: &str = "rings";

/// By name.
pub type Tensors<T> = BTreeMap<String, Vec<T>>;

/// Cuts the tensors of a version from 1 to 3 off the front of a list, and gives them with the rest of it.
pub fn tensors<T: Copy + Default>(version: u32, mut list: &[T]) -> Option<(Tensors<T>, &[T])> {
    let (mut tensors, whole) = (BTreeMap::new(), [EMBEDDINGS.len(), 13, 15][version as usize - 1]);
    for (name, len) in layout::tensors().take(whole) {
        tensors.insert(name.into(), list.split_off(..len)?.to_vec());
    }
    type Place = fn(usize) -> usize;
    let (same, by_view): (Place, Place) = (|index| index, |index| lane(index / VIEW, index % VIEW));
    // Version 1's matrices had `WIDTH` columns. Each one's rows, where they and its columns go, and its new width.
    let narrow = [
        ("hidden.weights", WIDTH, by_view, same, HIDDEN_UNITS),
        ("hidden.biases", CONTEXTS, same, same, HIDDEN_UNITS),
        ("policy.weights", WIDTH, same, by_view, MOVE_FEATURES),
        ("policy.biases", CONTEXTS, same, by_view, MOVE_FEATURES),
        ("value", 1, same, same, 0),
    ];
    for (name, rows, row, column, width) in narrow.into_iter().filter(|_| version == 1) {
        let mut tensor = vec![T::default(); layout::tensors().find(|it| it.0 == name)?.1];
        for (index, &number) in list.split_off(..rows * WIDTH)?.iter().enumerate() {
            tensor[row(index / WIDTH) * width + column(index % WIDTH)] = number;
        }
        tensors.insert(name.into(), tensor);
    }
    Some((tensors, list))
}
