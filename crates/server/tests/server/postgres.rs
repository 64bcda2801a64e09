//! Getting onto PostgreSQL: its password, TLS, and rooms from SQLite.

use crate::support::postgres::{PASSWORD, Postgres, QUICK, SHARED, psql};
use crate::support::{Room, Server, command, fail, program, run};
use crate::{HOUNDS, upgrade};
use serde_json::json;
use sqlx::{Connection, Executor, PgConnection};
use std::fs;
use tempfile::TempDir;

pub fn complaint(url: &str) -> String {
    let folder = TempDir::new().unwrap();
    fail(command(&folder).args(["--port", "0", "--log-level", "trace"]).env("DATABASE_URL", url))
}

#[tokio::test]
#[ignore = "a system test"]
async fn the_password_is_in_no_log_or_error() {
    let url = SHARED.database();
    let server = Server::on_postgres(&format!("{url}?password={PASSWORD}"), "--log-level trace");
    server.pair(HOUNDS).await.1.act().await;
    assert!(!server.log().contains(PASSWORD));
    for (url, cause) in [
        (url.replace(PASSWORD, "hunter22"), "password authentication failed"),
        (format!("{url}?passwd={PASSWORD}"), "`passwd`"),
        (format!("{url}0000"), "does not exist"),
        (format!("{url}?sslmode={PASSWORD}"), "not a PostgreSQL address"),
    ] {
        let said = complaint(&url);
        assert!(said.contains(cause) && !said.contains(PASSWORD), "{said}");
    }
}

#[tokio::test]
#[ignore = "a system test"]
async fn a_read_only_database_is_unhealthy() {
    let url = SHARED.database();
    let server = Server::on_postgres(&url, "");
    assert_eq!(server.get("/health", &[]).await.status, 200);
    let name = url.rsplit('/').next().unwrap();
    psql(&url, &format!("ALTER DATABASE {name} SET default_transaction_read_only = on"));
    let others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    psql(&url, &format!("SELECT pg_terminate_backend(pid, 5000) FROM {others}"));
    server.get("/health", &[]).await.assert_refused(503, "unavailable");
}

#[tokio::test]
#[ignore = "a system test"]
async fn tls_to_the_database_checks_its_certificate() {
    let postgres = Postgres::prepare(&format!("{QUICK}\nssl = on"));
    let certify = |name: &str, more: &str| {
        let flags = format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} \
             -keyout {name}.key -out {name}.crt {more}"
        );
        run(postgres.command(program("OPENSSL", "openssl", None)).args(flags.split_whitespace()));
    };
    certify("ours", "");
    certify("other", "");
    let leaf = "-addext subjectAltName=IP:127.0.0.1,DNS:db.test -addext basicConstraints=CA:FALSE";
    certify("server", &format!("-CA ours.crt -CAkey ours.key {leaf}"));
    let only_tls = "hostssl all all 127.0.0.1/32 scram-sha-256";
    fs::write(postgres.data().join("pg_hba.conf"), only_tls).unwrap();
    postgres.resume();

    let (url, data) = (postgres.database(), postgres.data());
    let trusting =
        |ca| format!("{url}?sslmode=verify-full&sslrootcert={}/{ca}.crt", data.display());
    let [a, b] = [trusting("ours"), format!("{url}?sslmode=require")]
        .map(|url| Server::on_postgres(&url, ""));
    let (_, mut host, mut guest) = a.pair_with(&b, HOUNDS).await;
    tokio::join!(host.play_to(10), guest.play_to(10));
    assert!(complaint(&trusting("other")).contains("certificate"));
    assert!(complaint(&format!("{url}?sslmode=disable")).contains("no encryption"));

    let ours = data.join("ours.crt").display().to_string();
    let unchecked = format!("{url}?sslmode=require&sslrootcert={}/other.crt", data.display());
    assert!(complaint(&unchecked).contains("certificate"));
    let remote = as_if_remote(&url);
    for url in [&remote, &format!("{remote}&sslrootcert=system")] {
        let said = complaint(url);
        assert!(said.contains("sslrootcert=") && said.contains("sslmode=require"), "{said}");
        let folder = TempDir::new().unwrap();
        let mut trusting = command(&folder);
        trusting.env("SSL_CERT_FILE", &ours).env("DATABASE_URL", url);
        Server::start_by(trusting, folder, "").room(HOUNDS).await;
    }
    for mend in [&format!("sslrootcert={ours}"), "sslmode=require", "sslmode=allow"] {
        Server::on_postgres(&format!("{remote}&{mend}"), "").room(HOUNDS).await;
    }
    let misnamed = format!("{}&sslrootcert={ours}", remote.replace("db.test", "other.test"));
    assert!(complaint(&misnamed).contains("certificate"));
}

