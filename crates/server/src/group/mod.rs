//! Groups: one code for a room full of people. A group pairs its members into ordinary rooms, and
//! reads its results from their records.

mod boards;
mod code;
mod live;
mod pairing;
mod registry;
mod roster;
mod standings;

pub use code::read as read_code;
pub use live::{LiveGroup, Stored};
pub use registry::{GroupHandle, Groups};
