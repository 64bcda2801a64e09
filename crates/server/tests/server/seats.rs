//! Joining, presence, and bots that stand in.

use crate::support::Server;
use crate::{HOUNDS, PATOLLI};
use serde_json::{Value, json};

fn person(name: &str, online: bool, deserted: bool) -> Value {
    json!({ "kind": "person", "name": name, "online": online, "deserted": deserted })
}

fn bot(seat: u8) -> Value {
    json!({ "type": "bot", "seat": seat, "level": "easy" })
}

#[tokio::test]
async fn only_joining_takes_a_seat_and_only_one() {
    let server = Server::start("");
    let room = server.room(PATOLLI).await;
    let mut guest = server.connect(&room, &[]).await;
    guest.refused(json!({ "type": "join" }), "badMessage").await;
    guest.hello(None).await;
    assert_eq!(guest.expect("room").await["you"], Value::Null);
    let open = json!({ "kind": "open" });
    assert_eq!(guest.seats, json!([person("Host", false, false), open, open]));

    let name = "<b>\"Ж\"</b>'); --";
    guest.join(name).await;
    guest.refused(json!({ "type": "join" }), "stale").await;
    let host = server.host(&room).await;
    assert_eq!(host.seats, json!([person("Host", true, false), person(name, true, false), open]));
}

#[tokio::test]
async fn only_a_seat_s_own_player_renames_it() {
    let server = Server::start("");
    let (room, mut host, mut guest) = server.pair(HOUNDS).await;
    let rename = |name: &str| json!({ "type": "name", "name": name });
    let mut watcher = server.enter(&room, None).await;
    watcher.refused(rename("Eve"), "notSeated").await;
    host.refused(rename(&"n".repeat(25)), "badName").await;
    host.send(rename(" Ana ")).await;
    guest.until(|guest| guest.seats[0] == person("Ana", true, false)).await;
}

#[tokio::test]
async fn of_many_who_join_at_once_one_gets_the_last_seat() {
    let server = Server::start("");
    let room = server.room(HOUNDS).await;
    let mut guests = Vec::new();
    for _ in 0..8 {
        guests.push(server.enter(&room, None).await);
    }
    for guest in &mut guests {
        guest.send(json!({ "type": "join" })).await;
    }
    let mut seated = 0;
    for guest in &mut guests {
        if guest.receive().await.unwrap()["type"] == "seated" {
            seated += 1;
        } else {
            guest.expect_refusal("full").await;
        }
    }
    assert_eq!(seated, 1);
}

#[tokio::test]
async fn a_player_is_online_while_any_of_their_tabs_is() {
    let server = Server::start("");
    let (room, mut host, guest) = server.pair(HOUNDS).await;
    let token = guest.token.clone();
    let mut second_tab = server.enter(&room, Some(&token)).await;
    drop(guest);
    second_tab.expect_nothing().await;
    host.expect_nothing().await;
    second_tab.socket.close(None).await.unwrap();
    assert_eq!(host.expect("seats").await["seats"][1], person("Guest", false, false));
    host.refused(bot(1), "illegal").await;

    drop(host);
    let mut host = server.host(&room).await;
    assert_eq!(host.seats[1], person("Guest", false, false));
    let guest = server.enter(&room, Some(&token)).await;
    assert_eq!(guest.you, Some(1));
    assert_eq!(host.expect("seats").await["seats"][1], person("Guest", true, false));
    for seat in [0, 1, 2, 255] {
        host.refused(bot(seat), "illegal").await;
    }
}

#[tokio::test]
async fn a_silent_client_is_dropped_and_one_that_answers_pings_is_not() {
    let server = Server::start("--silent-seconds 2");
    // A client answers pings only while it is being read.
    let (room, mut host, _stalled) = server.pair(HOUNDS).await;
    let mut speechless = server.connect(&room, &[]).await;
    assert_eq!(host.expect("seats").await["seats"][1], person("Guest", false, false));
    host.send(json!({ "type": "ping" })).await;
    host.expect("pong").await;
    assert_eq!(speechless.receive().await, None);
}

