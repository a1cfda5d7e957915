//! The files and processes behind `wuzi grade`.

mod export;
mod records;
pub mod worker;

pub use export::read_export;
pub use records::Records;
