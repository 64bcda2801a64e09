//! Places on a seat's own track, counted from 1.

/// The place of pieces that are not on the board yet.
pub const HAND: u8 = 0;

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

impl FromIterator<u8> for Places {
    /// Panics at a place above 63.
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(places: I) -> Self {
        let bit = |place: u8| 1_u64.checked_shl(place.into()).expect("a place is at most 63");
        Self(places.into_iter().fold(0, |all, place| all | bit(place)))
    }
}
