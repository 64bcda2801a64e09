//! Groups: joining, pairing, results, and what they outlast.

use crate::HOUNDS;
use crate::support::postgres::SHARED;
use crate::support::{Client, Group, GroupClient, Server, command, eventually, run};
use futures_util::future::join_all;
use serde_json::{Value, json};
use std::collections::HashSet;

async fn members(server: &Server, group: &Group, count: usize) -> Vec<GroupClient> {
    let mut members = Vec::new();
    for _ in 0..count {
        members.push(server.member(group, None).await);
    }
    members
}

async fn sit_down(server: &Server, members: &mut [GroupClient]) -> Vec<Client> {
    join_all(members.iter_mut().map(async |member| {
        let last = member.room();
        member.sit_down(server, last.as_ref()).await
    }))
    .await
}

async fn finish(players: &mut [Client]) {
    join_all(players.iter_mut().map(Client::finish)).await;
}

fn has_won(player: &Client) -> bool {
    player.session.state().winner == player.you
}

async fn until_done(host: &mut GroupClient, count: usize) {
    host.until(|host| host.column("standings", "status") == vec![json!("done"); count]).await;
}

async fn csv(host: &mut GroupClient) -> String {
    host.send(json!({ "type": "csv", "headings": ["Name", "Place", "Won", "Played"] })).await;
    host.next("csv").await["text"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn five_are_paired_with_a_bot_for_the_odd_one_and_a_restart_loses_nothing() {
    let mut server = Server::start("");
    let group = server.group(HOUNDS).await;
    let mut host = server.group_host(&group).await;
    let mut members = members(&server, &group, 5).await;
    let names: HashSet<_> = members.iter().map(|member| member.name().to_owned()).collect();
    assert_eq!(names.len(), 5);
    assert!(["Ibis", "Jade", "Lotus"].iter().all(|name| names.contains(*name)));

    host.ask("pair").await;
    host.ask("pair").await;
    let mut players = sit_down(&server, &mut members).await;
    assert_eq!(players.iter().filter(|it| it.heard.contains(r#""kind":"bot""#)).count(), 1);
    finish(&mut players).await;
    until_done(&mut host, 5).await;
    assert_eq!(server.records().await.len(), 3);
    for (member, player) in members.iter().zip(&players) {
        let rows = host.overview["standings"].as_array().unwrap();
        let row = rows.iter().find(|row| row["name"] == member.name()).unwrap();
        assert_eq!((&row["won"], &row["played"]), (&json!(u8::from(has_won(player))), &json!(1)));
        assert_eq!(row["place"] == 1, has_won(player));
    }
    let records = server.records().await;
    let throws = records.values().map(|record| record.matches(" t").count() as u64).sum::<u64>();
    let counts = host.overview["throws"].as_array().unwrap();
    assert_eq!(counts.iter().filter_map(Value::as_u64).sum::<u64>(), throws);

    server.restart();
    let mut returned = server.group_host(&group).await;
    assert_eq!(returned.next("overview").await, host.overview);
    assert_eq!(server.visit(&group, Some(&members[0].token)).await.group, members[0].group);
}

#[tokio::test]
async fn latecomers_meet_each_other_or_else_a_bot_and_finishers_get_somebody_new() {
    let server = Server::start("");
    let group = server.group(HOUNDS).await;
    let mut host = server.group_host(&group).await;
    let mut first = members(&server, &group, 4).await;
    host.ask("pair").await;
    let mut players = sit_down(&server, &mut first).await;
    first[0].ask("again").await;
    first[0].ask("ping").await;
    first[0].next("pong").await;
    assert_eq!(first[0].group["you"]["waiting"], false, "they are still playing");
    finish(&mut players).await;

    let room = |member: &GroupClient| member.room().unwrap().id;
    let other = (1..4).find(|&n| room(&first[n]) != room(&first[0])).unwrap();
    first.swap(1, other);
    first[0].ask("again").await;
    first[1].ask("again").await;
    sit_down(&server, &mut first[..2]).await;
    assert_eq!(room(&first[0]), room(&first[1]));

    let (mut one, mut two) = tokio::join!(server.member(&group, None), server.member(&group, None));
    one.sit_down(&server, None).await;
    two.sit_down(&server, None).await;
    assert_eq!(room(&one), room(&two));
    let lone = server.member(&group, None).await.sit_down(&server, None).await;
    assert_eq!(lone.seats[1]["kind"], "bot");
}

#[tokio::test]
async fn the_host_alone_sets_rules_names_and_the_lock_and_typed_names_stay_text() {
    let server = Server::start("");
    let group = server.group(HOUNDS).await;
    let mut host = server.group_host(&group).await;
    let mut early = server.member(&group, Some("Rude")).await;
    assert_ne!(early.name(), "Rude");
    for request in [
        json!({ "type": "pair" }),
        json!({ "type": "remove", "member": 1 }),
        json!({ "type": "rules", "spec": "patolli" }),
        json!({ "type": "lock", "locked": true }),
        json!({ "type": "names", "typed": true }),
        json!({ "type": "csv", "headings": ["", "", "", ""] }),
    ] {
        early.refused(request, "illegal").await;
    }
    assert!(early.overview.is_null());
    host.refused(json!({ "type": "join", "token": group.token }), "illegal").await;
    host.refused(json!({ "type": "rules", "spec": "chess" }), "badRecord").await;
    host.refused(json!({ "type": "rules", "spec": "hounds t1" }), "badRecord").await;
    host.send(json!({ "type": "remove", "member": 1 })).await;
    early.until(|early| early.group["you"].is_null()).await;

    host.send(json!({ "type": "names", "typed": true })).await;
    host.until(|host| host.group["typedNames"] == true).await;
    for name in ["=1+1", "Zoë \"Z\", jr", "007", "@a;=b", "Ana", "Ana"] {
        server.member(&group, Some(name)).await;
    }
    let cells = ["'=1+1", "Zoë \"\"Z\"\", jr", "'007", "'@a;=b", "Ana", "Ana 2"];
    let rows = cells.map(|cell| format!("\"{cell}\",1,0,0\r\n")).concat();
    assert_eq!(
        csv(&mut host).await,
        format!("\u{feff}\"Name\",\"Place\",\"Won\",\"Played\"\r\n{rows}")
    );
    early.refused(json!({ "type": "join", "token": early.token, "name": "a\nb" }), "badName").await;

    host.send(json!({ "type": "lock", "locked": true })).await;
    early.until(|early| early.group["locked"] == true).await;
    early.refused(json!({ "type": "join", "token": early.token }), "locked").await;
    host.send(json!({ "type": "rules", "spec": "patolli:gentle,players=4" })).await;
    host.ask("pair").await;
    host.until(|host| host.column("tables", "names").len() == 2).await;
    assert_eq!(host.overview["tables"][1]["names"][2], Value::Null);
}

#[tokio::test]
async fn a_bot_plays_on_for_whoever_goes_and_results_outlast_a_hand_over() {
    let server = Server::start("");
    let group = server.group(HOUNDS).await;
    let mut host = server.group_host(&group).await;
    let mut members = members(&server, &group, 2).await;
    host.ask("pair").await;
    let mut player = sit_down(&server, &mut members).await.swap_remove(0);
    host.send(json!({ "type": "remove", "member": 2 })).await;
    player.finish().await;
    for request in
        [player.offer(), json!({ "type": "leave" }), json!({ "type": "name", "name": "X" })]
    {
        player.send(request).await;
        while player.receive().await.unwrap()["code"] != "illegal" {}
    }

    let member = &mut members[0];
    member.ask("leave").await;
    member.until(|member| member.group["you"].is_null()).await;
    member.send(json!({ "type": "join", "token": member.token })).await;
    host.until(|host| host.column("standings", "status") == ["left", "playing"]).await;
    assert_eq!(host.column("standings", "played"), [1, 0]);
}

#[tokio::test]
async fn a_group_holds_a_hundred_and_says_so_beyond_that() {
    let server = Server::start("");
    let group = server.group(HOUNDS).await;
    let mut members = join_all((0..100).map(|_| server.member(&group, None))).await;
    assert_eq!(members.iter().map(GroupClient::name).collect::<HashSet<_>>().len(), 100);
    let mut late = server.visit(&group, None).await;
    assert_eq!(late.group["full"], true);
    late.refused(json!({ "type": "join", "token": late.token }), "full").await;
    let token = members[0].token.clone();
    late.send(json!({ "type": "join", "token": token })).await;
    late.until(|late| !late.group["you"].is_null()).await;
    assert_eq!(late.name(), members[0].name());

    server.group_host(&group).await.ask("pair").await;
    join_all(members.iter_mut().map(|member| member.until(|it| it.room().is_some()))).await;
    assert_eq!(server.records().await.len(), 50);
}

#[tokio::test]
async fn pairing_is_all_or_nothing() {
    let server = Server::start("--max-rooms 2");
    let group = server.group(HOUNDS).await;
    let mut host = server.group_host(&group).await;
    let mut members = members(&server, &group, 5).await;
    host.refused(json!({ "type": "pair" }), "tooManyRooms").await;
    members[4].ask("leave").await;
    members[4].until(|member| member.group["you"].is_null()).await;
    server.fail_writes().await;
    host.refused(json!({ "type": "pair" }), "unavailable").await;
    server.mend_writes().await;
    assert!(server.records().await.is_empty());
    assert_eq!(server.group_host(&group).await.group["started"], false);
    host.ask("pair").await;
    sit_down(&server, &mut members[..4]).await;
}

#[tokio::test]
async fn opening_a_group_twice_gives_one_and_its_code_is_read_however_it_is_typed() {
    let server = Server::start("");
    let group = server.group(HOUNDS).await;
    let post =
        async |body: Value| server.http("POST /api/groups", &[], body.to_string().as_bytes()).await;
    let again = post(json!({ "spec": HOUNDS, "token": group.token, "names": ["A"] })).await;
    assert_eq!(again.json()["code"], group.code);
    post(json!({ "spec": HOUNDS, "token": "short", "names": ["A"] }))
        .await
        .assert_refused(400, "badMessage");
    post(json!({ "spec": HOUNDS, "token": group.token, "names": [] }))
        .await
        .assert_refused(400, "badName");

    server.sql("UPDATE groups SET code = 'BS3KZ7'").await;
    for typed in ["bs3kz7", " BS3 KZ7.", "b-s-3-k-z-7", "853K27", "вsЗкz٧", "ＢＳ３ｋｚ７"]
    {
        assert_eq!(server.knock(typed, None, &[]).await.next("group").await["code"], "BS3KZ7");
    }
    for typed in ["", "BS3KZ", "BS3KZ77", "BS3KZ4", "ÄÄÄ"] {
        assert_eq!(server.knock(typed, None, &[]).await.next("refused").await["code"], "noGroup");
    }
}

#[tokio::test]
async fn wrong_codes_are_limited_but_shut_out_neither_members_nor_their_school() {
    let server = Server::start("--trust-proxy");
    let [ours, theirs, unknown] = [(); 3].map(|()| server.group(HOUNDS));
    let (ours, theirs, unknown) = tokio::join!(ours, theirs, unknown);
    let member = server.member(&theirs, None).await;
    let answer = async |code: &str, token: Option<&str>, address: &str| {
        let headers = [("x-forwarded-for", address)];
        let reply = server.knock(code, token, &headers).await.receive().await.unwrap();
        reply["code"].as_str().unwrap().to_owned()
    };
    let (school, elsewhere) = ("192.0.2.1", "192.0.2.2");
    assert_eq!(answer(&ours.code, None, school).await, ours.code);
    let use_up = async || while answer("BBBBBB", None, school).await == "noGroup" {};
    use_up().await;
    for _ in 0..70 {
        assert_eq!(answer(&ours.code, None, school).await, ours.code);
    }
    assert_eq!(answer(&theirs.code, Some(&member.token), school).await, theirs.code);
    assert_eq!(answer(&unknown.code, None, elsewhere).await, unknown.code);
    // A guesser learns nothing from a right code. A try may have grown back, so it gets three.
    let mut answers = Vec::new();
    for _ in 0..3 {
        let group = server.group(HOUNDS).await;
        use_up().await;
        answers.push(answer(&group.code, Some(&member.token), school).await);
    }
    assert!(answers.iter().any(|code| code == "tooManyCodes"));
}

#[tokio::test]
async fn a_group_goes_with_its_rooms_a_day_after_its_last_use() {
    let mut server = Server::start("");
    let (group, other) = (server.group(HOUNDS).await, server.room(HOUNDS).await);
    let mut member = server.member(&group, None).await;
    server.group_host(&group).await.ask("pair").await;
    member.sit_down(&server, None).await;
    server.sql("UPDATE groups SET changed_at = changed_at - 90000000").await;
    server.restart();
    server.group_host(&group).await;

    server.sql("UPDATE rooms SET changed_at = changed_at - 90000000").await;
    let mut host = server.knock(&group.code, Some(&group.token), &[]).await;
    assert_eq!(host.next("refused").await["code"], "noGroup");
    server.restart();
    eventually(async || server.records().await.into_keys().eq([other.id.clone()]).then_some(()))
        .await;
}

#[tokio::test]
async fn a_screen_left_open_is_told_when_its_group_expires() {
    let server = Server::start("--group-days 0.00002");
    let group = server.group(HOUNDS).await;
    let mut host = server.knock(&group.code, Some(&group.token), &[]).await;
    assert_eq!(host.next("refused").await["code"], "noGroup");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_servers_share_a_group_and_one_may_die() {
    let url = SHARED.database();
    let mut servers = [(); 2].map(|()| Server::on_postgres(&url, ""));
    let group = servers[0].group(HOUNDS).await;
    let mut hosts = join_all(servers.iter().map(|server| server.group_host(&group))).await;
    let mut members = join_all((0..20).map(|n| servers[n % 2].member(&group, None))).await;
    assert_eq!(members.iter().map(GroupClient::name).collect::<HashSet<_>>().len(), 20);
    join_all(hosts.iter_mut().map(|host| host.ask("pair"))).await;
    let mut players = sit_down(&servers[1], &mut members).await;
    assert_eq!(servers[0].records().await.len(), 10);
    finish(&mut players).await;
    until_done(&mut hosts[0], 20).await;

    servers[0].kill();
    let mut host = servers[1].group_host(&group).await;
    assert_eq!(host.next("overview").await, hosts[0].overview);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_group_is_copied_to_postgres_with_its_games() {
    let mut old = Server::on_sqlite("");
    let group = old.group(HOUNDS).await;
    let mut host = old.group_host(&group).await;
    let mut members = members(&old, &group, 3).await;
    host.ask("pair").await;
    finish(&mut sit_down(&old, &mut members).await).await;
    until_done(&mut host, 3).await;
    old.kill();
    let url = SHARED.database();
    run(command(&old.folder).arg("copy").arg(old.database_file()).args(["--database-url", &url]));
    let new = Server::on_postgres(&url, "");
    assert_eq!(new.group_host(&group).await.next("overview").await, host.overview);
}
