//! The bodies of the HTTP routes.

use super::values::{Pace, levels};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use sticks_and_beans::play::series::Series;
use sticks_and_beans::{Level, Seat};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct NewRoom {
    pub record: String,
    pub seat: Option<Seat>,
    pub name: Option<String>,
    pub token: Option<String>,
    #[serde(default, deserialize_with = "levels")]
    #[cfg_attr(test, ts(optional, type = "Array<Level | null>"))]
    pub bots: Vec<Option<Level>>,
    pub pace: Option<Pace>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomMade {
    pub room: String,
    pub seat: Seat,
    pub token: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatusRequest {
    pub rooms: BTreeMap<String, StatusQuery>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct StatusQuery {
    pub token: Option<String>,
    pub since: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatusReply {
    pub rooms: BTreeMap<String, Option<RoomStatus>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomStatus {
    #[serde(flatten)]
    pub current: RoomGame,
    pub pace: Pace,
    pub turn: Option<Seat>,
    pub offers: Vec<Seat>,
    pub waiting: bool,
    #[cfg_attr(test, ts(type = "string"))]
    pub series: Series,
    #[cfg_attr(test, ts(type = "number"))]
    pub changed: i64,
    pub finished: Vec<RoomGame>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomGame {
    pub game: u32,
    pub record: String,
    pub you: Option<Seat>,
    pub seats: Vec<SeatHolder>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SeatHolder {
    Open,
    Bot {
        #[cfg_attr(test, ts(type = "Level"))]
        level: Level,
        /// The absent player for whom it stands in.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        name: Option<String>,
    },
    Person {
        name: String,
    },
}
