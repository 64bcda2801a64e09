//! The three opponents.

use super::search::{Analysis, Effort};
use crate::error::{Cause, Error, list};
use crate::game::Seat;
use crate::notation::record::Action;
use rand::Rng;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

const CHOICES_PER_SLIP: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Level {
    /// Looks no further than its own move, and now and then overlooks the best piece.
    Easy,
    /// Looks one throw ahead, and judges by rules of thumb.
    Fair,
    /// Looks several throws ahead, and judges by a trained network.
    Master,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Fair, Self::Master];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Fair => "fair",
            Self::Master => "master",
        }
    }

    pub(crate) fn effort(self) -> Effort {
        match self {
            Self::Easy => Effort::throws(0),
            Self::Fair => Effort::throws(1),
            Self::Master => Effort::MASTER,
        }
    }

    fn may_slip(self, analysis: &Analysis, seat: Seat) -> bool {
        // Not even a child overlooks the move that wins.
        self == Self::Easy && analysis.chances[seat] < 1.0
    }

    /// The mean of `value` over the moves that the level might choose.
    #[cfg(feature = "advice")]
    pub(crate) fn mean(self, analysis: &Analysis, seat: Seat, value: impl Fn(u8) -> f32) -> f32 {
        let best = analysis.best(seat, None);
        let second = analysis.best(seat, best).filter(|_| self.may_slip(analysis, seat));
        let [usual, slip] = [best, second.or(best)].map(|from| from.map_or(0.0, &value));
        usual + (slip - usual) / CHOICES_PER_SLIP as f32
    }

    /// The level's move, if the analysis lists any.
    pub(crate) fn choose(
        self,
        analysis: &Analysis,
        seat: Seat,
        rng: &mut impl Rng,
    ) -> Option<Suggestion> {
        let best = analysis.best(seat, None)?;
        let slips =
            self.may_slip(analysis, seat) && rng.next_u32().is_multiple_of(CHOICES_PER_SLIP);
        Some(Suggestion {
            from: analysis.best(seat, slips.then_some(best)).unwrap_or(best),
            chances: analysis.moves.iter().map(|&(from, chances)| (from, chances[seat])).collect(),
        })
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(word)).ok_or_else(
            || {
                let known = list(Self::ALL.into_iter().map(Self::name));
                Error::new(0, word, Cause::UnknownLevel { known })
            },
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Suggestion {
    /// The place to move from.
    pub from: u8,
    /// Each legal move, with the mover's chance to win after it.
    pub chances: Vec<(u8, f32)>,
}

impl Suggestion {
    pub fn action(&self) -> Action {
        Action::Move(self.from)
    }
}
