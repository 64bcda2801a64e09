//! The values that both the routes and the socket use.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use sticks_and_beans::Level;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Pace {
    #[default]
    Now,
    Days,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Phrase {
    GoodLuck,
    Ouch,
    WellPlayed,
    Thanks,
}

pub fn level<'de, D: Deserializer<'de>>(from: D) -> Result<Level, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

pub fn levels<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Option<Level>>, D::Error> {
    let names = Option::<Vec<Option<String>>>::deserialize(from)?.unwrap_or_default();
    let parse = |name: String| name.parse().map_err(D::Error::custom);
    names.into_iter().map(|name| name.map(parse).transpose()).collect()
}
