//! What an operator relies on: health and metrics.

use crate::HOUNDS;
use crate::support::{Server, command, fail, run};
use futures_util::future::join_all;
use serde_json::json;

#[tokio::test]
async fn health_follows_whether_the_database_can_be_written() {
    let server = Server::start("");
    let port = server.address.rsplit(':').next().unwrap();
    let mut ask = command(&server.folder);
    ask.args(["health", "--port", port]);
    run(&mut ask);
    server.fail_writes().await;
    server.get("/health", &[]).await.assert_refused(503, "unavailable");
    assert!(fail(&mut ask).contains("503"));
    run(command(&server.folder).args(["alive", "--port", port]));
    server.mend_writes().await;
    for answer in join_all((0..20).map(|_| server.get("/health", &[]))).await {
        assert_eq!(answer.status, 200);
    }
    assert!(server.records().await.is_empty());
}

#[tokio::test]
async fn metrics_are_served_only_when_asked_for_and_on_their_own_port() {
    assert!(!Server::start("").log().contains("metrics"));
    let server = Server::start("--metrics-address 127.0.0.1:0");
    let (_, mut host, mut guest) = server.pair(HOUNDS).await;
    guest.refused(guest.turn_request(), "notYourTurn").await;
    host.act().await;
    host.expect_nothing().await;
    server.post(json!({ "record": "chess" }), &[]).await;
    assert_eq!(server.get("/metrics", &[]).await.status, 404);

    let metrics = server.metrics().await;
    for line in [
        "rooms_stored 1",
        "rooms_live 1",
        "connections 2",
        "actions_total 1",
        "action_seconds_count 1",
        r#"refusals_total{code="notYourTurn"} 1"#,
        r#"refusals_total{code="badRecord"} 1"#,
    ] {
        assert!(metrics.contains(&format!("\nsticks_and_beans_{line}\n")), "{line}");
    }
}
