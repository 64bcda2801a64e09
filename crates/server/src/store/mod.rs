//! The database, SQLite or PostgreSQL, and all the SQL.
//!
//! Every change is one statement, conditional on the [`Revision`] that its author last saw. So two
//! servers on one database can never both write a room's nth action.

mod activity;
mod address;
mod backup;
mod cluster;
mod database;
mod groups;
mod news;
mod postgres;
mod row;
mod schema;
mod sqlite;
mod transfer;
mod volume;
mod watches;
mod writer;

pub use activity::{Activity, ActivityGuard};
pub use backup::{STREAM, back_up, restore};
pub use cluster::Cluster;
pub use database::StoreError;
pub use groups::{BoardRow, GroupChange, GroupRow};
pub use news::{News, Notice, Sighting, Summary};
pub use row::{Change, FinishedGame, Head, Lifetime, Revision, Row, Timestamp};
pub use transfer::copy;
pub use writer::Write;

use database::{Database, in_time, with_pool};
use sqlite::SqliteFile;
use sqlx::{query, query_as, query_scalar};
use std::fs::File;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::mpsc;
use watches::Watches;
use writer::Writer;

/// How many of a room's finished games are kept.
const KEPT_GAMES: i64 = 50;

/// The part of the settings that the store needs.
#[derive(Clone, Copy)]
pub struct StoreSettings<'a> {
    pub url: &'a str,
    pub require_volume: bool,
    pub start_limit: Duration,
    pub lifetime: Lifetime,
    pub group_life: Duration,
    pub max_rooms: u32,
}

pub struct Store {
    database: Database,
    pub activity: Activity,
    /// Only where other servers may be using the database too.
    pub cluster: Option<Arc<Cluster>>,
    pub watches: Watches,
    writer: Writer,
    lifetime: Lifetime,
    group_life: Duration,
    max_rooms: i64,
    _lock: Option<File>,
}

impl Store {
    /// What other servers do is sent to `news`.
    pub async fn open(
        settings: StoreSettings<'_>,
        news: mpsc::UnboundedSender<News>,
    ) -> anyhow::Result<Self> {
        let StoreSettings { url, lifetime, group_life, max_rooms, .. } = settings;
        let activity = Activity::default();
        let (database, cluster, _lock) = if address::is_postgres(url) {
            let pool = postgres::open(url, settings.start_limit).await?;
            let cluster = Cluster::join(pool.clone(), activity.clone(), news)?;
            (Database::Postgres(pool), Some(cluster), None)
        } else {
            let (pool, lock) = SqliteFile::to_write(settings)?.open().await?;
            (Database::Sqlite(pool), None, lock)
        };
        let writer = Writer::start(database.clone());
        Ok(Self {
            database,
            activity,
            cluster,
            watches: Watches::default(),
            writer,
            lifetime,
            group_life,
            max_rooms: max_rooms.into(),
            _lock,
        })
    }

    pub async fn close(&self) {
        if let Some(cluster) = &self.cluster {
            cluster.leave().await;
        }
        with_pool!(&self.database, |pool| pool.close().await).ok();
    }

    /// A real write, which leaves nothing behind: a full or read-only disk still answers reads.
    pub async fn check(&self) -> Result<(), StoreError> {
        let insert = "INSERT INTO rooms (id, changed_at, game, actions, seating, seats, record)
            VALUES ('', 0, 0, 0, 0, '', '')";
        with_pool!(&self.database, |pool| {
            let mut transaction = pool.begin().await?;
            query(insert).execute(&mut *transaction).await?;
            query("DELETE FROM rooms WHERE id = ''").execute(&mut *transaction).await?;
            transaction.commit().await?
        })
    }

    pub async fn count(&self) -> Result<i64, StoreError> {
        let sql = "SELECT count(*) FROM rooms";
        with_pool!(&self.database, |pool| query_scalar(sql).fetch_one(pool).await?)
    }

