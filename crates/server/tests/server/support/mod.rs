//! The real server on loopback, and clients for it. The benchmark uses these too.

mod client;
mod group;
pub mod postgres;
mod server;

pub use client::Client;
pub use group::{Group, GroupClient};
pub use server::{BINARY, Room, Server, command};

use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks until there is an answer.
pub async fn eventually<T>(mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = ask().await {
            return answer;
        }
        assert!(started.elapsed() < PATIENCE, "it never happened");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

/// A program named by its setting, as `cargo xtask test --system` does, or else looked for.
pub fn program(setting: &str, name: &str, elsewhere: Option<PathBuf>) -> PathBuf {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let places = std::env::split_paths(&path).map(|folder| folder.join(name));
    let found = || places.chain(elsewhere).find(|file| file.is_file());
    std::env::var_os(setting).map(PathBuf::from).or_else(found).unwrap_or_else(|| {
        panic!("{name} is missing: set {setting} to its path, or run `cargo xtask test --system`")
    })
}

/// Ends with the test.
pub struct Program(pub Child);

impl Drop for Program {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Gives what it printed.
#[track_caller]
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Gives its complaint.
#[track_caller]
pub fn fail(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success(), "{command:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// For a program that can't choose its own. It is below those that the system hands out.
pub fn free_port() -> u16 {
    let ports = std::iter::repeat_with(|| 20_000 + (getrandom::u32().unwrap() % 12_000) as u16);
    ports.take(100).find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}
