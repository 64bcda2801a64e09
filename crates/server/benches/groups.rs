//! Groups of 30 that are paired at one moment and then play, against the real server on loopback.
//!
//! `cargo bench -p sticks-and-beans-server --bench groups` has one server on SQLite. Add
//! `-- postgres` for two servers on a scratch PostgreSQL, with each group spread over both, a
//! number for other than 50 groups, and `--seconds=N` for the length of play.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/server/support/mod.rs"]
mod support;

use futures_util::future::{join_all, try_join_all};
use futures_util::{StreamExt, stream};
use std::time::Duration;
use support::postgres::Postgres;
use support::{BINARY, Client, GroupClient, Server};
use tempfile::TempDir;
use tokio::time::{Instant, sleep_until, timeout};

const GROUPS: usize = 50;
const MEMBERS: usize = 30;
const SECONDS: u32 = 20;
const TIME_LIMIT: Duration = Duration::from_secs(58);
const SPECS: [&str; 2] = ["hounds", "patolli:gentle"];
/// Every client has the same address here, and the first wait unread for the last to connect.
const FLAGS: &str = "--messages-per-second 50 --connections-per-address 100000 \
    --max-connections 100000 --rooms-per-hour 100000 --rooms-per-address 100000 \
    --silent-seconds 180";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let postgres = std::env::args().any(|word| word == "postgres").then(|| Postgres::start(""));
    let groups = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(GROUPS);
    let seconds = std::env::args().find_map(|word| word.strip_prefix("--seconds=")?.parse().ok());
    let (files, needed) = (rlimit::increase_nofile_limit(u64::MAX).unwrap(), groups * 64 + 200);
    assert!(files >= needed as u64, "this needs {needed} open files: raise `ulimit -Hn`");

    let url = postgres.as_ref().map(Postgres::database);
    // Not the system's temporary folder, which may be in memory.
    let folder = || TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let start = |_| Server::of_build(BINARY, folder(), url.as_deref(), FLAGS);
    let servers: Vec<_> = (0..if url.is_some() { 2 } else { 1 }).map(start).collect();
    let run = measure(&servers, groups, seconds.unwrap_or(SECONDS));
    let delays = timeout(TIME_LIMIT, run).await.expect("the run took too long");

    println!("{groups} groups of {MEMBERS}, on {} server(s)\n", servers.len());
    println!("| From asking until | Count | Median | 99th percentile | Slowest |");
    println!("| --- | --- | --- | --- | --- |");
    let names = ["A member has joined", "A whole group has its rooms", "The opponent has a move"];
    for (name, mut delays) in names.into_iter().zip(delays) {
        delays.sort();
        let percentile = |percent: usize| delays[(delays.len() * percent).div_ceil(100) - 1];
        let cells = [50, 99, 100].map(|n| format!("{:.1} ms", percentile(n).as_secs_f64() * 1e3));
        println!("| {name} | {} | {} |", delays.len(), cells.join(" | "));
    }
    println!("\nEvery host saw every action.");
}

struct Class {
    host: GroupClient,
    members: Vec<GroupClient>,
}

async fn measure(servers: &[Server], groups: usize, seconds: u32) -> [Vec<Duration>; 3] {
    let server = |n: usize| &servers[n % servers.len()];
    let gather = async |n: usize| {
        let group = server(n).group(SPECS[n / 2 % 2]).await;
        let host = server(n).group_host(&group).await;
        let (mut members, mut delays) = (Vec::new(), Vec::new());
        for member in 0..MEMBERS {
            let asked = Instant::now();
            members.push(server(member).member(&group, None).await);
            delays.push(asked.elapsed());
        }
        (Class { host, members }, delays)
    };
    let (mut classes, joins): (Vec<_>, Vec<_>) =
        stream::iter(0..groups).map(gather).buffered(4).unzip().await;

    let pairings = join_all(classes.iter_mut().map(pair)).await;

    let mut games = Vec::new();
    for class in &mut classes {
        class.members.sort_by_key(|member| member.room().unwrap().id);
        let members = class.members.iter_mut().enumerate();
        let players = join_all(members.map(|(n, member)| member.sit_down(server(n), None))).await;
        let mut players = players.into_iter();
        games.extend(std::iter::from_fn(|| Some([players.next()?, players.next()?])));
    }
    let (start, count) = (Instant::now(), games.len() as u32);
    let games = games.into_iter().zip(0..).map(|(players, index)| {
        tokio::spawn(play(players, start + Duration::from_secs(1) * index / count, seconds))
    });
    let saw_all =
        |host: &GroupClient| host.column("tables", "actions") == vec![seconds; MEMBERS / 2];
    let watching = join_all(classes.iter_mut().map(|class| class.host.until(saw_all)));
    let (moves, _) = tokio::join!(try_join_all(games), watching);
    [joins.concat(), pairings, moves.unwrap().concat()]
}

async fn pair(class: &mut Class) -> Duration {
    let asked = Instant::now();
    class.host.ask("pair").await;
    join_all(class.members.iter_mut().map(|member| member.until(|it| it.room().is_some()))).await;
    asked.elapsed()
}

/// One action a second.
async fn play(mut players: [Client; 2], start: Instant, seconds: u32) -> Vec<Duration> {
    let mut delays = Vec::new();
    for second in 0..seconds {
        sleep_until(start + Duration::from_secs(second.into())).await;
        if !players[0].is_due() {
            players.reverse();
        }
        let [mover, opponent] = &mut players;
        let has_it = |client: &Client| client.session.actions().len() > second as usize;
        let sent = Instant::now();
        mover.send(mover.turn_request()).await;
        opponent.until(has_it).await;
        delays.push(sent.elapsed());
        mover.until(has_it).await;
    }
    delays
}
