//! Connecting to PostgreSQL.

use super::{address, schema};
use anyhow::{Context, Result, anyhow, ensure};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, Executor, PgConnection, PgPool, Row};
use std::io::ErrorKind;
use std::time::Duration;
use tokio::time::{Instant, timeout_at};

const CONNECTIONS: u32 = 8;
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
/// Unused connections close before a sleeping database or a firewall drops them without a word.
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);
/// A busy pooler may give a client the same session a few times running.
const SESSION_PROBES: usize = 6;

/// Every frequent query goes by key, but the planner can't see how short a batch is, and would read
/// a whole table for it. This also has a batch lock its rows in the order given.
const BY_KEY: &str = "SET enable_seqscan = off; SET enable_hashjoin = off;
    SET enable_mergejoin = off; SET jit = off";

pub async fn open(url: &str, time_limit: Duration) -> Result<PgPool> {
    let options = address::read(url)?;
    let deadline = Instant::now() + time_limit;
    let mut first = (timeout_at(deadline, own_session(&options)).await)
        .map_err(|_| anyhow!("it did not answer within START_SECONDS"))
        .flatten()
        .context("could not connect to PostgreSQL at DATABASE_URL")?;
    (timeout_at(deadline, schema::postgres().run(&mut first)).await)
        .map_err(|_| {
            anyhow!(
                "PostgreSQL was not up to date within START_SECONDS; another session may hold \
                 a lock (see pg_locks). If a pooler is keeping that session, restart the pooler"
            )
        })?
        .context(
            "could not bring PostgreSQL up to date; \
             is its database read-only, or from a later release?",
        )?;
    first.close().await?;
    Ok(PgPoolOptions::new()
        .max_connections(CONNECTIONS)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .idle_timeout(IDLE_TIMEOUT)
        .after_connect(|new, _| Box::pin(async { new.execute(BY_KEY).await.map(drop) }))
        .connect_lazy_with(options))
}

/// A pooler in transaction mode gives two connections one session, or one connection several.
/// LISTEN would hear nothing there, and our locks and settings would pass to other clients, so
/// this asks in plain statements, which leave nothing behind.
async fn own_session(options: &PgConnectOptions) -> Result<PgConnection> {
    let (mut first, mut second) = (connect(options).await?, connect(options).await?);
    let (own, other) = (session(&mut first).await?, session(&mut second).await?);
    for _ in 0..SESSION_PROBES {
        ensure!(
            own != other
                && session(&mut second).await? == other
                && session(&mut first).await? == own,
            "this is a pooler in transaction mode, through which servers can't hear each other. \
             Use the database's direct address, or a pooler in session mode: on Neon, remove \
             `-pooler` from the host; on Supabase, use port 5432"
        );
    }
    second.close().await?;
    Ok(first)
}

async fn session(connection: &mut PgConnection) -> sqlx::Result<i32> {
    connection.fetch_one("SELECT pg_backend_pid()").await?.try_get(0)
}

/// Not through the pool, which would try again and then report only a timeout.
async fn connect(options: &PgConnectOptions) -> Result<PgConnection> {
    options.connect().await.map_err(|error| match error {
        sqlx::Error::Tls(cause) => anyhow!(
            "TLS failed ({cause}). To go without it on a network that you trust, \
             put sslmode=disable in the address, as in postgres://…/name?sslmode=disable"
        ),
        sqlx::Error::Io(cause) if cause.kind() == ErrorKind::InvalidData => anyhow!(
            "TLS failed ({cause}). Name the certificate's authority in the address, as in \
             postgres://…/name?sslrootcert=/path/ca.crt, or to encrypt without checking it, \
             write sslmode=require and no sslrootcert"
        ),
        // The library's errors repeat their causes.
        error => anyhow!("{error}"),
    })
}
