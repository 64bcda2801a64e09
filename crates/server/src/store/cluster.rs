//! Sharing PostgreSQL with other servers: notices by LISTEN and NOTIFY, and presence by rows.
//!
//! Notices only make things quick. All that lasts is in the rows, which are surveyed every few
//! seconds, and at once when a notice may have been missed or a server has come or gone.
//! A server with no live room has nothing to hear or to be alive for, and sends nothing.

use super::activity::Activity;
use super::database::{StoreError, in_time};
use super::news::{News, Notice, Sighting, Summary};
use super::row::Revision;
use serde_json::json;
use sqlx::postgres::PgListener;
use sqlx::{PgPool, query, query_as, query_scalar};
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use sticks_and_beans::Seat;
use tokio::sync::{Notify, mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

const CHANNEL: &str = "sticks_and_beans";
const HEARTBEAT: Duration = Duration::from_secs(2);
/// A server that has not been heard for this long is taken for dead.
const LEASE: Duration = Duration::from_secs(8);
const SURVEY_EVERY: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_millis(500);
/// A room goes on without the listener after this long, as surveys make up for it.
const LISTENER_PATIENCE: Duration = Duration::from_secs(2);
/// A payload has under 8,000 bytes, and a notice under 160.
const NOTICES_AT_ONCE: usize = 48;

#[derive(Default)]
struct Outbox {
    notices: Vec<(String, Notice)>,
    presence: BTreeMap<(String, Seat), bool>,
}

pub struct Cluster {
    pool: PgPool,
    /// This run of this server.
    id: String,
    activity: Activity,
    listening: watch::Sender<bool>,
    outbox: Mutex<Outbox>,
    filled: Notify,
    tasks: Mutex<JoinSet<()>>,
}

impl Cluster {
    pub fn join(
        pool: PgPool,
        activity: Activity,
        news: mpsc::UnboundedSender<News>,
    ) -> anyhow::Result<Arc<Self>> {
        let id = format!("{:016x}", getrandom::u64()?);
        let (listening, outbox, filled, tasks) = Default::default();
        let cluster = Arc::new(Self { pool, id, activity, listening, outbox, filled, tasks });
        let mut tasks = JoinSet::new();
        tasks.spawn(cluster.clone().take_part(news));
        tasks.spawn(cluster.clone().send_notices());
        *cluster.tasks.lock().unwrap() = tasks;
        Ok(cluster)
    }

    /// The others show this server's players as away without waiting for its lease to end.
    pub async fn leave(&self) {
        let mut tasks = std::mem::take(&mut *self.tasks.lock().unwrap());
        tasks.shutdown().await;
        in_time(self.renew_lease(Duration::ZERO)).await.ok();
        self.notify("leaving").await.ok();
    }

    /// An idle server has no listener, and a phrase that it misses is in no row.
    pub async fn until_listening(&self) {
        let mut listening = self.listening.subscribe();
        timeout(LISTENER_PATIENCE, listening.wait_for(|&is| is)).await.ok();
    }

    pub fn announce(&self, room: &str, notice: Notice) {
        self.outbox.lock().unwrap().notices.push((room.to_owned(), notice));
        self.filled.notify_one();
    }

    pub fn set_present(&self, room: &str, seat: Seat, present: bool) {
        self.outbox.lock().unwrap().presence.insert((room.to_owned(), seat), present);
        self.filled.notify_one();
    }

    pub async fn sightings(&self, room: &str) -> Result<Vec<Sighting>, StoreError> {
        let sql = "SELECT seat, bool_or(left_at IS NULL AND alive_until > now()),
                extract(epoch FROM now() - max(coalesce(left_at, alive_until)))::float8
            FROM presence JOIN servers ON id = server WHERE room = $1 AND server <> $2
            GROUP BY seat";
        let rows = in_time(query_as(sql).bind(room).bind(&self.id).fetch_all(&self.pool)).await?;
        let sighting = |(seat, online, seconds): (i64, bool, f64)| Sighting {
            seat: seat as Seat,
            ago: (!online).then(|| Duration::from_secs_f64(seconds.max(0.0))),
        };
        Ok(rows.into_iter().map(sighting).collect())
    }

    /// Rooms that are gone are left out.
    pub async fn survey(&self, rooms: &[String]) -> Result<HashMap<String, Summary>, StoreError> {
        let sql = "SELECT id, game, actions, seating,
                (SELECT coalesce(bit_or(1 << seat::int), 0) FROM presence
                 WHERE room = rooms.id AND left_at IS NULL AND server = ANY (ARRAY(
                    SELECT id FROM servers WHERE alive_until > now() AND id <> $2)))
            FROM rooms WHERE id = ANY ($1)";
        let rows = in_time(query_as(sql).bind(rooms).bind(&self.id).fetch_all(&self.pool)).await?;
        let summary = |(id, game, actions, seating, online): (_, _, _, _, i32)| {
            let revision = Revision::from_columns(game, actions, seating);
            (id, Summary { revision, online_elsewhere: online as u8 })
        };
        Ok(rows.into_iter().map(summary).collect())
    }

    pub async fn forget_servers_dead_for(&self, time: Duration) -> Result<(), StoreError> {
        let sql = "DELETE FROM servers WHERE alive_until < now() - make_interval(secs => $1)";
        in_time(query(sql).bind(time.as_secs_f64()).execute(&self.pool)).await.map(drop)
    }

    /// Gives the other servers that are alive.
    async fn renew_lease(&self, lease: Duration) -> sqlx::Result<Vec<String>> {
        let sql = "WITH renewal AS (
                INSERT INTO servers VALUES ($1, now() + make_interval(secs => $2))
                ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until)
            SELECT id FROM servers WHERE alive_until > now() AND id <> $1 ORDER BY id";
        query_scalar(sql).bind(&self.id).bind(lease.as_secs_f64()).fetch_all(&self.pool).await
    }

    async fn take_part(self: Arc<Self>, news: mpsc::UnboundedSender<News>) {
        loop {
            self.activity.until_active().await;
            tokio::select! {
                () = self.beat(&news) => {}
                () = self.listen(&news) => {}
                () = self.activity.until_idle() => {}
            }
            self.listening.send_replace(false);
        }
    }

    async fn beat(&self, news: &mpsc::UnboundedSender<News>) {
        let (mut others, mut surveyed) = (Vec::new(), Instant::now());
        loop {
            if let Ok(alive) = in_time(self.renew_lease(LEASE)).await {
                // So that a listener that hears nothing knows that it is cut off.
                self.notify("[]").await.ok();
                if alive != others || surveyed.elapsed() >= SURVEY_EVERY {
                    (others, surveyed) = (alive, Instant::now());
                    news.send(News::Survey).ok();
                }
            }
            sleep(HEARTBEAT).await;
        }
    }

    async fn listen(&self, news: &mpsc::UnboundedSender<News>) {
        loop {
            self.listen_until_lost(news).await.ok();
            sleep(RETRY).await;
        }
    }

    async fn listen_until_lost(
        &self,
        news: &mpsc::UnboundedSender<News>,
    ) -> Result<(), StoreError> {
        let mut listener = in_time(PgListener::connect_with(&self.pool)).await?;
        listener.eager_reconnect(false);
        in_time(listener.listen(CHANNEL)).await?;
        self.listening.send_replace(true);
        news.send(News::Survey).ok();
        while let Some(heard) = in_time(listener.try_recv()).await? {
            let (sender, notices) = heard.payload().split_once(' ').unwrap_or_default();
            if sender == self.id {
                continue;
            }
            match serde_json::from_str::<Vec<(String, Notice)>>(notices) {
                Ok(notices) => notices.into_iter().for_each(|(room, notice)| {
                    news.send(News::Notice { room, notice }).ok();
                }),
                // From a server that is leaving, or of a later release.
                Err(_) => drop(news.send(News::Survey)),
            }
        }
        Ok(())
    }

    /// Apart from the rooms' writes, as PostgreSQL commits one notifying transaction at a time.
    async fn send_notices(self: Arc<Self>) {
        loop {
            self.filled.notified().await;
            let Outbox { mut notices, presence } =
                std::mem::take(&mut *self.outbox.lock().unwrap());
            let stored = presence.is_empty() || self.store_presence(&presence).await.is_ok();
            if stored {
                notices.extend(presence.keys().map(|(room, _)| (room.clone(), Notice::Presence)));
            }
            for some in notices.chunks(NOTICES_AT_ONCE) {
                if self.notify(&json!(some).to_string()).await.is_err() {
                    break;
                }
            }
            if !stored {
                for (seat, present) in presence {
                    self.outbox.lock().unwrap().presence.entry(seat).or_insert(present);
                }
                sleep(RETRY).await;
                self.filled.notify_one();
            }
        }
    }

    async fn store_presence(
        &self,
        seats: &BTreeMap<(String, Seat), bool>,
    ) -> Result<(), StoreError> {
        // After an idle time, this may come before the first heartbeat.
        let sql = "WITH renewal AS (
                INSERT INTO servers VALUES ($1, now() + make_interval(secs => $5))
                ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until)
            INSERT INTO presence (room, seat, server, left_at)
            SELECT room, seat, $1, CASE WHEN NOT present THEN now() END
            FROM unnest($2, $3, $4) AS new (room, seat, present) JOIN rooms ON id = room
            ON CONFLICT (room, seat, server) DO UPDATE SET left_at = excluded.left_at";
        let (rooms, numbers): (Vec<_>, Vec<_>) =
            seats.keys().map(|(room, seat)| (room.as_str(), i64::from(*seat))).unzip();
        let present: Vec<_> = seats.values().copied().collect();
        let insert = query(sql).bind(&self.id).bind(rooms).bind(numbers).bind(present);
        in_time(insert.bind(LEASE.as_secs_f64()).execute(&self.pool)).await.map(drop)
    }

    async fn notify(&self, text: &str) -> Result<(), StoreError> {
        let notify = query("SELECT pg_notify($1, $2)").bind(CHANNEL);
        in_time(notify.bind(format!("{} {text}", self.id)).execute(&self.pool)).await.map(drop)
    }
}
