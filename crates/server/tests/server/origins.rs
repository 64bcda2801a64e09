//! Which pages may use the rooms.

use crate::HOUNDS;
use crate::support::Server;
use serde_json::json;

/// Tries both opening a room and entering one.
async fn allowed(server: &Server, headers: &[(&'static str, &str)]) -> bool {
    let response = server.post(json!({ "record": HOUNDS }), headers).await;
    assert_eq!(response.header("access-control-allow-origin"), Some("*"));
    let mut client = server.connect(&server.room(HOUNDS).await, headers).await;
    if response.status == 201 {
        client.hello(None).await;
        client.expect("room").await;
    } else {
        response.assert_refused(403, "origin");
        client.turned_away("origin").await;
    }
    response.status == 201
}

#[tokio::test]
async fn only_the_servers_own_pages_and_listed_ones_get_in() {
    let server = Server::start("--allowed-origins https://Museum.example:443/,http://b.example:81");
    let own = format!("http://{}", server.address);
    for origin in [&own, "https://museum.example", "http://b.example:81"] {
        assert!(allowed(&server, &[("origin", origin)]).await, "{origin}");
    }
    for origin in [
        "http://museum.example",
        "https://museum.example.other.example",
        "http://b.example",
        "http://127.0.0.1",
        "null",
    ] {
        assert!(!allowed(&server, &[("origin", origin)]).await, "{origin}");
    }
    let open = Server::start("--allowed-origins *");
    assert!(allowed(&open, &[("origin", "null")]).await);
}

#[tokio::test]
async fn a_proxy_is_believed_only_when_trusted() {
    let (plain, trusting) = (Server::start(""), Server::start("--trust-proxy"));
    let origin = ("origin", "https://games.example");
    assert!(allowed(&plain, &[origin, ("host", "games.example")]).await);
    let forwarded = [("x-forwarded-host", "games.example"), ("x-forwarded-proto", "https")];
    assert!(!allowed(&plain, &[origin, forwarded[0], forwarded[1]]).await);
    let refusal = plain.post(json!({ "record": HOUNDS }), &[origin, forwarded[0]]).await;
    assert!(refusal.text().contains("TRUST_PROXY"));
    assert!(allowed(&trusting, &[origin, forwarded[0], forwarded[1]]).await);
    let insecure = ("origin", "http://games.example");
    assert!(!allowed(&trusting, &[insecure, forwarded[0], forwarded[1]]).await);
}

#[tokio::test]
async fn a_preflight_lets_json_be_posted() {
    let server = Server::start("");
    for request in ["OPTIONS /api/rooms", "OPTIONS /api/status"] {
        let response = server.http(request, &[("origin", "https://a.example")], b"").await;
        assert_eq!(response.status, 200);
        assert_eq!(response.header("access-control-allow-origin"), Some("*"));
        assert_eq!(response.header("access-control-allow-methods"), Some("POST"));
        assert_eq!(response.header("access-control-allow-headers"), Some("content-type"));
        assert_eq!(response.header("access-control-max-age"), Some("86400"));
    }
}

/// So a cache may give the same copy to every page.
#[tokio::test]
async fn any_page_may_read_any_answer() {
    let server = Server::start("");
    for path in ["/health", "/nothing-here"] {
        let response = server.get(path, &[]).await;
        assert_eq!(response.header("access-control-allow-origin"), Some("*"));
        assert_eq!(response.header("x-content-type-options"), Some("nosniff"));
        assert!(!response.header("vary").unwrap_or_default().contains("origin"));
    }
}
