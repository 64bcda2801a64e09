//! Every way in which a game is written down. What was released here must always be read.

mod bytes;
pub mod date;
pub mod line;
pub mod link;
pub mod name;
pub(crate) mod number;
mod pack;
pub mod player;
pub mod record;
pub mod record_file;
pub(crate) mod spec;
pub mod turn;

pub use bytes::checksum;
