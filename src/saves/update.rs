//! What one action or undo changes in a saved game. It is all that the first move needs of saves.

use super::history::{History, later_than};
use super::summary::Summary;
use crate::game::Seat;
use crate::notation::date::Time;
use crate::play::session::Session;
use serde::Serialize;

/// The fields of a [`SavedGame`](super::SavedGame) that play at this screen changes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Update {
    #[cfg_attr(feature = "wasm", tsify(type = "number"))]
    pub changed: Time,
    pub record: String,
    pub undone: Vec<u8>,
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub history: History,
    #[serde(flatten)]
    pub summary: Summary,
}

impl Update {
    /// From the record, the history and the time of change that were saved before, to `session`.
    pub fn new(
        (before, mut history, changed): (&str, History, Time),
        session: &Session,
        you: Option<Seat>,
        now: Time,
    ) -> Self {
        let record = session.record();
        history.advance(before, &record, now);
        Self {
            changed: later_than(changed, now),
            record,
            undone: session.undone().iter().flat_map(|&(seat, score)| [seat, score]).collect(),
            history,
            summary: Summary::at_this_screen(session, you),
        }
    }
}
