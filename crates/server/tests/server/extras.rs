//! The features that `extras` lists: tokens, bots, offers, phrases and status. The pace is apart.

use crate::support::{Client, Room, Server};
use crate::{HOUNDS, PATOLLI};
use serde_json::{Value, json};

const TOKEN: &str = "0123456789abcdef0123456789abcdef";

fn about(kind: &str, game: u64) -> Value {
    json!({ "type": kind, "game": game })
}

async fn finished_pair(server: &Server) -> (Room, Client, Client) {
    let (room, mut host, mut guest) = server.pair(HOUNDS).await;
    tokio::join!(host.finish(), guest.finish());
    (room, host, guest)
}

#[tokio::test]
async fn everyone_gets_every_message_whatever_their_hello_names() {
    let server = Server::start("");
    let (room, mut host, _guest) = finished_pair(&server).await;
    let extras = json!(["tokens", "bots", "pace", "offers", "phrases", "status"]);
    assert_eq!(server.get("/health", &[]).await.json()["extras"], extras);
    let mut watchers = Vec::new();
    for hello in [json!({ "type": "hello" }), json!({ "type": "hello", "extras": ["telepathy"] })] {
        let mut watcher = server.connect(&room, &[]).await;
        watcher.send(hello).await;
        let whole = watcher.expect("room").await;
        assert_eq!([&whole["extras"], &whole["offers"]], [&extras, &json!([])]);
        assert_eq!([&whole["pace"], &whole["host"]], [&json!("now"), &json!(0)]);
        watchers.push(watcher);
    }

    host.send(json!({ "type": "pace", "pace": "days" })).await;
    host.send(about("offer", 0)).await;
    host.send(json!({ "type": "say", "phrase": "wellPlayed" })).await;
    for watcher in &mut watchers {
        let pace = json!({ "type": "pace", "pace": "days", "host": 0 });
        assert_eq!(watcher.expect("pace").await, pace);
        watcher.expect("offers").await;
        let said = json!({ "type": "said", "seat": 0, "phrase": "wellPlayed" });
        assert_eq!(watcher.expect("said").await, said);
    }
}

#[tokio::test]
async fn opening_a_room_is_safe_to_repeat() {
    let mut server = Server::start("--max-rooms 1");
    let request = json!({ "record": HOUNDS, "seat": 1, "token": TOKEN });
    let post = || server.post(request.clone(), &[]);
    let (first, second) = tokio::join!(post(), post());
    assert_eq!((first.json(), first.room().token.as_str()), (second.json(), TOKEN));
    server.restart();
    assert_eq!(server.post(request.clone(), &[]).await.json(), first.json());
    let mut host = server.host(&first.room()).await;
    assert_eq!(host.you, Some(1));

    host.send(json!({ "type": "leave" })).await;
    host.expect("room").await;
    server.post(request, &[]).await.assert_refused(400, "stale");
    for token in ["short", &"a".repeat(65), &"ж".repeat(32)] {
        let response = server.post(json!({ "record": HOUNDS, "token": token }), &[]).await;
        response.assert_refused(400, "badMessage");
    }
}

#[tokio::test]
async fn joining_is_safe_to_repeat_from_any_tab() {
    let server = Server::start("");
    let room = server.room(PATOLLI).await;
    let join = json!({ "type": "join", "name": "Guest", "token": TOKEN });
    let mut early = server.enter(&room, Some(TOKEN)).await;
    let (mut first, mut second) =
        (server.enter(&room, None).await, server.enter(&room, None).await);
    first.refused(json!({ "type": "join", "token": "guessable" }), "badMessage").await;
    first.send(join.clone()).await;
    assert_eq!(early.expect("room").await["you"], 1);
    drop(first);

    second.expect("seats").await;
    second.send(join.clone()).await;
    let seated = json!({ "type": "seated", "seat": 1, "token": TOKEN });
    assert_eq!(second.expect("seated").await, seated);
    assert_eq!(second.expect("room").await["seats"][2]["kind"], "open");
    second.send(join).await;
    assert_eq!(second.expect("seated").await, seated);
    second.refused(json!({ "type": "join", "token": room.token }), "stale").await;
}

#[tokio::test]
async fn bots_are_chosen_with_the_room_and_can_be_taken_back() {
    let server = Server::start("");
    let open = async |bots| server.post(json!({ "record": PATOLLI, "bots": bots }), &[]).await;
    for bots in [json!(["easy"]), json!([null, "wise"]), json!([null, null, null, "easy"])] {
        open(bots).await.assert_refused(400, "badMessage");
    }
    let room = open(json!([null, "master", "easy"])).await.room();
    let mut host = server.host(&room).await;
    assert_eq!([&host.seats[1]["level"], &host.seats[2]["level"]], ["master", "easy"]);
    let unseat = |seat: u8| json!({ "type": "unseat", "seat": seat });
    let mut guest = server.enter(&room, None).await;
    guest.refused(unseat(1), "notSeated").await;
    host.refused(unseat(0), "stale").await;
    host.refused(unseat(3), "illegal").await;
    host.send(unseat(2)).await;
    assert_eq!(guest.expect("seats").await["seats"][2]["kind"], "open");
    guest.join("Guest").await;
    assert_eq!(guest.you, Some(2));
}

