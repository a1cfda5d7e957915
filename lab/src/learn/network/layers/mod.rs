//! The layers that a shape is made of. Each file adds its own to [`Graph`](super::graph::Graph)'s methods.

mod convolution;
mod dense;
mod elementwise;
mod pooling;
#[cfg(test)]
mod tests;
