//! Taking, keeping and giving up seats.

use super::handle::ClientId;
use super::live::Room;
use super::seating::{Occupant, Owner};
use crate::protocol::{self, Code, Pace, Reply, RoomError};
use crate::secret::{self, TokenHash};
use crate::store::Timestamp;
use sticks_and_beans::{Level, Seat};

/// Visits to a slow game are stored at most this often in the time that makes a seat deserted.
const VISITS_STORED: u32 = 1000;

pub async fn admit(room: &mut Room, token: Option<&TokenHash>) -> Result<(), RoomError> {
    if room.life_left().is_zero() {
        return Err(Code::NoRoom.into());
    }
    let seat = token.and_then(|token| room.state.seating.seat_of(token));
    check_crowd(room, seat)?;
    match seat {
        Some(seat) => come_back(room, seat).await,
        None => Ok(()),
    }
}

/// Each seat is counted apart from the watchers, so that no crowd keeps a player out.
fn check_crowd(room: &Room, seat: Option<Seat>) -> Result<(), RoomError> {
    if room.clients.count(seat) >= room.settings.watchers as usize {
        return Err(Code::TooManyConnections.because("this room has too many connections"));
    }
    Ok(())
}

async fn come_back(room: &mut Room, seat: Seat) -> Result<(), RoomError> {
    let stood_in = room.state.seating.people().all(|(person, _)| person != seat);
    let awaited = room.state.is_slow() && room.state.turn() == Some(seat);
    let worth_storing = room.settings.slow_deserted_after / VISITS_STORED;
    room.reseat(|seating, head| {
        seating.claim(seat)?;
        if awaited && head.waiting_since.elapsed() > worth_storing {
            head.waiting_since = Timestamp::now();
        }
        Ok(())
    })
    .await?;
    if stood_in {
        room.log("seat taken back", Some(seat));
    }
    Ok(())
}

/// With a token of the client's own, a repeat finds the seat that the first try took.
pub async fn join(
    room: &mut Room,
    id: ClientId,
    name: Option<&str>,
    token: Option<&str>,
) -> Result<(), RoomError> {
    let seated = room.clients.get(id).ok_or(Code::NoRoom)?.seat;
    let token = secret::token(token)?;
    let hash = TokenHash::of(&token);
    let seat = match (room.state.seating.seat_of(&hash), seated) {
        (Some(held), Some(seated)) if held == seated => held,
        (_, Some(_)) => return Err(Code::Stale.because("you already have a seat")),
        (Some(held), None) => {
            check_crowd(room, Some(held))?;
            come_back(room, held).await?;
            held
        }
        (None, None) => {
            let name = protocol::checked_name(name)?;
            take_seat(room, Owner { name, hash: hash.clone(), offered: None }).await?
        }
    };
    if let Some(client) = room.clients.get(id) {
        client.token = Some(hash);
    }
    room.clients.send(id, &Reply::Seated { seat, token: &token });
    Ok(())
}

async fn take_seat(room: &mut Room, owner: Owner) -> Result<Seat, RoomError> {
    let seat = room.state.seating.open_seat().ok_or(Code::Full)?;
    room.reseat(|seating, head| {
        seating.put(seat, Occupant::Person { owner });
        (head.unused_since, head.waiting_since) = (None, Timestamp::now());
        Ok(())
    })
    .await?;
    room.log("seat taken", Some(seat));
    Ok(seat)
}

pub async fn rename(room: &mut Room, seat: Seat, name: &str) -> Result<(), RoomError> {
    let name = protocol::checked_name(Some(name))?;
    room.reseat(|seating, _| seating.claim(seat).map(|owner| owner.name = name)).await
}

pub async fn leave(room: &mut Room, seat: Seat) -> Result<(), RoomError> {
    room.reseat(|seating, _| {
        seating.put(seat, Occupant::Bot { level: Level::Fair });
        seating.options.host.take_if(|host| *host == seat);
        // A match is between the same players.
        (seating.options.series, seating.options.wager) = Default::default();
        Ok(())
    })
    .await?;
    room.log("seat given up", Some(seat));
    Ok(())
}

pub async fn seat_bot(room: &mut Room, seat: Seat, level: Level) -> Result<(), RoomError> {
    let occupant = match room.state.seating.occupants.get(usize::from(seat)) {
        Some(Occupant::Open) => Occupant::Bot { level },
        Some(Occupant::Person { owner }) if room.presence.is_deserted(&room.state, seat) => {
            Occupant::StandIn { level, owner: owner.clone() }
        }
        Some(Occupant::Bot { .. } | Occupant::StandIn { .. }) => {
            return Err(Code::Stale.because("a bot already has that seat"));
        }
        _ => return Err(Code::Illegal.because("a bot takes only an open or deserted seat")),
    };
    replace(room, seat, occupant, "bot seated").await
}

pub async fn unseat_bot(room: &mut Room, seat: Seat) -> Result<(), RoomError> {
    let occupant = match room.state.seating.occupants.get(usize::from(seat)) {
        Some(Occupant::Bot { .. }) => Occupant::Open,
        Some(Occupant::StandIn { owner, .. }) => Occupant::Person { owner: owner.clone() },
        Some(_) => return Err(Code::Stale.because("no bot has that seat")),
        None => return Err(Code::Illegal.because("there is no such seat")),
    };
    replace(room, seat, occupant, "bot unseated").await
}

async fn replace(room: &mut Room, seat: Seat, by: Occupant, event: &str) -> Result<(), RoomError> {
    room.reseat(|seating, _| {
        seating.put(seat, by);
        Ok(())
    })
    .await?;
    room.log(event, Some(seat));
    Ok(())
}

pub async fn set_pace(room: &mut Room, seat: Seat, pace: Pace) -> Result<(), RoomError> {
    room.reseat(|seating, head| {
        if seating.options.host.is_some_and(|host| host != seat) {
            return Err(Code::Illegal.because("only the host chooses the pace"));
        }
        if std::mem::replace(&mut seating.options.pace, pace) != pace {
            head.waiting_since = Timestamp::now();
        }
        Ok(())
    })
    .await
}
