use super::postgres::{SHARED, psql};
use super::{Client, PATIENCE, eventually, run};
use serde_json::{Value, json};
use sqlx::{Connection, PgConnection, SqliteConnection};
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sticks-and-beans-server");
/// Tests play much faster than people do.
const USUAL_FLAGS: &str = "--port 0 --messages-per-second 100000";

pub struct Server {
    pub process: Child,
    pub address: String,
    pub folder: TempDir,
    pub greeting: String,
    flags: String,
    /// The address of its database, unless that is SQLite.
    postgres: Option<String>,
}

/// A room, and its creator's token.
#[derive(Clone)]
pub struct Room {
    pub id: String,
    pub token: String,
}

pub struct Response {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    pub fn room(&self) -> Room {
        assert_eq!(self.status, 201, "{}", self.text());
        let field = |name: &str| self.json()[name].as_str().unwrap().to_owned();
        Room { id: field("room"), token: field("token") }
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, code: &str) {
        assert_eq!((self.status, self.json()["code"].as_str()), (status, Some(code)));
        assert!(self.json()["message"].as_str().is_some_and(|text| !text.is_empty()));
    }
}

/// The binary, without the settings of whoever runs the tests.
pub fn command(folder: &TempDir) -> Command {
    command_for(BINARY, folder)
}

fn command_for(binary: &str, folder: &TempDir) -> Command {
    let mut command = Command::new(binary);
    command.current_dir(folder).env_clear();
    command.envs(std::env::var_os("SystemRoot").map(|windows| ("SystemRoot", windows)));
    command
}

fn launch(mut command: Command, folder: &TempDir, flags: &str) -> (Child, String, String) {
    let log = folder.path().join("log");
    let mut process = (command.args(flags.split_whitespace()))
        .stdout(Stdio::piped())
        .stderr(File::options().create(true).append(true).open(&log).unwrap())
        .spawn()
        .unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let greeting = lines.take(2).map(Result::unwrap).collect::<Vec<_>>().join("\n");
    let address = greeting.split('/').nth(2).map(str::to_owned);
    let address = address.unwrap_or_else(|| panic!("{}", fs::read_to_string(log).unwrap()));
    (process, address, greeting)
}

impl Server {
    /// On the database that is being tested.
    pub fn start(flags: &str) -> Self {
        match std::env::var("TEST_DATABASE").as_deref() {
            Ok("postgres") => Self::on_postgres(&SHARED.database(), flags),
            _ => Self::on_sqlite(flags),
        }
    }

    pub fn on_sqlite(flags: &str) -> Self {
        Self::start_in(TempDir::new().unwrap(), flags)
    }

    pub fn on_postgres(url: &str, flags: &str) -> Self {
        Self::of_build(BINARY, TempDir::new().unwrap(), Some(url), flags)
    }

    /// The binary may be another release's.
    pub fn of_build(binary: &str, folder: TempDir, postgres: Option<&str>, flags: &str) -> Self {
        let database = postgres.map(|url| format!("--database-url {url}")).unwrap_or_default();
        let command = command_for(binary, &folder);
        let mut server = Self::start_by(command, folder, &format!("{flags} {database}"));
        server.postgres = postgres.map(str::to_owned);
        server
    }

    pub fn start_in(folder: TempDir, flags: &str) -> Self {
        Self::start_by(command(&folder), folder, flags)
    }

    pub fn start_by(command: Command, folder: TempDir, flags: &str) -> Self {
        let flags = format!("{USUAL_FLAGS} {flags}");
        let (process, address, greeting) = launch(command, &folder, &flags);
        Self { process, address, folder, greeting, flags, postgres: None }
    }

    /// The command that started it.
    pub fn command(&self) -> Command {
        let mut command = command(&self.folder);
        command.args(self.flags.split_whitespace());
        command
    }

    /// As after a crash: the server gets no chance to tidy up.
    pub fn restart(&mut self) {
        self.restart_by(command(&self.folder));
    }

    pub fn restart_by(&mut self, command: Command) {
        self.kill();
        if let Some(url) = &self.postgres {
            // Saves waiting for the lease to end.
            psql(url, "UPDATE servers SET alive_until = now()");
        }
        (self.process, self.address, self.greeting) = launch(command, &self.folder, &self.flags);
    }

    pub fn kill(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }

