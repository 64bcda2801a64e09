//! How far a player has come with the puzzles.

use crate::notation::checksum;
use serde::{Deserialize, Serialize};

const HARDEST: u32 = 4;
const STEPS_A_DIFFICULTY: u32 = 2;
const MOST_REMEMBERED: usize = 300;
/// A puzzle that was missed may come back after this many others.
const REST: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzles {
    answered: u32,
    /// Two for each rise in difficulty, and one more if the last puzzle was the first solved in a row.
    step: u32,
    /// The last puzzle was the first missed in a row.
    missed: bool,
    /// The latest puzzles, the last one last.
    seen: Vec<Answer>,
}

/// The checksum of the puzzle's record, 1 if it was solved, and its place in the order of
/// answering. Version 1 has no third, as its list is in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Answer(u32, u32, #[serde(default)] Option<u32>);

impl Puzzles {
    /// The device that has answered more sets the difficulty.
    pub(super) fn merge(&mut self, other: Self) {
        let standing = |one: &Self| (one.answered, one.step, one.missed);
        (self.answered, self.step, self.missed) = standing(self).max(standing(&other));
        for (index, Answer(puzzle, solved, order)) in (0..).zip(other.seen) {
            self.add(Answer(puzzle, solved, order.or(Some(index))));
        }
    }

    fn add(&mut self, answer: Answer) {
        let key = |answer: &Answer| (answer.2, answer.1, answer.0);
        if self.seen.iter().any(|known| known.0 == answer.0 && key(known) >= key(&answer)) {
            return;
        }
        self.seen.retain(|known| known.0 != answer.0);
        self.seen.insert(self.seen.partition_point(|known| key(known) < key(&answer)), answer);
        self.seen.drain(..self.seen.len().saturating_sub(MOST_REMEMBERED));
    }

    pub fn answered(&self) -> u32 {
        self.answered
    }

    /// From 1 to 4.
    pub fn difficulty(&self) -> u32 {
        HARDEST.min(1 + self.step / STEPS_A_DIFFICULTY)
    }

    /// Whether a puzzle is new, or was missed long enough ago.
    pub fn is_due(&self, record: &str) -> bool {
        let puzzle = checksum(record);
        let found = self.seen.iter().rev().enumerate().find(|(_, answer)| answer.0 == puzzle);
        found.is_none_or(|(since, answer)| answer.1 == 0 && since >= REST)
    }

    /// Two in a row, solved or missed, change the difficulty.
    /// An answer that has just been seen, as before a reload, earns nothing.
    pub fn answer(&mut self, record: &str, solved: bool) {
        self.answered = self.answered.saturating_add(1);
        if self.is_due(record) {
            let step = match solved {
                true => self.step.saturating_add(1),
                false => {
                    (self.difficulty() - 1).saturating_sub(self.missed.into()) * STEPS_A_DIFFICULTY
                }
            };
            self.step = step.min(HARDEST * STEPS_A_DIFFICULTY - 1);
            self.missed = !solved && !self.missed;
            let last = self.seen.last().and_then(|answer| answer.2).unwrap_or(0);
            self.add(Answer(checksum(record), solved.into(), Some(last.saturating_add(1))));
        }
    }
}
