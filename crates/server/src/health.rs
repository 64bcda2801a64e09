//! Whether the server can store a move, and asking that from outside.

use crate::settings::Settings;
use crate::store::{Store, StoreError};
use anyhow::{Context, Result, ensure};
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until, timeout};

/// Each check waits for the disk, so a crowd of askers shares a few.
const BETWEEN_CHECKS: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(15);

/// When the last check ended, and whether it passed.
#[derive(Default)]
pub struct Health(Mutex<Option<(Instant, bool)>>);

impl Health {
    pub async fn check(&self, store: &Store) -> Result<(), StoreError> {
        let asked = Instant::now();
        let mut last = self.0.lock().await;
        if let Some((ended, passed)) = *last {
            if ended > asked {
                return passed.then_some(()).ok_or(StoreError);
            }
            sleep_until(ended + BETWEEN_CHECKS).await;
        }
        let outcome = store.check().await;
        *last = Some((Instant::now(), outcome.is_ok()));
        outcome
    }
}

/// For a container that has no other program to ask with.
pub async fn ask(settings: &Settings, path: &str) -> Result<()> {
    let (host, port) = match settings.address() {
        ("0.0.0.0", port) => ("127.0.0.1", port),
        ("::", port) => ("::1", port),
        address => address,
    };
    let exchange = async {
        let mut stream = TcpStream::connect((host, port)).await?;
        stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await?;
        let mut answer = String::new();
        stream.read_to_string(&mut answer).await.map(|_| answer)
    };
    let answer = async { anyhow::Ok(timeout(PATIENCE, exchange).await??) }.await;
    let answer = answer.with_context(|| format!("no answer from {host}, port {port}"))?;
    let status = answer.lines().next().unwrap_or_default();
    ensure!(status.contains(" 200 "), "the server is not well: {status}");
    Ok(())
}
