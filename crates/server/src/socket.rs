//! One WebSocket: its limits, its heartbeat, and its traffic to and from a room.

use crate::app::App;
use crate::metrics::METRICS;
use crate::protocol::{self, Code, Reply, Request, RoomError};
use crate::room::{Connection, Outgoing};
use crate::secret::TokenHash;
use crate::shutdown::ShutdownSignal;
use crate::visitor::Visitor;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Path, State};
use axum::response::Response;
use governor::DefaultDirectRateLimiter;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{Instant, sleep, sleep_until, timeout};

/// A message this many times over the limit is not even read, and ends the connection.
const UNREADABLE: usize = 16;
/// The library's usual 128 KiB would be most of the server's memory.
const READ_BUFFER: usize = 512;
const FLOOD_PAUSE: Duration = Duration::from_millis(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub async fn upgrade(
    State(app): State<Arc<App>>,
    Path(room): Path<String>,
    visitor: Visitor,
    upgrade: WebSocketUpgrade,
) -> Response {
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
            let (Ok(end) | Err(end)) = peer.run(&room, visitor, &shutdown).await;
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

impl Peer {
    async fn run(
        &mut self,
        room: &str,
        visitor: Visitor,
        shutdown: &ShutdownSignal,
    ) -> Result<End, End> {
        let app = self.app.clone();
        visitor.check_origin(&app.settings.allowed_origins)?;
        let _permit = app.limiter.admit_socket(visitor.address)?;
        // Boxed, so that what only the start needs is not held for the whole connection.
        let handle = Box::pin(app.rooms.find(room)).await?;
        let token = tokio::select! {
            hello = timeout(app.settings.silence, self.hello()) => hello.or(Err(End::Lost))??,
            () = shutdown.received() => return Ok(End::Dropped),
        };
        let mut connection = handle.connect(token).await?;
        let (Ok(end) | Err(end)) = self.relay(&mut connection).await;
        connection.close().await;
        Ok(end)
    }

    /// Gives the token that the client greets with, if it has one.
    async fn hello(&mut self) -> Result<Option<TokenHash>, End> {
        loop {
            let received = self.socket.recv().await;
            match self.read(received).await? {
                Some(Request::Hello { token }) => return Ok(token.as_deref().map(TokenHash::of)),
                Some(_) => self.refuse(Code::BadMessage.because("say hello first")).await?,
                None => {}
            }
        }
    }

    async fn relay(&mut self, connection: &mut Connection) -> Result<End, End> {
        let silence = self.app.settings.silence;
        loop {
            let next_ping = self.heard.max(self.pinged) + silence / 3;
            tokio::select! {
                // What the room has said goes out before anything more is read, so a pong
                // never overtakes it.
                biased;
                outgoing = connection.receive() => match outgoing {
                    Some(Outgoing::Text(text)) => self.send(Message::Text(text)).await?,
                    Some(Outgoing::Close(error)) => return Ok(End::Refused(error)),
                    None => return Ok(End::Dropped),
                },
                received = self.socket.recv() => {
                    if let Some(request) = self.read(received).await? {
                        connection.send(request).await;
                    }
                }
                () = sleep_until(next_ping) => {
                    if self.heard.elapsed() >= silence {
                        return Ok(End::Lost);
                    }
                    self.pinged = Instant::now();
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// Answers what needs no room, and returns the rest.
    async fn read(&mut self, received: Received) -> Result<Option<Request>, End> {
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
        let limiter = &self.app.limiter;
        match request.and_then(|asked| limiter.admit_request(self.address, &asked).map(|()| asked))
        {
            Ok(Request::Ping) => self.send(Message::Text(Reply::Pong.text())).await?,
            Ok(request) => return Ok(Some(request)),
            Err(error) => self.refuse(error).await?,
        }
        Ok(None)
    }

    async fn refuse(&mut self, error: RoomError) -> Result<(), End> {
        METRICS.refused(error.code);
        self.send(Message::Text(Reply::Refused(error).text())).await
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
