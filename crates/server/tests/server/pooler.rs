//! PostgreSQL behind a real PgBouncer.

use crate::HOUNDS;
use crate::postgres::complaint;
use crate::support::postgres::{PASSWORD, SHARED, psql};
use crate::support::{Program, Server, eventually, free_port, program};
use std::fs;
use tokio::net::TcpStream;

/// Gives the address of a new database through it.
async fn pgbouncer(settings: &str) -> (Program, String) {
    let (url, port, database_port) = (SHARED.database(), free_port(), SHARED.port);
    let [file, users] = ["ini", "users"].map(|end| SHARED.data().join(format!("{port}.{end}")));
    fs::write(&users, format!(r#""rooms" "{PASSWORD}""#)).unwrap();
    let settings = format!(
        "[databases]\n* = host=127.0.0.1 port={database_port}\n[pgbouncer]\n\
         listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
         auth_type = scram-sha-256\nauth_file = {}\n{settings}\n",
        users.display()
    );
    fs::write(&file, settings).unwrap();
    let path = program("PGBOUNCER", "pgbouncer", Some("/usr/sbin/pgbouncer".into()));
    let mut running = Program(SHARED.command(path).arg("--quiet").arg(file).spawn().unwrap());
    eventually(async || {
        assert!(running.0.try_wait().unwrap().is_none(), "PgBouncer stopped");
        TcpStream::connect(("127.0.0.1", port)).await.ok()
    })
    .await;
    (running, url.replace(&format!(":{database_port}/"), &format!(":{port}/")))
}

#[tokio::test]
#[ignore = "a system test"]
async fn two_servers_share_rooms_through_a_pooler_in_session_mode() {
    let (_pooler, url) = pgbouncer("pool_mode = session").await;
    let [a, b] = [(); 2].map(|()| Server::on_postgres(&url, ""));
    let (_, mut host, mut guest) = a.pair_with(&b, HOUNDS).await;
    // Only a notice carries a phrase.
    host.send(serde_json::json!({ "type": "say", "phrase": "goodLuck" })).await;
    guest.expect("said").await;
    tokio::join!(host.play_to(10), guest.play_to(10));
    assert!(!a.log().contains("ERROR") && !b.log().contains("ERROR"));
}

#[tokio::test]
#[ignore = "a system test"]
async fn a_pooler_that_shares_sessions_is_refused_and_left_as_it_was() {
    for settings in [
        "pool_mode = transaction",
        "pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 3",
        "pool_mode = statement",
    ] {
        let (_pooler, url) = pgbouncer(settings).await;
        for _start in 0..2 {
            let said = complaint(&url);
            assert!(said.contains("transaction mode") && said.contains("direct address"), "{said}");
        }
        let traces = "SELECT current_setting('enable_seqscan'), to_regclass('rooms') IS NULL,
            (SELECT count(*) FROM pg_prepared_statements)";
        assert_eq!(psql(&url, traces).trim(), "on|t|0");
    }
}
