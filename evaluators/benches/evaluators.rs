//! Speed of the evaluators.

fn main() {}
