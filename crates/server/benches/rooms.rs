//! Two-player rooms that each act once a second, against the real server on loopback.
//!
//! `cargo bench -p sticks-and-beans-server`, or add `-- 500 4000` for other numbers of rooms.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/server/support/mod.rs"]
mod support;

use futures_util::{StreamExt, stream};
use std::collections::HashMap;
use std::time::Duration;
use support::{Client, Room, Server};
use tempfile::TempDir;
use tokio::time::{Instant, sleep_until, timeout};

const SECONDS: u32 = 30;
const TIME_LIMIT: Duration = Duration::from_secs(120);
const SPECS: [&str; 2] = ["hounds", "patolli:gentle"];
/// Every client has the same address here. All else is as installed.
const FLAGS: &str = "--messages-per-second 50 --connections-per-address 100000 \
    --max-connections 100000 --rooms-per-hour 100000";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut sizes: Vec<u32> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![200, 2000];
    }
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap();
    println!("| rooms | actions | a second | median | 90% | 99% | slowest | peak memory | CPU |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    for rooms in sizes {
        let needed = u64::from(rooms) * 2 + 200;
        assert!(files >= needed, "{rooms} rooms need {needed} open files: raise `ulimit -Hn`");
        timeout(TIME_LIMIT, measure(rooms)).await.expect("the run took too long");
    }
    println!("\nEach action sent is in the database once, and both players saw the same record.");
}

async fn measure(rooms: u32) {
    // Not the system's temporary folder, which may be in memory.
    let server = Server::start_in(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), FLAGS);
    let specs = SPECS.into_iter().cycle().take(rooms as usize);
    let pairs: Vec<_> =
        stream::iter(specs).map(|spec| server.pair(spec)).buffer_unordered(32).collect().await;

    let (start, cpu_before) = (Instant::now(), cpu_seconds(&server));
    let games = pairs.into_iter().zip(0..).map(|((room, host, guest), index)| {
        tokio::spawn(play(room, [host, guest], start + Duration::from_secs(1) * index / rooms))
    });
    let games = futures_util::future::try_join_all(games).await.unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let cpu = cpu_seconds(&server).zip(cpu_before).map(|(now, then)| (now - then) / seconds);
    check_database(&server, &games).await;

    let mut delays: Vec<_> = games.iter().flat_map(|game| &game.delays).collect();
    delays.sort();
    let percentile = |percent: usize| {
        let delay = delays[(delays.len() * percent).div_ceil(100) - 1];
        format!("{:.1} ms", delay.as_secs_f64() * 1000.0)
    };
    println!(
        "| {rooms} | {} | {:.0} | {} | {} | {} |",
        delays.len(),
        delays.len() as f64 / seconds,
        [50, 90, 99, 100].map(percentile).join(" | "),
        peak_bytes(&server).map_or("unknown".into(), |bytes| format!("{:.0} MB", bytes / 1e6)),
        cpu.map_or("unknown".into(), |cores| format!("{:.0}% of a core", cores * 100.0)),
    );
}

struct Game {
    room: Room,
    players: [Client; 2],
    /// For each action, from its being sent to the friend having it.
    delays: Vec<Duration>,
}

async fn play(room: Room, mut players: [Client; 2], start: Instant) -> Game {
    let mut delays = Vec::new();
    for second in 0..SECONDS {
        sleep_until(start + Duration::from_secs(second.into())).await;
        if !players[0].is_due() {
            players.reverse();
        }
        let [mover, friend] = &mut players;
        let sent = Instant::now();
        mover.send(mover.turn_request()).await;
        friend.expect("action").await;
        delays.push(sent.elapsed());
        mover.expect("action").await;
    }
    Game { room, players, delays }
}

async fn check_database(server: &Server, games: &[Game]) {
    let select = sqlx::query_as("SELECT id, record FROM rooms");
    let rows = select.fetch_all(&mut server.database().await).await.unwrap();
    let stored: HashMap<String, String> = rows.into_iter().collect();
    assert_eq!(stored.len(), games.len());
    for Game { room, players, delays } in games {
        for player in players {
            assert_eq!(player.session.record(), stored[&room.id]);
            assert_eq!(player.session.actions().len(), delays.len());
        }
    }
}

/// Only Linux has these.
fn process_file(server: &Server, name: &str) -> Option<String> {
    std::fs::read_to_string(format!("/proc/{}/{name}", server.process.id())).ok()
}

fn peak_bytes(server: &Server) -> Option<f64> {
    let status = process_file(server, "status")?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0)
}

fn cpu_seconds(server: &Server) -> Option<f64> {
    let stat = process_file(server, "stat")?;
    // User and system time, in hundredths of a second.
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    times.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
}
