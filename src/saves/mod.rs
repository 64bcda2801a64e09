//! What a player keeps: their games and their progress, and how copies of them merge.
//!
//! All of it is plain data, which the front end stores as it is given. Merging again changes
//! nothing, and the order doesn't matter, so tabs, files and devices may meet in any way.

mod accuracy;
pub mod by_link;
mod days;
pub mod file;
mod game;
mod history;
mod merge;
mod progress;
mod puzzles;
pub mod rooms;
mod stored;
mod summary;
mod update;
mod wins;

pub use accuracy::GivenAway;
pub use game::{ByLink, Challenge, Kind, SavedGame, VERSION, Waits};
pub use history::History;
pub use merge::{Merged, merge};
pub use progress::{Context, Progress};
pub use puzzles::Puzzles;
pub use stored::Stored;
pub use summary::{Standing, Summary};
pub use update::Update;
