//! Each limit refuses quickly and clearly, and spares everyone else.

use crate::HOUNDS;
use crate::support::{PATIENCE, Server};
use futures_util::future::{join_all, select_all};
use serde_json::json;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

const FORWARDED: &str = "x-forwarded-for";

#[tokio::test]
async fn a_bad_request_for_a_room_is_told_why() {
    let server = Server::start("");
    for (body, status, code) in [
        (json!({ "record": "chess" }), 400, "badRecord"),
        (json!({ "record": "hounds t9" }), 400, "badRecord"),
        (json!({ "record": "hounds", "seat": 2 }), 400, "badMessage"),
        (json!({ "record": "hounds", "name": "x".repeat(25) }), 400, "badName"),
        (json!({ "seat": 0 }), 400, "badMessage"),
        (json!(["hounds", 0, ""]), 400, "badMessage"),
        (json!({ "record": format!("hounds{}", " t1".repeat(20_001)) }), 413, "tooLarge"),
        (json!({ "record": format!("hounds{}", " ".repeat(256 * 1024)) }), 413, "tooLarge"),
    ] {
        server.post(body, &[]).await.assert_refused(status, code);
    }
    let huge = vec![b' '; 512 * 1024 + 1];
    server.http("POST /api/rooms", &[], &huge).await.assert_refused(413, "tooLarge");
    assert!(server.post(json!({ "record": "hounds t9" }), &[]).await.text().contains("t9"));
}

#[tokio::test]
async fn a_full_record_stops_people_and_bots_alike_until_a_rematch() {
    let server = Server::start("");
    let room = server.room(&format!("hounds{}", " t1".repeat(20_000))).await;
    let mut host = server.host(&room).await;
    host.refused(host.turn_request(), "illegal").await;
    host.send(json!({ "type": "leave" })).await;
    host.expect("room").await;
    host.expect_nothing().await;
    host.join("Guest").await;
    host.rematch().await;
}

#[tokio::test]
async fn a_name_is_24_characters_of_plain_text() {
    let server = Server::start("");
    let room = server.room(HOUNDS).await;
    let mut guest = server.enter(&room, None).await;
    for name in [
        &"ж".repeat(25),
        "a\nb",
        "a\0",
        "\u{202e}abc",
        "\u{200b}",
        "\u{3164} \u{2800}\u{fe0f}",
        "\u{301}",
    ] {
        guest.refused(json!({ "type": "join", "name": name }), "badName").await;
    }
    let longest = "𓃥".repeat(24);
    guest.join(&format!(" {longest} ")).await;
    assert_eq!(guest.seats[1]["name"], longest);
}

#[tokio::test]
async fn a_large_message_is_refused_and_a_huge_one_ends_the_connection() {
    let server = Server::start("");
    let (_, mut host, mut guest) = server.pair(HOUNDS).await;
    let ping = |bytes: usize| json!({ "type": "ping", "x": "x".repeat(bytes - 22) });
    guest.send(ping(1024)).await;
    guest.expect("pong").await;
    guest.refused(ping(1025), "tooLarge").await;
    guest.send(ping(20_000)).await;
    guest.turned_away("tooLarge").await;
    host.act().await;
}

#[tokio::test]
async fn a_flood_is_refused_and_passes() {
    let server = Server::start("--messages-per-second 4");
    let (_, mut host, mut guest) = server.pair(HOUNDS).await;
    for _ in 0..60 {
        guest.send(json!({ "type": "ping" })).await;
    }
    let mut answers = Vec::new();
    for _ in 0..60 {
        answers.push(guest.receive().await.unwrap());
    }
    assert!(answers[..18].iter().all(|answer| answer["type"] == "pong"));
    assert!(answers.iter().any(|answer| answer["code"] == "tooFast"));
    host.act().await;
    guest.expect("action").await;
    sleep(Duration::from_millis(300)).await;
    guest.act().await;
}

#[tokio::test]
async fn connections_are_counted_by_address_and_in_all() {
    let server = Server::start("--trust-proxy --connections-per-address 1 --max-connections 3");
    let room = server.room(HOUNDS).await;
    let from = async |address| server.connect(&room, &[(FORWARDED, address)]).await;
    let admitted = async |address| {
        let mut client = from(address).await;
        client.hello(None).await;
        client.expect("room").await;
        client
    };
    let mut first = admitted("192.0.2.1").await;
    let _second = admitted("2001:db8::1").await;
    for same in ["192.0.2.1", "192.0.2.9, 192.0.2.1:4000", "::ffff:192.0.2.1", "2001:db8::2"] {
        from(same).await.turned_away("tooManyConnections").await;
    }
    let _third = admitted("2001:db8:0:1::1").await;
    from("192.0.2.2").await.turned_away("tooManyConnections").await;
    first.socket.close(None).await.unwrap();
    assert_eq!(first.receive().await, None);
    admitted("192.0.2.1").await;
}

#[tokio::test]
async fn a_crowd_of_watchers_keeps_no_player_out() {
    let server = Server::start("--watchers-per-room 2");
    let room = server.room(HOUNDS).await;
    let _crowd = [server.enter(&room, None).await, server.enter(&room, None).await];
    let mut late = server.connect(&room, &[]).await;
    late.hello(None).await;
    late.turned_away("tooManyConnections").await;
    server.host(&room).await.act().await;
}

