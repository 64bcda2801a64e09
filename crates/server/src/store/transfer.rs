//! Copying a whole database from SQLite to PostgreSQL.

use super::sqlite::SqliteFile;
use super::{StoreSettings, address, postgres, schema};
use anyhow::{Result, ensure};
use futures_util::TryStreamExt;
use sqlx::{Connection, PgConnection, SqliteConnection, query, query_scalar};

const ROWS_AT_ONCE: usize = 500;

const ROOMS_OF_VERSION_1: &str = "SELECT json_object('id', id, 'changed_at', changed_at,
    'game', game, 'actions', actions, 'seating', seating, 'seats', seats, 'record', record,
    'options', '{}', 'waiting_since', 0) FROM rooms";
const ROOMS_OF_VERSION_2: &str = "SELECT json_object('id', id, 'changed_at', changed_at,
    'game', game, 'actions', actions, 'seating', seating, 'seats', seats, 'record', record,
    'options', options, 'waiting_since', waiting_since, 'unused_since', unused_since) FROM rooms";
const ROOMS: &str = "SELECT json_object('id', id, 'changed_at', changed_at,
    'game', game, 'actions', actions, 'seating', seating, 'seats', seats, 'record', record,
    'options', options, 'waiting_since', waiting_since, 'unused_since', unused_since,
    'group_code', group_code) FROM rooms";
const GROUPS: &str = "SELECT json_object('code', code, 'host', host, 'revision', revision,
    'changed_at', changed_at, 'roster', roster) FROM groups";
const GAMES: &str =
    "SELECT json_object('room', room, 'game', game, 'seats', seats, 'record', record) FROM games";
const ADD_ROOMS: &str = "INSERT INTO rooms
    SELECT * FROM json_populate_recordset(NULL::rooms, $1::json) ON CONFLICT DO NOTHING";
const ADD_GROUPS: &str = "INSERT INTO groups
    SELECT * FROM json_populate_recordset(NULL::groups, $1::json) ON CONFLICT DO NOTHING";
const ADD_GAMES: &str = "INSERT INTO games
    SELECT * FROM json_populate_recordset(NULL::games, $1::json) ON CONFLICT DO NOTHING";

/// Copies all or nothing, and leaves the file as it is. Gives how many rooms were new to
/// PostgreSQL, and how many the file has.
pub async fn copy(file: &str, to: StoreSettings<'_>) -> Result<(u64, u64)> {
    ensure!(address::is_postgres(to.url), "DATABASE_URL must name the PostgreSQL to copy into");
    ensure!(!address::is_postgres(file), "the rooms are copied from a SQLite file");
    let file = SqliteFile::new(file)?;
    let mut source = file.read().await?;
    let _lock = file.lock("stop it first, or its later moves would be left behind")?;
    let version = schema::sqlite_version(&mut source, &file.name).await?;

    let mut target = postgres::open(to.url, to.start_limit).await?.acquire().await?;
    let mut target = target.begin().await?;
    let rooms = match version {
        1 => ROOMS_OF_VERSION_1,
        2 => ROOMS_OF_VERSION_2,
        _ => {
            copy_rows(&mut source, GROUPS, &mut target, ADD_GROUPS).await?;
            ROOMS
        }
    };
    let counts = copy_rows(&mut source, rooms, &mut target, ADD_ROOMS).await?;
    if version > 1 {
        copy_rows(&mut source, GAMES, &mut target, ADD_GAMES).await?;
    }
    target.commit().await?;
    Ok(counts)
}

async fn copy_rows(
    source: &mut SqliteConnection,
    select: &'static str,
    target: &mut PgConnection,
    insert: &'static str,
) -> Result<(u64, u64)> {
    let mut batches = query_scalar::<_, String>(select).fetch(source).try_chunks(ROWS_AT_ONCE);
    let (mut added, mut read) = (0, 0);
    while let Some(rows) = batches.try_next().await? {
        let array = format!("[{}]", rows.join(","));
        added += query(insert).bind(array).execute(&mut *target).await?.rows_affected();
        read += rows.len() as u64;
    }
    Ok((added, read))
}
