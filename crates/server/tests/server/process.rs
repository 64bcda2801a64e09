//! Starting and stopping.

use crate::support::{Program, Server, command, fail, run};
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

#[tokio::test]
async fn it_starts_on_loopback_and_says_how_to_let_friends_in() {
    let server = Server::start("");
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.greeting.contains("--host 0.0.0.0"));
    let health = server.get("/health", &[]).await;
    assert_eq!((health.status, health.json()["status"].as_str()), (200, Some("ok")));
    server.sql("ALTER TABLE rooms RENAME TO lost").await;
    server.get("/health", &[]).await.assert_refused(503, "unavailable");
}

#[test]
fn it_finds_another_port_if_the_usual_one_is_taken() {
    // If this fails, something else has the port, which does as well.
    let _usual = TcpListener::bind("127.0.0.1:8080");
    let folder = TempDir::new().unwrap();
    let mut process =
        command(&folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
    process.kill().unwrap();
    process.wait().unwrap();
    assert!(line.unwrap().unwrap().contains("http://127.0.0.1:"));
}

#[test]
fn a_bad_setting_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("notes.txt"), "Not a database, and not to be lost.").unwrap();
    for (name, value, complaint) in [
        ("PORT", port.as_str(), "could not listen"),
        ("PORT", "eighty", "--port"),
        ("MESSAGES_PER_SECOND", "0", "--messages-per-second"),
        ("ROOM_DAYS", "0", "--room-days"),
        ("DESERTED_SECONDS", "NaN", "--deserted-seconds"),
        ("ALLOWED_ORIGINS", "example.org", "expected an origin"),
        ("ALLOWED_ORIGINS", "https://example.org/games", "expected an origin"),
        ("TRUST_PROXY", "perhaps", "--trust-proxy"),
        ("SITE_DIR", "nowhere", "SITE_DIR"),
        ("METRICS_ADDRESS", &format!("127.0.0.1:{port}"), "METRICS_ADDRESS"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/rooms", "SQLite"),
        ("DATABASE_URL", "user=me password=hunter2", "postgres://"),
        ("DATABASE_URL", "me:hunter2@127.0.0.1/rooms", "could not open"),
        ("DATABASE_URL", "postgres://me:hunter2/@127.0.0.1/rooms", "% escapes"),
        ("DATABASE_URL", "postgres://localhost:1?hunter2@127.0.0.1/rooms", "% escapes"),
        ("DATABASE_URL", "postgres://127.0.0.1:1/rooms?sslmod=require", "`sslmod`"),
        ("DATABASE_URL", "postgres://127.0.0.1:1/rooms?sslmode=hunter2", "sslmode must be"),
        (
            "DATABASE_URL",
            "postgres://127.0.0.1:1/rooms?sslrootcert=hunter2",
            "sslrootcert names no",
        ),
        (
            "DATABASE_URL",
            "postgres://127.0.0.1:1/?sslrootcert=system&sslmode=require",
            "verify-full",
        ),
        ("DATABASE_URL", "postgres://127.0.0.1:1/?channel_binding=require", "channel_binding"),
        ("DATABASE_URL", "sqlite:nowhere/rooms.sqlite", "nowhere/rooms.sqlite"),
        ("DATABASE_URL", "sqlite:notes.txt", "not a database"),
    ] {
        let output = command(&folder).env("PORT", "0").env(name, value).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(complaint), "{name}={value}: {said}");
        assert!(!said.contains("hunter2"));
    }
}

#[tokio::test]
async fn a_database_of_a_later_release_is_refused() {
    let mut server = Server::start("");
    server.kill();
    server.sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 2").await;
    assert!(fail(&mut server.command()).contains("later release"));
}

#[tokio::test]
async fn a_second_server_on_one_sqlite_file_is_told_to_use_postgresql() {
    let first = Server::on_sqlite("");
    let (_, mut host, _guest) = first.pair("hounds").await;
    let said = fail(first.command().arg("--database-url").arg(first.database_file()));
    assert!(said.contains("another server") && said.contains("PostgreSQL"), "{said}");
    host.act().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_stops_it_cleanly_with_every_stored_action_told() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start("");
        let (room, mut host, mut guest) = server.pair("patolli").await;
        for player in [&mut host, &mut guest] {
            player.send(serde_json::json!({ "type": "leave" })).await;
        }
        host.until(|host| host.session.actions().len() > 5).await;
        server.signal(signal);
        for player in [&mut host, &mut guest] {
            while player.receive().await.is_some() {}
            assert_eq!(player.close_code, Some(1001));
        }
        assert!(server.process.wait().unwrap().success());
        assert!(server.log().contains("stopped") && !server.log().contains("cut off"));
        assert!(!server.database_file().with_extension("sqlite-wal").exists());
        assert_eq!(server.stored_record(&room).await.unwrap(), guest.session.record());
    }
}

#[cfg(unix)]
#[test]
fn a_start_that_hangs_has_a_time_limit_and_ends_at_a_signal() {
    let folder = TempDir::new().unwrap();
    let start = |mute: &TcpListener, seconds| {
        let url = format!("postgres://{}/rooms", mute.local_addr().unwrap());
        let mut start = command(&folder);
        start.args(["--port", "0", "--start-seconds", seconds]).env("DATABASE_URL", url);
        start
    };
    let [first, second] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    assert!(fail(&mut start(&first, "0.1")).contains("START_SECONDS"));

    let mut server = Program(start(&second, "60").stderr(Stdio::null()).spawn().unwrap());
    let _connection = second.accept().unwrap();
    run(Command::new("sh").args(["-c", &format!("kill -TERM {}", server.0.id())]));
    assert!(server.0.wait().unwrap().success());
}

#[path = "../../src/store/volume.rs"]
mod volume;

#[test]
fn only_a_mounted_disk_is_a_volume() {
    let mounts = "overlay / overlay rw 0 0\n/dev/vdb /data ext4 rw 0 0\n\
        tmpfs /data/tmp tmpfs rw 0 0\nnas:/a /my\\040rooms nfs4 rw 0 0";
    for (path, expected) in [
        ("/data/rooms.sqlite", true),
        ("/my rooms/a/rooms.sqlite", true),
        ("/database/rooms.sqlite", false),
        ("/data/tmp/rooms.sqlite", false),
    ] {
        assert_eq!(volume::holds(mounts, Path::new(path)), expected, "{path}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_image_keeps_rooms_where_they_would_be_lost_only_if_told_to() {
    assert!(include_str!("../../../../deploy/Dockerfile").contains("REQUIRE_VOLUME=true"));
    let in_memory = TempDir::new_in("/dev/shm").unwrap();
    let mut start = command(&in_memory);
    let said = fail(start.env("REQUIRE_VOLUME", "true").env("PORT", "0"));
    assert!(said.contains("REQUIRE_VOLUME=false"), "{said}");
    assert_eq!(in_memory.path().read_dir().unwrap().count(), 0);
    start.env("REQUIRE_VOLUME", "false");
    assert!(Server::start_by(start, in_memory, "").database_file().exists());
}
