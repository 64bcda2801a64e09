//! Refusals. Every client knows these codes, so a new reason takes the nearest of them.

use serde::Serialize;

const LONGEST_REASON: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Code {
    NoRoom,
    Origin,
    Full,
    Stale,
    NotYourTurn,
    NotSeated,
    Illegal,
    BadMessage,
    BadRecord,
    BadName,
    TooLarge,
    TooFast,
    TooManyConnections,
    TooManyRooms,
    Unavailable,
    // Only groups give these.
    NoGroup,
    Locked,
    TooManyCodes,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomError {
    pub code: Code,
    pub message: String,
}

impl Code {
    /// The reason may quote the request, so it is cut short.
    pub fn because(self, reason: impl ToString) -> RoomError {
        RoomError { code: self, message: reason.to_string().chars().take(LONGEST_REASON).collect() }
    }
}

impl From<Code> for RoomError {
    fn from(code: Code) -> Self {
        code.because(match code {
            Code::NoRoom => "there is no such room, or it has expired",
            Code::Origin => "this page's origin is not in the server's ALLOWED_ORIGINS",
            Code::Full => "every seat is taken",
            Code::Stale => "the room has moved on",
            Code::NotYourTurn => "it is another seat's turn",
            Code::NotSeated => "only a seated player may do that",
            Code::Illegal => "the rules don't allow that",
            Code::BadMessage => "a message is a JSON object, sent as text",
            Code::BadRecord => "the record can't be read",
            Code::BadName => {
                "a name has at most 24 characters, one that can be seen, and no control characters"
            }
            Code::TooLarge => "the message is too large",
            Code::TooFast => "too many messages; slow down",
            Code::TooManyConnections => "the server has too many connections",
            Code::TooManyRooms => "the server has too many rooms",
            Code::Unavailable => "the server can't do that just now; try again",
            Code::NoGroup => "no group has that code, or it has expired",
            Code::Locked => "the host has locked the group",
            Code::TooManyCodes => "this address has tried too many codes; wait a little",
        })
    }
}
