//! A room's games: one row each, so that a rematch erases nothing. The server has the last word.

use super::game::{Kind, SavedGame, Waits};
use crate::error::Error;
use crate::game::Seat;
use crate::notation::date::Time;
use crate::notation::line;
use crate::notation::link::Room;
use crate::notation::player::{Absence, Player};
use crate::play::series::Series;
use serde::Deserialize;

/// One game of a room, as the server tells it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RoomNews {
    pub room: Room,
    pub number: u32,
    pub record: String,
    #[cfg_attr(feature = "wasm", tsify(type = "Seat | null"))]
    pub you: Option<Seat>,
    #[cfg_attr(feature = "wasm", tsify(type = "readonly Player[]"))]
    pub players: Vec<Player>,
    #[serde(default)]
    pub waits: Option<Waits>,
    /// The server tells it only of the game that the room is at.
    #[serde(default)]
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub series: Option<Series>,
}

/// The row to write, if this is news to the room's `games`. A game is listed once this browser has
/// a seat in it.
pub fn hear(games: &[SavedGame], news: RoomNews, now: Time) -> Result<Option<SavedGame>, Error> {
    let RoomNews { room, number, record, you, mut players, waits, series } = news;
    let id = format!("{}-{number}", room.id);
    let known = games.iter().find(|game| game.id == id);
    // Another tab may have heard more.
    let is_stale = known.is_some_and(|k| k.record != record && line::continues(&k.record, &record));
    if is_stale || you.is_none() && known.is_none_or(|known| known.summary.turn.is_none()) {
        return Ok(None);
    }
    // Who is online is soon out of date; a free seat is worth listing.
    for player in &mut players {
        player.absent.take_if(|absent| *absent != Absence::Open);
    }
    let kind = Kind::Room { room, number, waits, closed: false, seat: you };
    let series = series.or(known.map(|known| known.series)).unwrap_or_default();
    let game = SavedGame { series, ..SavedGame::new(&id, &record, &players, kind, now) };
    let is_known =
        |k: &SavedGame| (&k.record, &k.players, &k.kind) == (&record, &players, &game.kind);
    if known.is_some_and(is_known) { Ok(None) } else { game.verified().map(Some) }
}

/// The row of a game that can't go on. What was played stays, as a replay; with no play, there is none.
pub fn close(mut game: SavedGame, now: Time) -> Option<SavedGame> {
    let before = (game.summary.length > 0).then(|| game.clone())?;
    if let Kind::Room { waits, closed, .. } = &mut game.kind {
        (*waits, *closed) = (None, true);
    }
    Some(game.following(&before, now).unwrap_or(before))
}
