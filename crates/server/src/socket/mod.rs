//! One WebSocket: its limits and its heartbeat.

mod group;
mod room;

use crate::app::App;
use crate::metrics::METRICS;
use crate::protocol::{self, Code, Reply, RoomError};
use crate::shutdown::ShutdownSignal;
use crate::visitor::Visitor;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Path, State};
use axum::response::Response;
use governor::DefaultDirectRateLimiter;
use serde::de::DeserializeOwned;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{Instant, Sleep, sleep, sleep_until, timeout};

/// A message this many times over the limit is not even read, and ends the connection.
const UNREADABLE: usize = 16;
/// The library's usual 128 KiB would be most of the server's memory.
const READ_BUFFER: usize = 512;
const FLOOD_PAUSE: Duration = Duration::from_millis(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

enum Target {
    Room(String),
    Group,
}

pub async fn to_room(
    State(app): State<Arc<App>>,
    Path(room): Path<String>,
    visitor: Visitor,
    upgrade: WebSocketUpgrade,
) -> Response {
    accept(app, Target::Room(room), visitor, upgrade)
}

pub async fn to_group(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    upgrade: WebSocketUpgrade,
) -> Response {
    accept(app, Target::Group, visitor, upgrade)
}

fn accept(app: Arc<App>, target: Target, visitor: Visitor, upgrade: WebSocketUpgrade) -> Response {
    let largest = app.settings.limits.message_bytes as usize * UNREADABLE;
    let shutdown = app.shutdown.signal();
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(largest)
        .max_message_size(largest)
        .on_upgrade(move |socket| async move {
            let rate = app.settings.limits.message_limiter();
            let now = Instant::now();
            let mut peer =
                Peer { app, address: visitor.address, socket, rate, heard: now, pinged: now };
            let (Ok(end) | Err(end)) = peer.run(target, visitor, &shutdown).await;
            timeout(CLOSE_TIMEOUT, peer.close(end)).await.ok();
        })
}

/// Why a connection ends.
enum End {
    /// The client closed it, or fell silent.
    Lost,
    /// The server is stopping, or the client fell too far behind. It should come back.
    Dropped,
    Refused(RoomError),
}

impl From<RoomError> for End {
    fn from(error: RoomError) -> Self {
        Self::Refused(error)
    }
}

type Received = Option<Result<Message, axum::Error>>;

struct Peer {
    app: Arc<App>,
    address: IpAddr,
    socket: WebSocket,
    rate: DefaultDirectRateLimiter,
    heard: Instant,
    pinged: Instant,
}

/// Waits for a client's `hello`.
async fn greeting<T>(
    app: &App,
    shutdown: &ShutdownSignal,
    hello: impl Future<Output = Result<T, End>>,
) -> Result<T, End> {
    tokio::select! {
        hello = timeout(app.settings.silence, hello) => hello.or(Err(End::Lost))?,
        () = shutdown.received() => Err(End::Dropped),
    }
}

impl Peer {
    async fn run(
        &mut self,
        target: Target,
        visitor: Visitor,
        shutdown: &ShutdownSignal,
    ) -> Result<End, End> {
        visitor.check_origin(&self.app.settings.allowed_origins)?;
        let _permit = self.app.limiter.admit_socket(visitor.address)?;
        match target {
            Target::Room(id) => room::serve(self, &id, shutdown).await,
            Target::Group => Box::pin(group::serve(self, shutdown)).await,
        }
    }

    fn ping_due(&self) -> Sleep {
        sleep_until(self.heard.max(self.pinged) + self.app.settings.silence / 3)
    }

    async fn ping(&mut self) -> Result<(), End> {
        if self.heard.elapsed() >= self.app.settings.silence {
            return Err(End::Lost);
        }
        self.pinged = Instant::now();
        self.send(Message::Ping(Default::default())).await
    }

    /// Refuses what is no request, or is over a limit.
    async fn read<R: DeserializeOwned>(&mut self, received: Received) -> Result<Option<R>, End> {
        let message = received.ok_or(End::Lost)?.map_err(read_failure)?;
        self.heard = Instant::now();
        let largest = self.app.settings.limits.message_bytes;
        let request = match message {
            Message::Close(_) => return Err(End::Lost),
            _ if self.rate.check().is_err() => {
                sleep(FLOOD_PAUSE).await;
                Err(Code::TooFast.into())
            }
            Message::Ping(_) | Message::Pong(_) => return Ok(None),
            Message::Binary(_) => Err(Code::BadMessage.into()),
            Message::Text(text) if text.len() > largest as usize => {
                Err(Code::TooLarge.because(format!("a message has at most {largest} bytes")))
            }
            Message::Text(text) => protocol::parse(text.as_bytes()),
        };
        match request {
            Ok(request) => Ok(Some(request)),
            Err(error) => self.refuse(error).await.map(|()| None),
        }
    }

    async fn say(&mut self, text: Utf8Bytes) -> Result<(), End> {
        self.send(Message::Text(text)).await
    }

    async fn refuse(&mut self, error: RoomError) -> Result<(), End> {
        METRICS.refused(error.code);
        self.say(Reply::Refused(error).text()).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        match timeout(self.app.settings.silence, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Lost),
        }
    }

    async fn close(&mut self, end: End) {
        let code = match end {
            End::Lost | End::Dropped => close_code::AWAY,
            End::Refused(error) => {
                tracing::info!(code = ?error.code, "connection refused");
                self.refuse(error).await.ok();
                close_code::POLICY
            }
        };
        self.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok();
        // Closing with data unread resets the connection, which can lose our last message.
        while let Some(Ok(_)) = self.socket.recv().await {}
    }
}

fn read_failure(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => End::Refused(Code::TooLarge.into()),
        _ => End::Lost,
    }
}
