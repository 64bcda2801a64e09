//! The rooms that a group makes. Each holds one game, between those whom the group has seated.

use super::seating::{Occupant, Options, Owner, Seating};
use super::state::RoomState;
use crate::protocol::{Code, Request, RoomError};
use crate::secret::TokenHash;
use crate::store::{Head, Row};
use sticks_and_beans::Level;

/// A name and a token for each seat, or `None` for a bot.
pub fn group_room(spec: &str, people: impl Iterator<Item = Option<(String, TokenHash)>>) -> Row {
    let occupant = |person| match person {
        Some((name, hash)) => Occupant::Person { owner: Owner { name, hash, offered: None } },
        None => Occupant::Bot { level: Level::Fair },
    };
    let options = Options { grouped: true, ..Options::default() };
    let (seats, options) = Seating { occupants: people.map(occupant).collect(), options }.to_json();
    Row { head: Head::new(0), seats, options, record: spec.to_owned() }
}

/// The token of each seat in a stored room, unless a bot has it for good.
pub fn holders(seats: &str) -> Option<Vec<Option<TokenHash>>> {
    let hash = |occupant| match occupant {
        Occupant::Person { owner } | Occupant::StandIn { owner, .. } => Some(owner.hash),
        _ => None,
    };
    Some(Seating::from_json(seats, "{}")?.occupants.into_iter().map(hash).collect())
}

/// Refuses what would get round the host, or undo a result.
pub fn check(state: &RoomState, request: &Request) -> Result<(), RoomError> {
    let is_for_group = match request {
        Request::Name { .. } | Request::Unseat { .. } | Request::Pace { .. } => true,
        Request::Offer { .. } => true,
        Request::Leave => state.turn().is_none(),
        _ => false,
    };
    if is_for_group && state.seating.options.grouped {
        return Err(Code::Illegal.because("this room's group settles that"));
    }
    Ok(())
}
