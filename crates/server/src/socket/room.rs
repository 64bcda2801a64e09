//! A socket's traffic to and from a room.

use super::{End, Peer};
use crate::protocol::{Code, Reply, Request};
use crate::room::{Connection, Outgoing};
use crate::secret::TokenHash;
use crate::shutdown::ShutdownSignal;

pub async fn serve(peer: &mut Peer, room: &str, shutdown: &ShutdownSignal) -> Result<End, End> {
    let app = peer.app.clone();
    // Boxed, so that what only the start needs is not held for the whole connection.
    let handle = Box::pin(app.rooms.find(room)).await?;
    let token = Box::pin(super::greeting(&app, shutdown, hello(peer))).await?;
    let mut connection = handle.connect(token).await?;
    let (Ok(end) | Err(end)) = relay(peer, &mut connection).await;
    connection.close().await;
    Ok(end)
}

/// Gives the token that the client greets with, if it has one.
async fn hello(peer: &mut Peer) -> Result<Option<TokenHash>, End> {
    loop {
        let received = peer.socket.recv().await;
        match read(peer, received).await? {
            Some(Request::Hello { token }) => return Ok(token.as_deref().map(TokenHash::of)),
            Some(_) => peer.refuse(Code::BadMessage.because("say hello first")).await?,
            None => {}
        }
    }
}

async fn relay(peer: &mut Peer, connection: &mut Connection) -> Result<End, End> {
    loop {
        let ping_due = peer.ping_due();
        tokio::select! {
            // What the room has said goes out before anything more is read, so a pong
            // never overtakes it.
            biased;
            outgoing = connection.receive() => match outgoing {
                Some(Outgoing::Text(text)) => peer.say(text).await?,
                Some(Outgoing::Close(error)) => return Ok(End::Refused(error)),
                None => return Ok(End::Dropped),
            },
            received = peer.socket.recv() => {
                if let Some(request) = read(peer, received).await? {
                    connection.send(request).await;
                }
            }
            () = ping_due => peer.ping().await?,
        }
    }
}

/// Answers what needs no room, and returns the rest.
async fn read(peer: &mut Peer, received: super::Received) -> Result<Option<Request>, End> {
    let Some(request) = peer.read(received).await? else { return Ok(None) };
    match (peer.app.limiter.admit_request(peer.address, &request), request) {
        (Ok(()), Request::Ping) => peer.say(Reply::Pong.text()).await?,
        (Ok(()), request) => return Ok(Some(request)),
        (Err(error), _) => peer.refuse(error).await?,
    }
    Ok(None)
}
