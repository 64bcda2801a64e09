//! The lasting part of a room: its game and who sits where.

use crate::protocol::{self, Code, NewRoom, Refusal};
use crate::secret::{self, TokenHash};
use crate::store::{Place, Row, Store};
use serde::{Deserialize, Serialize};
use std::time::SystemTime;
use sticks_and_beans::{Action, Cause, Dice, Level, Seat, Session, Throw};

/// Stored as JSON: a change here needs a migration.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Sitter {
    Open,
    Bot {
        #[serde(deserialize_with = "protocol::level")]
        level: Level,
    },
    Person {
        #[serde(flatten)]
        owner: Owner,
    },
    /// A bot that plays until the seat's owner comes back.
    StandIn {
        #[serde(deserialize_with = "protocol::level")]
        level: Level,
        #[serde(flatten)]
        owner: Owner,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Owner {
    pub name: String,
    pub hash: TokenHash,
}

pub struct Table {
    pub session: Session,
    pub sitters: Vec<Sitter>,
    pub place: Place,
    pub changed_at: SystemTime,
    dice: Dice,
}

impl Table {
    pub async fn new(request: NewRoom, seat: Seat, hash: TokenHash) -> Result<Self, Refusal> {
        let name = protocol::checked_name(request.name.as_deref())?;
        let session = replay(request.record).await?;
        let setup = session.setup();
        let mut sitters = vec![Sitter::Open; setup.seats];
        *sitters.get_mut(usize::from(seat)).ok_or_else(|| {
            Code::BadMessage.because(format!("this game's seats are 0 to {}", setup.seats - 1))
        })? = Sitter::Person { owner: Owner { name, hash } };
        let place = Place { actions: session.actions().len() as u32, ..Place::default() };
        Ok(Self { session, sitters, place, changed_at: SystemTime::now(), dice: setup.dice })
    }

    pub async fn load(store: &Store, id: &str) -> Result<Self, Refusal> {
        let Row { changed_at, place, seats, record } = store.load(id).await?.ok_or(Code::NoRoom)?;
        let damaged = || {
            tracing::error!(room = secret::for_log(id), "a stored room is damaged");
            Code::Unavailable.because("this room's stored game is damaged")
        };
        let session = replay(record).await.map_err(|_| damaged())?;
        let sitters: Vec<Sitter> = serde_json::from_str(&seats).map_err(|_| damaged())?;
        let setup = session.setup();
        if sitters.len() != setup.seats || session.actions().len() != place.actions as usize {
            return Err(damaged());
        }
        Ok(Self { session, sitters, place, changed_at, dice: setup.dice })
    }

    pub fn row(&self) -> Row {
        let (seats, record) = (to_json(&self.sitters), self.session.record());
        Row { changed_at: self.changed_at, place: self.place, seats, record }
    }

    /// Takes the session back to where the stored record ends.
    pub fn rewind(&mut self) {
        self.session.undo(self.place.actions as usize);
        self.session.set_undone([]);
    }

    pub fn seat_of(&self, token: &TokenHash) -> Option<Seat> {
        let holds = |sitter: &Sitter| match sitter {
            Sitter::Person { owner } | Sitter::StandIn { owner, .. } => owner.hash == *token,
            _ => false,
        };
        self.sitters.iter().position(holds).map(|seat| seat as Seat)
    }

    /// The level of the bot whose turn it is.
    pub fn bot_to_act(&self) -> Option<Level> {
        match self.sitters[usize::from(self.session.phase().turn()?)] {
            Sitter::Bot { level } | Sitter::StandIn { level, .. } => Some(level),
            _ => None,
        }
    }

    /// Fresh from the system, not from the session's seed: nothing foretells a throw.
    pub fn throw(&self) -> Result<Action, Refusal> {
        let fall = self.dice.fall(u32::from_le_bytes(secret::random_bytes()?));
        Ok(Action::Throw(Throw::Score(self.dice.score(fall))))
    }
}

pub fn to_json(sitters: &[Sitter]) -> String {
    serde_json::to_string(sitters).expect("seats are plain data")
}

async fn replay(record: String) -> Result<Session, Refusal> {
    off_thread(move || Session::open(&record, None)).await?.map_err(|error| match error.cause {
        Cause::TooLarge | Cause::TooManyActions => Code::TooLarge.because(error),
        _ => Code::BadRecord.because(error),
    })
}

/// For work that would hold up other rooms.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    Ok(tokio::task::spawn_blocking(work).await.or(Err(Code::Unavailable))?)
}