    pub fn signal(&self, signal: &str) {
        run(Command::new("sh").args(["-c", &format!("kill -{signal} {}", self.process.id())]));
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Waits until the log has `text` this many times.
    pub async fn until_logged(&self, text: &str, times: usize) {
        eventually(async || (self.log().matches(text).count() >= times).then_some(())).await;
    }

    pub fn database_file(&self) -> PathBuf {
        self.folder.path().join("sticks-and-beans.sqlite")
    }

    async fn sqlite(&self) -> SqliteConnection {
        SqliteConnection::connect(self.database_file().to_str().unwrap()).await.unwrap()
    }

    pub async fn sql(&self, statements: &'static str) {
        self.dialects(statements, statements).await;
    }

    pub async fn dialects(&self, sqlite: &'static str, postgres: &'static str) {
        match &self.postgres {
            Some(url) => drop(psql(url, postgres)),
            None => drop(sqlx::raw_sql(sqlite).execute(&mut self.sqlite().await).await.unwrap()),
        }
    }

    pub async fn fail_writes(&self) {
        let triggers = "
            CREATE TRIGGER a BEFORE UPDATE ON rooms BEGIN SELECT RAISE(FAIL, 'disk full'); END;
            CREATE TRIGGER b BEFORE INSERT ON rooms BEGIN SELECT RAISE(FAIL, 'disk full'); END";
        let check = r#"ALTER TABLE rooms ADD CONSTRAINT "disk full" CHECK (false) NOT VALID"#;
        self.dialects(triggers, check).await;
    }

    pub async fn mend_writes(&self) {
        let check = r#"ALTER TABLE rooms DROP CONSTRAINT "disk full""#;
        self.dialects("DROP TRIGGER a; DROP TRIGGER IF EXISTS b", check).await;
    }

    /// By room.
    pub async fn records(&self) -> HashMap<String, String> {
        let sql = "SELECT id, record FROM rooms";
        let rows = match &self.postgres {
            Some(url) => {
                sqlx::query_as(sql).fetch_all(&mut PgConnection::connect(url).await.unwrap()).await
            }
            None => sqlx::query_as(sql).fetch_all(&mut self.sqlite().await).await,
        };
        rows.unwrap().into_iter().collect()
    }

    pub async fn stored_record(&self, room: &Room) -> Option<String> {
        self.records().await.remove(&room.id)
    }

    pub async fn metrics(&self) -> String {
        let log = self.log();
        let line = log.lines().find(|line| line.contains("serving metrics")).unwrap();
        let line: Value = serde_json::from_str(line).unwrap();
        let address = line["address"].as_str().unwrap();
        Self::http_at(address, "GET /metrics", &[], b"").await.text().to_owned()
    }

    pub async fn http(&self, request: &str, headers: &[(&str, &str)], body: &[u8]) -> Response {
        Self::http_at(&self.address, request, headers, body).await
    }

    /// Written by hand, so that paths and headers arrive exactly as given.
    async fn http_at(
        address: &str,
        request: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Response {
        // Behind a proxy, the address may end in a path.
        let (address, prefix) = address.split_at(address.find('/').unwrap_or(address.len()));
        let request = request.replacen(' ', &format!(" {prefix}"), 1);
        let mut head = format!("{request} HTTP/1.1\r\nconnection: close\r\n");
        let host = [("host", address)];
        let has_host = headers.iter().any(|(name, _)| *name == "host");
        for (name, value) in headers.iter().chain(host.iter().filter(|_| !has_host)) {
            head += &format!("{name}: {value}\r\n");
        }
        head += &format!("content-length: {}\r\n\r\n", body.len());
        let mut stream = TcpStream::connect(address).await.unwrap();
        stream.write_all(&[head.as_bytes(), body].concat()).await.unwrap();
        let mut bytes = Vec::new();
        timeout(PATIENCE, stream.read_to_end(&mut bytes)).await.unwrap().unwrap();
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        let body = bytes.split_off(end + 4);
        let head = String::from_utf8(bytes).unwrap();
        Response { status: head[9..12].parse().unwrap(), head, body }
    }

    pub async fn get(&self, path: &str, headers: &[(&str, &str)]) -> Response {
        self.http(&format!("GET {path}"), headers, b"").await
    }

    pub async fn post(&self, body: Value, headers: &[(&str, &str)]) -> Response {
        self.http("POST /api/rooms", headers, body.to_string().as_bytes()).await
    }

    pub async fn room(&self, record: &str) -> Room {
        self.post(json!({ "record": record, "name": "Host" }), &[]).await.room()
    }

    pub async fn statuses(&self, rooms: Value) -> Response {
        self.http("POST /api/status", &[], json!({ "rooms": rooms }).to_string().as_bytes()).await
    }

    pub async fn status(&self, room: &Room, token: &str) -> Value {
        self.statuses(json!({ &room.id: { "token": token } })).await.json()["rooms"][&room.id]
            .take()
    }

    /// A socket on which nothing has been said.
    pub async fn connect(&self, room: &Room, headers: &[(&'static str, &str)]) -> Client {
        Client::connect(&self.address, &room.id, headers).await
    }

    pub async fn enter(&self, room: &Room, token: Option<&str>) -> Client {
        let mut client = self.connect(room, &[]).await;
        client.hello(token).await;
        client.expect("room").await;
        client
    }

    pub async fn host(&self, room: &Room) -> Client {
        self.enter(room, Some(&room.token)).await
    }

    /// A room with its host in seat 0 and a guest in seat 1, who have read all their messages.
    pub async fn pair(&self, record: &str) -> (Room, Client, Client) {
        self.pair_with(self, record).await
    }

    /// The guest is on the other server.
    pub async fn pair_with(&self, other: &Self, record: &str) -> (Room, Client, Client) {
        let room = self.room(record).await;
        let mut host = self.host(&room).await;
        let mut guest = other.enter(&room, None).await;
        guest.join("Guest").await;
        host.until(|host| host.seats[1]["online"] == true).await;
        guest.until(|guest| guest.seats[0]["online"] == true).await;
        (room, host, guest)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let log = self.log();
            log.lines()
                .filter(|line| line.contains("ERROR"))
                .take(10)
                .for_each(|e| eprintln!("{e}"));
        }
    }
}
