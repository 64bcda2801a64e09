//! What a server learns of the others on its database.

use super::row::Revision;
use crate::protocol::Phrase;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use sticks_and_beans::Seat;

/// Sent from server to server, after the change is stored. Any may be lost.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    Action {
        from: Revision,
        word: String,
    },
    /// Any other change, and where it left the room.
    Reached(Revision),
    /// The room has been deleted, or an earlier release has changed it. Under a group's code, any change.
    Changed,
    Presence,
    Said {
        seat: Seat,
        phrase: Phrase,
    },
}

pub enum News {
    Notice {
        room: String,
        notice: Notice,
    },
    /// It is time to compare every live room with its rows.
    Survey,
}

/// Enough of a room's rows to tell whether a notice was missed.
pub struct Summary {
    pub revision: Revision,
    /// A bit for each seat that is connected to another server.
    pub online_elsewhere: u8,
}

/// A seat's visits to other servers.
pub struct Sighting {
    pub seat: Seat,
    /// `None` while it is still there.
    pub ago: Option<Duration>,
}
