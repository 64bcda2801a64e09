//! Writes changes in batches: whatever arrives during one commit shares the next, and its one wait
//! for the disk.

use super::database::{Database, StoreError, in_time};
use super::row::{Change, Head, Revision};
use serde_json::{Value, json};
use sqlx::query_scalar;
use tokio::sync::{mpsc, oneshot};

const LARGEST_BATCH: usize = 256;

/// One statement for a whole batch. `$rows` gives a `value` for each [`Write::fields`].
macro_rules! update_from {
    ($rows:literal) => {
        concat!(
            "UPDATE rooms SET
                game = CAST(value ->> 4 AS BIGINT),
                actions = CAST(value ->> 5 AS BIGINT),
                seating = CAST(value ->> 6 AS BIGINT),
                changed_at = CAST(value ->> 7 AS BIGINT),
                waiting_since = CAST(value ->> 8 AS BIGINT),
                unused_since = CAST(value ->> 9 AS BIGINT),
                record = coalesce(record || ' ' || (value ->> 10), value ->> 11, record),
                seats = coalesce(value ->> 12, seats),
                options = coalesce(value ->> 13, options)
            FROM ",
            $rows,
            " WHERE rooms.id = value ->> 0
                AND game = CAST(value ->> 1 AS BIGINT)
                AND actions = CAST(value ->> 2 AS BIGINT)
                AND seating = CAST(value ->> 3 AS BIGINT)
            RETURNING rooms.id"
        )
    };
}

pub struct Write {
    pub room: String,
    pub from: Revision,
    pub to: Head,
    pub change: Change,
}

impl Write {
    fn fields(&self) -> Value {
        let (mut word, mut spec, mut seats, mut options) = (None, None, None, None);
        match &self.change {
            Change::Append { word: new } => word = Some(new),
            Change::Rematch { spec: new, seats: a, options: b } => {
                (spec, seats, options) = (Some(new), Some(a), Some(b));
            }
            Change::Reseat { seats: a, options: b } => (seats, options) = (Some(a), Some(b)),
        }
        let Head { revision: to, changed_at, waiting_since, unused_since } = self.to;
        let (room, from) = (&self.room, self.from);
        json!([
            room,
            from.game,
            from.actions,
            from.seating,
            to.game,
            to.actions,
            to.seating,
            changed_at,
            waiting_since,
            unused_since,
            word,
            spec,
            seats,
            options
        ])
    }
}

type Queued = (Write, oneshot::Sender<bool>);

pub struct Writer(mpsc::UnboundedSender<Queued>);

impl Writer {
    pub fn start(database: Database) -> Self {
        // Bounded all the same: a room waits for one write before it makes the next.
        let (writes, queue) = mpsc::unbounded_channel();
        tokio::spawn(run(database, queue));
        Self(writes)
    }

    pub async fn write(&self, write: Write) -> Result<bool, StoreError> {
        let (done, outcome) = oneshot::channel();
        self.0.send((write, done)).or(Err(StoreError))?;
        outcome.await.or(Err(StoreError))
    }
}

async fn run(database: Database, mut queue: mpsc::UnboundedReceiver<Queued>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        // Servers that lock rows in the same order can't deadlock.
        batch.sort_by(|(a, _), (b, _)| a.room.cmp(&b.room));
        // After a failure the writes are dropped unanswered, which their rooms read as such.
        if let Ok(mut changed) = commit(&database, &batch).await {
            changed.sort();
            for (write, done) in batch.drain(..) {
                done.send(changed.binary_search(&write.room).is_ok()).ok();
            }
        }
        batch.clear();
    }
}

/// The rooms that were changed.
async fn commit(database: &Database, batch: &[Queued]) -> Result<Vec<String>, StoreError> {
    let rows = Value::from_iter(batch.iter().map(|(write, _)| write.fields())).to_string();
    Ok(match database {
        Database::Sqlite(pool) => {
            query_scalar(update_from!("json_each($1)")).bind(rows).fetch_all(pool).await?
        }
        Database::Postgres(pool) => {
            let sql = update_from!("jsonb_array_elements($1::jsonb)");
            in_time(query_scalar(sql).bind(rows).fetch_all(pool)).await?
        }
    })
}
