//! Games: turns, repeats, races and rematches.

use crate::support::Server;
use crate::{HOUNDS, PATOLLI};
use serde_json::json;
use sticks_and_beans::{Action, Session, Throw};

#[tokio::test]
async fn two_friends_and_a_watcher_see_one_game_and_its_rematch() {
    let server = Server::start("");
    let (room, mut host, mut guest) = server.pair(HOUNDS).await;
    let mut watcher = server.enter(&room, None).await;
    let rematch = json!({ "type": "offer", "game": 0 });
    host.refused(rematch.clone(), "illegal").await;
    tokio::join!(host.finish(), guest.finish(), watcher.finish());
    let record = server.stored_record(&room).await.unwrap();
    for client in [&host, &guest, &watcher] {
        assert_eq!(client.session.record(), record);
    }
    host.refused(host.turn_request(), "illegal").await;
    watcher.refused(rematch.clone(), "notSeated").await;

    tokio::join!(host.rematch(), guest.rematch(), watcher.until(|watcher| watcher.game == 1));
    for (client, you) in [(&host, Some(0)), (&guest, Some(1)), (&watcher, None)] {
        assert_eq!((client.game, client.you, client.session.actions().len()), (1, you, 0));
        assert!(record.starts_with(&client.session.record()));
    }
    host.refused(rematch, "stale").await;
    host.refused(json!({ "type": "throw", "game": 0, "at": 0 }), "stale").await;
    tokio::join!(host.finish(), guest.finish());
    assert_eq!(server.stored_record(&room).await.unwrap(), guest.session.record());
}

#[tokio::test]
async fn bots_fill_open_seats_and_play_a_whole_game() {
    let server = Server::start("");
    let room = server.room(PATOLLI).await;
    let mut host = server.host(&room).await;
    host.act().await;
    for (seat, level) in [(1, "easy"), (2, "fair")] {
        host.send(json!({ "type": "bot", "seat": seat, "level": level })).await;
        host.until(|host| host.seats[seat] == json!({ "kind": "bot", "level": level })).await;
    }
    host.finish().await;
    assert_eq!(server.stored_record(&room).await.unwrap(), host.session.record());
}

#[tokio::test]
async fn a_room_takes_up_a_game_under_way_from_any_seat() {
    let server = Server::start("");
    let made = server.post(json!({ "record": "# mine\nHOUNDS T3\tt1", "seat": 1 }), &[]).await;
    let mut host = server.host(&made.room()).await;
    assert_eq!((host.you, &made.json()["seat"]), (Some(1), &json!(1)));
    assert_eq!(host.session.record(), Session::open("hounds t3 t1", None).unwrap().record());
    let me = json!({ "kind": "person", "name": "", "online": true, "deserted": false });
    assert_eq!(host.seats, json!([{ "kind": "open" }, me]));
    host.send(json!({ "type": "move", "game": 0, "at": 2, "from": 1 })).await;
    let action = json!({ "type": "action", "game": 0, "at": 2, "word": "m1" });
    assert_eq!(host.expect("action").await, action);
}

#[tokio::test]
async fn a_refused_action_changes_nothing_and_nobody_else_hears_of_it() {
    let server = Server::start("");
    let (room, mut host, mut guest) = server.pair("hounds t1 t3").await;
    let mut watcher = server.enter(&room, Some("notATokenOfThisRoom")).await;
    let before = server.stored_record(&room).await;
    let step = |game, at, from| json!({ "type": "move", "game": game, "at": at, "from": from });
    watcher.refused(step(0, 2, 1), "notSeated").await;
    watcher.refused(json!({ "type": "leave" }), "notSeated").await;
    watcher.refused(json!({ "type": "bot", "seat": 1, "level": "easy" }), "notSeated").await;
    guest.refused(step(0, 2, 1), "notYourTurn").await;
    host.refused(step(0, 2, 7), "illegal").await;
    host.refused(json!({ "type": "throw", "game": 0, "at": 2 }), "illegal").await;
    for (game, at) in [(0, 1), (0, 3), (1, 2)] {
        host.refused(step(game, at, 1), "stale").await;
    }
    for client in [&mut host, &mut guest, &mut watcher] {
        client.expect_nothing().await;
    }
    assert_eq!(server.stored_record(&room).await, before);
    host.act().await;
}

#[tokio::test]
async fn an_action_sent_twice_from_each_of_two_tabs_happens_once() {
    let server = Server::start("");
    let (room, host, guest) = server.pair("hounds").await;
    let (second_host, second_guest) =
        (server.host(&room).await, server.enter(&room, Some(&guest.token)).await);
    let mut tabs = [host, guest, second_host, second_guest];
    for at in 0..30 {
        let request = tabs[0].turn_request();
        for tab in tabs.iter_mut().filter(|tab| tab.is_due()) {
            tab.send(request.clone()).await;
            tab.send(request.clone()).await;
        }
        let mut stale = 0;
        for tab in &mut tabs {
            tab.send(json!({ "type": "hello" })).await;
            loop {
                match tab.receive().await.unwrap()["code"].as_str() {
                    Some("stale") => stale += 1,
                    Some("badMessage") => break,
                    other => assert_eq!(other, None),
                }
            }
        }
        for tab in &mut tabs {
            tab.until(|tab| tab.session.actions().len() == at + 1).await;
        }
        assert_eq!(stale, 3);
    }
    assert_eq!(server.stored_record(&room).await.unwrap(), tabs[0].session.record());
}

#[tokio::test]
async fn throws_follow_the_odds_of_the_sticks() {
    let server = Server::start("");
    let (_, mut host, mut guest) = server.pair("hounds").await;
    let mut scores = Vec::new();
    while scores.len() < 600 {
        tokio::join!(host.finish(), guest.finish());
        scores.extend(host.session.actions().filter(|action| matches!(action, Action::Throw(_))));
        tokio::join!(host.rematch(), guest.rematch());
    }
    let misfit = |(score, weight): (u8, f64)| {
        let seen = scores.iter().filter(|&&a| a == Action::Throw(Throw::Score(score))).count();
        let expected = scores.len() as f64 * weight / 16.0;
        (seen as f64 - expected).powi(2) / expected
    };
    let chi_squared: f64 = (1..).zip([4.0, 6.0, 4.0, 1.0, 1.0]).map(misfit).sum();
    // These throws can't be seeded. Fair sticks exceed this less than once in ten million runs.
    assert!(chi_squared < 50.0, "{chi_squared}");
}
