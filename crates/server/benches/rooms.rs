//! Two-player rooms that each act once a second, against the real server on loopback.
//!
//! `cargo bench -p sticks-and-beans-server` has one server on SQLite. Add `-- postgres` for two
//! servers on a scratch PostgreSQL, with friends on different ones, and numbers for other sizes.
//! `--beside=BINARY` runs another build first at each size, and `--seconds=N` sets a run's length.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/server/support/mod.rs"]
mod support;

use futures_util::{StreamExt, stream};
use std::fs;
use std::time::Duration;
use support::postgres::Postgres;
use support::{BINARY, Client, Room, Server};
use tempfile::TempDir;
use tokio::time::{Instant, sleep_until, timeout};

const SECONDS: u32 = 30;
const TIME_LIMIT: Duration = Duration::from_secs(180);
/// Beyond this, loopback runs out of ports.
const MOST_ROOMS: u32 = 12_000;
const SPECS: [&str; 2] = ["hounds", "patolli:gentle"];
/// Every client has the same address here, and the first wait unread for the last to connect. All
/// else is as installed.
const FLAGS: &str = "--messages-per-second 50 --connections-per-address 100000 \
    --max-connections 100000 --rooms-per-hour 100000 --rooms-per-address 100000 \
    --silent-seconds 180";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let shared = std::env::args().any(|word| word == "postgres");
    let mut sizes: Vec<u32> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = if shared { vec![200, 2000] } else { vec![500, 5000] };
    }
    let option = |name| std::env::args().find_map(|word| word.strip_prefix(name).map(String::from));
    let beside = option("--beside=");
    let seconds = option("--seconds=").map_or(SECONDS, |text| text.parse().unwrap());
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap();
    println!(
        "| Database | Rooms | Actions a second | Median | 99th percentile | Slowest \
         | Peak memory of a server | CPU: servers, PostgreSQL, clients |\n{}|",
        "| --- ".repeat(8)
    );
    for rooms in sizes {
        assert!((1..=MOST_ROOMS).contains(&rooms), "a run has 1 to {MOST_ROOMS} rooms");
        let needed = u64::from(rooms) * 2 + 200;
        assert!(files >= needed, "{rooms} rooms need {needed} open files: raise `ulimit -Hn`");
        let run = async |binary| {
            let postgres = shared.then(|| Postgres::start(""));
            let run = measure(binary, rooms, seconds, postgres.as_ref());
            timeout(TIME_LIMIT, run).await.expect("the run took too long")
        };
        if let Some(other) = beside.as_deref() {
            let (theirs, ours) = (run(other).await, run(BINARY).await);
            let [median, high, memory] = [0, 1, 2].map(|n| ours[n] / theirs[n]);
            println!(
                "| This build over the other | | | {median:.2} | {high:.2} | | {memory:.2} | |"
            );
        } else {
            run(BINARY).await;
        }
    }
    println!("\nEach action sent is in the database once, and both players saw the same record.");
}

fn start_servers(binary: &str, postgres: Option<&Postgres>) -> Vec<Server> {
    let url = postgres.map(Postgres::database);
    // Not the system's temporary folder, which may be in memory.
    let folder = || TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let count = if url.is_some() { 2 } else { 1 };
    (0..count).map(|_| Server::of_build(binary, folder(), url.as_deref(), FLAGS)).collect()
}

