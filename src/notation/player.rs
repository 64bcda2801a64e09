//! Who sits in a seat.

use crate::bot::Level;
use crate::game::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Player {
    pub name: String,
    /// None for a person.
    #[cfg_attr(feature = "wasm", tsify(type = "Level | null"))]
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent: Option<Absence>,
}

/// Why a seat in a room has nobody at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Absence {
    /// Nobody has taken it.
    Open,
    /// Its player has lost touch.
    Away,
    /// Its player has been away for so long that a bot may stand in.
    Deserted,
}

impl Player {
    pub fn new(name: &str, level: Option<Level>) -> Self {
        Self { name: super::name::clean(name), level, absent: None }
    }
}

/// The seats that are not bots'.
pub fn people(players: &[Player]) -> Vec<Seat> {
    (0..).zip(players).filter(|(_, player)| player.level.is_none()).map(|(seat, _)| seat).collect()
}

/// The seat of the only person.
pub fn lone_person(players: &[Player]) -> Option<Seat> {
    match *people(players) {
        [seat] => Some(seat),
        _ => None,
    }
}
