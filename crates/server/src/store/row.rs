//! A room as it is stored, and the changes that can be made to it.

use serde::{Deserialize, Serialize};
use std::time::{Duration, SystemTime};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn now() -> Self {
        let since = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Self(since.as_millis() as i64)
    }

    pub fn ago(time: Duration) -> Self {
        Self(Self::now().0 - time.as_millis() as i64)
    }

    pub fn after(time: Duration) -> Self {
        Self(Self::now().0 + time.as_millis() as i64)
    }

    pub fn remaining(self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(Self::now().0).max(0) as u64)
    }

    pub fn elapsed(self) -> Duration {
        Duration::from_millis(Self::now().0.saturating_sub(self.0).max(0) as u64)
    }
}

/// How far a room has come. Every change makes it greater.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Revision {
    pub game: u32,
    pub actions: u32,
    pub seating: u32,
}

impl Revision {
    pub fn from_columns(game: i64, actions: i64, seating: i64) -> Self {
        Self { game: game as u32, actions: actions as u32, seating: seating as u32 }
    }

    pub fn columns(self) -> [i64; 3] {
        [self.game, self.actions, self.seating].map(i64::from)
    }
}

/// The columns that every change writes.
#[derive(Clone, Copy)]
pub struct Head {
    pub revision: Revision,
    pub changed_at: Timestamp,
    /// The last action, or the last visit of the player whose turn it is.
    pub waiting_since: Timestamp,
    /// When the room was opened, until somebody joins it or plays in it.
    pub unused_since: Option<Timestamp>,
}

impl Head {
    pub fn new(actions: u32) -> Self {
        let (revision, now) = (Revision { actions, ..Revision::default() }, Timestamp::now());
        Self { revision, changed_at: now, waiting_since: now, unused_since: Some(now) }
    }

    pub fn after_action(self) -> Self {
        Self::played(Revision { actions: self.revision.actions + 1, ..self.revision })
    }

    pub fn after_rematch(self) -> Self {
        Self::played(Revision { game: self.revision.game + 1, actions: 0, ..self.revision })
    }

    pub fn after_reseating(self) -> Self {
        let revision = Revision { seating: self.revision.seating.wrapping_add(1), ..self.revision };
        Self { revision, changed_at: Timestamp::now(), ..self }
    }

    fn played(revision: Revision) -> Self {
        Self { revision, unused_since: None, ..Self::new(0) }
    }
}

pub struct Row {
    pub head: Head,
    pub seats: String,
    pub options: String,
    pub record: String,
}

pub struct FinishedGame {
    pub game: u32,
    pub seats: String,
    pub record: String,
}

pub enum Change {
    Append { word: String },
    Reseat { seats: String, options: String },
    Rematch { spec: String, seats: String, options: String },
}

/// How long a room lasts after its last change.
#[derive(Clone, Copy)]
pub struct Lifetime {
    pub used: Duration,
    pub unused: Duration,
}

impl Lifetime {
    pub fn left(self, head: Head) -> Duration {
        let life = if head.unused_since.is_some() { self.unused.min(self.used) } else { self.used };
        life.saturating_sub(head.changed_at.elapsed())
    }
}
