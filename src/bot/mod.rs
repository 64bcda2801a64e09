//! Bots that play any game by searching over its throws and moves, and the advice built on them.

pub mod features;
pub(crate) mod hint;
mod level;
pub mod network;
pub(crate) mod review;
pub mod search;
pub mod weights;

pub use hint::{Hint, Reason};
pub use level::{Level, Suggestion};
pub use review::{Moment, Review, SeatReview};

use crate::game::Seat;
use features::Features;
use weights::WeightsFile;

/// Goes up whenever a bot may choose differently, so that a challenge can say so.
pub const VERSION: u16 = 1;

/// What the bots must know about a game beyond its rules.
pub trait Evaluation {
    /// Whether the seat can still win.
    fn contends(&self, seat: Seat) -> bool;

    /// How well a contender stands while a throw is due, by rule of thumb, in log-odds.
    fn strength(&self, seat: Seat) -> f32;

    /// Describes a contender to the network, while a throw is due.
    fn describe(&self, seat: Seat, features: &mut Features);

    /// The weights that were trained for these options.
    fn weights(&self) -> &'static WeightsFile;

    /// Lets a contender throw out of turn, so that a hint can see what a move leaves open.
    fn hand_dice_to(&mut self, seat: Seat);
}