/// Another machine's name, which is never looked up.
fn as_if_remote(url: &str) -> String {
    url.replace("127.0.0.1", "db.test") + "?hostaddr=127.0.0.1"
}

#[tokio::test]
#[ignore = "a system test"]
async fn another_machine_goes_without_tls_only_if_the_address_says_so() {
    let remote = as_if_remote(&SHARED.database());
    assert!(complaint(&remote).contains("sslmode=disable"));
    Server::on_postgres(&format!("{remote}&sslmode=disable&connect_timeout=9"), "")
        .room(HOUNDS)
        .await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "a system test"]
async fn a_socket_is_named_as_for_psql() {
    let postgres = Postgres::start(&format!("{QUICK}\nunix_socket_directories = '.'"));
    let url = postgres.database().replace("127.0.0.1", "");
    let (port, folder) = (postgres.port, postgres.data().display().to_string());
    let bare = url.replace(&format!(":{port}"), "");
    for url in [format!("{url}?host={folder}"), format!("{bare}?host={folder}&port={port}")] {
        Server::on_postgres(&url, "").room(HOUNDS).await;
    }
}

#[tokio::test]
#[ignore = "a system test"]
async fn a_start_does_not_wait_for_ever_on_a_lock() {
    let url = SHARED.database();
    let server = Server::on_postgres(&url, "");
    let mut other = PgConnection::connect(&url).await.unwrap();
    other.execute("BEGIN; LOCK _sqlx_migrations").await.unwrap();
    assert!(fail(server.command().args(["--start-seconds", "3"])).contains("START_SECONDS"));
}

#[tokio::test]
#[ignore = "a system test"]
async fn rooms_are_copied_from_sqlite_with_their_seats_and_games() {
    let mut old = Server::on_sqlite("");
    let (room, mut host, mut guest) = old.pair(HOUNDS).await;
    tokio::join!(host.finish(), guest.finish());
    tokio::join!(host.rematch(), guest.rematch());
    host.act().await;
    let asked = json!({ &room.id: { "token": guest.token, "since": 0 } });
    let before = old.statuses(asked.clone()).await.json();

    let url = SHARED.database();
    let mut copy = command(&old.folder);
    copy.args(["copy", "sticks-and-beans.sqlite"]).env("DATABASE_URL", &url);
    assert!(fail(&mut copy).contains("stop it first"));
    old.kill();
    assert!(run(&mut copy).contains("copied: 1."));
    let new = Server::on_postgres(&url, "");
    assert_eq!(new.statuses(asked).await.json(), before);
    new.enter(&room, Some(&guest.token)).await.act().await;
    assert!(run(&mut copy).contains("copied: 0. Already there, and left alone: 1."));
    assert_eq!(new.enter(&room, None).await.session.actions().len(), 2);
}

#[tokio::test]
#[ignore = "a system test"]
async fn a_file_of_release_1_is_copied_and_left_as_it_was() {
    let (folder, url) = (upgrade::old_database(upgrade::RELEASE_1).await, SHARED.database());
    let bytes = || fs::read(folder.path().join("old.sqlite")).unwrap();
    let before = bytes();
    let said = run(command(&folder).args(["copy", "old.sqlite", "--database-url", &url]));
    assert!(said.contains("copied: 3.") && bytes() == before);
    let (id, token) = ("radbhm5n5piyrq9zxym3".into(), "ms755ja7c34cvpkj3juuwr5q3mdybr83".into());
    let host = Server::on_postgres(&url, "--room-days 36500").host(&Room { id, token }).await;
    assert_eq!((host.game, host.you, &host.seats[1]["name"]), (1, Some(1), &json!("O'Hara")));
    assert_eq!(host.session.actions().len(), 10);
}
