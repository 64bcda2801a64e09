//! What a server asks of PostgreSQL when it has nothing to do, or has fallen behind.

use crate::HOUNDS;
use crate::support::postgres::{Postgres, QUICK};
use crate::support::{Server, eventually};
use futures_util::future::join_all;
use serde_json::json;
use std::time::Duration;
use tokio::time::sleep;

/// Longer than a heartbeat or a survey takes to come round.
const QUIET: Duration = Duration::from_secs(7);

fn logging_postgres() -> Postgres {
    Postgres::start(&format!("{QUICK}\nlog_statement = all"))
}

#[tokio::test]
#[ignore = "a system test"]
async fn idle_servers_are_silent_and_wake_as_they_were() {
    let postgres = logging_postgres();
    let url = postgres.database();
    let flags = "--deserted-seconds 1 --metrics-address 127.0.0.1:0";
    let [a, mut b] = [(); 2].map(|()| Server::on_postgres(&url, flags));
    let (room, host, guest) = a.pair_with(&b, HOUNDS).await;
    let token = guest.token.clone();
    drop((host, guest));
    eventually(async || {
        let before = postgres.log();
        assert_eq!(a.get("/alive", &[]).await.status, 200);
        assert!(a.metrics().await.contains("rooms_live"));
        sleep(QUIET).await;
        (postgres.log() == before).then_some(())
    })
    .await;

    let (mut host, mut guest) = (a.host(&room).await, b.enter(&room, Some(&token)).await);
    host.until(|host| host.seats[1]["online"] == true).await;
    host.send(json!({ "type": "say", "phrase": "goodLuck" })).await;
    while guest.receive().await.unwrap()["type"] != "said" {}
    b.kill();
    host.until(|host| host.seats[1]["online"] == false).await;
    assert!(!a.log().contains("ERROR") && !b.log().contains("ERROR"));
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "a system test"]
async fn a_server_that_was_paused_reads_each_room_about_once() {
    const ROOMS: usize = 20;
    const ACTIONS: usize = 60;
    let postgres = logging_postgres();
    let url = postgres.database();
    let [a, b] = [(); 2].map(|()| Server::on_postgres(&url, "--silent-seconds 600"));
    let mut pairs = join_all((0..ROOMS).map(|_| a.pair("hounds"))).await;
    let mut watchers = join_all(pairs.iter().map(|(room, ..)| b.enter(room, None))).await;
    b.signal("STOP");
    join_all(pairs.iter_mut().map(async |(_, host, guest)| {
        for actions in (10..=ACTIONS).step_by(10) {
            host.send(json!({ "type": "name", "name": format!("At {actions}") })).await;
            tokio::join!(host.play_to(actions), guest.play_to(actions));
        }
    }))
    .await;
    let reads = || postgres.log().matches("SELECT game, actions, seating").count();
    let before = reads();
    b.signal("CONT");
    for watcher in &mut watchers {
        watcher.until(|watcher| watcher.session.actions().len() == ACTIONS).await;
        watcher.send(json!({ "type": "hello" })).await;
        while watcher.receive().await.unwrap()["type"] != "refused" {}
    }
    assert!(reads() - before <= 3 * ROOMS, "{} reads", reads() - before);
}
