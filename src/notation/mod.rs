//! Every way in which a game is written down. What was released here must always be read.

pub(crate) mod number;
mod pack;
pub mod record;
pub(crate) mod spec;
