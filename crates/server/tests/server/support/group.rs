use super::client::open_socket;
use super::{Client, PATIENCE, Room, Server};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;

/// A group, and its host's token.
pub struct Group {
    pub code: String,
    pub token: String,
}

/// A host, a member or a visitor, with the last that they were told.
pub struct GroupClient {
    socket: WebSocketStream<TcpStream>,
    pub token: String,
    pub group: Value,
    pub overview: Value,
}

fn new_token() -> String {
    format!("{:032x}", getrandom::u64().unwrap())
}

impl Server {
    pub async fn group(&self, spec: &str) -> Group {
        let token = new_token();
        let body = json!({ "spec": spec, "token": token, "names": ["Ibis", "Jade", "Lotus"] });
        let made = self.http("POST /api/groups", &[], body.to_string().as_bytes()).await;
        assert_eq!(made.status, 201, "{}", made.text());
        Group { code: made.json()["code"].as_str().unwrap().to_owned(), token }
    }

    /// Says hello, and reads nothing.
    pub async fn knock(
        &self,
        code: &str,
        token: Option<&str>,
        headers: &[(&'static str, &str)],
    ) -> GroupClient {
        let mut client = GroupClient {
            socket: open_socket(&self.address, "groups", headers).await,
            token: token.map_or_else(new_token, str::to_owned),
            group: Value::Null,
            overview: Value::Null,
        };
        client.send(json!({ "type": "hello", "code": code, "token": token })).await;
        client
    }

    pub async fn visit(&self, group: &Group, token: Option<&str>) -> GroupClient {
        let mut client = self.knock(&group.code, token, &[]).await;
        client.until(|client| !client.group.is_null()).await;
        client
    }

    pub async fn group_host(&self, group: &Group) -> GroupClient {
        self.visit(group, Some(&group.token)).await
    }

    pub async fn member(&self, group: &Group, name: Option<&str>) -> GroupClient {
        let mut client = self.visit(group, None).await;
        client.send(json!({ "type": "join", "token": client.token, "name": name })).await;
        client.until(|client| !client.group["you"].is_null()).await;
        client
    }
}

impl GroupClient {
    pub async fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).await.unwrap();
    }

    pub async fn ask(&mut self, kind: &str) {
        self.send(json!({ "type": kind })).await;
    }

    /// `None` once the connection has ended.
    pub async fn receive(&mut self) -> Option<Value> {
        loop {
            let next = timeout(PATIENCE, self.socket.next()).await.expect("no message came");
            let Message::Text(text) = next?.ok()? else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            match message["type"].as_str() {
                Some("group") => self.group = message.clone(),
                Some("overview") => self.overview = message.clone(),
                _ => {}
            }
            return Some(message);
        }
    }

    pub async fn until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            let message = self.receive().await.expect("the connection ended");
            assert_ne!(message["type"], "refused", "{message}");
        }
    }

    /// Passes over messages of other types.
    pub async fn next(&mut self, kind: &str) -> Value {
        loop {
            let message = self.receive().await.expect("the connection ended");
            if message["type"] == kind {
                return message;
            }
            assert_ne!(message["type"], "refused", "{message}");
        }
    }

    pub async fn refused(&mut self, message: Value, code: &str) {
        self.send(message).await;
        assert_eq!(self.next("refused").await["code"], code);
    }

    pub fn name(&self) -> &str {
        self.group["you"]["name"].as_str().unwrap()
    }

    pub fn room(&self) -> Option<Room> {
        let id = self.group["you"]["room"].as_str()?.to_owned();
        Some(Room { id, token: self.token.clone() })
    }

    /// Waits for a room other than `last`, and takes their seat in it.
    pub async fn sit_down(&mut self, server: &Server, last: Option<&Room>) -> Client {
        let id = |room: Option<&Room>| room.map(|room| room.id.clone());
        self.until(|member| id(member.room().as_ref()) != id(last)).await;
        server.host(&self.room().unwrap()).await
    }

    /// A field of each of the host's `standings` or `tables`.
    pub fn column(&self, list: &str, field: &str) -> Vec<Value> {
        self.overview[list].as_array().into_iter().flatten().map(|row| row[field].clone()).collect()
    }
}
