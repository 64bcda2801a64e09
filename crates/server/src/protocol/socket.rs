//! The messages on a room's WebSocket.

use super::error::RoomError;
use super::values::{Pace, Phrase, level};
use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};
use sticks_and_beans::play::series::Series;
use sticks_and_beans::{Level, Seat};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    Hello {
        #[cfg_attr(test, ts(optional = nullable))]
        token: Option<String>,
    },
    Join {
        #[cfg_attr(test, ts(optional = nullable))]
        name: Option<String>,
        #[cfg_attr(test, ts(optional = nullable))]
        token: Option<String>,
    },
    Name {
        name: String,
    },
    Throw {
        game: u32,
        at: u32,
    },
    Move {
        game: u32,
        at: u32,
        from: u8,
    },
    Bot {
        seat: Seat,
        #[serde(deserialize_with = "level")]
        #[cfg_attr(test, ts(type = "Level"))]
        level: Level,
    },
    Unseat {
        seat: Seat,
    },
    Leave,
    Offer {
        game: u32,
        #[cfg_attr(test, ts(optional = nullable))]
        wager: Option<bool>,
    },
    Decline {
        game: u32,
    },
    Pace {
        pace: Pace,
    },
    Say {
        phrase: Phrase,
    },
    Ping,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Reply<'a> {
    Room {
        protocol: u32,
        game: u32,
        record: &'a str,
        you: Option<Seat>,
        seats: &'a [SeatView],
        extras: &'a [&'a str],
        pace: Pace,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        host: Option<Seat>,
        offers: &'a [Seat],
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        wager: Option<Seat>,
        #[cfg_attr(test, ts(type = "string"))]
        series: Series,
    },
    Seated {
        seat: Seat,
        token: &'a str,
    },
    Action {
        game: u32,
        at: u32,
        word: &'a str,
    },
    Seats {
        seats: &'a [SeatView],
    },
    Pace {
        pace: Pace,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        host: Option<Seat>,
    },
    Offers {
        game: u32,
        offers: &'a [Seat],
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        wager: Option<Seat>,
    },
    Said {
        seat: Seat,
        phrase: Phrase,
    },
    Refused(RoomError),
    Pong,
}

impl Reply<'_> {
    pub fn text(&self) -> Utf8Bytes {
        serde_json::to_string(self).expect("replies are plain data").into()
    }
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SeatView {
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
        online: bool,
        deserted: bool,
    },
}