#[tokio::test]
async fn new_rooms_are_counted_by_address_and_in_all() {
    for (trust, elsewhere) in [("", 429), ("--trust-proxy", 201)] {
        let server = Server::start(&format!("--rooms-per-hour 2 --max-rooms 3 {trust}"));
        let from = async |address| {
            let response = server.post(json!({ "record": HOUNDS }), &[(FORWARDED, address)]).await;
            if response.status == 201 {
                server.host(&response.room()).await.act().await;
            }
            response
        };
        for _ in 0..2 {
            assert_eq!(from("192.0.2.1").await.status, 201);
        }
        from("192.0.2.1").await.assert_refused(429, "tooManyRooms");
        assert_eq!(from("192.0.2.2").await.status, elsewhere);
        from("192.0.2.3").await.assert_refused(429, "tooManyRooms");
    }
}

#[tokio::test]
async fn what_one_address_may_store_is_bounded() {
    let long = format!("hounds{}", " t1".repeat(19_000));
    for (limit, record, fit) in
        [("rooms-per-address 3", HOUNDS, 3), ("megabytes-per-address 1", &long, 17)]
    {
        let server = Server::start(&format!("--trust-proxy --{limit}"));
        let from =
            async |address| server.post(json!({ "record": record }), &[(FORWARDED, address)]).await;
        for _ in 0..fit {
            assert_eq!(from("192.0.2.1").await.status, 201);
        }
        from("192.0.2.1").await.assert_refused(429, "tooManyRooms");
        assert_eq!(from("192.0.2.2").await.status, 201);
        assert!(server.log().contains("has stored all") && !server.log().contains("192.0.2"));
    }
}

#[tokio::test]
async fn moves_count_towards_what_an_address_stores() {
    let server = Server::start("--trust-proxy --megabytes-per-address 1");
    let room = server.room(HOUNDS).await;
    let mut greedy = server.connect(&room, &[(FORWARDED, "192.0.2.1")]).await;
    greedy.hello(Some(&room.token)).await;
    greedy.expect("room").await;
    while !greedy.heard.contains("MEGABYTES_PER_ADDRESS") {
        greedy.heard.clear();
        greedy.send(json!({ "type": "offer", "game": 0 })).await;
        greedy.expect("refused").await;
    }
    server.host(&room).await.act().await;
}

#[cfg(unix)]
#[tokio::test]
async fn silent_connections_from_one_address_leave_files_for_the_rest() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut limited = std::process::Command::new("/bin/sh");
    limited.current_dir(&folder).env_clear().args(["-c", r#"ulimit -n 128; exec "$0" "$@""#]);
    limited.arg(crate::support::command(&folder).get_program());
    let server = Server::start_by(limited, folder, "--silent-seconds 3600");
    let mut streams = Vec::new();
    for _ in 0..150 {
        streams.push(unfinished_request(&server).await);
    }
    // The last is turned away, rather than left waiting for a file.
    assert_eq!(read_until_closed(&mut streams[149]).await, "");
    assert!(!server.log().contains("could not accept"));
}

#[tokio::test]
async fn a_trusted_proxy_s_idle_connection_is_kept() {
    let server = Server::start("--silent-seconds 0.05 --trust-proxy");
    let mut stream = unfinished_request(&server).await;
    sleep(Duration::from_millis(300)).await;
    stream.write_all(b"\r\n").await.unwrap();
    assert!(read_until_closed(&mut stream).await.contains("200 OK"));
}

#[tokio::test]
async fn a_rate_may_be_as_low_or_high_as_its_flag_allows() {
    let closed = Server::start("--rooms-per-hour 0");
    closed.post(json!({ "record": HOUNDS }), &[]).await.assert_refused(429, "tooManyRooms");
    let open = Server::start(&format!("--rooms-per-hour {0} --messages-per-second {0}", u32::MAX));
    open.pair(HOUNDS).await.1.act().await;
}

#[tokio::test]
async fn a_school_class_behind_one_address_fits_the_defaults() {
    let server = Server::start("");
    let mut pairs = Vec::new();
    for _ in 0..40 {
        pairs.push(server.pair(HOUNDS).await);
    }
    for (_, host, guest) in &mut pairs {
        host.act().await;
        guest.expect("action").await;
    }
}

async fn unfinished_request(server: &Server) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).await.unwrap();
    // The server may have closed it already.
    stream.write_all(b"GET /health HTTP/1.1\r\nconnection: close\r\n").await.ok();
    stream
}

async fn read_until_closed(stream: &mut TcpStream) -> String {
    let mut answer = String::new();
    timeout(PATIENCE, stream.read_to_string(&mut answer)).await.unwrap().ok();
    answer
}

#[tokio::test]
async fn one_address_may_have_only_a_few_unfinished_requests() {
    let server = Server::start("--silent-seconds 3600 --connections-per-address 1");
    let mut streams = join_all((0..7).map(|_| unfinished_request(&server))).await;
    // None is finished until the one over the limit has been closed, whichever that is.
    let (answer, closed, _) =
        select_all(streams.iter_mut().map(|stream| Box::pin(read_until_closed(stream)))).await;
    assert_eq!(answer, "");
    streams.remove(closed);
    for stream in &mut streams {
        stream.write_all(b"\r\n").await.unwrap();
        assert!(read_until_closed(stream).await.contains("200 OK"));
    }
}

#[tokio::test]
async fn an_unfinished_request_is_dropped() {
    let server = Server::start("--silent-seconds 0.1");
    assert_eq!(read_until_closed(&mut unfinished_request(&server).await).await, "");
}
