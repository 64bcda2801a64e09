//! A room as a list of games shows it, read from the database alone.

use super::seating::Seating;
use super::state::RoomState;
use crate::protocol::{RoomError, RoomGame, RoomStatus, StatusQuery};
use crate::secret::TokenHash;
use crate::store::Store;

pub async fn status(
    store: &Store,
    id: &str,
    state: &RoomState,
    query: StatusQuery,
) -> Result<RoomStatus, RoomError> {
    let token = query.token.as_deref().map(TokenHash::of);
    let describe = |game, record, seating: &Seating| {
        let you = token.as_ref().and_then(|token| seating.seat_of(token));
        RoomGame { game, record, you, seats: seating.holders() }
    };
    let mut finished = Vec::new();
    if let Some(since) = query.since.filter(|&since| since < state.game()) {
        for kept in store.finished_games(id, since..state.game()).await? {
            let seating = Seating::from_json(&kept.seats, "{}");
            finished.extend(seating.map(|seating| describe(kept.game, kept.record, &seating)));
        }
    }
    let current = describe(state.game(), state.session.record(), &state.seating);
    let (turn, offers) = (state.turn(), state.seating.offers(state.game()));
    let awaits = |you| turn == Some(you) || !(offers.is_empty() || offers.contains(&you));
    Ok(RoomStatus {
        waiting: current.you.is_some_and(awaits),
        pace: state.seating.options.pace,
        series: state.seating.options.series,
        changed: state.head.changed_at.0,
        current,
        turn,
        offers,
        finished,
    })
}
