//! A saved game as it was stored or imported, in either version, before it has been checked.

use super::game::{ByLink, Challenge, Kind, SavedGame, VERSION, Waits};
use super::history::History;
use super::summary::Summary;
use super::{by_link, days};
use crate::error::{Cause, Error};
use crate::game::Seat;
use crate::notation::date::{Date, Time};
use crate::notation::link::Room;
use crate::notation::name;
use crate::notation::player::Player;
use serde::Deserialize;

const LONGEST_ID: usize = 100;

/// Version 1 has no `origin`, `history` or `number`, and calls a day's game local. In its
/// files a game has no `version` of its own.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Stored {
    version: u32,
    kind: String,
    id: String,
    origin: Option<String>,
    changed: Time,
    record: String,
    players: Vec<Player>,
    history: String,
    series: String,
    game: String,
    preset: String,
    turn: Option<Seat>,
    winner: Option<Seat>,
    you: Option<Seat>,
    seed: String,
    undone: Vec<u8>,
    challenge: Option<Challenge>,
    day: Option<Date>,
    by_link: Option<ByLink>,
    room: Option<Room>,
    number: Option<u32>,
    waits: Option<Waits>,
    closed: bool,
}

fn is_id(id: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(allowed)
}

impl Stored {
    /// Checks its shape. The record is not replayed, so a game of a later release's rules is listed.
    pub fn read(self) -> Result<SavedGame, Error> {
        if self.version > VERSION {
            return Err(Cause::Newer.into());
        }
        let Self { id, seed, you, .. } = self;
        let mut origin = self.origin.unwrap_or_else(|| id.clone());
        let kind = match (self.kind.as_str(), self.day, self.by_link, self.room) {
            ("local" | "day", Some(day), None, None) if id == days::id_of(day) => {
                origin.clone_from(&id);
                Kind::Day { seed, day }
            }
            ("local", _, None, None) => {
                Kind::Local { seed, undone: self.undone, challenge: self.challenge }
            }
            ("link", None, Some(by_link), None) => {
                let seat = you.ok_or(Cause::Damaged)?;
                origin = by_link::origin_of(&seed, seat);
                Kind::Link { seed, by_link, seat }
            }
            ("room", None, None, Some(room)) if room.is_valid() && !room.server.is_empty() => {
                let in_id = || id.rsplit(['-']).next()?.parse().ok();
                let number = self.number.or_else(in_id).unwrap_or(0);
                Kind::Room { room, number, waits: self.waits, closed: self.closed, seat: you }
            }
            _ => return Err(Cause::Damaged.into()),
        };
        if !is_id(&id) || !is_id(&origin) || self.changed.unsigned_abs() > 8_000_000_000_000_000 {
            return Err(Cause::Damaged.into());
        }
        let mut game = SavedGame::new(&id, &self.record, &self.players, kind, self.changed);
        for player in &mut game.players {
            player.name = name::clean(&player.name);
        }
        game.history = History::read(&self.history, game.line(), self.changed);
        game.origin = origin;
        game.series = self.series.parse()?;
        let Self { preset, turn, winner, .. } = self;
        let summary = Summary { game: self.game, preset, turn, winner, ..Summary::default() };
        game.summary = summary.completed(&game);
        Ok(game)
    }
}
