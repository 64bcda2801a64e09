//! Patolli.

mod board;
mod evaluation;
mod features;
mod hints;
mod options;
mod outlook;
mod rules;

pub use options::{MAX_PIECES, Options, Thrown};
pub use rules::{Patolli, Player};
