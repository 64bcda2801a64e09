//! Following what other servers do to a room.
//!
//! What a read has already covered is passed over, so a server that has fallen behind reads each
//! room about once, however much it missed.

use super::live::Room;
use crate::protocol::{Reply, RoomError};
use crate::store::{Notice, Summary};
use tokio::time::Instant;

pub async fn hear(room: &mut Room, notice: Notice, heard: Instant) -> Result<(), RoomError> {
    match notice {
        Notice::Action { from, word }
            if from == room.state.head.revision && room.state.session.act_word(&word).is_ok() =>
        {
            room.state.head = room.state.head.after_action();
            room.clients.broadcast(&Reply::Action {
                game: from.game,
                at: from.actions,
                word: &word,
            });
            Ok(())
        }
        Notice::Action { from, .. } if from < room.state.head.revision => Ok(()),
        Notice::Reached(revision) if revision <= room.state.head.revision => Ok(()),
        Notice::Action { .. } | Notice::Reached(_) | Notice::Changed => room.catch_up().await,
        Notice::Presence => read_presence(room, heard).await,
        Notice::Said { seat, phrase } => {
            room.clients.broadcast(&Reply::Said { seat, phrase });
            Ok(())
        }
    }
}

/// The summary may be older than the room, so it only says whether to look.
pub async fn compare(
    room: &mut Room,
    summary: Option<Summary>,
    heard: Instant,
) -> Result<(), RoomError> {
    if summary.as_ref().is_some_and(|it| it.online_elsewhere != room.presence.online_elsewhere()) {
        read_presence(room, heard).await?;
    }
    if summary.is_none_or(|it| it.revision != room.state.head.revision) {
        room.catch_up().await?;
    }
    Ok(())
}

pub async fn refresh(room: &mut Room) -> Result<(), RoomError> {
    room.until_listening().await;
    room.read_presence().await?;
    room.catch_up().await
}

/// News is sent after its change is stored, so a read that began after it was heard has seen that.
async fn read_presence(room: &mut Room, heard: Instant) -> Result<(), RoomError> {
    if room.presence_read > Some(heard) { Ok(()) } else { room.read_presence().await }
}
