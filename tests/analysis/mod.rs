//! `wuzi solve`, `wuzi review` and `wuzi puzzles`.

mod many;
mod puzzles;
mod review;
mod solve;
