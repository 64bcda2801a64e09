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
//! | To | Call | It gives |
//! | --- | --- | --- |
//! | play | [`Session::phase`], [`throw`](Session::throw), [`act`](Session::act), [`undo`](Session::undo) | what is due, and each [`Step`](view::Step) with its events |
//! | save | [`Session::record`], [`seed`](Session::seed) | all that [`Session::open`] needs |
//! | draw | [`Session::setup`], [`view`](Session::view) | the plain data in [`view`] |
//! | ask a bot | [`Session::suggest`], [`hint`](Session::hint), [`review`](Session::review) | the answers in [`advice`] |
//!
//! Seats count from 0. Each seat has a track of *places*, from 0 in the hand up to the exit, and a
//! move is named by the place that it starts from.
//!
//! ```
//! let game = sticks_and_beans::Session::open("patolli:gentle t4 m0 t0 t3", None)?;
//! let choice = &game.view().choices[0];
//! assert_eq!((choice.from, &*choice.path), (4, &[5, 6, 7][..]));
//!
//! let [x, y] = game.setup().board.points[0][usize::from(choice.to)];
//! assert!(x > 0.5 && y > 0.5);
//! # Ok::<(), sticks_and_beans::Error>(())
//! ```
//!
//! What is documented here is stable. The hidden modules serve the project's own tools, and may
//! change.

#[cfg(feature = "advice")]
pub mod advice;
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

pub use bot::Level;
pub use error::{Cause, Error};
pub use game::dice::Throw;
#[doc(inline)]
pub use game::view;
pub use game::{Phase, Places, Seat};
pub use notation::record::{Action, MAX_ACTIONS, MAX_BYTES};
pub use notation::spec::Spec;
pub use play::session::Session;
