//! End-to-end tests across the crates. They make one binary, since each binary costs a link.

mod analysis;
mod brain;
mod course;
mod evaluators;
mod faces;
mod files;
mod learning;
mod matches;
mod released;
mod searchers;
mod studio;
mod support;
mod workbench;