#[tokio::test]
async fn a_stand_in_keeps_its_owner_s_name_and_leaves_them_the_seat() {
    let server = Server::start("--deserted-seconds 0.1");
    let (room, mut host, _) = server.pair(HOUNDS).await;
    host.until(|host| host.seats[1]["deserted"] == true).await;
    host.send(json!({ "type": "bot", "seat": 1, "level": "master" })).await;
    let stand_in = json!({ "kind": "bot", "level": "master", "name": "Guest" });
    assert_eq!(host.expect("seats").await["seats"][1], stand_in);
    assert_eq!(server.status(&room, &room.token).await["seats"][1], stand_in);
    host.send(json!({ "type": "unseat", "seat": 1 })).await;
    assert_eq!(host.expect("seats").await["seats"][1]["name"], "Guest");
}

#[tokio::test]
async fn a_rematch_waits_for_everyone_and_may_be_declined() {
    let mut server = Server::start("");
    let (room, mut host, mut guest) = finished_pair(&server).await;
    host.send(about("offer", 0)).await;
    assert_eq!(guest.expect("offers").await, json!({ "type": "offers", "game": 0, "offers": [0] }));
    guest.send(about("decline", 0)).await;
    for offers in [json!([0]), json!([])] {
        assert_eq!(host.expect("offers").await["offers"], offers);
    }
    host.send(about("offer", 0)).await;
    host.send(about("offer", 0)).await;
    host.expect("offers").await;
    host.expect_nothing().await;

    server.restart();
    assert_eq!(server.status(&room, &room.token).await["waiting"], false);
    assert_eq!(server.status(&room, &guest.token).await["waiting"], true);
    let mut guest = server.enter(&room, Some(&guest.token)).await;
    assert!(guest.heard.contains(r#""offers":[0]"#));
    guest.send(about("offer", 0)).await;
    guest.until(|guest| guest.game == 1).await;
    guest.refused(about("offer", 0), "stale").await;
    guest.refused(about("offer", 1), "illegal").await;
}

#[tokio::test]
async fn nobody_starts_a_rematch_alone() {
    let server = Server::start("");
    let (room, mut host, _guest) = finished_pair(&server).await;
    host.refused(about("rematch", 0), "badMessage").await;
    host.send(about("offer", 0)).await;
    host.expect("offers").await;
    host.expect_nothing().await;
    assert_eq!(server.status(&room, &room.token).await["game"], 0);
}

#[tokio::test]
async fn a_friend_who_comes_back_later_finds_the_finished_games() {
    let mut server = Server::start("");
    let (room, mut host, mut guest) = finished_pair(&server).await;
    let mut records = Vec::new();
    for _ in 0..2 {
        tokio::join!(host.finish(), guest.finish());
        records.push(host.session.record());
        tokio::join!(host.rematch(), guest.rematch());
    }
    server.restart();
    let seats =
        json!([{ "kind": "person", "name": "Host" }, { "kind": "person", "name": "Guest" }]);
    let game = |n: usize| json!({ "game": n, "record": records[n], "you": 1, "seats": seats });
    for (since, games) in [(json!(0), vec![0, 1]), (json!(1), vec![1]), (json!(null), vec![])] {
        let rooms = json!({ &room.id: { "token": guest.token, "since": since } });
        let status = &server.statuses(rooms).await.json()["rooms"][&room.id];
        assert_eq!(status["finished"], Value::from_iter(games.into_iter().map(game)));
        assert_eq!(status["game"], 2);
    }
}

#[tokio::test]
async fn asking_for_a_status_changes_nothing_and_marks_nobody_present() {
    let server = Server::start("");
    let room = server.room(HOUNDS).await;
    let mut watcher = server.enter(&room, None).await;
    let status = server.status(&room, &room.token).await;
    assert_eq!([&status["you"], &status["turn"]], [0, 0]);
    assert_eq!((&status["waiting"], &status["pace"]), (&json!(true), &json!("now")));
    let stranger = server.status(&room, TOKEN).await;
    assert_eq!((&stranger["you"], &stranger["waiting"]), (&Value::Null, &json!(false)));
    assert_eq!(stranger["changed"], status["changed"]);
    watcher.expect_nothing().await;

    let gone = server.statuses(json!({ "a".repeat(20): {}, "\0": {} })).await.json();
    assert_eq!(gone, json!({ "rooms": { "a".repeat(20): null, "\0": null } }));
    let many = |count| Value::from_iter((0..count).map(|n: u8| (n.to_string(), json!({}))));
    server.statuses(many(51)).await.assert_refused(413, "tooLarge");
    while server.statuses(many(50)).await.status != 429 {}
}

#[tokio::test]
async fn phrases_are_fixed_and_limited_for_each_seat() {
    let server = Server::start("");
    let (room, mut host, mut guest) = server.pair(HOUNDS).await;
    let say = |phrase| json!({ "type": "say", "phrase": phrase });
    server.enter(&room, None).await.refused(say("ouch"), "notSeated").await;
    host.refused(say("anything at all"), "badMessage").await;
    let mut said = 0;
    // A new connection earns no more.
    while {
        let mut tab = server.enter(&room, Some(&room.token)).await;
        tab.send(say("ouch")).await;
        tab.receive().await.unwrap()["code"] != "tooFast"
    } {
        said += 1;
        guest.expect("said").await;
    }
    assert!(said >= 3);
    guest.send(say("thanks")).await;
    assert_eq!(guest.expect("said").await["seat"], 1);
}

#[tokio::test]
async fn nobody_is_deserted_once_the_game_is_over() {
    let server = Server::start("--deserted-seconds 0.001 --log-level debug");
    let (room, host, guest) = finished_pair(&server).await;
    let before = server.log().matches("room unloaded").count();
    drop((host, guest));
    server.until_logged("room unloaded", before + 1).await;
    let mut host = server.host(&room).await;
    assert_eq!(host.seats[1]["deserted"], false);
    host.refused(json!({ "type": "bot", "seat": 1, "level": "easy" }), "illegal").await;
}
