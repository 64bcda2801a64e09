//! The channels between a room's task and its clients.

use crate::protocol::{Code, Request, RoomError};
use crate::secret::TokenHash;
use crate::store::{Notice, Summary};
use axum::extract::ws::Utf8Bytes;
use std::sync::atomic::{AtomicU64, Ordering};
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TrySendError;
use tokio::time::Instant;

const QUEUED_COMMANDS: usize = 16;
/// A client this many messages behind is dropped, and catches up when it comes back.
const QUEUED_REPLIES: usize = 512;

pub type ClientId = u64;

impl Command {
    pub fn is_from_client(&self) -> bool {
        !matches!(self, Self::Notice { .. } | Self::Compare { .. })
    }
}

pub enum Command {
    Connect {
        client: ClientId,
        token: Option<TokenHash>,
        outbox: mpsc::Sender<Outgoing>,
    },
    Request {
        client: ClientId,
        request: Request,
    },
    Disconnect {
        client: ClientId,
    },
    Notice {
        notice: Notice,
        heard: Instant,
    },
    /// How the room stands in the database, if it is still there.
    Compare {
        summary: Option<Summary>,
        heard: Instant,
    },
}

pub enum Outgoing {
    Text(Utf8Bytes),
    /// Sent as the last message, before the connection is closed.
    Close(RoomError),
}

/// A live room, which stays in memory while anyone holds this.
#[derive(Clone)]
pub struct RoomHandle(mpsc::Sender<Command>);

impl RoomHandle {
    pub fn new() -> (Self, mpsc::Receiver<Command>) {
        let (sender, commands) = mpsc::channel(QUEUED_COMMANDS);
        (Self(sender), commands)
    }

    pub fn is_running(&self) -> bool {
        !self.0.is_closed()
    }

    /// Never waits, so that one busy room holds up no other's news. That may change their order.
    pub fn tell(&self, command: Command) {
        if let Err(TrySendError::Full(command)) = self.0.try_send(command) {
            let room = self.0.clone();
            tokio::spawn(async move { room.send(command).await.ok() });
        }
    }

    pub async fn connect(self, token: Option<TokenHash>) -> Result<Connection, RoomError> {
        static NEXT_CLIENT: AtomicU64 = AtomicU64::new(0);
        let client = NEXT_CLIENT.fetch_add(1, Ordering::Relaxed);
        let (outbox, incoming) = mpsc::channel(QUEUED_REPLIES);
        self.0.send(Command::Connect { client, token, outbox }).await.or(Err(Code::Unavailable))?;
        Ok(Connection { room: self, client, incoming })
    }
}

/// One client's connection to a room.
pub struct Connection {
    room: RoomHandle,
    client: ClientId,
    incoming: mpsc::Receiver<Outgoing>,
}

impl Connection {
    /// `None` once the room has dropped the client.
    pub async fn receive(&mut self) -> Option<Outgoing> {
        self.incoming.recv().await
    }

    pub async fn send(&self, request: Request) {
        self.room.0.send(Command::Request { client: self.client, request }).await.ok();
    }

    pub async fn close(self) {
        self.room.0.send(Command::Disconnect { client: self.client }).await.ok();
    }
}
