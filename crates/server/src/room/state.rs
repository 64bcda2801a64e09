//! The lasting part of a room: its game and who sits where.

use super::seating::{Occupant, Seating};
use crate::protocol::{Code, NewRoom, Pace, RoomError};
use crate::secret::{self, TokenHash};
use crate::store::{Head, Row, Store};
use sticks_and_beans::game::dice::Dice;
use sticks_and_beans::{Action, Cause, Level, MAX_ACTIONS, Phase, Seat, Session, Throw};

/// What a room does next without being asked.
#[derive(Clone, Copy)]
pub enum Automatic {
    Throw,
    Move(u8),
    Search(Level),
    Rematch,
}

pub struct RoomState {
    pub session: Session,
    pub seating: Seating,
    pub head: Head,
    dice: &'static Dice,
}

impl RoomState {
    pub async fn new(mut request: NewRoom, hash: TokenHash) -> Result<Self, RoomError> {
        let session = replay(std::mem::take(&mut request.record)).await?;
        let setup = session.setup();
        let seating = Seating::new(&request, setup.seats, hash)?;
        let head = Head::new(session.actions().len() as u32);
        Ok(Self { session, seating, head, dice: setup.dice })
    }

    pub async fn load(store: &Store, id: &str) -> Result<Self, RoomError> {
        Self::from_row(id, load_row(store, id).await?).await
    }

    pub async fn from_row(id: &str, row: Row) -> Result<Self, RoomError> {
        let Row { head, seats, options, record } = row;
        let damaged = || {
            tracing::error!(room = secret::for_log(id), "a stored room is damaged");
            Code::Unavailable.because("this room's stored game is damaged")
        };
        let session = replay(record).await.map_err(|_| damaged())?;
        let seating = Seating::from_json(&seats, &options).ok_or_else(damaged)?;
        let setup = session.setup();
        let actions = head.revision.actions as usize;
        if seating.occupants.len() != setup.seats || session.actions().len() != actions {
            return Err(damaged());
        }
        Ok(Self { session, seating, head, dice: setup.dice })
    }

    pub fn row(&self) -> Row {
        let (seats, options) = self.seating.to_json();
        Row { head: self.head, seats, options, record: self.session.record() }
    }

    pub fn game(&self) -> u32 {
        self.head.revision.game
    }

    /// Takes the session back to where the stored record ends.
    pub fn rewind(&mut self) {
        self.session.undo(self.head.revision.actions as usize);
        self.session.set_undone([]);
    }

    /// `None` once the game is over, or its record is full.
    pub fn turn(&self) -> Option<Seat> {
        self.session.phase().turn().filter(|_| self.session.actions().len() < MAX_ACTIONS)
    }

    /// Whether friends who could play on without this seat are waiting for it to accept.
    pub fn holds_up_rematch(&self, seat: Seat) -> bool {
        let offers = self.seating.offers(self.game());
        self.seating.people().count() > 2 && !offers.is_empty() && !offers.contains(&seat)
    }

    pub fn is_slow(&self) -> bool {
        self.seating.options.pace == Pace::Days
    }

    pub fn automatic(&self) -> Option<Automatic> {
        let Some(turn) = self.turn() else {
            return self.seating.agrees_to_rematch(self.game()).then_some(Automatic::Rematch);
        };
        let forced = match self.session.phase() {
            phase @ Phase::Move { .. } => phase.forced_move().map(Automatic::Move),
            _ => Some(Automatic::Throw),
        };
        match self.seating.occupants[usize::from(turn)] {
            Occupant::Bot { level } | Occupant::StandIn { level, .. } => {
                forced.or(Some(Automatic::Search(level)))
            }
            _ => forced.filter(|_| self.is_slow() && self.seating.open_seat().is_none()),
        }
    }

    /// A slow game plays on to its next choice with nobody there. Any other waits, so that
    /// abandoned rooms cost no search.
    pub fn plays_unwatched(&self) -> bool {
        self.is_slow() && self.seating.people().next().is_some()
    }

    /// Fresh from the system, not from the session's seed: nothing foretells a throw.
    pub fn throw(&self) -> Result<Action, RoomError> {
        let fall = self.dice.fall(u32::from_le_bytes(secret::random_bytes()?));
        Ok(Action::Throw(Throw::Score(self.dice.score(fall))))
    }
}

pub async fn load_row(store: &Store, id: &str) -> Result<Row, RoomError> {
    let row = if secret::is_room_id(id) { store.load(id).await? } else { None };
    Ok(row.ok_or(Code::NoRoom)?)
}

async fn replay(record: String) -> Result<Session, RoomError> {
    off_thread(move || Session::open(&record, None)).await?.map_err(|error| match error.cause {
        Cause::TooLarge | Cause::TooManyActions => Code::TooLarge.because(error),
        _ => Code::BadRecord.because(error),
    })
}

/// For work that would hold up other rooms.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, RoomError> {
    Ok(tokio::task::spawn_blocking(work).await.or(Err(Code::Unavailable))?)
}
