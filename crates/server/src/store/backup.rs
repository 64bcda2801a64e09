//! Backing up a SQLite database, and restoring it.

use super::sqlite::{SqliteFile, folder_of, with_ending};
use super::{StoreSettings, address, schema};
use anyhow::{Context, Result, ensure};
use sqlx::{Connection, query, query_scalar};
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use tokio::task::spawn_blocking;

/// In place of a file's name: standard output, or standard input.
pub const STREAM: &str = "-";

const NOT_POSTGRES: &str = "this is for SQLite; for PostgreSQL, use pg_dump";

/// Writes one moment of the database, without holding up a server that is using it.
pub async fn back_up(url: &str, to: &str) -> Result<()> {
    ensure!(!address::is_postgres(url), NOT_POSTGRES);
    let database = SqliteFile::new(url)?;
    if to != STREAM {
        ensure!(!fs::exists(to)?, "{to} exists already");
        let draft = Draft::of(&database, folder_of(Path::new(to))).await?;
        return fs::rename(&draft.path, to).with_context(|| format!("could not write {to}"));
    }
    ensure!(!io::stdout().is_terminal(), "send the backup to a file; with Docker, also pass -T");
    let draft = Draft::of(&database, &std::env::temp_dir()).await?;
    let mut file = File::open(&draft.path)?;
    let send = move || io::copy(&mut file, &mut io::stdout()).and_then(|_| io::stdout().flush());
    spawn_blocking(send).await?.context("could not write the backup")
}

/// Puts a sound backup in the database's place. Gives where the replaced database now is.
pub async fn restore(settings: StoreSettings<'_>, from: &str) -> Result<Option<PathBuf>> {
    ensure!(!address::is_postgres(settings.url), NOT_POSTGRES);
    let database = SqliteFile::to_write(settings)?;
    let path = &database.path();
    let (folder, lock) = (folder_of(path), database.lock("stop it first")?);
    let draft = match from {
        STREAM => Draft::of_input(folder).await?,
        file => Draft::of(&SqliteFile::at(Path::new(file), file), folder).await?,
    };
    check(&SqliteFile::at(&draft.path, "the backup")).await?;
    #[cfg(unix)]
    for file in lock.iter().chain([&File::open(&draft.path)?]) {
        give_to_owner(file, path);
    }
    let replaced = path.exists().then(|| set_aside(path)).transpose()?;
    // Whatever is left of another database's log would be replayed into this one.
    for companion in ["-wal", "-shm"].map(|end| with_ending(path, end)) {
        if companion.exists() {
            fs::remove_file(companion)?;
        }
    }
    fs::rename(&draft.path, path)?;
    drop(lock);
    Ok(replaced)
}

/// A whole copy in a folder of its own, so that one cut short never passes for a backup.
struct Draft {
    path: PathBuf,
    _folder: TempDir,
}

impl Draft {
    fn new(parent: &Path) -> Result<(Self, File)> {
        let folder = TempDir::new_in(parent);
        let folder = folder.with_context(|| format!("could not write in {}", parent.display()))?;
        let path = folder.path().join("rooms.sqlite");
        let file = File::create(&path)?;
        Ok((Self { path, _folder: folder }, file))
    }

    async fn of(source: &SqliteFile, parent: &Path) -> Result<Self> {
        let mut connection = source.read().await?;
        let (draft, file) = Self::new(parent)?;
        let copy = query("VACUUM INTO $1").bind(draft.path.to_string_lossy());
        let copied = copy.execute(&mut connection).await;
        copied.with_context(|| format!("could not copy {}", source.name))?;
        connection.close().await?;
        file.sync_all()?;
        Ok(draft)
    }

    async fn of_input(parent: &Path) -> Result<Self> {
        ensure!(!io::stdin().is_terminal(), "send the backup in with <; with Docker, also pass -T");
        let (input, mut file) = Self::new(parent)?;
        spawn_blocking(move || io::copy(&mut io::stdin(), &mut file)).await??;
        Self::of(&SqliteFile::at(&input.path, "the backup"), parent).await
    }
}

async fn check(backup: &SqliteFile) -> Result<()> {
    let mut connection = backup.read().await?;
    schema::sqlite_version(&mut connection, &backup.name).await?;
    let verdict: String = query_scalar("PRAGMA integrity_check").fetch_one(&mut connection).await?;
    ensure!(verdict == "ok", "the backup is damaged: {verdict}");
    Ok(connection.close().await?)
}

/// The server can't write what root has restored. A database that is root's may be left from just
/// that mistake, so then its folder says whose it should be.
#[cfg(unix)]
fn give_to_owner(file: &File, database: &Path) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let mut candidates = [database, folder_of(database)].into_iter().flat_map(fs::metadata);
    if let Some(owner) = candidates.find(|facts| facts.uid() != 0) {
        // Only root may, and anyone else is the server's own user.
        fchown(file, Some(owner.uid()), Some(owner.gid())).ok();
    }
}

/// Moves a database and its log to the first free name.
fn set_aside(path: &Path) -> Result<PathBuf> {
    let mut names = (1..).map(|number| with_ending(path, &format!(".replaced-{number}")));
    let aside = names.find(|name| !name.exists()).expect("the numbers never end");
    fs::rename(path, &aside)?;
    let log = with_ending(path, "-wal");
    if log.exists() {
        fs::rename(log, with_ending(&aside, "-wal"))?;
    }
    Ok(aside)
}
