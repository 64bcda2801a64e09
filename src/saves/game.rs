//! A saved game.

use super::history::{History, later_than};
use super::summary::Summary;
use super::update::Update;
use crate::error::{Cause, Error};
use crate::game::Seat;
use crate::notation::date::{Date, Time};
use crate::notation::link::Room;
use crate::notation::player::{Player, lone_person, people};
use crate::notation::{checksum, line};
use crate::play::series::Series;
use crate::play::session::Session;
use serde::{Deserialize, Serialize};

/// The version of the stored form.
pub const VERSION: u32 = 2;

/// One row of a player's games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SavedGame {
    pub version: u32,
    /// Names this row in its library.
    pub id: String,
    /// Names the game itself. Every copy and fork of it keeps this.
    pub origin: String,
    #[cfg_attr(feature = "wasm", tsify(type = "number"))]
    pub changed: Time,
    /// In a game by link, only as far as it has been watched here.
    pub record: String,
    #[cfg_attr(feature = "wasm", tsify(type = "readonly Player[]"))]
    pub players: Vec<Player>,
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub history: History,
    /// The match that it belongs to, as that stood when it began.
    #[serde(skip_serializing_if = "Series::is_new")]
    #[cfg_attr(feature = "wasm", tsify(type = "string", optional))]
    pub series: Series,
    #[serde(flatten)]
    pub summary: Summary,
    // Naming the type makes the whole an alias, as an interface can't extend a union.
    #[serde(flatten)]
    #[cfg_attr(feature = "wasm", tsify(type = "Kind"))]
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Kind {
    /// Played at this screen.
    Local {
        seed: String,
        /// Throws that were taken back and must come again: seat, score, seat, score…
        undone: Vec<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        challenge: Option<Challenge>,
    },
    /// The attempt that counts at a date's game.
    Day {
        seed: String,
        #[cfg_attr(feature = "wasm", tsify(type = "string"))]
        day: Date,
    },
    Link {
        seed: String,
        by_link: ByLink,
        /// The summary has it as `you`.
        #[serde(skip)]
        seat: Seat,
    },
    /// One game of a room, as its server last told it. Until then its record is empty.
    Room {
        room: Room,
        /// Which of the room's games it is.
        number: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        waits: Option<Waits>,
        /// Its room has gone on to another game, has expired, or was left for good.
        closed: bool,
        #[serde(skip)]
        seat: Option<Seat>,
    },
}

/// A friend's finished game, which this one repeats with the same dice and bots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Challenge {
    pub name: String,
    pub record: String,
    pub bot_version: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ByLink {
    /// The record up to the next real choice, or the end.
    pub known: String,
    /// For each seat, the count of actions in the last link that it sent.
    pub seen: Vec<usize>,
    /// It is for this player to send the next link.
    pub unsent: bool,
}

/// Why a finished game's room is worth a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Waits {
    Ending,
    Rematch,
}

impl SavedGame {
    /// A game with no past. It has yet to be [`summarised`](Self::summarised).
    pub(super) fn new(id: &str, record: &str, players: &[Player], kind: Kind, now: Time) -> Self {
        let mut game = Self {
            version: VERSION,
            id: id.to_owned(),
            origin: id.to_owned(),
            changed: now,
            record: record.to_owned(),
            players: players.to_vec(),
            history: History::default(),
            series: Series::default(),
            summary: Summary::default(),
            kind,
        };
        game.history = History::new(game.line(), now);
        game
    }

    /// A game at this screen, as `session` stands.
    pub fn local(id: &str, session: &Session, players: &[Player], now: Time) -> Self {
        let kind =
            Kind::Local { seed: session.seed().to_string(), undone: Vec::new(), challenge: None };
        Self::new(id, &session.record(), players, kind, now).played(session, players, now)
    }

