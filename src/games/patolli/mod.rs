//! Patolli.

mod board;
mod evaluation;
mod options;
mod rules;

pub use options::Options;
pub use rules::{Patolli, Player};
