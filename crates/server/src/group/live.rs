//! A group that somebody is connected to. The database holds the truth: each change is made there,
//! and this follows it, whichever server made the change.

use super::boards::Boards;
use super::roster::Roster;
use super::standings;
use crate::protocol::{Code, GroupReply, GroupRequest, RoomError};
use crate::room::Rooms;
use crate::secret::{self, TokenHash};
use crate::store::{GroupChange, GroupRow, Store};
use axum::extract::ws::Utf8Bytes;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{Mutex, MutexGuard, Notify, watch};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

/// The host's boards are read at most this often, however many moves are made.
const BETWEEN_OVERVIEWS: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_secs(1);

pub struct Stored {
    revision: i64,
    pub roster: Roster,
}

impl Stored {
    pub fn from_row(row: &GroupRow) -> Result<Self, RoomError> {
        Ok(Self { revision: row.revision, roster: Roster::from_json(&row.roster)? })
    }
}

pub struct LiveGroup {
    pub code: String,
    /// `None` once the group has expired.
    pub stored: watch::Sender<Option<Arc<Stored>>>,
    overview: watch::Sender<Utf8Bytes>,
    boards: Mutex<Boards>,
    roster_changed: Arc<Notify>,
    boards_changed: Arc<Notify>,
    store: Arc<Store>,
    rooms: Arc<Rooms>,
}

impl LiveGroup {
    pub fn new(code: &str, store: Arc<Store>, rooms: Arc<Rooms>) -> Self {
        let (stored, overview, boards, roster_changed, boards_changed) = Default::default();
        store.watches.add(code, &roster_changed);
        let code = code.to_owned();
        Self { code, stored, overview, boards, roster_changed, boards_changed, store, rooms }
    }

    pub fn current(&self) -> Result<Arc<Stored>, RoomError> {
        Ok(self.stored.borrow().clone().ok_or(Code::NoGroup)?)
    }

    /// Reads and writes may end out of order, so the higher revision counts.
    pub fn adopt(&self, new: Stored) {
        let is_news = self.stored.send_if_modified(|stored| {
            let is_news = stored.as_ref().is_none_or(|old| old.revision < new.revision);
            if is_news {
                *stored = Some(Arc::new(new));
            }
            is_news
        });
        if is_news {
            self.boards_changed.notify_one();
        }
    }

    /// The first comes once the boards have been read.
    pub fn overviews(&self) -> watch::Receiver<Utf8Bytes> {
        let overviews = self.overview.subscribe();
        self.boards_changed.notify_one();
        overviews
    }