#[tokio::test]
async fn a_bot_stands_in_for_a_deserter_until_they_come_back() {
    let mut server = Server::start("--deserted-seconds 0.3");
    let (room, mut host, guest) = server.pair("hounds").await;
    let token = guest.token.clone();
    drop(guest);
    host.until(|host| host.seats[1] == person("Guest", false, true)).await;
    host.send(bot(1)).await;
    assert_eq!(
        host.expect("seats").await["seats"][1],
        json!({ "kind": "bot", "level": "easy", "name": "Guest" })
    );
    host.refused(bot(1), "stale").await;
    host.play_to(20).await;

    server.restart();
    let mut host = server.host(&room).await;
    host.play_to(30).await;
    let mut guest = server.enter(&room, Some(&token)).await;
    assert_eq!((guest.you, &guest.seats[1]), (Some(1), &person("Guest", true, false)));
    host.until(|host| host.seats[1] == person("Guest", true, false)).await;
    while !guest.is_due() {
        host.act().await;
        guest.expect("action").await;
    }
    guest.expect_nothing().await;
    guest.act().await;
}

#[tokio::test]
async fn whoever_returns_to_an_empty_room_sees_at_once_that_it_is_deserted() {
    let server = Server::start("--deserted-seconds 0.1 --log-level debug");
    let (room, mut host, guest) = server.pair(HOUNDS).await;
    drop(guest);
    host.until(|host| host.seats[1]["deserted"] == true).await;
    host.act().await;
    // On a busy machine it may also have left memory before the host first came.
    let before = server.log().matches("room unloaded").count();
    drop(host);
    server.until_logged("room unloaded", before + 1).await;
    let host = server.host(&room).await;
    assert_eq!(host.seats, json!([person("Host", true, false), person("Guest", false, true)]));
    assert_eq!(host.session.actions().len(), 1);
}

#[tokio::test]
async fn a_seat_given_up_goes_to_a_bot_for_good() {
    let server = Server::start("");
    let (room, mut host, mut guest) = server.pair(HOUNDS).await;
    let mut second_tab = server.enter(&room, Some(&guest.token)).await;
    guest.send(json!({ "type": "leave" })).await;
    for tab in [&mut guest, &mut second_tab] {
        assert_eq!(tab.expect("room").await["you"], Value::Null);
    }
    assert_eq!(host.expect("seats").await["seats"][1], json!({ "kind": "bot", "level": "fair" }));
    assert_eq!(server.enter(&room, Some(&guest.token)).await.you, None);
    guest.refused(json!({ "type": "join" }), "full").await;

    host.send(json!({ "type": "leave" })).await;
    guest.finish().await;
    assert_eq!(server.stored_record(&room).await.unwrap(), guest.session.record());
}

#[tokio::test]
async fn a_token_reaches_only_its_owner() {
    let server = Server::on_sqlite("--log-level trace");
    let room = server.room(HOUNDS).await;
    let mut host = server.host(&room).await;
    let mut watcher = server.enter(&room, None).await;
    let mut guest = server.enter(&room, None).await;
    guest.join("Guest").await;
    tokio::join!(host.finish(), guest.finish(), watcher.finish());
    let another = server.room(HOUNDS).await;
    assert_eq!(server.enter(&another, Some(&room.token)).await.you, None);

    let log = server.log();
    assert!(log.contains("seat taken") && !log.contains(&room.id) && !log.contains("Guest"));
    assert!(log.lines().all(|line| serde_json::from_str::<Value>(line).is_ok()));
    let files = ["sqlite", "sqlite-wal"].map(|end| server.database_file().with_extension(end));
    let stored = files.map(|file| std::fs::read(file).unwrap()).concat();
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains("Guest"));
    for (token, others) in [(&room.token, &guest), (&guest.token, &host)] {
        assert!(token.len() == 32 && token.chars().all(|c| c.is_ascii_alphanumeric()));
        for text in [&log, &*stored, &others.heard, &watcher.heard] {
            assert!(!text.contains(token));
        }
    }
    assert!(!watcher.heard.contains("hash"));
}
