//! Opening a group, and the messages on a group's WebSocket.

use super::error::RoomError;
use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};
use sticks_and_beans::Seat;
use sticks_and_beans::view::Position;

pub type MemberId = u32;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewGroup {
    pub spec: String,
    pub token: String,
    pub names: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GroupMade {
    pub code: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GroupRequest {
    Hello {
        code: String,
        #[cfg_attr(test, ts(optional = nullable))]
        token: Option<String>,
    },
    Join {
        token: String,
        #[cfg_attr(test, ts(optional = nullable))]
        name: Option<String>,
    },
    Again,
    Leave,
    Pair,
    Remove {
        member: MemberId,
    },
    Rules {
        spec: String,
    },
    Lock {
        locked: bool,
    },
    Names {
        typed: bool,
    },
    Csv {
        headings: [String; 4],
    },
    Ping,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GroupReply<'a> {
    Group(GroupView<'a>),
    Overview(Overview<'a>),
    Csv {
        text: String,
    },
    #[allow(dead_code, reason = "a socket refuses alike for rooms and groups")]
    Refused(RoomError),
    Pong,
}

impl GroupReply<'_> {
    pub fn text(&self) -> Utf8Bytes {
        serde_json::to_string(self).expect("replies are plain data").into()
    }
}

/// What one connection is told of its group.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GroupView<'a> {
    pub code: &'a str,
    pub spec: &'a str,
    pub started: bool,
    pub locked: bool,
    pub full: bool,
    pub typed_names: bool,
    pub host: bool,
    pub you: Option<MemberView<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MemberView<'a> {
    pub name: &'a str,
    pub room: Option<&'a str>,
    pub waiting: bool,
}

/// What only the host is told.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overview<'a> {
    pub standings: Vec<Standing<'a>>,
    pub tables: Vec<TableView<'a>>,
    pub throws: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing<'a> {
    pub member: MemberId,
    pub name: &'a str,
    pub place: usize,
    pub won: u32,
    pub played: u32,
    pub status: MemberStatus,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum MemberStatus {
    Waiting,
    Playing,
    Done,
    Left,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableView<'a> {
    pub room: &'a str,
    pub spec: &'a str,
    pub names: Vec<Option<&'a str>>,
    pub actions: usize,
    #[cfg_attr(test, ts(type = "import(\"../../core/types\").Position"))]
    pub position: &'a Position,
    pub winner: Option<Seat>,
}
