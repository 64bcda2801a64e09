//! Actions in few bits, for links. The layout is part of the link format and never changes.
//!
//! Each action is its index among those possible at that point, in as few bits as their number
//! needs, high bit first: the scores ascending and then the edge throw, or the moves ascending.
//! The edge throw has its index even in a game that refuses it. So a throw of sticks, beans or the
//! die takes three bits, and a forced move none. Where the reader has the seed, only its throw
//! is possible, so nothing but real choices takes any bits.

use crate::error::{Cause, Error};
use crate::game::Phase;
use crate::game::dice::Throw;
use crate::notation::record::Action;
use crate::play::session::Session;

/// Lists the actions that may come next.
type Possible = fn(&Session) -> Vec<Action>;

impl Session {
    /// The actions so far, packed. The last byte is padded with zeros.
    #[doc(hidden)]
    pub fn pack(&self) -> Vec<u8> {
        self.pack_among(Self::possible)
    }

    /// The real choices so far, packed, in a game whose throws all came from its seed.
    #[doc(hidden)]
    pub fn pack_choices(&self) -> Vec<u8> {
        self.pack_among(Self::possible_by_seed)
    }

    fn pack_among(&self, possible: Possible) -> Vec<u8> {
        let mut again = self.restarted();
        let mut bytes = Vec::new();
        let mut length = 0;
        for action in self.actions() {
            let possible = possible(&again);
            let index = possible.iter().position(|&other| other == action).unwrap_or(0);
            for shift in (0..width(possible.len())).rev() {
                bytes.resize(length / 8 + 1, 0);
                bytes[length / 8] |= ((index >> shift & 1) as u8) << (7 - length % 8);
                length += 1;
            }
            again.act(action).expect("it was legal the first time");
        }
        bytes
    }

    /// These rules after `count` actions that [`pack`](Self::pack) wrote.
    #[doc(hidden)]
    pub fn unpack(&self, bytes: &[u8], count: usize) -> Result<Self, Error> {
        self.restarted().play_packed(bytes, count, Self::possible)
    }

    /// These rules and this seed after `count` actions, with the choices that
    /// [`pack_choices`](Self::pack_choices) wrote.
    #[doc(hidden)]
    pub fn unpack_choices(&self, bytes: &[u8], count: usize) -> Result<Self, Error> {
        self.restarted().play_packed(bytes, count, Self::possible_by_seed)
    }

    fn play_packed(
        mut self,
        bytes: &[u8],
        count: usize,
        possible: Possible,
    ) -> Result<Self, Error> {
        let mut bits = bytes.iter().flat_map(|byte| (0..8).rev().map(move |at| byte >> at & 1));
        for _ in 0..count {
            let possible = possible(&self);
            let index = (0..width(possible.len()))
                .try_fold(0, |index, _| bits.next().map(|bit| index << 1 | usize::from(bit)));
            let action = index.and_then(|index| possible.get(index));
            self.act(*action.ok_or_else(|| self.refuse("", Cause::Damaged))?)?;
        }
        Ok(self)
    }

    fn possible_by_seed(&self) -> Vec<Action> {
        self.forced_action().map_or_else(|| self.possible(), |action| vec![action])
    }

    fn possible(&self) -> Vec<Action> {
        match self.phase() {
            Phase::Over { .. } => Vec::new(),
            Phase::Move { moves, .. } => moves.map(Action::Move).collect(),
            Phase::Opening { .. } | Phase::Throw { .. } => {
                let scores = self.game.dice().outcomes.iter().map(|o| Throw::Score(o.score));
                scores.chain([Throw::Edge]).map(Action::Throw).collect()
            }
        }
    }
}

fn width(count: usize) -> u32 {
    count.next_power_of_two().ilog2()
}
