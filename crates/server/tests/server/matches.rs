//! A room's games as a match: the score, the change of seats, and the wager.

use crate::PATOLLI;
use crate::support::Server;
use serde_json::{Value, json};

/// The host, in seat 0, has been ruined by one throw.
const RUINED: &str = "patolli:gentle,stakes=1 t0";

fn offer(wager: bool) -> Value {
    json!({ "type": "offer", "game": 0, "wager": wager })
}

#[tokio::test]
async fn the_players_move_round_and_the_score_outlasts_a_restart() {
    let mut server = Server::start("");
    let (room, mut host, mut guest) = server.pair(RUINED).await;
    tokio::join!(host.rematch(), guest.rematch());
    assert_eq!((host.you, guest.you), (Some(1), Some(0)));

    server.restart();
    let rooms = json!({ &room.id: { "token": room.token, "since": 0 } });
    let status = &server.statuses(rooms).await.json()["rooms"][&room.id];
    assert_eq!([&status["series"], &status["you"]], [&json!("0-1 f1"), &json!(1)]);
    assert_eq!(status["finished"][0]["you"], 0);
    assert!(server.host(&room).await.heard.contains(r#""host":1"#));
}

#[tokio::test]
async fn a_wager_needs_the_ruined_player_to_make_it_and_the_other_to_accept_it() {
    let server = Server::start("");
    for (accepts, series) in [(true, "0-1 f1 w0"), (false, "0-1 f1")] {
        let (room, mut host, mut guest) = server.pair(RUINED).await;
        guest.refused(offer(true), "illegal").await;
        guest.send(guest.offer()).await;
        guest.expect("offers").await;
        host.send(offer(true)).await;
        let offers = json!({ "type": "offers", "game": 0, "offers": [0], "wager": 0 });
        assert_eq!(guest.expect("offers").await, offers);
        guest.send(if accepts { offer(true) } else { guest.offer() }).await;
        guest.until(|guest| guest.game == 1).await;
        assert_eq!(server.status(&room, &room.token).await["series"], series);
    }
}

#[tokio::test]
async fn two_of_three_friends_play_on_without_one_who_has_gone() {
    let server = Server::start("--deserted-seconds 0.1");
    let (room, mut host, mut guest) = server.pair(PATOLLI).await;
    let mut third = server.enter(&room, None).await;
    third.join("Third").await;
    tokio::join!(host.finish(), guest.finish(), third.finish());
    drop(third);
    host.send(host.offer()).await;
    guest.send(guest.offer()).await;
    host.until(|host| host.seats[2]["deserted"] == true).await;
    host.send(json!({ "type": "bot", "seat": 2, "level": "fair" })).await;
    guest.until(|guest| guest.game == 1).await;
}