/// Prints a row, and gives its median, 99th percentile and memory.
async fn measure(binary: &str, rooms: u32, seconds: u32, postgres: Option<&Postgres>) -> [f64; 3] {
    let servers = start_servers(binary, postgres);
    let server = |n: usize| &servers[n % servers.len()];
    let pair = |n| server(n).pair_with(server(n + 1), SPECS[n / 2 % 2]);
    let pairs: Vec<_> =
        stream::iter(0..rooms as usize).map(pair).buffer_unordered(32).collect().await;

    let server_ids: Vec<_> = servers.iter().map(|server| server.process.id()).collect();
    let cpu_now = || {
        let database = postgres.and_then(postgres_processes).unwrap_or_default();
        [&server_ids[..], &database, &[std::process::id()]]
            .map(|ids| ids.iter().filter_map(|&id| cpu_seconds(id)).sum::<f64>())
    };
    let (start, cpu_before) = (Instant::now(), cpu_now());
    let games = pairs.into_iter().zip(0..).map(|((room, host, guest), index)| {
        tokio::spawn(play(
            room,
            [host, guest],
            start + Duration::from_secs(1) * index / rooms,
            seconds,
        ))
    });
    let games = futures_util::future::try_join_all(games).await.unwrap();
    let (seconds, cpu_after) = (start.elapsed().as_secs_f64(), cpu_now());
    let cpu =
        [0, 1, 2].map(|n| format!("{:.0}%", (cpu_after[n] - cpu_before[n]) / seconds * 100.0));
    check_database(server(0), &games).await;

    let mut delays: Vec<_> = games.iter().flat_map(|game| &game.delays).collect();
    delays.sort();
    let percentile =
        |percent: usize| delays[(delays.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0;
    let memory = server_ids.iter().filter_map(|&id| peak_bytes(id)).reduce(f64::max);
    println!(
        "| {} | {rooms} | {:.0} | {} | {} | {} |",
        if postgres.is_some() { "PostgreSQL, two servers" } else { "SQLite" },
        delays.len() as f64 / seconds,
        [50, 99, 100].map(|percent| format!("{:.1} ms", percentile(percent))).join(" | "),
        memory.map_or("unknown".into(), |bytes| format!("{:.0} MB", bytes / 1e6)),
        if cfg!(target_os = "linux") { cpu.join(", ") } else { "unknown".into() },
    );
    [percentile(50), percentile(99), memory.unwrap_or(f64::NAN)]
}

struct Game {
    room: Room,
    players: [Client; 2],
    /// For each action, from its being sent to the friend having it.
    delays: Vec<Duration>,
}

async fn play(room: Room, mut players: [Client; 2], start: Instant, seconds: u32) -> Game {
    let mut delays = Vec::new();
    for second in 0..seconds {
        sleep_until(start + Duration::from_secs(second.into())).await;
        if !players[0].is_due() {
            players.reverse();
        }
        let [mover, friend] = &mut players;
        let has_it = |client: &Client| client.session.actions().len() > second as usize;
        let sent = Instant::now();
        mover.send(mover.turn_request()).await;
        friend.until(has_it).await;
        delays.push(sent.elapsed());
        mover.until(has_it).await;
    }
    Game { room, players, delays }
}

async fn check_database(server: &Server, games: &[Game]) {
    let stored = server.records().await;
    assert_eq!(stored.len(), games.len());
    for Game { room, players, delays } in games {
        for player in players {
            assert_eq!(player.session.record(), stored[&room.id]);
            assert_eq!(player.session.actions().len(), delays.len());
        }
    }
}

/// Only Linux has these.
fn process_file(id: u32, name: &str) -> Option<String> {
    fs::read_to_string(format!("/proc/{id}/{name}")).ok()
}

fn postgres_processes(postgres: &Postgres) -> Option<Vec<u32>> {
    let facts = fs::read_to_string(postgres.data().join("postmaster.pid")).ok()?;
    let parent: u32 = facts.lines().next()?.parse().ok()?;
    let ids =
        fs::read_dir("/proc").ok()?.filter_map(|e| e.ok()?.file_name().to_str()?.parse().ok());
    Some(ids.filter(|&id| status_field(id, "PPid:") == Some(parent.into())).collect())
}

fn status_field(id: u32, name: &str) -> Option<f64> {
    process_file(id, "status")?.split_once(name)?.1.split_whitespace().next()?.parse().ok()
}

fn peak_bytes(id: u32) -> Option<f64> {
    Some(status_field(id, "VmHWM:")? * 1024.0)
}

fn cpu_seconds(id: u32) -> Option<f64> {
    let stat = process_file(id, "stat")?;
    // User and system time, in hundredths of a second.
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    times.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
}
