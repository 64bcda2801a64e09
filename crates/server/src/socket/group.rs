//! A socket's traffic to and from a group.

use super::{End, Peer, Received};
use crate::app::App;
use crate::group::{self, GroupHandle, LiveGroup};
use crate::protocol::{Code, GroupReply, GroupRequest, RoomError};
use crate::secret::TokenHash;
use crate::shutdown::ShutdownSignal;
use axum::extract::ws::Utf8Bytes;
use std::net::IpAddr;
use std::sync::Arc;
use tokio::sync::watch;

pub async fn serve(peer: &mut Peer, shutdown: &ShutdownSignal) -> Result<End, End> {
    let app = peer.app.clone();
    let (typed, token) = Box::pin(super::greeting(&app, shutdown, hello(peer))).await?;
    let handle = Box::pin(admit(&app, peer.address, &typed, token.as_ref())).await?;
    relay(peer, &handle.live, token, shutdown).await
}

async fn hello(peer: &mut Peer) -> Result<(String, Option<TokenHash>), End> {
    loop {
        let received = peer.socket.recv().await;
        match read(peer, received).await? {
            Some(GroupRequest::Hello { code, token }) => {
                return Ok((code, token.as_deref().map(TokenHash::of)));
            }
            Some(_) => peer.refuse(Code::BadMessage.because("say hello first")).await?,
            None => {}
        }
    }
}

/// The host and the members are let in however many wrong codes their address has tried.
async fn admit(
    app: &App,
    address: IpAddr,
    typed: &str,
    token: Option<&TokenHash>,
) -> Result<Arc<GroupHandle>, RoomError> {
    let code = group::read_code(typed);
    let may_try = app.limiter.admit_code(address, code.as_deref().unwrap_or_default());
    let found = match &code {
        Some(code) if may_try.is_ok() || token.is_some() => app.groups.load(code).await?,
        _ => None,
    };
    let belongs =
        |it: &group::Stored| it.roster.is_host(token) || it.roster.member_with(token).is_some();
    if !found.as_ref().is_some_and(belongs) {
        may_try?;
    }
    let (code, stored) = code.zip(found).ok_or(Code::NoGroup)?;
    app.limiter.remember_code(address, &code);
    Ok(app.groups.enter(&code, stored))
}

async fn relay(
    peer: &mut Peer,
    group: &LiveGroup,
    mut token: Option<TokenHash>,
    shutdown: &ShutdownSignal,
) -> Result<End, End> {
    let mut stored = group.stored.subscribe();
    let is_host = group.current()?.roster.is_host(token.as_ref());
    let mut overviews = is_host.then(|| group.overviews());
    let (mut view, mut overview) = Default::default();
    let mut is_stale = true;
    loop {
        if std::mem::take(&mut is_stale) {
            let text =
                GroupReply::Group(group.current()?.roster.view(&group.code, token.as_ref())).text();
            say_if_new(peer, &mut view, text).await?;
        }
        let ping_due = peer.ping_due();
        tokio::select! {
            biased;
            () = shutdown.received() => return Ok(End::Dropped),
            _ = stored.changed() => is_stale = true,
            Some(text) = next(&mut overviews) => say_if_new(peer, &mut overview, text).await?,
            received = peer.socket.recv() => {
                if let Some(request) = read(peer, received).await? {
                    Box::pin(answer(peer, group, &mut token, request)).await?;
                    is_stale = true;
                }
            }
            () = ping_due => peer.ping().await?,
        }
    }
}

async fn answer(
    peer: &mut Peer,
    group: &LiveGroup,
    token: &mut Option<TokenHash>,
    request: GroupRequest,
) -> Result<(), End> {
    let joins_as = match &request {
        GroupRequest::Join { token, .. } => Some(TokenHash::of(token)),
        _ => None,
    };
    let charge = |rooms| peer.app.limiter.admit_group_rooms(peer.address, rooms);
    match group.answer(request, token.as_ref(), charge).await {
        Ok(Some(reply)) => peer.say(reply.text()).await?,
        Ok(None) => *token = joins_as.or(token.take()),
        Err(error) => peer.refuse(error).await?,
    }
    Ok(())
}

async fn next(overviews: &mut Option<watch::Receiver<Utf8Bytes>>) -> Option<Utf8Bytes> {
    let overviews = overviews.as_mut()?;
    overviews.changed().await.ok()?;
    Some(overviews.borrow_and_update().clone())
}

async fn say_if_new(peer: &mut Peer, said: &mut Utf8Bytes, text: Utf8Bytes) -> Result<(), End> {
    if std::mem::replace(said, text.clone()) == text { Ok(()) } else { peer.say(text).await }
}

async fn read(peer: &mut Peer, received: Received) -> Result<Option<GroupRequest>, End> {
    match peer.read(received).await? {
        Some(GroupRequest::Ping) => peer.say(GroupReply::Pong.text()).await.map(|()| None),
        other => Ok(other),
    }
}
