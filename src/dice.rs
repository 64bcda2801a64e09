//! Sticks, beans and the die: their odds, their faces, and throws fixed by a seed.

use crate::game::Seat;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Dice {
    Sticks,
    Beans,
    Die,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    Score(u8),
    /// All five beans on edge, or the die on a corner. Only real dice do this.
    Edge,
}

/// A score, and in how many of the equally likely falls it comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Outcome {
    pub score: u8,
    pub weight: u8,
}

/// One way for the dice to lie: a bit for each stick or bean, or the die's face less one.
pub type Fall = u8;

const fn odds(score: u8, weight: u8) -> Outcome {
    Outcome { score, weight }
}

const STICKS: [Outcome; 5] = [odds(1, 4), odds(2, 6), odds(3, 4), odds(4, 1), odds(5, 1)];
const BEANS: [Outcome; 6] =
    [odds(0, 1), odds(1, 5), odds(2, 10), odds(3, 10), odds(4, 5), odds(10, 1)];
const DIE: [Outcome; 6] = [odds(1, 1), odds(2, 1), odds(3, 1), odds(4, 1), odds(5, 1), odds(6, 1)];

impl Dice {
    /// Every score, ascending.
    #[inline]
    pub const fn outcomes(self) -> &'static [Outcome] {
        match self {
            Self::Sticks => &STICKS,
            Self::Beans => &BEANS,
            Self::Die => &DIE,
        }
    }

    /// The number of equally likely falls, which is the sum of the weights.
    #[inline]
    pub const fn falls(self) -> u8 {
        match self {
            Self::Sticks => 16,
            Self::Beans => 32,
            Self::Die => 6,
        }
    }

    pub fn can_show(self, throw: Throw) -> bool {
        match throw {
            Throw::Score(score) => self.outcomes().iter().any(|outcome| outcome.score == score),
            Throw::Edge => self != Self::Sticks,
        }
    }

    /// The fall that 32 random bits stand for.
    #[inline]
    pub fn fall(self, bits: u32) -> Fall {
        ((u64::from(bits) * u64::from(self.falls())) >> 32) as u8
    }

    #[inline]
    pub fn score(self, fall: Fall) -> u8 {
        match (self, fall.count_ones() as u8) {
            (Self::Die, _) => fall + 1,
            (Self::Sticks, 0) => 5,
            (Self::Beans, 5) => 10,
            (_, up) => up,
        }
    }

    /// What each stick or bean shows (1 for the light or marked side), or the die's one face.
    pub fn faces(self, fall: Fall) -> Vec<u8> {
        match self {
            Self::Die => vec![fall + 1],
            _ => (0..self.falls().ilog2()).map(|index| fall >> index & 1).collect(),
        }
    }

    /// A fall that shows `score`, and `near` itself if it does. Records keep scores only.
    pub(crate) fn fall_showing(self, score: u8, near: Fall) -> Fall {
        let mut falls = (0..self.falls()).map(|offset| (near + offset) % self.falls());
        falls.find(|&fall| self.score(fall) == score).unwrap_or(near)
    }

    /// A seat's `nth` throw. Saves and challenge links rely on this never changing.
    pub fn seeded(self, seed: u64, seat: Seat, nth: u32) -> Fall {
        self.fall(stream(seed, u64::from(seat), nth).next_u32())
    }
}

/// A generator of its own for each `lane` and `index` of a seed. Lanes 0 to 3 are the seats' dice.
pub fn stream(seed: u64, lane: u64, index: u32) -> Pcg32 {
    let key = Pcg32::seed_from_u64(seed).next_u64();
    let lane_key = Pcg32::seed_from_u64(key ^ lane).next_u64();
    Pcg32::seed_from_u64(lane_key ^ u64::from(index))
}
