//! An evaluator from outside the crate.

fn main() {}
