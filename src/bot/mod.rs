//! Bots that play any game by searching over its throws and moves.

mod level;
pub mod network;
pub mod search;
mod suggest;
mod weights;

pub use level::{Level, Suggestion};
#[doc(hidden)]
pub use weights::STEPS;

/// Goes up whenever a bot may choose differently, so that a challenge can say so.
pub const VERSION: u16 = 3;
