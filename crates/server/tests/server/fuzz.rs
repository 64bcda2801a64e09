//! Seeded damage to messages: each gets a proper answer, and the room stays whole.

use crate::support::Server;
use futures_util::SinkExt;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};
use tungstenite::Message;

const ODD_VALUES: [&str; 14] = [
    "null",
    "true",
    "-1",
    "0.5",
    "256",
    "4294967296",
    "1e999",
    "\"\"",
    "\"0\"",
    "\"\\ud800\"",
    "\"\\u0000\"",
    "\"𓃥\"",
    "[]",
    "{\"type\":{}}",
];

fn damage(rng: &mut Pcg32, message: &Value) -> Vec<u8> {
    let mut bytes = message.to_string().into_bytes();
    let at = rng.random_range(0..bytes.len());
    match rng.random_range(0..8) {
        0 => bytes.truncate(at),
        1 => drop(bytes.remove(at)),
        2 => bytes[at] = rng.random(),
        3 => bytes.insert(at, *b"{}[]\",:\\09".choose(rng).unwrap()),
        4 => drop(bytes.splice(at..at, b"[".repeat(rng.random_range(1..1500)))),
        5 => {}
        _ => {
            let keys: Vec<_> = message.as_object().unwrap().keys().collect();
            let mut message = message.clone();
            message[keys.choose(rng).unwrap()] = json!("?");
            bytes = message.to_string().replace("\"?\"", ODD_VALUES.choose(rng).unwrap()).into();
        }
    }
    bytes
}

#[tokio::test]
async fn damaged_messages_never_break_a_room() {
    let server = Server::start("");
    let (room, host, guest) = server.pair("hounds").await;
    let mut clients = [host, guest, server.enter(&room, None).await];
    let mut rng = Pcg32::seed_from_u64(5);
    let mut refusals = std::collections::BTreeSet::new();
    for _ in 0..2000 {
        let client = &mut clients[rng.random_range(0..3)];
        let messages = [
            client.turn_request(),
            client.turn_request(),
            json!({ "type": "hello", "token": "abc" }),
            json!({ "type": "join", "name": "Guest" }),
            // A player's renaming has no answer of its own to wait for.
            json!({ "type": if client.you.is_none() { "name" } else { "join" }, "name": "Eve" }),
            json!({ "type": "bot", "seat": 1, "level": "easy" }),
            json!({ "type": "offer", "game": 0 }),
            json!({ "type": "ping" }),
        ];
        let message = messages.choose(&mut rng).unwrap();
        let frame = match String::from_utf8(damage(&mut rng, message)) {
            Ok(text) => Message::text(text),
            Err(error) => Message::binary(error.into_bytes()),
        };
        client.socket.send(frame).await.unwrap();
        let answer = client.receive().await.unwrap();
        refusals.extend(answer["code"].as_str().map(str::to_owned));
        if answer["type"] == "action" {
            let at = client.session.actions().len();
            for client in &mut clients {
                client.until(|client| client.session.actions().len() == at).await;
            }
        }
    }
    for code in ["badMessage", "full", "notSeated", "notYourTurn", "stale", "tooLarge"] {
        assert!(refusals.contains(code), "nothing was refused as {code}");
    }
    assert!(clients[2].session.actions().len() > 10);
    assert_eq!(server.stored_record(&room).await.unwrap(), clients[2].session.record());
    assert!(!server.log().contains("panicked"));
}

#[tokio::test]
async fn a_damaged_request_makes_a_sound_room_or_none() {
    let server = Server::start("--rooms-per-hour 1000");
    let request = json!({ "record": "patolli:gentle,players=3 t4 m0", "seat": 2, "name": "Host" });
    let mut rng = Pcg32::seed_from_u64(6);
    let mut made = 0;
    for _ in 0..400 {
        let response = server.http("POST /api/rooms", &[], &damage(&mut rng, &request)).await;
        if response.status == 201 {
            let room = response.room();
            assert_eq!(json!(server.host(&room).await.you), response.json()["seat"]);
            made += 1;
        } else {
            assert!(response.status == 400 && response.json()["code"].is_string());
        }
    }
    assert_eq!(server.records().await.len(), made);
    assert!((1..400).contains(&made));
}
