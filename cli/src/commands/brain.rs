//! `wuzi brain`.

pub use crate::brain::{Args, run};
