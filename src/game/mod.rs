//! The contract between a game and everything that plays it.

pub(crate) mod board;
mod catalog;
pub mod coverage;
pub mod criteria;
pub mod dice;
mod evaluation;
pub(crate) mod event;
pub mod features;
mod path;
pub(crate) mod phase;
pub(crate) mod places;
pub(crate) mod reason;
mod rules;
pub(crate) mod seat;
pub mod view;

pub use catalog::{Catalog, Visitor};
pub(crate) use evaluation::weights_file;
pub use evaluation::{Evaluation, WeightsFile};
pub use path::Path;
pub use phase::Phase;
pub use places::{HAND, Places};
pub use rules::{Game, Sink};
pub use seat::{Chances, MAX_SEATS, PerSeat, Seat};
