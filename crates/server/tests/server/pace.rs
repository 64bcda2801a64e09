//! Games played over days.

use crate::support::{Client, Room, Server, eventually};
use serde_json::{Value, json};
use sticks_and_beans::{Phase, Session};

fn pace(pace: &str) -> Value {
    json!({ "type": "pace", "pace": pace })
}

fn has_choice(session: &Session) -> bool {
    matches!(session.phase(), Phase::Move { moves, .. } if moves.len() > 1)
}

async fn until_choice(server: &Server, room: &Room) -> Session {
    eventually(async || {
        let session = Session::open(&server.stored_record(room).await?, None).unwrap();
        has_choice(&session).then_some(session)
    })
    .await
}

/// The player who has no choice to make, then the one who has.
async fn slow_pair(server: &Server) -> (Room, Client, Client) {
    let (room, mut host, mut guest) = server.pair("hounds").await;
    host.send(pace("days")).await;
    host.until(|host| has_choice(&host.session)).await;
    guest.until(|guest| has_choice(&guest.session)).await;
    if host.is_due() { (room, guest, host) } else { (room, host, guest) }
}

#[tokio::test]
async fn the_host_chooses_the_pace_and_nothing_plays_until_the_seats_are_full() {
    let server = Server::start("");
    let room = server.room("patolli:gentle,players=3").await;
    let mut host = server.enter(&room, Some(&room.token)).await;
    host.send(pace("days")).await;
    host.expect("pace").await;
    let mut guest = server.enter(&room, None).await;
    guest.join("Guest").await;
    assert!(guest.heard.contains(r#""pace":"days","host":0"#));
    guest.refused(pace("now"), "illegal").await;
    host.send(json!({ "type": "leave" })).await;
    assert_eq!(guest.expect("pace").await.get("host"), None);
    guest.until(|guest| guest.session.phase().turn() == Some(1)).await;
    guest.send(pace("now")).await;
    assert_eq!(guest.expect("pace").await["pace"], "now");
}

#[tokio::test]
async fn each_visit_brings_a_choice_though_nobody_stays() {
    let server = Server::start("");
    let request = json!({ "record": "hounds", "pace": "days", "bots": [null, "easy"] });
    let room = server.post(request, &[]).await.room();
    for _visit in 0..5 {
        let awaited = async || {
            let status = server.status(&room, &room.token).await;
            let session = Session::open(status["record"].as_str()?, None).unwrap();
            (status["waiting"] == true && has_choice(&session)).then_some(())
        };
        eventually(awaited).await;
        server.host(&room).await.act().await;
    }
}

#[tokio::test]
async fn a_game_that_a_crash_left_short_of_a_choice_goes_on() {
    let mut server = Server::start("");
    let (room, ..) = server.pair("hounds").await;
    server.sql(r#"UPDATE rooms SET options = '{"pace":"days"}'"#).await;
    server.restart();
    server.status(&room, &room.token).await;
    until_choice(&server, &room).await;
}

#[tokio::test]
async fn a_bot_stands_in_only_after_seven_silent_days() {
    let mut server = Server::start("--deserted-seconds 0.001");
    let (room, waiting, due) = slow_pair(&server).await;
    let seat = usize::from(due.you.unwrap());
    let bot = json!({ "type": "bot", "seat": seat, "level": "easy" });
    let four_days = "UPDATE rooms SET waiting_since = waiting_since - 4 * 86400000";
    // The visit on the fourth day starts the count again.
    for (visits, deserted) in [(true, false), (false, false), (false, true)] {
        server.sql(four_days).await;
        server.restart();
        let mut waiting = server.enter(&room, Some(&waiting.token)).await;
        waiting.until(|waiting| waiting.seats[seat]["online"] == false).await;
        assert_eq!(waiting.seats[seat]["deserted"], deserted);
        if deserted {
            waiting.send(bot.clone()).await;
            waiting.until(Client::is_due).await;
        } else {
            waiting.refused(bot.clone(), "illegal").await;
        }
        if visits {
            server.enter(&room, Some(&due.token)).await;
        }
    }
}
