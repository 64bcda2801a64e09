//! The way that a piece takes in one move.

use serde::{Serialize, Serializer};
use std::fmt;
use std::ops::Deref;

const MOST_STEPS: usize = 15;

/// The places that a piece steps on, in order: not the one it leaves, and last the one it lands
/// on. They need not be neighbours, and may turn back. It is a slice, and in JSON an array.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Path {
    places: [u8; MOST_STEPS],
    len: u8,
}

impl FromIterator<u8> for Path {
    /// Panics after 15 places.
    fn from_iter<I: IntoIterator<Item = u8>>(places: I) -> Self {
        let mut path = Self::default();
        for place in places {
            path.places[usize::from(path.len)] = place;
            path.len += 1;
        }
        path
    }
}

impl Deref for Path {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.places[..self.len.into()]
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.deref().fmt(f)
    }
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.deref().serialize(serializer)
    }
}
