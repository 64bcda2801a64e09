//! The contract between a game's rules and everything that plays it.

use crate::bot::Evaluation;
use crate::dice::{Dice, Throw};
use crate::event::{Ending, Event};
use crate::spec::{GameInfo, Spec};
use crate::view::{Board, Position};
use std::hash::Hash;

/// A player's place at the table, counted from 0.
pub type Seat = u8;

pub const MAX_SEATS: usize = 4;

/// Every seat's chance to win. Seats that the game doesn't have hold 0.
pub type Chances = [f32; MAX_SEATS];

/// The place of pieces that are not on the board yet.
pub const HAND: u8 = 0;

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A trial throw, to settle who starts.
    Opening {
        seat: Seat,
    },
    Throw {
        seat: Seat,
    },
    /// `moves` is never empty: a throw that allows no move has already passed the turn.
    Move {
        seat: Seat,
        score: u8,
        moves: Places,
    },
    Over {
        winner: Seat,
        why: Ending,
    },
}

impl Phase {
    /// The seat to act.
    pub fn turn(self) -> Option<Seat> {
        match self {
            Self::Opening { seat } | Self::Throw { seat } | Self::Move { seat, .. } => Some(seat),
            Self::Over { .. } => None,
        }
    }
}

/// A set of places on one seat's track. It iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Places(pub(crate) u64);

impl Places {
    #[inline]
    pub fn contains(self, place: u8) -> bool {
        place < 64 && self.0 >> place & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Places {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Places {}

/// Hears what happens while an action is applied. Search passes `()`, which costs nothing.
pub trait Sink<G> {
    /// `game` is as the event left it, which may be halfway through an action.
    fn emit(&mut self, game: &G, event: impl FnOnce() -> Event);
}

impl<G> Sink<G> for () {
    #[inline(always)]
    fn emit(&mut self, _: &G, _: impl FnOnce() -> Event) {}
}

/// A game in progress, its options included. Chance is explicit, so every method is deterministic.
pub trait Game: Evaluation + Copy + Eq + Hash + Send + Sync + 'static {
    /// The game's name, options and presets.
    const INFO: &'static GameInfo;

    fn start(spec: &Spec) -> Self;

    fn seats(&self) -> usize;

    /// The chance outcomes of a throw.
    fn dice(&self) -> Dice;

    fn phase(&self) -> Phase;

    /// The places from which `seat` could move by `score`.
    fn moves(&self, seat: Seat, score: u8) -> Places;

    /// Applies a throw. The caller has checked that one is due and that the dice can show it.
    fn throw(&mut self, throw: Throw, sink: &mut impl Sink<Self>);

    /// Moves the piece on `from`, which the caller has taken from [`Phase::Move`].
    fn play(&mut self, from: u8, sink: &mut impl Sink<Self>);

    fn position(&self) -> Position;

    fn board(&self) -> Board;
}
