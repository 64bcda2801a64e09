//! Rooms. Each live one is a task that owns its state and takes requests one at a time.

mod audience;
mod live;
mod requests;
mod table;

use crate::app::App;
use crate::protocol::{Code, NewRoom, Refusal, Request, RoomMade};
use crate::secret::{self, TokenHash};
use axum::extract::ws::Utf8Bytes;
use live::Room;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use table::Table;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::Instant;

const MAILBOX: usize = 16;
/// A client this many messages behind is dropped, and catches up when it comes back.
const OUTBOX: usize = 512;

type ClientId = u64;

enum Mail {
    Arrive { client: ClientId, token: Option<TokenHash>, outbox: mpsc::Sender<Outgoing> },
    Ask { client: ClientId, request: Request },
    Depart { client: ClientId },
}

pub enum Outgoing {
    Text(Utf8Bytes),
    /// The last word before the connection is closed.
    Expelled(Refusal),
}

/// The rooms that are in memory.
pub struct Rooms {
    doors: Mutex<HashMap<String, Door>>,
    started: Instant,
    /// Leaves a core free of bots, where there is more than one.
    thinkers: Semaphore,
}

impl Rooms {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let thinkers = Semaphore::new(cores.max(2) - 1);
        Self { doors: Mutex::default(), started: Instant::now(), thinkers }
    }

    /// Forgets a room, unless somebody is on their way in.
    fn retire(&self, id: &str, mailbox: &mut mpsc::Receiver<Mail>) -> bool {
        let mut doors = self.doors.lock().unwrap();
        let unwanted = mailbox.sender_strong_count() == 1 && mailbox.is_empty();
        if unwanted {
            doors.remove(id);
        }
        unwanted
    }
}

pub async fn create(app: &Arc<App>, request: NewRoom) -> Result<RoomMade, Refusal> {
    let (room, token) = (secret::room_id()?, secret::token()?);
    let seat = request.seat.unwrap_or(0);
    let table = Table::new(request, seat, TokenHash::of(&token)).await?;
    if !app.store.create(&room, &table.row()).await? {
        return Err(Code::TooManyRooms.into());
    }
    tracing::info!(room = secret::for_log(&room), spec = %table.session.spec(), "room opened");
    wake(app, &room, table, Instant::now());
    Ok(RoomMade { room, seat, token })
}

pub async fn find(app: &Arc<App>, id: &str) -> Result<Door, Refusal> {
    if let Some(door) = app.rooms.doors.lock().unwrap().get(id).filter(|d| !d.0.is_closed()) {
        return Ok(door.clone());
    }
    // A room stays in memory until all its seats are deserted. So the players of any other have
    // been away for at least that long, or else since the server started.
    Ok(wake(app, id, Table::load(&app.store, id).await?, app.rooms.started))
}

fn wake(app: &Arc<App>, id: &str, table: Table, away_since: Instant) -> Door {
    let mut doors = app.rooms.doors.lock().unwrap();
    if let Some(door) = doors.get(id).filter(|door| !door.0.is_closed()) {
        return door.clone();
    }
    let (sender, mailbox) = mpsc::channel(MAILBOX);
    let room = Room::new(app.clone(), id.to_owned(), table, away_since);
    tokio::spawn(room.run(mailbox, app.shutdown.notice()));
    doors.insert(id.to_owned(), Door(sender.clone()));
    Door(sender)
}

/// The way into a live room, which stays in memory while anyone holds this.
#[derive(Clone)]
pub struct Door(mpsc::Sender<Mail>);

impl Door {
    pub async fn enter(self, token: Option<TokenHash>) -> Result<Line, Refusal> {
        static CLIENTS: AtomicU64 = AtomicU64::new(0);
        let client = CLIENTS.fetch_add(1, Ordering::Relaxed);
        let (outbox, incoming) = mpsc::channel(OUTBOX);
        self.0.send(Mail::Arrive { client, token, outbox }).await.or(Err(Code::Unavailable))?;
        Ok(Line { door: self, client, incoming })
    }
}

/// One client's connection to a room.
pub struct Line {
    door: Door,
    client: ClientId,
    incoming: mpsc::Receiver<Outgoing>,
}

impl Line {
    /// `None` once the room has let the client go.
    pub async fn receive(&mut self) -> Option<Outgoing> {
        self.incoming.recv().await
    }

    pub async fn ask(&self, request: Request) {
        self.door.0.send(Mail::Ask { client: self.client, request }).await.ok();
    }

    pub async fn hang_up(self) {
        self.door.0.send(Mail::Depart { client: self.client }).await.ok();
    }
}
