//! The rules of Hounds and Jackals and Patolli, with records, dice and bots.
//!
//! A game is its *record*: a spec followed by actions. A [`Session`] opens one, says what may be
//! done next, and plays on.
//!
//! ```
//! use sticks_and_beans::{Level, Phase, Session};
//!
//! let mut game = Session::open("patolli:gentle t4 m0", Some(7))?;
//! assert_eq!(game.state().position.seats[0].board, [4]);
//!
//! loop {
//!     match game.phase() {
//!         Phase::Over { .. } => break,
//!         Phase::Move { .. } => game.act(game.suggest(Level::Fair)?.action())?,
//!         _ => game.throw()?,
//!     };
//! }
//! assert_eq!(Session::open(&game.record(), None)?.state(), game.state());
//! # Ok::<(), sticks_and_beans::Error>(())
//! ```
//!
//! The items at the crate's root are its stable interface. The hidden modules serve the project's
//! own tools and may change.

mod advice;
#[doc(hidden)]
pub mod bot;
mod error;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod saves;
#[cfg(feature = "wasm")]
mod wasm;

pub use advice::{Hint, Moment, Puzzle, Review, SeatReview, TurningPoint, Verdict, Worth};
pub use bot::{Level, Suggestion};
pub use error::{Cause, Error};
pub use game::dice::{Dice, Throw};
pub use game::event::{Ending, Event, Payment, Pile, Ruin, Stuck};
pub use game::reason::Reason;
pub use game::view::*;
pub use game::{Phase, Places, Seat};
pub use notation::record::{Action, MAX_ACTIONS, MAX_BYTES};
pub use notation::spec::{GameInfo, OptionInfo, Preset, Spec, Values};
pub use play::session::Session;
