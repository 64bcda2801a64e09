//! The front end's types for the protocol. They are committed, so the site builds without the server.

#[allow(dead_code, unused_imports, reason = "only the types are wanted")]
#[path = "../../src/protocol/mod.rs"]
mod protocol;

use protocol::*;
use std::fs;
use std::path::Path;
use sticks_and_beans::Level;
use ts_rs::{Config, TS};

const FILE: &str = "www/features/rooms/protocol.generated.ts";
const REWRITE: &str = "UPDATE_TYPES=1 cargo test -p sticks-and-beans-server typescript";

fn typescript() -> String {
    let config = Config::new();
    let levels = Level::ALL.map(|level| serde_json::to_string(&level).unwrap());
    let declarations = [
        format!("type Level = {};", levels.join(" | ")),
        Pace::decl(&config),
        Phrase::decl(&config),
        NewRoom::decl(&config),
        RoomMade::decl(&config),
        StatusRequest::decl(&config),
        StatusQuery::decl(&config),
        StatusReply::decl(&config),
        RoomStatus::decl(&config),
        RoomGame::decl(&config),
        SeatHolder::decl(&config),
        Request::decl(&config),
        Reply::decl(&config),
        SeatView::decl(&config),
        NewGroup::decl(&config),
        GroupMade::decl(&config),
        GroupRequest::decl(&config),
        GroupReply::decl(&config),
        GroupView::decl(&config),
        MemberView::decl(&config),
        Overview::decl(&config),
        Standing::decl(&config),
        MemberStatus::decl(&config),
        TableView::decl(&config),
        Code::decl(&config),
        RoomError::decl(&config),
    ];
    let mut text = format!(
        "// biome-ignore-all format: generated\n\
         // Generated from crates/server/src/protocol/. To rewrite it:\n\
         // {REWRITE}\n"
    );
    for declaration in declarations {
        // One variant a line, for readable diffs.
        text += &format!("\nexport {}\n", declaration.replace(" | {", "\n  | {"));
    }
    text
}

#[test]
fn the_front_end_has_the_protocol_s_current_types() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(FILE);
    if std::env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, typescript()).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap_or_default().replace('\r', "");
    assert!(committed == typescript(), "{FILE} is stale. Rewrite it with: {REWRITE}");
}
