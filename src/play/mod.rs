//! Playing any game: checked actions, seeded dice, and the way back.

mod day;
mod diagram;
pub mod playout;
pub(crate) mod referee;
pub mod series;
pub(crate) mod session;
pub mod tally;
