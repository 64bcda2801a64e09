//! A room in memory, and every change to it. Each is stored before any client is told.

use super::clients::Clients;
use super::presence::Presence;
use super::seating::Seating;
use super::state::{self, RoomState};
use crate::metrics::METRICS;
use crate::protocol::{Code, Phrase, Reply, RoomError, SeatView};
use crate::secret;
use crate::settings::RoomSettings;
use crate::store::{ActivityGuard, Change, Head, Notice, Store, Timestamp, Write};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;
use sticks_and_beans::{Action, Phase, Seat};
use tokio::time::Instant;

/// Three phrases at once from a seat, and then one every five seconds.
const PHRASES: Quota =
    Quota::per_minute(NonZeroU32::new(12).unwrap()).allow_burst(NonZeroU32::new(3).unwrap());
/// Clients that are further behind get the whole room.
const MOST_MISSED_ACTIONS: usize = 100;

pub struct Room {
    pub id: String,
    pub state: RoomState,
    pub clients: Clients,
    pub presence: Presence,
    pub settings: RoomSettings,
    /// When the last successful read of presence began.
    pub presence_read: Option<Instant>,
    phrase_rates: BTreeMap<Seat, DefaultDirectRateLimiter>,
    store: Arc<Store>,
    _active: ActivityGuard,
}

impl Room {
    pub fn new(
        id: String,
        state: RoomState,
        store: Arc<Store>,
        settings: RoomSettings,
        away_since: Instant,
    ) -> Self {
        let presence = Presence::new(&state, away_since, settings);
        let (clients, presence_read, phrase_rates) = Default::default();
        let _active = store.activity.begin();
        Self { id, state, clients, presence, settings, presence_read, phrase_rates, store, _active }
    }

    pub fn log(&self, event: &str, seat: Option<Seat>) {
        let (room, game) = (secret::for_log(&self.id), self.state.game());
        tracing::info!(room, game, seat, "{event}");
    }

    pub fn life_left(&self) -> Duration {
        self.settings.lifetime.left(self.state.head)
    }

    /// Tells the clients whatever has changed, other than actions.
    pub fn update_clients(&mut self) {
        self.clients.find_seats(&self.state);
        let changes = self.presence.update(&self.state, |seat| self.clients.count(Some(seat)) > 0);
        if let Some(cluster) = &self.store.cluster {
            changes.into_iter().for_each(|(seat, here)| cluster.set_present(&self.id, seat, here));
        }
        self.clients.tell(&self.state, self.presence.seat_views(&self.state));
    }

    /// How long until a seat that is not yet shown as deserted will be.
    pub fn next_desertion(&self) -> Option<Duration> {
        (self.clients.shown_seats.iter().zip(0..))
            .filter(|(view, _)| matches!(view, SeatView::Person { deserted: false, .. }))
            .filter_map(|(_, seat)| self.presence.until_deserted(&self.state, seat))
            .min()
    }

    pub async fn play(&mut self, action: Action) -> Result<(), RoomError> {
        let started = Instant::now();
        let (game, at) = (self.state.game(), self.state.head.revision.actions);
        let word = self.state.session.act(action).map_err(|e| Code::Illegal.because(e.cause))?.word;
        let append = Change::Append { word: word.clone() };
        if let Err(error) = self.save(self.state.head.after_action(), append).await {
            self.state.rewind();
            return Err(error);
        }
        self.clients.broadcast(&Reply::Action { game, at, word: &word });
        METRICS.actions.inc();
        METRICS.action_seconds.observe(started.elapsed().as_secs_f64());
        if let Phase::Over { winner, .. } = self.state.session.phase() {
            self.log("game won", Some(winner));
        }
        Ok(())
    }

    /// Stores what `edit` does to the seating, if it does anything.
    pub async fn reseat(
        &mut self,
        edit: impl FnOnce(&mut Seating, &mut Head) -> Result<(), RoomError>,
    ) -> Result<(), RoomError> {
        let (mut seating, mut head) =
            (self.state.seating.clone(), self.state.head.after_reseating());
        edit(&mut seating, &mut head)?;
        if seating != self.state.seating || head.waiting_since.0 != self.state.head.waiting_since.0
        {
            let (seats, options) = seating.to_json();
            self.save(head, Change::Reseat { seats, options }).await?;
            self.state.seating = seating;
        }
        Ok(())
    }

    pub async fn start_rematch(&mut self) -> Result<(), RoomError> {
        let spec = self.state.session.spec().to_string();
        let seating = self.state.seating.after(&self.state.session);
        let (seats, options) = seating.to_json();
        self.save(self.state.head.after_rematch(), Change::Rematch { spec, seats, options })
            .await?;
        self.state.seating = seating;
        self.state.rewind();
        self.clients.resend_room_to_all();
        self.log("rematch", None);
        Ok(())
    }

    pub fn say(&mut self, seat: Seat, phrase: Phrase) -> Result<(), RoomError> {
        let rate = self.phrase_rates.entry(seat).or_insert_with(|| RateLimiter::direct(PHRASES));
        rate.check().map_err(|_| Code::TooFast.because("too many phrases; wait a little"))?;
        self.clients.broadcast(&Reply::Said { seat, phrase });
        self.announce(Notice::Said { seat, phrase });
        Ok(())
    }

    async fn save(&mut self, to: Head, change: Change) -> Result<(), RoomError> {
        let from = self.state.head.revision;
        let notice = match &change {
            Change::Append { word } => Notice::Action { from, word: word.clone() },
            _ => Notice::Reached(to.revision),
        };
        let write = Write { room: self.id.clone(), from, to, change };
        if !self.store.change(write).await? {
            self.state.rewind();
            self.catch_up().await?;
            return Err(Code::Stale.into());
        }
        self.state.head = to;
        self.announce(notice);
        Ok(())
    }

    fn announce(&self, notice: Notice) {
        if let Some(cluster) = &self.store.cluster {
            cluster.announce(&self.id, notice);
        }
    }

    /// Whether other servers may change the room.
    pub fn is_shared(&self) -> bool {
        self.store.cluster.is_some()
    }

    pub async fn until_listening(&self) {
        if let Some(cluster) = &self.store.cluster {
            cluster.until_listening().await;
        }
    }

    pub async fn read_presence(&mut self) -> Result<(), RoomError> {
        if let Some(cluster) = &self.store.cluster {
            let began = Instant::now();
            self.presence.note(&cluster.sightings(&self.id).await?);
            self.presence_read = Some(began);
        }
        Ok(())
    }

    /// Reads the room again, as something else may have changed it, or deleted it.
    pub async fn catch_up(&mut self) -> Result<(), RoomError> {
        let row = state::load_row(&self.store, &self.id).await.inspect_err(|error| {
            if error.code == Code::NoRoom {
                self.state.head.changed_at = Timestamp::default();
            }
        })?;
        if row.head.revision == self.state.head.revision {
            return Ok(());
        }
        let new = RoomState::from_row(&self.id, row).await?;
        let (game, known) = (new.game(), self.state.session.actions().len());
        let goes_on = game == self.state.game()
            && new.session.actions().len() <= known + MOST_MISSED_ACTIONS
            && new.session.actions().take(known).eq(self.state.session.actions());
        if goes_on {
            for (action, at) in new.session.actions().zip(0..).skip(known) {
                self.clients.broadcast(&Reply::Action { game, at, word: &action.to_string() });
            }
        } else {
            self.clients.resend_room_to_all();
        }
        self.state = new;
        self.update_clients();
        Ok(())
    }
}
