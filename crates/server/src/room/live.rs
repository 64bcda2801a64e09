//! A room's task: its mail, its clocks, its bots, and the rule that storing comes before telling.

use super::Mail;
use super::audience::Audience;
use super::table::{self, Sitter, Table};
use crate::app::{App, Notice};
use crate::protocol::{Code, Refusal, Reply};
use crate::secret;
use crate::store::Change;
use std::sync::Arc;
use std::time::{Duration, SystemTime};
use sticks_and_beans::{Action, Level, MAX_ACTIONS, Phase, Seat, Session};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

const RETRY: Duration = Duration::from_secs(1);

pub struct Room {
    pub app: Arc<App>,
    id: String,
    pub table: Table,
    pub audience: Audience,
    /// Later than now only after a failure.
    bots_resume: Instant,
    /// The earliest that the room may leave memory.
    keep_until: Instant,
}

impl Room {
    pub fn new(app: Arc<App>, id: String, table: Table, away_since: Instant) -> Self {
        let deserted_after = app.settings.deserted_after;
        let audience = Audience::new(table.sitters.len(), away_since, deserted_after);
        let now = Instant::now();
        Self { app, id, table, audience, bots_resume: now, keep_until: now + deserted_after }
    }

    pub fn log(&self, event: &str, seat: Option<Seat>) {
        let (room, game) = (secret::for_log(&self.id), self.table.place.game);
        tracing::info!(room, game, seat, "{event}");
    }

    pub async fn run(mut self, mut mailbox: mpsc::Receiver<Mail>, mut stop: Notice) {
        loop {
            tokio::select! {
                () = stop.given() => return,
                Some(mail) = mailbox.recv() => {
                    // Boxed, so that a room at rest is small.
                    Box::pin(self.read(mail)).await;
                    self.keep_until = Instant::now() + self.app.settings.deserted_after;
                }
                () = at(self.next_duty()) => {
                    if self.is_idle() && self.keep_until <= Instant::now() {
                        if self.app.rooms.retire(&self.id, &mut mailbox) {
                            return;
                        }
                        self.keep_until = Instant::now() + RETRY;
                    }
                    Box::pin(self.do_duties()).await;
                }
            }
            self.audience.update(&self.table);
        }
    }

    pub fn life_left(&self) -> Duration {
        let age = self.table.changed_at.elapsed().unwrap_or_default();
        self.app.settings.room_life.saturating_sub(age)
    }

    /// Bots wait while nobody is there, so that abandoned rooms cost no thought.
    fn bot_to_act(&self) -> Option<Level> {
        let can_go_on = (self.table.place.actions as usize) < MAX_ACTIONS;
        self.table.bot_to_act().filter(|_| can_go_on && !self.is_idle())
    }

    fn is_idle(&self) -> bool {
        self.audience.clients.is_empty()
    }

    fn next_duty(&self) -> Instant {
        let end = if self.is_idle() { self.keep_until } else { Instant::now() + self.life_left() };
        let bot = self.bot_to_act().map(|_| self.bots_resume);
        bot.into_iter().chain(self.audience.next_desertion()).fold(end, Instant::min)
    }

    async fn do_duties(&mut self) {
        if self.life_left().is_zero() {
            self.audience.expel_all(Code::NoRoom);
        }
        if let Some(level) = self.bot_to_act()
            && self.bots_resume <= Instant::now()
            && self.play_bot(level).await.is_err()
        {
            self.bots_resume = Instant::now() + RETRY;
        }
    }

    async fn play_bot(&mut self, level: Level) -> Result<(), Refusal> {
        let action = match self.table.session.phase() {
            Phase::Move { mut moves, .. } => match (moves.next(), moves.next()) {
                (Some(forced), None) => Action::Move(forced),
                _ => self.think(level).await?,
            },
            _ => self.table.throw()?,
        };
        self.play(action).await
    }

    async fn think(&self, level: Level) -> Result<Action, Refusal> {
        let _turn = self.app.rooms.thinkers.acquire().await;
        let record = self.table.session.record();
        let suggestion = table::off_thread(move || Session::open(&record, None)?.suggest(level));
        Ok(suggestion.await?.map_err(|error| Code::Illegal.because(error))?.action())
    }

    pub async fn play(&mut self, action: Action) -> Result<(), Refusal> {
        let (game, at) = (self.table.place.game, self.table.place.actions);
        let word = self.table.session.act(action).map_err(|e| Code::Illegal.because(e.cause))?.word;
        if let Err(refusal) = self.store(Change::Append { word: word.clone() }).await {
            self.table.rewind();
            return Err(refusal);
        }
        self.audience.tell_all(&Reply::Action { game, at, word: &word });
        if let Phase::Over { winner, .. } = self.table.session.phase() {
            self.log("game won", Some(winner));
        }
        Ok(())
    }

    pub async fn seat(&mut self, seat: Seat, sitter: Sitter) -> Result<(), Refusal> {
        let mut sitters = self.table.sitters.clone();
        sitters[usize::from(seat)] = sitter;
        self.store(Change::Reseat { seats: table::to_json(&sitters) }).await?;
        self.table.sitters = sitters;
        Ok(())
    }

    pub async fn store(&mut self, change: Change) -> Result<(), Refusal> {
        let next = change.leads_to(self.table.place);
        if !self.app.store.change(&self.id, self.table.place, change).await? {
            return Err(self.catch_up().await);
        }
        self.table.place = next;
        self.table.changed_at = SystemTime::now();
        Ok(())
    }

    /// The database knows better: something else has changed the room, or deleted it.
    async fn catch_up(&mut self) -> Refusal {
        self.log("room changed elsewhere", None);
        match Table::load(&self.app.store, &self.id).await {
            Ok(table) => {
                self.table = table;
                self.audience.resend_room_to_all();
                Code::Stale.into()
            }
            Err(refusal) => {
                if refusal.code == Code::NoRoom {
                    self.table.changed_at = SystemTime::UNIX_EPOCH;
                }
                refusal
            }
        }
    }
}

/// Unlike a timer, which rounds up to its next tick, this doesn't wait for what is already due.
async fn at(time: Instant) {
    if time > Instant::now() {
        sleep_until(time).await;
    }
}
