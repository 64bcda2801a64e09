//! Rooms. Each live one is a task that owns its state and takes commands one at a time.

mod bot;
mod clients;
mod grouped;
mod handle;
mod live;
mod news;
mod presence;
mod registry;
mod requests;
mod seating;
mod seats;
mod state;
mod status;
mod task;

pub use grouped::{group_room, holders};
pub use handle::{Connection, Outgoing};
pub use registry::Rooms;
