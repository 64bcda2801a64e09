//! Throws counted by score, to hold against the true odds.

use crate::game::Seat;
use crate::game::dice::{self, Fall, Throw};
use crate::{Action, Session};
use rand::Rng;
use serde::Serialize;

/// Apart from the seats' lanes, so that these throws tell nothing of a game's.
const LANE: u64 = u64::MAX - 1;

/// How the dice lie, and what that scores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Way {
    pub faces: Vec<u8>,
    pub score: u8,
}

/// Some throws, counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ThrowCounts {
    /// How often each score came up, in the order of the setup's `odds`.
    pub counts: Vec<u32>,
    pub total: u32,
    /// The last throw that [`Session::throw_and_count`] made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last: Option<Way>,
}

impl Session {
    /// Every equally likely way for the dice to fall, grouped by score in the order of `odds`.
    pub fn ways(&self) -> Vec<Vec<Way>> {
        let dice = self.game.dice();
        let falls = |score| (0..dice.falls()).filter(move |&fall| dice.score(fall) == score);
        let ways = |score| falls(score).map(|fall| self.way(fall)).collect();
        dice.outcomes.iter().map(|outcome| ways(outcome.score)).collect()
    }

    /// This game's throws so far: one seat's, or everyone's. A throw on edge has no score to count.
    pub fn count_throws(&self, seat: Option<Seat>) -> ThrowCounts {
        let scores = self.actions.iter().filter_map(|&(by, action)| match action {
            Action::Throw(Throw::Score(score)) if seat.is_none_or(|seat| seat == by) => Some(score),
            _ => None,
        });
        self.count(&[], scores)
    }

    /// The counts in `start`, and `times` throws more. These are outside the game and fixed by its
    /// seed, so a larger `times` goes on from a smaller.
    pub fn throw_and_count(&self, start: &[u32], times: u32) -> ThrowCounts {
        let dice = self.game.dice();
        let mut rng = dice::stream(self.seed(), LANE, 0);
        let mut last = None;
        let scores = (0..times).map(|_| dice.score(*last.insert(dice.fall(rng.next_u32()))));
        let counted = self.count(start, scores);
        ThrowCounts { last: last.map(|fall| self.way(fall)), ..counted }
    }

    fn way(&self, fall: Fall) -> Way {
        let dice = self.game.dice();
        Way { faces: dice.faces(fall), score: dice.score(fall) }
    }

    fn count(&self, start: &[u32], scores: impl Iterator<Item = u8>) -> ThrowCounts {
        let outcomes = self.game.dice().outcomes;
        let mut counts = start.to_vec();
        counts.resize(outcomes.len(), 0);
        for at in scores.filter_map(|score| outcomes.iter().position(|one| one.score == score)) {
            counts[at] = counts[at].saturating_add(1);
        }
        let total = counts.iter().fold(0, |sum: u32, &count| sum.saturating_add(count));
        ThrowCounts { counts, total, last: None }
    }
}
