//! A database that a release wrote opens whole. It holds no seed, so no throw is fixed in advance.

use crate::support::{Client, Room, Server};
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

pub const RELEASE_1: &str = include_str!("release-1.sql");
pub const RELEASE_2: &str = include_str!("release-2.sql");

/// A folder with `old.sqlite` in it.
pub async fn old_database(dump: &'static str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let url = format!("sqlite:{}?mode=rwc", folder.path().join("old.sqlite").display());
    let mut database = SqliteConnection::connect(&url).await.unwrap();
    sqlx::raw_sql(dump).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    folder
}

async fn upgraded_server(dump: &'static str) -> Server {
    let flags = "--database-url sqlite:old.sqlite --room-days 36500 --unused-room-days 36500";
    Server::start_in(old_database(dump).await, flags)
}

async fn enter(server: &Server, room: &str, token: &str) -> Client {
    server.host(&Room { id: room.into(), token: token.into() }).await
}

#[track_caller]
fn assert_record_is_whole(client: &Client) {
    assert_dumped(&client.session.record());
}

#[track_caller]
fn assert_dumped(record: &str) {
    let value = format!(",'{record}'");
    assert!(RELEASE_1.contains(&value) || RELEASE_2.contains(&value), "{record}");
}

fn bot(level: &str) -> Value {
    json!({ "kind": "bot", "level": level })
}

fn stand_in(level: &str, name: &str) -> Value {
    json!({ "kind": "bot", "level": level, "name": name })
}

#[tokio::test]
async fn every_kind_of_seat_is_kept_and_bots_carry_on() {
    let (server, room) = (upgraded_server(RELEASE_1).await, "xrc7hc5ziyrdvrb49mng");
    let mut host = enter(&server, room, "ty7kypaw8u2i768bdp88yzxksxnki358").await;
    assert_record_is_whole(&host);
    assert_eq!((host.you, &host.seats[0]["name"]), (Some(0), &json!("Хозяин")));
    let others = [stand_in("master", "Guest"), bot("easy"), json!({ "kind": "open" })];
    assert_eq!(host.seats.as_array().unwrap()[1..], others);
    host.act().await;
    host.until(|host| host.session.phase().turn() == Some(3)).await;
    let guest = enter(&server, room, "i6a4agspsga2id5rd3mrepwpznmwreuv").await;
    assert_eq!((guest.you, &guest.seats[1]["name"]), (Some(1), &json!("Guest")));
}

#[tokio::test]
async fn a_rematch_goes_on_from_a_throw_not_yet_played() {
    let (server, room) = (upgraded_server(RELEASE_1).await, "radbhm5n5piyrq9zxym3");
    let mut host = enter(&server, room, "ms755ja7c34cvpkj3juuwr5q3mdybr83").await;
    let mut guest = enter(&server, room, "62z2tvbewxjwysp2hcqu2hed2fgwfms4").await;
    assert_record_is_whole(&host);
    assert_eq!((host.game, host.you, guest.you), (1, Some(1), Some(0)));
    assert_eq!(guest.seats[1]["name"], "O'Hara");
    assert_eq!(host.turn_request()["type"], "move");
    tokio::join!(host.finish(), guest.finish());
    assert_eq!(host.session.record(), guest.session.record());
}

#[tokio::test]
async fn a_finished_game_keeps_its_ending_and_its_die() {
    let (server, room) = (upgraded_server(RELEASE_1).await, "r46sg9hzjhu2pgmeeiwr");
    let mut host = enter(&server, room, "x428dnt9idc72azt2c34f9vu69dexi4h").await;
    assert_record_is_whole(&host);
    assert!(host.is_over());
    assert_eq!((host.you, &host.seats[1]), (Some(0), &bot("fair")));
    assert_eq!(enter(&server, room, "9d5eyxfcd2bh4z3b35b4f8jcuyx4j32c").await.you, None);
    host.rematch().await;
    assert_eq!(host.session.record(), "patolli:quick,dice=die");
    host.play_to(10).await;
}

/// A room of release 2, with the token that its host or its guest chose.
fn seat_in(room: &str, token: &str) -> Room {
    Room { id: room.into(), token: format!("{token:0<32}") }
}

#[tokio::test]
async fn finished_games_are_kept_and_an_offer_still_stands() {
    let server = upgraded_server(RELEASE_2).await;
    let room = seat_in("g9rqqn47zkhqvwmaqg92", "rematch-host-");
    let asked = json!({ &room.id: { "token": room.token, "since": 0 } });
    let status = &server.statuses(asked).await.json()["rooms"][&room.id];
    assert_eq!((&status["offers"], &status["waiting"]), (&json!([1]), &json!(true)));
    let finished = status["finished"].as_array().unwrap();
    assert_eq!(finished.len(), 2);
    for game in finished {
        assert_dumped(game["record"].as_str().unwrap());
        assert_eq!((&game["you"], &game["seats"][1]["name"]), (&json!(0), &json!("O'Hara")));
    }
    let mut host = server.host(&room).await;
    assert_record_is_whole(&host);
    host.rematch().await;
    assert_eq!(host.game, 3);
}

#[tokio::test]
async fn a_slow_game_keeps_its_pace_and_its_host() {
    let server = upgraded_server(RELEASE_2).await;
    let room = seat_in("bhsjh5hfp2e4mni7b2n8", "slow-host-");
    let mut host = server.host(&room).await;
    let mut guest = server.host(&seat_in(&room.id, "slow-guest-")).await;
    assert_record_is_whole(&host);
    assert_eq!((host.you, guest.you), (Some(1), Some(0)));
    assert_eq!(server.status(&room, &room.token).await["pace"], "days");
    guest.refused(json!({ "type": "pace", "pace": "now" }), "illegal").await;
    if host.is_due() { host.act().await } else { guest.act().await }
}

#[tokio::test]
async fn a_stand_in_gives_way_and_a_free_seat_can_be_taken() {
    let server = upgraded_server(RELEASE_2).await;
    let room = seat_in("pt3edrabyygw7jy68ajg", "bots-host-");
    let host = server.host(&room).await;
    assert_eq!((&host.seats[1], &host.seats[2]), (&stand_in("easy", "José"), &bot("master")));
    let guest = server.host(&seat_in(&room.id, "bots-guest-")).await;
    assert_eq!((guest.you, &guest.seats[1]["name"]), (Some(1), &json!("José")));

    let unused = seat_in("pyamxm57up5g59kvj8ar", "unused-host-");
    assert_eq!(server.host(&unused).await.you, Some(0));
    server.enter(&unused, None).await.join("Ben").await;
}
