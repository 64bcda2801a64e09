//! Places on a seat's own track, counted from 1.

use std::hash::{Hash, Hasher};

/// The place of pieces that are not on the board yet.
pub const HAND: u8 = 0;

/// A set of places, from 0 to 127, on one seat's track. It iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(pub(crate) u128);

/// Each place's bit. Looking one up is quicker than shifting 128 bits.
static BITS: [u128; 128] = {
    let (mut bits, mut place) = ([0; 128], 0);
    while place < bits.len() {
        bits[place] = 1 << place;
        place += 1;
    }
    bits
};

impl Places {
    /// The bit of a place that is at most 127.
    #[inline]
    pub(crate) fn bit(place: u8) -> u128 {
        BITS[usize::from(place) % BITS.len()]
    }

    #[inline]
    pub fn contains(self, place: u8) -> bool {
        place < 128 && self.0 & Self::bit(place) != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Places 0 to 63, and the rest. Most tracks are short, and skipping the rest saves time.
    #[inline]
    fn halves(self) -> (u64, u64) {
        (self.0 as u64, (self.0 >> 64) as u64)
    }
}

impl Hash for Places {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let (low, high) = self.halves();
        hasher.write_u64(low);
        if high != 0 {
            hasher.write_u64(high);
        }
    }
}

impl Iterator for Places {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let lowest = match self.halves() {
            (0, 0) => return None,
            (0, high) => 64 + high.trailing_zeros(),
            (low, _) => low.trailing_zeros(),
        };
        self.0 &= self.0 - 1;
        Some(lowest as u8)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = match self.halves() {
            (low, 0) => low.count_ones(),
            _ => self.0.count_ones(),
        } as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Places {}

impl FromIterator<u8> for Places {
    /// Panics at a place above 127.
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(places: I) -> Self {
        Self(places.into_iter().fold(0, |all, place| all | BITS[usize::from(place)]))
    }
}
