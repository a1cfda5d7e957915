//! The board against slow oracles that share no code with it, on seeded positions.

mod fouls;
mod history;
mod openings;
mod oracle;
mod positions;
mod shapes;
mod wins;
