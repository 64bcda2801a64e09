use super::PATIENCE;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use sticks_and_beans::{Phase, Seat, Session};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;

/// Follows its room as a real client does, and fails on any action out of order.
pub struct Client {
    pub socket: WebSocketStream<TcpStream>,
    pub session: Session,
    pub game: u64,
    pub you: Option<Seat>,
    pub seats: Value,
    pub token: String,
    /// All that the server has said.
    pub heard: String,
    pub close_code: Option<u16>,
    /// What [`Self::ask_once`] last sent.
    pub asked: Option<Value>,
}

pub async fn open_socket(
    address: &str,
    path: &str,
    headers: &[(&'static str, &str)],
) -> WebSocketStream<TcpStream> {
    let mut request = format!("ws://{address}/api/{path}/socket").into_client_request().unwrap();
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let stream = TcpStream::connect(address.split('/').next().unwrap()).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let config = WebSocketConfig::default().read_buffer_size(1024);
    client_async_with_config(request, stream, Some(config)).await.unwrap().0
}

impl Client {
    pub async fn connect(address: &str, room: &str, headers: &[(&'static str, &str)]) -> Self {
        Self {
            socket: open_socket(address, &format!("rooms/{room}"), headers).await,
            session: Session::open("hounds", None).unwrap(),
            game: 0,
            you: None,
            seats: Value::Null,
            token: String::new(),
            heard: String::new(),
            close_code: None,
            asked: None,
        }
    }

    pub async fn send(&mut self, message: Value) {
        assert!(self.try_send(message).await, "the connection ended");
    }

    pub async fn try_send(&mut self, message: Value) -> bool {
        self.socket.send(Message::text(message.to_string())).await.is_ok()
    }

    /// Takes its turn or offers a rematch, unless it has already.
    pub async fn ask_once(&mut self) {
        let request = if self.is_over() { self.offer() } else { self.turn_request() };
        if (self.is_over() || self.is_due())
            && self.asked.replace(request.clone()) != Some(request.clone())
        {
            self.try_send(request).await;
        }
    }

    pub async fn hello(&mut self, token: Option<&str>) {
        self.token = token.unwrap_or_default().to_owned();
        self.send(json!({ "type": "hello", "token": token })).await;
    }

    pub async fn join(&mut self, name: &str) {
        self.send(json!({ "type": "join", "name": name })).await;
        let mut seated = self.receive().await.unwrap();
        // Presence on another server is news that may come at any time.
        while seated["type"] == "seats" {
            seated = self.receive().await.unwrap();
        }
        assert_eq!(seated["type"], "seated", "{seated}");
        assert_eq!(self.expect("room").await["you"], seated["seat"]);
    }

    /// `None` once the connection has ended.
    pub async fn receive(&mut self) -> Option<Value> {
        loop {
            match timeout(PATIENCE, self.socket.next()).await.expect("no message came")?.ok()? {
                Message::Text(text) => {
                    self.heard += &text;
                    let message = serde_json::from_str(&text).unwrap();
                    self.follow(&message);
                    return Some(message);
                }
                Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                _ => {}
            }
        }
    }

    fn follow(&mut self, message: &Value) {
        let text = |key: &str| message[key].as_str().unwrap();
        match text("type") {
            "room" => {
                assert_eq!(message["protocol"], 1);
                self.session = Session::open(text("record"), None).unwrap();
                self.game = message["game"].as_u64().unwrap();
                self.you = message["you"].as_u64().map(|seat| seat as Seat);
                self.seats = message["seats"].clone();
            }
            "action" => {
                assert_eq!(message["game"], self.game);
                assert_eq!(message["at"], self.session.actions().len());
                self.session.act_word(text("word")).unwrap();
            }
            "seats" => self.seats = message["seats"].clone(),
            "seated" => self.token = text("token").to_owned(),
            _ => {}
        }
    }

    /// The very next message, which must be of this type.
    pub async fn expect(&mut self, kind: &str) -> Value {
        let message = self.receive().await.expect("the connection ended");
        assert_eq!(message["type"], kind, "{message}");
        message
    }

    pub async fn until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            let message = self.receive().await.expect("the connection ended");
            assert_ne!(message["type"], "refused", "{message}");
        }
    }

    pub async fn expect_refusal(&mut self, code: &str) {
        assert_eq!(self.expect("refused").await["code"], code);
    }

    pub async fn refused(&mut self, message: Value, code: &str) {
        self.send(message).await;
        self.expect_refusal(code).await;
    }

    pub async fn turned_away(mut self, code: &str) {
        self.expect_refusal(code).await;
        assert_eq!(self.receive().await, None);
    }

    /// A second hello is refused by the room itself, after all else that it had to say.
    pub async fn expect_nothing(&mut self) {
        self.refused(json!({ "type": "hello" }), "badMessage").await;
    }

    /// A legal request for the seat to act.
    pub fn turn_request(&self) -> Value {
        let (game, at) = (self.game, self.session.actions().len());
        match self.session.phase() {
            Phase::Move { moves, .. } => {
                json!({ "type": "move", "game": game, "at": at, "from": moves.last() })
            }
            _ => json!({ "type": "throw", "game": game, "at": at }),
        }
    }

    pub fn offer(&self) -> Value {
        json!({ "type": "offer", "game": self.game })
    }

    /// Offers a rematch, and waits for it to start.
    pub async fn rematch(&mut self) {
        let game = self.game;
        self.send(self.offer()).await;
        self.until(|client| client.game > game).await;
    }

    pub fn is_over(&self) -> bool {
        self.session.phase().turn().is_none()
    }

    pub fn is_due(&self) -> bool {
        !self.is_over() && self.session.phase().turn() == self.you
    }

    pub async fn act(&mut self) {
        let before = self.session.actions().len();
        self.send(self.turn_request()).await;
        self.until(|client| client.session.actions().len() > before).await;
    }

    /// Plays its own turns until the game is over or has this many actions.
    pub async fn play_to(&mut self, actions: usize) {
        let done = |client: &Self| client.is_over() || client.session.actions().len() >= actions;
        loop {
            self.until(|client| client.is_due() || done(client)).await;
            if done(self) {
                return;
            }
            self.act().await;
        }
    }

    pub async fn finish(&mut self) {
        self.play_to(usize::MAX).await;
    }
}
