//! Seats, and a value for each.

use std::ops::{Index, IndexMut};

/// A player's place at the table, counted from 0.
pub type Seat = u8;

pub const MAX_SEATS: usize = 4;

/// A value for each seat that a game may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PerSeat<T>(pub [T; MAX_SEATS]);

/// Every seat's chance to win. Seats that the game doesn't have hold 0.
pub type Chances = PerSeat<f32>;

impl<T> PerSeat<T> {
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self(std::array::from_fn(|seat| value(seat as Seat)))
    }

    #[inline]
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> PerSeat<U> {
        PerSeat(self.0.map(change))
    }
}

/// The remainder spares the search's inner loops a bounds check.
#[inline]
fn slot(seat: Seat) -> usize {
    debug_assert!(usize::from(seat) < MAX_SEATS);
    usize::from(seat) % MAX_SEATS
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[slot(seat)]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[slot(seat)]
    }
}