    /// Gives an answer, if the request has one of its own. `charge` is asked for each new room.
    pub async fn answer(
        &self,
        request: GroupRequest,
        token: Option<&TokenHash>,
        charge: impl FnOnce(usize) -> Result<(), RoomError>,
    ) -> Result<Option<GroupReply<'static>>, RoomError> {
        let stored = self.current()?;
        let member = stored.roster.member_with(token).map(|member| member.id);
        let is_host = stored.roster.is_host(token);
        match (request, member) {
            (GroupRequest::Hello { .. } | GroupRequest::Ping, _) => {
                return Err(Code::BadMessage.because("hello is said only once"));
            }
            (GroupRequest::Join { token, name }, _) => {
                let (hash, seed) = (TokenHash::of(&secret::token(Some(&token))?), seed()?);
                self.change(charge, |roster| roster.join(&hash, name.as_deref(), seed)).await?;
            }
            (GroupRequest::Again, Some(id)) => {
                let boards = self.read_boards().await?;
                self.change(charge, |roster| {
                    if roster.latest_table(id).is_some() && boards.is_free(roster, id) {
                        roster.wait_for_opponent(id);
                    }
                    Ok(())
                })
                .await?;
            }
            (GroupRequest::Leave, Some(id)) => {
                let has_played = self.read_boards().await?.results(&stored.roster, id).count() > 0;
                self.edit(charge, |roster| roster.leave(id, has_played)).await?;
                self.unseat_the_departed().await?;
            }
            (GroupRequest::Again | GroupRequest::Leave, None) => {
                return Err(Code::NotSeated.because("only a member may do that"));
            }
            _ if !is_host => return Err(Code::Illegal.because("only the host may do that")),
            (GroupRequest::Pair, _) => {
                let boards = self.read_boards().await?;
                let is_free = |roster: &Roster, id| boards.is_free(roster, id);
                self.edit(charge, |roster| roster.start_round(is_free)).await?;
            }
            (GroupRequest::Remove { member }, _) => {
                self.edit(charge, |roster| roster.remove(member)).await?;
                self.unseat_the_departed().await?;
            }
            (GroupRequest::Rules { spec }, _) => {
                self.change(charge, |roster| roster.set_rules(&spec)).await?;
            }
            (GroupRequest::Lock { locked }, _) => {
                self.edit(charge, |roster| roster.locked = locked).await?;
            }
            (GroupRequest::Names { typed }, _) => {
                self.edit(charge, |roster| roster.typed_names = typed).await?;
            }
            (GroupRequest::Csv { headings }, _) => {
                let (boards, stored) = (self.read_boards().await?, self.current()?);
                let standings = standings::standings(&stored.roster, &boards);
                return Ok(Some(GroupReply::Csv { text: standings::csv(&headings, &standings) }));
            }
        }
        Ok(None)
    }

    async fn edit(
        &self,
        charge: impl FnOnce(usize) -> Result<(), RoomError>,
        edit: impl FnOnce(&mut Roster),
    ) -> Result<(), RoomError> {
        self.change(charge, |roster| {
            edit(roster);
            Ok(())
        })
        .await
    }

    /// Makes the change and seats whoever can now be seated, in one transaction.
    async fn change(
        &self,
        charge: impl FnOnce(usize) -> Result<(), RoomError>,
        edit: impl FnOnce(&mut Roster) -> Result<(), RoomError>,
    ) -> Result<(), RoomError> {
        let seed = seed()?;
        let changed = self.store.change_group(&self.code, |before| {
            let mut roster = Roster::from_json(before)?;
            let waiting = roster.waiting().count();
            edit(&mut roster)?;
            let new_rooms = roster.seat_waiting(seed)?;
            // Whoever is left waiting gets a room later, when there is no request to charge.
            charge(new_rooms.len() + roster.waiting().count().saturating_sub(waiting))?;
            let roster = roster.to_json();
            Ok((roster != before).then_some(GroupChange { roster, new_rooms }))
        });
        if let Some(row) = changed.await? {
            self.adopt(Stored::from_row(&row)?);
        }
        Ok(())
    }

    async fn unseat_the_departed(&self) -> Result<(), RoomError> {
        self.read_boards().await.map(drop)
    }

    /// Reads the games in play, and gives bots the seats of those who have left. As every read
    /// does that, a crash between the two changes is made good.
    async fn read_boards(&self) -> Result<MutexGuard<'_, Boards>, RoomError> {
        let mut boards = self.boards.lock().await;
        let stored = self.current()?;
        let in_play = boards.in_play(&stored.roster);
        in_play.iter().for_each(|room| self.store.watches.add(room, &self.boards_changed));
        boards.read(&self.store, &in_play).await?;
        for (room, holder) in boards.forsaken(&stored.roster) {
            self.rooms.give_up_seat(room, holder.clone()).await?;
        }
        Ok(boards)
    }

    /// Runs until `unused`, which it heeds only between queries.
    pub async fn follow(&self, unused: &CancellationToken) {
        let _active = self.store.activity.begin();
        tokio::join!(self.follow_roster(unused), self.follow_boards(unused));
    }

    async fn follow_roster(&self, unused: &CancellationToken) {
        let mut stored = self.stored.subscribe();
        let mut expiry = Instant::now();
        while let Ok(current) = self.current() {
            let pairing = current.roster.next_pairing();
            tokio::select! {
                () = unused.cancelled() => return,
                // The new roster may have somebody waiting.
                _ = stored.changed() => continue,
                () = self.roster_changed.notified() => {}
                () = sleep_until(expiry) => {}
                () = sleep(pairing.unwrap_or(Duration::MAX)) => {}
            }
            match self.keep_up().await {
                Ok(life_left) => expiry = Instant::now() + life_left,
                Err(_) => {
                    sleep(RETRY).await;
                    self.roster_changed.notify_one();
                }
            }
        }
    }

    /// Reads the roster, and seats whoever has waited long enough. Gives the group's life left.
    async fn keep_up(&self) -> Result<Duration, RoomError> {
        let Some((row, life_left)) = self.store.load_group(&self.code).await? else {
            self.store.delete_expired_groups().await.ok();
            self.stored.send_replace(None);
            return Ok(Duration::ZERO);
        };
        if row.revision != self.current()?.revision {
            self.adopt(Stored::from_row(&row)?);
        }
        if self.current()?.roster.next_pairing().is_some_and(|wait| wait.is_zero()) {
            self.edit(|_| Ok(()), |_| ()).await?;
        }
        Ok(life_left)
    }

    async fn follow_boards(&self, unused: &CancellationToken) {
        while unused.run_until_cancelled(self.boards_changed.notified()).await.is_some() {
            if self.overview.is_closed() {
                continue;
            }
            if self.show_boards().await.is_err() {
                sleep(RETRY).await;
                self.boards_changed.notify_one();
            }
            sleep(BETWEEN_OVERVIEWS).await;
        }
    }

    async fn show_boards(&self) -> Result<(), RoomError> {
        let (boards, stored) = (self.read_boards().await?, self.current()?);
        let overview = GroupReply::Overview(standings::overview(&stored.roster, &boards));
        self.overview.send_replace(overview.text());
        Ok(())
    }
}

fn seed() -> Result<u64, RoomError> {
    Ok(u64::from_le_bytes(secret::random_bytes()?))
}
