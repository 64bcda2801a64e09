//! Opening a SQLite file.

use super::{StoreSettings, schema, volume};
use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection, SqlitePool};
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(5);

pub struct SqliteFile {
    options: SqliteConnectOptions,
    /// For messages.
    pub name: String,
}

impl SqliteFile {
    pub fn new(url: &str) -> Result<Self> {
        // Not quoted, as another database's address may hold a password.
        let foreign = url.is_empty() || url.contains("://") || url.contains("password=");
        let usage = "DATABASE_URL must name a SQLite file, as in sqlite:rooms.sqlite, \
                     or start with postgres://";
        ensure!(url.starts_with("sqlite:") || !foreign, usage);
        let name = if url.contains('@') { "the SQLite file" } else { url }.to_owned();
        let options = url.parse::<SqliteConnectOptions>().map_err(|_| anyhow!(usage))?;
        Ok(Self { options: options.busy_timeout(TIMEOUT), name })
    }

    pub fn at(path: &Path, name: &str) -> Self {
        Self { options: SqliteConnectOptions::new().filename(path), name: name.to_owned() }
    }

    /// The server's own database, if that is in a place where rooms may be kept.
    pub fn to_write(settings: StoreSettings) -> Result<Self> {
        let file = Self::new(settings.url)?;
        if settings.require_volume {
            let mounts = fs::read_to_string("/proc/self/mounts");
            let mounts = mounts.context("REQUIRE_VOLUME needs Linux's list of mounts")?;
            let in_memory =
                settings.url.contains(":memory:") || settings.url.contains("mode=memory");
            ensure!(
                !in_memory && volume::holds(&mounts, &file.path()),
                "{} is on no volume, so its rooms would be lost at the next deploy. Mount one at \
                 its folder (--volume rooms:/data), or set DATABASE_URL to a postgres:// address. \
                 To keep them there all the same, set REQUIRE_VOLUME=false",
                file.name
            );
        }
        Ok(file)
    }

    /// With links followed, as far as it exists.
    pub fn path(&self) -> PathBuf {
        let path = self.options.get_filename();
        let in_folder = |folder: PathBuf| folder.join(path.file_name().unwrap_or_default());
        let real = path.canonicalize().or_else(|_| folder_of(path).canonicalize().map(in_folder));
        real.unwrap_or_else(|_| path.to_owned())
    }

    /// Makes the file if it is missing, and migrates it. The lock lasts while its file is open.
    pub async fn open(&self) -> Result<(SqlitePool, Option<File>)> {
        let name = &self.name;
        // SQLite would open it for reading, and refuse every move.
        let denied = File::options().write(true).open(self.path()).err().map(|error| error.kind());
        ensure!(
            denied != Some(ErrorKind::PermissionDenied),
            "this user may not write {name}: give it the file with chown, \
             or put a backup in place with the `restore` command"
        );
        let options = (self.options.clone())
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        // SQLite has one writer at a time, and reads are rare: live rooms are in memory.
        let pool = SqlitePoolOptions::new()
            .max_connections(1)
            .acquire_timeout(TIMEOUT)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_with(options);
        let pool = pool.await.with_context(|| format!("could not open {name}"))?;
        let lock = self.lock("several servers can share rooms only on PostgreSQL")?;
        schema::sqlite().run(&pool).await.with_context(|| {
            format!("could not bring {name} up to date; is it from a later release?")
        })?;
        Ok((pool, lock))
    }

    pub async fn read(&self) -> Result<SqliteConnection> {
        let options = self.options.clone().read_only(true);
        options.connect().await.with_context(|| format!("could not open {}", self.name))
    }

    /// Takes a lock beside the file, which the system gives back however the process ends. A
    /// database in memory, or on a disk that has no locks, goes without.
    pub fn lock(&self, advice: &str) -> Result<Option<File>> {
        let Ok(path) = self.options.get_filename().canonicalize() else { return Ok(None) };
        let path = with_ending(&path, "-lock");
        // One that root has left behind can still be locked.
        let Ok(file) = File::create(&path).or_else(|_| File::open(&path)) else { return Ok(None) };
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another server is using {}: {advice}", self.name);
        }
        Ok(Some(file))
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