    /// False if the room exists already, or the database holds as many as it may.
    pub async fn create(&self, room: &str, row: &Row) -> Result<bool, StoreError> {
        let sql = "INSERT INTO rooms (id, game, actions, seating, changed_at, waiting_since,
                unused_since, seats, options, record)
            SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10 WHERE (SELECT count(*) FROM rooms) < $11
            ON CONFLICT DO NOTHING";
        let Row { head, seats, options, record } = row;
        let [game, actions, seating] = head.revision.columns();
        with_pool!(&self.database, |pool| {
            let insert = query(sql).bind(room).bind(game).bind(actions).bind(seating);
            let insert = insert.bind(head.changed_at.0).bind(head.waiting_since.0);
            let insert = insert.bind(head.unused_since.map(|time| time.0));
            let insert = insert.bind(seats).bind(options).bind(record).bind(self.max_rooms);
            insert.execute(pool).await?.rows_affected() == 1
        })
    }

    /// If the database is full, deletes the oldest room that nobody has joined or played in.
    pub async fn evict(&self) -> Result<Option<String>, StoreError> {
        let sql = "DELETE FROM rooms WHERE unused_since IS NOT NULL AND id =
            (SELECT id FROM rooms WHERE unused_since IS NOT NULL ORDER BY unused_since LIMIT 1)
            AND (SELECT count(*) FROM rooms) >= $1 RETURNING id";
        with_pool!(&self.database, |pool| {
            query_scalar(sql).bind(self.max_rooms).fetch_all(pool).await?.pop()
        })
    }

    pub async fn load(&self, room: &str) -> Result<Option<Row>, StoreError> {
        let sql = "SELECT game, actions, seating, changed_at, waiting_since, unused_since,
            seats, options, record FROM rooms WHERE id = $1";
        let found = with_pool!(&self.database, |pool| query_as(sql)
            .bind(room)
            .fetch_optional(pool)
            .await?);
        let Some((game, actions, seating, changed, waiting, unused, seats, options, record)) =
            found?
        else {
            return Ok(None);
        };
        let head = Head {
            revision: Revision::from_columns(game, actions, seating),
            changed_at: Timestamp(changed),
            waiting_since: Timestamp(waiting),
            unused_since: Option::map(unused, Timestamp),
        };
        Ok((!self.lifetime.left(head).is_zero()).then_some(Row { head, seats, options, record }))
    }

    /// Returns once the change is on disk; false if the room is no longer at `write.from`.
    pub async fn change(&self, write: Write) -> Result<bool, StoreError> {
        if let Change::Rematch { .. } = write.change {
            self.keep_game(&write.room, write.from.game.into()).await?;
        }
        let room = write.room.clone();
        self.writer.write(write).await.inspect(|_| self.watches.wake(&room))
    }

    /// A finished game never changes, so this need not share the rematch's transaction.
    async fn keep_game(&self, room: &str, game: i64) -> Result<(), StoreError> {
        let keep = "INSERT INTO games (room, game, seats, record)
            SELECT id, game, seats, record FROM rooms WHERE id = $1 AND game = $2
            ON CONFLICT DO NOTHING";
        let forget = "DELETE FROM games WHERE room = $1 AND game <= $2";
        with_pool!(&self.database, |pool| {
            query(keep).bind(room).bind(game).execute(pool).await?;
            query(forget).bind(room).bind(game - KEPT_GAMES).execute(pool).await.map(drop)?
        })
    }

    pub async fn finished_games(
        &self,
        room: &str,
        games: Range<u32>,
    ) -> Result<Vec<FinishedGame>, StoreError> {
        let sql = "SELECT game, seats, record FROM games
            WHERE room = $1 AND game >= $2 AND game < $3 ORDER BY game";
        let [from, to] = [games.start, games.end].map(i64::from);
        let rows: Vec<(i64, _, _)> = with_pool!(&self.database, |pool| {
            query_as(sql).bind(room).bind(from).bind(to).fetch_all(pool).await?
        })?;
        let game = |(game, seats, record)| FinishedGame { game: game as u32, seats, record };
        Ok(rows.into_iter().map(game).collect())
    }

    /// Gives how many rooms went.
    pub async fn delete_expired(&self) -> Result<u64, StoreError> {
        if let Some(cluster) = &self.cluster {
            cluster.forget_servers_dead_for(self.lifetime.used).await?;
        }
        let sql = "DELETE FROM rooms
            WHERE changed_at <= $1 OR (unused_since IS NOT NULL AND changed_at <= $2)";
        let [used, unused] = [self.lifetime.used, self.lifetime.unused].map(Timestamp::ago);
        with_pool!(&self.database, |pool| {
            query(sql).bind(used.0).bind(unused.0).execute(pool).await?.rows_affected()
        })
    }
}
