//! `wuzi solve` and `wuzi review`.

mod review;
mod solve;
