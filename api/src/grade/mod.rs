//! Coursework: an assignment, one submission's marks, and a class's gradebook.
//!
//! A face reads the files, and runs each Python submission in a process of its own.

mod assignment;
mod behaviour;
mod gradebook;
mod marking;
mod page;
mod roster;

pub use assignment::{Assignment, Kind};
pub use gradebook::{Gradebook, Student};
pub use marking::{Job, Marks};
pub use roster::{Entry, Submission, roster};
