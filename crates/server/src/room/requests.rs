//! What clients may ask of a room, and when.

use super::handle::{ClientId, Command, Outgoing};
use super::live::Room;
use super::{grouped, news, seats};
use crate::metrics::METRICS;
use crate::protocol::{Code, Reply, Request, RoomError};
use crate::secret::TokenHash;
use sticks_and_beans::{Action, Cause, Seat};

/// How often a request is tried while other servers keep changing the room first.
const TRIES: usize = 8;

pub async fn handle(room: &mut Room, command: Command) {
    match command {
        Command::Connect { client, token, outbox } => {
            if room.is_shared() {
                // The client may have heard more from another server than this one has yet.
                news::refresh(room).await.ok();
                room.update_clients();
            }
            match attempt(room, Attempt::Admit(token.as_ref())).await {
                Ok(()) => room.clients.add(client, token, outbox),
                Err(error) => drop(outbox.try_send(Outgoing::Close(error))),
            }
        }
        Command::Request { client, request } => {
            if let Err(error) = attempt(room, Attempt::Answer(client, &request)).await {
                tracing::debug!(code = ?error.code, "message refused");
                METRICS.refused(error.code);
                room.clients.send(client, &Reply::Refused(error));
            }
        }
        Command::Disconnect { client } => room.clients.remove(client),
        // After a failure, the next survey tries again.
        Command::Notice { notice, heard } => drop(news::hear(room, notice, heard).await),
        Command::Compare { summary, heard } => drop(news::compare(room, summary, heard).await),
    }
}

enum Attempt<'a> {
    Admit(Option<&'a TokenHash>),
    Answer(ClientId, &'a Request),
}

/// A refusal stands only if the room was up to date when it was made.
async fn attempt(room: &mut Room, attempt: Attempt<'_>) -> Result<(), RoomError> {
    for _ in 0..TRIES {
        let before = room.state.head.revision;
        let outcome = match attempt {
            Attempt::Admit(token) => seats::admit(room, token).await,
            Attempt::Answer(client, request) => answer(room, client, request).await,
        };
        let doubtful =
            |error: &RoomError| matches!(error.code, Code::Stale | Code::Illegal | Code::Full);
        if room.is_shared() && outcome.as_ref().is_err_and(doubtful) {
            room.catch_up().await.ok();
        }
        if outcome.is_ok() || room.state.head.revision == before {
            return outcome;
        }
    }
    Err(Code::Unavailable.into())
}

async fn answer(room: &mut Room, client: ClientId, request: &Request) -> Result<(), RoomError> {
    let seat = room.clients.get(client).ok_or(Code::NoRoom)?.seat;
    grouped::check(&room.state, request)?;
    match (request, seat) {
        (Request::Hello { .. } | Request::Ping, _) => {
            Err(Code::BadMessage.because("hello is said only once"))
        }
        (Request::Join { name, token }, _) => {
            seats::join(room, client, name.as_deref(), token.as_deref()).await
        }
        (_, None) => Err(Code::NotSeated.into()),
        (Request::Name { name }, Some(seat)) => seats::rename(room, seat, name).await,
        (&Request::Throw { game, at }, Some(seat)) => {
            check_turn(room, seat, game, at)?;
            room.play(room.state.throw()?).await
        }
        (&Request::Move { game, at, from }, Some(seat)) => {
            check_turn(room, seat, game, at)?;
            room.play(Action::Move(from)).await
        }
        (&Request::Bot { seat, level }, Some(_)) => seats::seat_bot(room, seat, level).await,
        (&Request::Unseat { seat }, Some(_)) => seats::unseat_bot(room, seat).await,
        (Request::Leave, Some(seat)) => seats::leave(room, seat).await,
        (&Request::Pace { pace }, Some(seat)) => seats::set_pace(room, seat, pace).await,
        (&Request::Say { phrase }, Some(seat)) => room.say(seat, phrase),
        (&Request::Offer { game, wager }, Some(seat)) => {
            check_over(room, game)?;
            let staker = room.state.seating.options.series.staker(&room.state.session);
            room.reseat(|seating, _| seating.offer(seat, game, wager == Some(true), staker)).await
        }
        (&Request::Decline { game }, Some(_)) => {
            check_over(room, game)?;
            room.reseat(|seating, _| {
                seating.clear_offers();
                Ok(())
            })
            .await
        }
    }
}

fn check_turn(room: &Room, seat: Seat, game: u32, at: u32) -> Result<(), RoomError> {
    if (game, at) != (room.state.game(), room.state.head.revision.actions) {
        return Err(Code::Stale.into());
    }
    match room.state.session.phase().turn() {
        Some(turn) if turn == seat => Ok(()),
        Some(_) => Err(Code::NotYourTurn.into()),
        None => Err(Code::Illegal.because(Cause::GameOver)),
    }
}

fn check_over(room: &Room, game: u32) -> Result<(), RoomError> {
    if game != room.state.game() {
        return Err(Code::Stale.into());
    }
    match room.state.turn() {
        Some(_) => Err(Code::Illegal.because("the game is not over")),
        None => Ok(()),
    }
}