    /// The id for a position that came from a link or a record, among the `games` that there are.
    /// It is that of the same position, if that is already there and nobody has played on.
    pub fn id_of_position(record: &str, players: &[Player], games: &[Self]) -> String {
        let is_same = |game: &&Self| {
            matches!(game.kind, Kind::Local { challenge: None, .. })
                && game.record == record
                && game.players == players
        };
        if let Some(game) = games.iter().find(is_same) {
            return game.id.clone();
        }
        let seats =
            players.iter().flat_map(|p| [p.name.as_str(), p.level.map_or("", |l| l.name()), "\n"]);
        let is_taken = |id: &str| games.iter().any(|game| game.id == id || game.origin == id);
        id_from("position", &seats.chain([record]).collect::<String>(), is_taken)
    }

    /// The furthest record that it knows.
    pub(super) fn line(&self) -> &str {
        match &self.kind {
            Kind::Link { by_link, .. } => &by_link.known,
            _ => &self.record,
        }
    }

    pub fn seed(&self) -> Option<&str> {
        match &self.kind {
            Kind::Local { seed, .. } | Kind::Day { seed, .. } | Kind::Link { seed, .. } => {
                Some(seed)
            }
            Kind::Room { .. } => None,
        }
    }

    /// The game at its record, with the same dice to come.
    pub fn session(&self) -> Result<Session, Error> {
        let mut session = self.open(&self.record)?;
        if let Kind::Local { undone, .. } = &self.kind {
            session.set_undone(undone.chunks_exact(2).map(|pair| (pair[0], pair[1])));
        }
        Ok(session)
    }

    pub(super) fn open(&self, record: &str) -> Result<Session, Error> {
        Session::open_seeded(record, self.seed().unwrap_or("0")).map_err(Error::of_stored)
    }

    /// A game at this screen after an action, an undo or a change of players.
    pub fn played(&self, session: &Session, players: &[Player], now: Time) -> Self {
        let before = (self.record.as_str(), self.history.clone(), self.changed);
        let Update { changed, record, undone: throws, history, summary } =
            Update::new(before, session, lone_person(players), now);
        let players = players.to_vec();
        let mut game = Self { changed, record, players, history, summary, ..self.clone() };
        if let Kind::Local { undone, .. } = &mut game.kind {
            *undone = throws;
        }
        game
    }

    /// This, as the next state of `before`.
    pub(super) fn following(mut self, before: &Self, now: Time) -> Result<Self, Error> {
        let mut history = before.history.clone();
        history.advance(before.line(), self.line(), now);
        (self.history, self.changed) = (history, later_than(before.changed, now));
        self.summarised()
    }

    /// Replays the record, to say how the game stands.
    pub(super) fn summarised(mut self) -> Result<Self, Error> {
        self.summary = Summary::of(&self)?;
        Ok(self)
    }

    /// Replays everything, as a file's game may be anything.
    pub fn verified(mut self) -> Result<Self, Error> {
        if self.record.is_empty() && matches!(self.kind, Kind::Room { .. }) {
            return Ok(self);
        }
        let session = self.open(self.line())?;
        let (seats, length) = (session.seats(), session.actions().len());
        let fits = match &self.kind {
            Kind::Local { challenge: Some(challenge), .. } => self.open(&challenge.record).is_ok(),
            Kind::Local { .. } | Kind::Day { .. } => true,
            Kind::Link { by_link: ByLink { known, seen, .. }, seat, .. } => {
                let people = people(&self.players);
                session.follows_seed()
                    && *known == session.record()
                    && line::continues(known, &self.record)
                    && seen.len() == seats
                    && seen.iter().all(|&at| at <= length)
                    && people.contains(seat)
                    && people.len() > 1
            }
            Kind::Room { seat, .. } => seat.is_none_or(|seat| usize::from(seat) < seats),
        };
        if !fits || self.players.len() != seats {
            return Err(Cause::Damaged.into());
        }
        if !matches!(self.kind, Kind::Link { .. }) && self.record != session.record() {
            self.record = session.record();
            self.history = History::new(&self.record, self.changed);
        }
        self.summarised()
    }
}

/// An id that depends only on `content`, and on which are taken.
pub(super) fn id_from(prefix: &str, content: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut number = checksum(content);
    loop {
        let id = format!("{prefix}-{number}");
        if !is_taken(&id) {
            return id;
        }
        number = number.wrapping_add(1);
    }
}
