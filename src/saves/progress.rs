//! What a player has earned, which outlasts the games that earned it.

use super::accuracy::Accuracy;
use super::days::Days;
use super::puzzles::Puzzles;
use super::wins::Wins;
use crate::notation::date::{Date, Time};
use serde::{Deserialize, Serialize};

/// It also reads version 1, once its three stored values have been put under these names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub days: Days,
    pub wins: Wins,
    pub puzzles: Puzzles,
    pub accuracy: Accuracy,
}

/// What the core can't know by itself.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Context {
    /// How far this device's clock is ahead of UTC, in milliseconds.
    #[cfg_attr(feature = "wasm", tsify(type = "number"))]
    pub zone: Time,
    /// The seed that the page gives all its games, if it does.
    pub fixed_seed: Option<String>,
}

impl Context {
    pub(super) fn date_at(&self, time: Time) -> Option<Date> {
        Date::at(time.saturating_add(self.zone))
    }
}

impl Progress {
    pub fn merge(&mut self, other: Self) {
        self.days.merge(other.days);
        self.wins.merge(other.wins);
        self.puzzles.merge(other.puzzles);
        self.accuracy.merge(other.accuracy);
    }

    /// Drops what is no longer worth its room.
    pub fn tidy(&mut self, now: Time, context: &Context) {
        if let Some(today) = context.date_at(now) {
            self.days.forget_old_records(today);
        }
    }
}
