//! The rooms that are in memory: creating, finding, starting and unloading them.

use super::bot::Bots;
use super::handle::{Command, RoomHandle};
use super::live::Room;
use super::presence::later_of;
use super::state::RoomState;
use super::status;
use super::task::Task;
use crate::protocol::{Code, NewRoom, Request, RoomError, RoomMade, RoomStatus, StatusQuery};
use crate::secret::{self, TokenHash};
use crate::settings::RoomSettings;
use crate::shutdown::Shutdown;
use crate::store::{News, Notice, Store};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::{Notify, mpsc};
use tokio::time::Instant;

/// Others may take the place that was freed.
const CREATION_TRIES: usize = 4;

const SURVEYED_AT_ONCE: usize = 200;

/// A lesson is too short to wait long for somebody who has gone.
const DESERTED_IN_GROUP: Duration = Duration::from_secs(30);

pub struct Rooms {
    handles: Mutex<HashMap<String, RoomHandle>>,
    started: Instant,
    store: Arc<Store>,
    settings: RoomSettings,
    bots: Bots,
    shutdown: Shutdown,
}

impl Rooms {
    pub fn new(store: Arc<Store>, settings: RoomSettings, shutdown: Shutdown) -> Self {
        let (handles, started) = (Mutex::default(), Instant::now());
        Self { handles, started, store, settings, bots: Bots::new(), shutdown }
    }

    /// A room's id follows from its host's token, so a repeat finds the room that the first try made.
    pub async fn create(self: &Arc<Self>, request: NewRoom) -> Result<RoomMade, RoomError> {
        let token = secret::token(request.token.as_deref())?;
        let (room, hash) = (secret::room_id(&token), TokenHash::of(&token));
        let seat = request.seat.unwrap_or(0);
        let state = RoomState::new(request, hash.clone()).await?;
        let row = state.row();
        for _ in 0..CREATION_TRIES {
            if self.store.create(&room, &row).await? {
                let spec = state.session.spec();
                tracing::info!(room = secret::for_log(&room), %spec, "room opened");
                self.start(&room, state, Instant::now());
                return Ok(RoomMade { room, seat, token });
            }
            if let Some(made) = self.store.load(&room).await? {
                let seat = RoomState::from_row(&room, made).await?.seating.seat_of(&hash);
                let seat = seat.ok_or_else(|| Code::Stale.because("this token has been used"))?;
                return Ok(RoomMade { room, seat, token });
            }
            if let Some(evicted) = self.store.evict().await? {
                tracing::warn!("the database is full, so an unused room went: raise MAX_ROOMS");
                self.pass_on(&evicted, Notice::Changed);
            }
        }
        tracing::warn!("the database is full: raise MAX_ROOMS");
        Err(Code::TooManyRooms.into())
    }

    /// `None` if there is no such room.
    pub async fn status(
        self: &Arc<Self>,
        id: &str,
        query: StatusQuery,
    ) -> Result<Option<RoomStatus>, RoomError> {
        let state = match RoomState::load(&self.store, id).await {
            Err(error) if error.code == Code::NoRoom => return Ok(None),
            state => state?,
        };
        let status = status::status(&self.store, id, &state, query).await?;
        // A server that stopped short of a slow game's next choice left it waiting for nobody.
        if state.plays_unwatched() && state.automatic().is_some() {
            self.start(id, state, self.started);
        }
        Ok(Some(status))
    }

    /// As if its player had sent `leave`.
    pub async fn give_up_seat(
        self: &Arc<Self>,
        id: &str,
        token: TokenHash,
    ) -> Result<(), RoomError> {
        let mut connection = self.find(id).await?.connect(Some(token)).await?;
        // The room knows whose seat it is by the time that it greets.
        connection.receive().await;
        connection.send(Request::Leave).await;
        connection.close().await;
        Ok(())
    }

    pub fn live(&self) -> usize {
        self.handles.lock().unwrap().len()
    }

    /// Passes on what other servers have done. On SQLite there are none, and this never ends.
    pub async fn follow(&self, mut news: mpsc::UnboundedReceiver<News>) {
        let survey_due = Notify::new();
        let pass_on = async {
            while let Some(news) = news.recv().await {
                match news {
                    News::Notice { room, notice } => self.pass_on(&room, notice),
                    News::Survey => survey_due.notify_one(),
                }
            }
        };
        let survey = async {
            loop {
                survey_due.notified().await;
                self.survey().await;
            }
        };
        tokio::join!(pass_on, survey);
    }

    async fn survey(&self) {
        let Some(cluster) = &self.store.cluster else { return };
        self.store.watches.wake_all();
        let live: Vec<_> = self.handles.lock().unwrap().keys().cloned().collect();
        for ids in live.chunks(SURVEYED_AT_ONCE) {
            let Ok(mut summaries) = cluster.survey(ids).await else { return };
            let heard = Instant::now();
            for id in ids {
                self.tell(id, Command::Compare { summary: summaries.remove(id), heard });
            }
        }
    }

    fn pass_on(&self, id: &str, notice: Notice) {
        self.store.watches.wake(id);
        self.tell(id, Command::Notice { notice, heard: Instant::now() });
    }

    fn tell(&self, id: &str, command: Command) {
        if let Some(handle) = self.handles.lock().unwrap().get(id) {
            handle.tell(command);
        }
    }

    pub async fn find(self: &Arc<Self>, id: &str) -> Result<RoomHandle, RoomError> {
        if let Some(handle) = self.handles.lock().unwrap().get(id).filter(|h| h.is_running()) {
            return Ok(handle.clone());
        }
        let state = RoomState::load(&self.store, id).await?;
        // A room stays in memory until all its seats are deserted. So the players of any other have
        // been away from here for at least that long, or else since the server started, or since
        // another server opened the room.
        let opened = state.head.unused_since.map(|time| later_of(self.started, time.elapsed()));
        Ok(self.start(id, state, opened.unwrap_or(self.started)))
    }

    fn start(self: &Arc<Self>, id: &str, state: RoomState, away_since: Instant) -> RoomHandle {
        let mut handles = self.handles.lock().unwrap();
        if let Some(handle) = handles.get(id).filter(|handle| handle.is_running()) {
            return handle.clone();
        }
        let (handle, commands) = RoomHandle::new();
        handles.insert(id.to_owned(), handle.clone());
        let mut settings = self.settings;
        if state.seating.options.grouped {
            settings.deserted_after = settings.deserted_after.min(DESERTED_IN_GROUP);
        }
        let room = Room::new(id.to_owned(), state, self.store.clone(), settings, away_since);
        let (task, rooms) = (Task::new(room, self.bots.clone()), self.clone());
        let shutdown = self.shutdown.signal();
        tokio::spawn(task.run(commands, shutdown, move |id, commands| rooms.unload(id, commands)));
        handle
    }

    /// Forgets a room, unless somebody is about to connect.
    fn unload(&self, id: &str, commands: &mpsc::Receiver<Command>) -> bool {
        let mut handles = self.handles.lock().unwrap();
        let unused = commands.sender_strong_count() == 1 && commands.is_empty();
        if unused {
            handles.remove(id);
            tracing::debug!(room = secret::for_log(id), "room unloaded");
        }
        unused
    }
}
