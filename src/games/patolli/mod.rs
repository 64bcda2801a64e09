//! Patolli.

mod board;
mod evaluation;
mod features;
mod hints;
mod options;
mod outlook;
mod payments;
mod rules;

pub use options::{Capture, MAX_PIECES, Options, Shape, Thrown};
pub use payments::Payments;
pub use rules::{Patolli, Player};
