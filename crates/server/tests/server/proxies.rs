//! The proxies' settings in the docs and in deploy/, run by the real programs, without their TLS.

use crate::HOUNDS;
use crate::site::server_with_site;
use crate::support::{Program, Server, eventually, free_port, program};
use serde_json::json;
use std::fs;
use std::process::{Command, Stdio};
use tokio::net::TcpStream;

const DOCS: [&str; 2] =
    [include_str!("../../../../docs/going-online.md"), include_str!("../../../../docs/hosting.md")];
const COMPOSE_CADDYFILE: &str = include_str!("../../../../deploy/Caddyfile");

fn examples<const N: usize>(language: &str) -> [&str; N] {
    let blocks = DOCS.iter().flat_map(|page| page.split("```"));
    blocks.filter_map(|block| block.strip_prefix(language)).collect::<Vec<_>>().try_into().unwrap()
}

fn caddy(example: &str, port: u16) -> (String, Command) {
    let site = example.replace("games.example.org {", &format!("http://127.0.0.1:{port} {{"));
    let mut command = Command::new(program("CADDY", "caddy", None));
    command.args(["run", "--adapter", "caddyfile", "--config", "proxy.conf"]);
    (format!("{{\n admin off\n auto_https off\n default_bind 127.0.0.1\n}}\n{site}"), command)
}

fn nginx(example: &str, port: u16) -> (String, Command) {
    let mut command = Command::new(program("NGINX", "nginx", Some("/usr/sbin/nginx".into())));
    command.args(["-p", ".", "-c", "proxy.conf", "-e", "stderr"]);
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let http = format!("access_log off; {scratch} server {{ listen 127.0.0.1:{port}; {example} }}");
    (format!("daemon off; master_process off; pid pid; events {{}} http {{ {http} }}"), command)
}

async fn check(configure: fn(&str, u16) -> (String, Command), example: &str, prefix: &str) {
    let mut server = server_with_site("--trust-proxy --rooms-per-hour 2");
    let (folder, port) = (server.folder.path(), free_port());
    let (settings, mut command) =
        configure(&example.replace("127.0.0.1:8080", &server.address), port);
    fs::write(folder.join("proxy.conf"), settings).unwrap();
    command.current_dir(folder).env_clear().env("HOME", folder);
    let log = fs::File::create(folder.join("proxy.log")).unwrap();
    let mut proxy = Program(command.stdout(Stdio::null()).stderr(log).spawn().unwrap());
    eventually(async || {
        let log = fs::read_to_string(folder.join("proxy.log")).unwrap();
        assert!(proxy.0.try_wait().unwrap().is_none(), "{log}");
        TcpStream::connect(("127.0.0.1", port)).await.ok()
    })
    .await;

    server.address = format!("127.0.0.1:{port}");
    if !prefix.is_empty() {
        let bare = server.get(prefix, &[]).await;
        let to = bare.header("Location").unwrap();
        assert!(to.ends_with(&format!("{prefix}/")), "{to}");
    }
    let origin = format!("http://{}", server.address);
    server.address += prefix;
    play_through(&server, &origin).await;
}

async fn play_through(server: &Server, origin: &str) {
    let page = server.get("/", &[]).await;
    assert!(page.text().contains(&format!(r#""http://{}/preview.png""#, server.address)));
    assert_eq!(server.get("/assets/core-1a2b.wasm", &[]).await.body, b"\0asm");

    let open = async |headers| server.post(json!({ "record": HOUNDS }), headers).await;
    let (ours, foreign) = ([("origin", origin)], [("origin", "https://other.example")]);
    open(&foreign).await.assert_refused(403, "origin");
    let room = open(&ours).await.room();
    let mut host = server.connect(&room, &ours).await;
    host.hello(Some(&room.token)).await;
    host.send(json!({ "type": "bot", "seat": 1, "level": "easy" })).await;
    host.play_to(10).await;
    // A visitor can't pass for another address.
    open(&[("x-forwarded-for", "192.0.2.1")]).await.room();
    open(&[("x-forwarded-for", "192.0.2.2")]).await.assert_refused(429, "tooManyRooms");
}

#[tokio::test]
#[ignore = "a system test"]
async fn caddy_serves_it_at_the_root_and_under_a_path() {
    let [root, path] = examples("caddyfile");
    check(caddy, root, "").await;
    check(caddy, path, "/games").await;
    let compose = COMPOSE_CADDYFILE.replace("{$DOMAIN}", "games.example.org");
    check(caddy, &compose.replace("rooms:8080", "127.0.0.1:8080"), "").await;
}

#[tokio::test]
#[ignore = "a system test"]
async fn nginx_serves_it_at_the_root_and_under_a_path() {
    let [path] = examples("nginx");
    let root = path.replace("proxy_set_header X-Forwarded-Prefix /games;", "");
    check(nginx, &root.replace("location /games/", "location /"), "").await;
    check(nginx, path, "/games").await;
}

#[tokio::test]
async fn the_visitor_is_found_by_a_count_of_proxies_or_a_named_header() {
    for trust in ["true", "1", "2", "Fly-Client-IP"] {
        let server = Server::start(&format!("--trust-proxy {trust} --rooms-per-hour 1"));
        let status = async |visitor: &str, claimed: &str| {
            let (list, edge) = (format!("{claimed}, {visitor}"), "198.51.100.1");
            let forwarded = "x-forwarded-for";
            let headers = match trust {
                "2" => vec![(forwarded, list.as_str()), (forwarded, edge)],
                "Fly-Client-IP" => vec![("fly-client-ip", visitor), (forwarded, edge)],
                _ => vec![(forwarded, list.as_str()), ("fly-client-ip", claimed)],
            };
            server.post(json!({ "record": HOUNDS }), &headers).await.status
        };
        assert_eq!(status("192.0.2.1", "192.0.2.9").await, 201, "{trust}");
        assert_eq!(status("2001:db8::1", "192.0.2.9").await, 201, "{trust}");
        assert_eq!(status("192.0.2.1", "192.0.2.8").await, 429, "{trust}");
    }
}
