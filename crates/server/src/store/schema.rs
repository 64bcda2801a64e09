//! The migrations.

use anyhow::{Context, Result, ensure};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr, SqliteConnection, query_scalar};

/// Add to the end, with the next number of either list. A released migration never changes.
const COMMON: [(i64, &str, &str); 3] = [
    (1, "rooms", include_str!("../../migrations/0001_rooms.sql")),
    (2, "games", include_str!("../../migrations/0002_games.sql")),
    (4, "groups", include_str!("../../migrations/0004_groups.sql")),
];
const POSTGRES: [(i64, &str, &str); 1] =
    [(3, "presence", include_str!("../../migrations/0003_presence.sql"))];

const SQLITE_VERSION: i64 = COMMON[COMMON.len() - 1].0;

pub fn sqlite() -> Migrator {
    migrator(&COMMON)
}

pub fn postgres() -> Migrator {
    let mut list = [&COMMON[..], &POSTGRES].concat();
    list.sort();
    migrator(&list)
}

/// Refuses a file that is not ours, or is of a later release.
pub async fn sqlite_version(file: &mut SqliteConnection, name: &str) -> Result<i64> {
    let version = query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(file);
    let version = version.await.with_context(|| format!("{name} holds no rooms"))?;
    ensure!(version <= SQLITE_VERSION, "{name} is from a later release");
    Ok(version)
}

fn migrator(list: &[(i64, &'static str, &str)]) -> Migrator {
    let migrations = list.iter().map(|&(version, name, sql)| {
        // The checksum must not depend on a checkout's line endings.
        let sql = AssertSqlSafe(sql.replace('\r', "")).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
}
