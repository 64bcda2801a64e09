//! Dice of any kind: their odds, their faces, and throws fixed by a seed.

use crate::game::seat::Seat;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Serialize, Serializer};

/// What the dice showed.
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

pub const fn odds(score: u8, weight: u8) -> Outcome {
    Outcome { score, weight }
}

/// What is thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Up to seven pieces with two sides, and the score for none up, one up, and so on to all.
    TwoSided { scores: &'static [u8] },
    /// One die, numbered from 1.
    Numbered { faces: u8 },
}

/// The dice of a game: one of the kinds here, or its own. In JSON it is its name.
#[derive(Debug, PartialEq, Eq)]
pub struct Dice {
    pub name: &'static str,
    pub shape: Shape,
    /// Every score, ascending.
    pub outcomes: &'static [Outcome],
}

pub const STICKS: &Dice = &Dice {
    name: "sticks",
    shape: Shape::TwoSided { scores: &[5, 1, 2, 3, 4] },
    outcomes: &[odds(1, 4), odds(2, 6), odds(3, 4), odds(4, 1), odds(5, 1)],
};

pub const BEANS: &Dice = &Dice {
    name: "beans",
    shape: Shape::TwoSided { scores: &[0, 1, 2, 3, 4, 10] },
    outcomes: &[odds(0, 1), odds(1, 5), odds(2, 10), odds(3, 10), odds(4, 5), odds(10, 1)],
};

pub const DIE: &Dice = &Dice {
    name: "die",
    shape: Shape::Numbered { faces: 6 },
    outcomes: &[odds(1, 1), odds(2, 1), odds(3, 1), odds(4, 1), odds(5, 1), odds(6, 1)],
};

impl Dice {
    /// The number of equally likely falls, which is the sum of the weights.
    #[inline]
    pub const fn falls(&self) -> u8 {
        match self.shape {
            Shape::TwoSided { scores } => 1 << (scores.len() - 1),
            Shape::Numbered { faces } => faces,
        }
    }

    pub fn can_score(&self, score: u8) -> bool {
        self.outcomes.iter().any(|outcome| outcome.score == score)
    }

    /// The fall that 32 random bits stand for.
    #[inline]
    pub fn fall(&self, bits: u32) -> Fall {
        ((u64::from(bits) * u64::from(self.falls())) >> 32) as u8
    }

    #[inline]
    pub fn score(&self, fall: Fall) -> u8 {
        match self.shape {
            Shape::TwoSided { scores } => {
                let up = fall.count_ones();
                scores.get(up as usize).copied().unwrap_or(up as u8)
            }
            Shape::Numbered { .. } => fall + 1,
        }
    }

    /// What each stick or bean shows (1 for the light or marked side), or the die's one face.
    pub fn faces(&self, fall: Fall) -> Vec<u8> {
        match self.shape {
            Shape::TwoSided { scores } => (0..scores.len() - 1).map(|at| fall >> at & 1).collect(),
            Shape::Numbered { .. } => vec![fall + 1],
        }
    }

    /// A fall that shows `score`, and `near` itself if it does. Records keep scores only.
    pub(crate) fn fall_showing(&self, score: u8, near: Fall) -> Fall {
        let mut falls = (near..self.falls()).chain(0..near);
        falls.find(|&fall| self.score(fall) == score).unwrap_or(near)
    }

    /// A seat's `nth` throw. Saves and challenge links rely on this never changing.
    pub fn seeded(&self, seed: u64, seat: Seat, nth: u32) -> Fall {
        self.fall(stream(seed, u64::from(seat), nth).next_u32())
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

/// A generator of its own for each `lane` and `index` of a seed. Lanes 0 to 3 are the seats' dice.
pub fn stream(seed: u64, lane: u64, index: u32) -> Pcg32 {
    let key = Pcg32::seed_from_u64(seed).next_u64();
    let lane_key = Pcg32::seed_from_u64(key ^ lane).next_u64();
    Pcg32::seed_from_u64(lane_key ^ u64::from(index))
}
