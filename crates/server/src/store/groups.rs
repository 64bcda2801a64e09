//! The SQL of groups. A change locks the group's row, so several servers take turns at it.

use super::database::{Database, StoreError, in_time, with_pool};
use super::{Notice, Row, Store, Timestamp};
use crate::protocol::{Code, RoomError};
use crate::secret::TokenHash;
use serde_json::json;
use sqlx::{query, query_as, query_scalar};
use std::time::Duration;

/// The latest change to a group or to any of its rooms.
macro_rules! last_use {
    () => {
        "coalesce((SELECT max(changed_at) FROM rooms
            WHERE group_code = code AND rooms.changed_at > groups.changed_at), groups.changed_at)"
    };
}

pub struct GroupRow {
    pub revision: i64,
    pub roster: String,
}

pub struct GroupChange {
    pub roster: String,
    pub new_rooms: Vec<(String, Row)>,
}

pub struct BoardRow {
    pub room: String,
    pub seats: String,
    pub record: String,
}

impl Store {
    /// Gives the code of this host's group, which an earlier try may have made. `None` if `code`
    /// is taken, or the database holds as many groups as it may hold rooms.
    pub async fn create_group(
        &self,
        code: &str,
        host: &TokenHash,
        roster: &str,
    ) -> Result<Option<String>, StoreError> {
        let insert = "INSERT INTO groups (code, host, revision, changed_at, roster)
            SELECT $1, $2, 0, $3, $4 WHERE (SELECT count(*) FROM groups) < $5
            ON CONFLICT DO NOTHING";
        let find = "SELECT code FROM groups WHERE host = $1";
        with_pool!(&self.database, |pool| {
            let insert = query(insert).bind(code).bind(host.as_str()).bind(Timestamp::now().0);
            insert.bind(roster).bind(self.max_rooms).execute(pool).await?;
            query_scalar(find).bind(host.as_str()).fetch_optional(pool).await?
        })
    }

    /// With how long it has left to live, unless it is used.
    pub async fn load_group(&self, code: &str) -> Result<Option<(GroupRow, Duration)>, StoreError> {
        let sql = concat!("SELECT revision, roster, ", last_use!(), " FROM groups WHERE code = $1");
        let found = with_pool!(&self.database, |pool| {
            query_as(sql).bind(code).fetch_optional(pool).await?
        })?;
        let row = |(revision, roster, used)| (GroupRow { revision, roster }, self.life_left(used));
        Ok(found.map(row).filter(|(_, left)| !left.is_zero()))
    }

    fn life_left(&self, last_use: i64) -> Duration {
        self.group_life.saturating_sub(Timestamp(last_use).elapsed())
    }

    /// Stores what `edit` makes of the roster, and the rooms that go with it, or else nothing.
    /// Gives the new row, unless `edit` saw nothing to change.
    pub async fn change_group(
        &self,
        code: &str,
        edit: impl FnOnce(&str) -> Result<Option<GroupChange>, RoomError>,
    ) -> Result<Option<GroupRow>, RoomError> {
        let lock = "UPDATE groups SET revision = revision + 1, changed_at = $2 WHERE code = $1
            RETURNING revision, roster";
        let count = "SELECT count(*) FROM rooms";
        let evict = "DELETE FROM rooms WHERE unused_since IS NOT NULL AND id IN
            (SELECT id FROM rooms WHERE unused_since IS NOT NULL AND coalesce(group_code, '') <> $1
            ORDER BY unused_since LIMIT $2)";
        let insert = "INSERT INTO rooms (id, game, actions, seating, changed_at, waiting_since,
                unused_since, seats, options, record, group_code)
            VALUES ($1, 0, 0, 0, $2, $2, $2, $3, $4, $5, $6)";
        let update = "UPDATE groups SET roster = $2 WHERE code = $1";
        let outcome = with_pool!(&self.database, |pool| 'transaction: {
            let mut transaction = pool.begin().await?;
            let lock = query_as::<_, (i64, String)>(lock).bind(code).bind(Timestamp::now().0);
            let Some((revision, before)) = lock.fetch_all(&mut *transaction).await?.pop() else {
                break 'transaction Err(Code::NoGroup.into());
            };
            let GroupChange { roster, new_rooms } = match edit(&before) {
                Ok(Some(change)) => change,
                other => break 'transaction other.map(|_| None),
            };
            if !new_rooms.is_empty() {
                let rooms: i64 = query_scalar(count).fetch_one(&mut *transaction).await?;
                let excess = rooms + new_rooms.len() as i64 - self.max_rooms;
                let evict = query(evict).bind(code).bind(excess);
                if excess > 0
                    && evict.execute(&mut *transaction).await?.rows_affected() < excess as u64
                {
                    tracing::warn!("the database is full: raise MAX_ROOMS");
                    break 'transaction Err(Code::TooManyRooms.into());
                }
            }
            for (room, Row { head, seats, options, record }) in &new_rooms {
                let insert = query(insert).bind(room).bind(head.changed_at.0).bind(seats);
                insert.bind(options).bind(record).bind(code).execute(&mut *transaction).await?;
            }
            query(update).bind(code).bind(&roster).execute(&mut *transaction).await?;
            transaction.commit().await?;
            Ok(Some(GroupRow { revision, roster }))
        })?;
        if let (Ok(Some(_)), Some(cluster)) = (&outcome, &self.cluster) {
            cluster.announce(code, Notice::Changed);
        }
        outcome
    }

    /// Rooms that are gone are left out.
    pub async fn boards(&self, rooms: &[&str]) -> Result<Vec<BoardRow>, StoreError> {
        let rows = match &self.database {
            Database::Sqlite(pool) => {
                let sql = "SELECT id, seats, record FROM rooms
                    WHERE id IN (SELECT value FROM json_each($1))";
                query_as(sql).bind(json!(rooms).to_string()).fetch_all(pool).await?
            }
            Database::Postgres(pool) => {
                let sql = "SELECT id, seats, record FROM rooms WHERE id = ANY ($1)";
                in_time(query_as(sql).bind(rooms).fetch_all(pool)).await?
            }
        };
        Ok(rows.into_iter().map(|(room, seats, record)| BoardRow { room, seats, record }).collect())
    }

    /// Their rooms go with them. Gives how long the next has left.
    pub async fn delete_expired_groups(&self) -> Result<Option<Duration>, StoreError> {
        let delete = concat!("DELETE FROM groups WHERE ", last_use!(), " <= $1");
        let oldest = concat!("SELECT min(", last_use!(), ") FROM groups");
        let oldest: Option<i64> = with_pool!(&self.database, |pool| {
            query(delete).bind(Timestamp::ago(self.group_life).0).execute(pool).await?;
            query_scalar(oldest).fetch_one(pool).await?
        })?;
        Ok(oldest.map(|used| self.life_left(used)))
    }
}
