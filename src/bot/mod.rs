//! Bots that play any game by searching over its throws and moves.

use crate::dice::Throw;
use crate::error::{Cause, Error, list};
use crate::game::{Chances, Game, MAX_SEATS, Phase};
use crate::record::Action;
use rand::Rng;
use serde::Serialize;
use std::str::FromStr;

/// Goes up whenever a bot may choose differently, so that a challenge can say so.
pub const VERSION: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Level {
    Easy,
    Fair,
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

/// The level's move, if one is due.
pub fn suggest<G: Game>(game: &G, level: Level, rng: &mut impl Rng) -> Option<Suggestion> {
    let Phase::Move { seat, moves, .. } = game.phase() else { return None };
    let throws = match level {
        Level::Easy => 0,
        Level::Fair => 1,
        Level::Master => 3,
    };
    let chances: Vec<_> =
        moves.map(|from| (from, after(game, from, throws)[usize::from(seat)])).collect();
    let best = chances.iter().max_by(|a, b| a.1.total_cmp(&b.1))?.0;
    let slips = level == Level::Easy && rng.next_u32().is_multiple_of(3);
    Some(Suggestion { from: if slips { moves.last()? } else { best }, chances })
}

fn after<G: Game>(game: &G, from: u8, throws: u8) -> Chances {
    let mut next = *game;
    next.play(from, &mut ());
    expect(&next, throws)
}

fn expect<G: Game>(game: &G, throws: u8) -> Chances {
    let mut chances = [0.0; MAX_SEATS];
    match game.phase() {
        Phase::Over { winner, .. } => chances[usize::from(winner)] = 1.0,
        Phase::Move { seat, moves, .. } => {
            let own = usize::from(seat);
            let all = moves.map(|from| after(game, from, throws));
            chances = all.max_by(|a, b| a[own].total_cmp(&b[own])).unwrap_or(chances);
        }
        _ if throws == 0 => chances = game.evaluate(),
        _ => {
            for outcome in game.dice().outcomes() {
                let mut next = *game;
                next.throw(Throw::Score(outcome.score), &mut ());
                let share = f32::from(outcome.weight) / f32::from(game.dice().falls());
                for (sum, chance) in chances.iter_mut().zip(expect(&next, throws - 1)) {
                    *sum += share * chance;
                }
            }
        }
    }
    chances
}

/// Turns each seat's strength, on a log-odds scale, into chances. `None` is a seat that is out.
pub(crate) fn share_out(strengths: impl Iterator<Item = Option<f32>>) -> Chances {
    let mut chances = [0.0; MAX_SEATS];
    for (chance, strength) in chances.iter_mut().zip(strengths) {
        *chance = strength.map_or(0.0, f32::exp);
    }
    let total: f32 = chances.iter().sum();
    chances.map(|chance| chance / total)
}
