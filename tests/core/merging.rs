//! The laws of the merge, as devices and tabs play, undo, export and import in any order.

use crate::device::{Device, against, played_on, read, undone};
use crate::support::{open, pick, rng};
use rand::RngExt;
use rand::seq::SliceRandom;
use serde_json::{Value, json};
use sticks_and_beans::notation::line::{self, continues};
use sticks_and_beans::saves::{Merged, SavedGame};
use sticks_and_beans::{Cause, Level};

fn start(spec: &str, seed: u64) -> SavedGame {
    SavedGame::local(&format!("game{seed}"), &open(spec, seed), &against(Level::Fair), 1_000)
}

#[derive(Default)]
struct Story {
    devices: [Device; 3],
    files: Vec<Value>,
    /// Every record that was ever played to, and each undo's record with the count that it kept.
    played: Vec<String>,
    undos: Vec<(String, usize)>,
}

/// The first `playing` devices play one game. Their clocks are hours apart.
fn story(seed: u64, playing: usize) -> Story {
    let (rng, mut story) = (&mut rng(seed), Story::default());
    let first = start(["hounds:quick", "patolli:quick"][seed as usize % 2], seed);
    story.devices.iter_mut().for_each(|device| drop(device.save(&first)));
    let mut stale_tab = first;
    for tick in 0..40 {
        let at = rng.random_range(0..3_u32) as usize;
        let (device, now) = (&mut story.devices[at], 10_000_000 * (1 + at as i64 % 2) + tick);
        let row = pick(&device.games, rng).clone();
        let game = match rng.random_range(0..8) {
            0..=2 if at < playing => {
                played_on(&row, rng.random_range(1..30_u32) as usize, rng, now)
            }
            3 if at < playing => {
                let keep = row.summary.length.saturating_sub(rng.random_range(1..12_u32) as usize);
                story.undos.push((row.record.clone(), keep));
                undone(&row, keep, now)
            }
            4 if playing > 1 => played_on(&std::mem::replace(&mut stale_tab, row), 3, rng, now),
            5 | 6 if !story.files.is_empty() => {
                device.import(pick(&story.files, rng));
                continue;
            }
            _ => {
                story.files.push(device.export());
                continue;
            }
        };
        story.played.push(game.record.clone());
        device.save(&game);
    }
    story.files.extend(story.devices.iter().map(Device::export));
    story
}

fn everything(files: &[Value]) -> Device {
    let mut device = Device::default();
    files.iter().for_each(|file| drop(device.import(file)));
    device
}

#[test]
fn merging_again_changes_nothing_and_the_order_does_not_matter() {
    for seed in 0..150 {
        let mut story = story(seed, 3);
        let all = everything(&story.files);
        for mut device in story.devices {
            story.files.shuffle(&mut rng(seed));
            story.files.iter().for_each(|file| drop(device.import(file)));
            assert_eq!(device.records(), all.records(), "seed {seed}");
            assert_eq!(device.progress.wins.totals(), all.progress.wins.totals(), "seed {seed}");
            let settled = device.clone();
            for file in story.files.iter().chain([&settled.export()]) {
                assert_eq!(device.import(file), Merged::default(), "seed {seed}");
            }
            assert_eq!(device, settled, "seed {seed}");
        }
    }
}

#[test]
fn no_action_is_lost_unless_it_was_undone_and_no_row_holds_another() {
    let mut forks = 0;
    for seed in 0..150 {
        let story = story(seed, 3);
        let all = everything(&story.files);
        let rows = all.records();
        for record in &story.played {
            let was_undone = |(line, keep): &(String, usize)| {
                continues(line, record) && line::length(record) > *keep
            };
            let is_kept = rows.iter().any(|row| continues(row, record));
            assert!(is_kept || story.undos.iter().any(was_undone), "seed {seed}: {record}");
        }
        assert!(rows.windows(2).all(|pair| !line::agree(pair[0], pair[1])), "seed {seed}");
        assert!(rows.iter().all(|row| story.played.iter().any(|record| record == row)));
        forks += rows.len() - 1;
    }
    assert!(forks > 100, "the stories must part often: {forks}");
}

#[test]
fn a_game_played_on_one_device_is_one_row_whatever_files_come_back() {
    for seed in 0..150 {
        let story = story(seed, 1);
        if let Some(latest) = story.played.last() {
            assert_eq!(everything(&story.files).records(), [latest], "seed {seed}");
        }
    }
}

/// A game at a choice, and after each of two moves from there.
fn fork() -> [SavedGame; 3] {
    let mut session = open("hounds:quick", 1);
    session.play_on().unwrap();
    let choice = SavedGame::local("a", &session, &against(Level::Fair), 1);
    let after = |index: usize| {
        let mut session = session.clone();
        session.act_word(&format!("m{}", session.state().moves[index])).unwrap();
        choice.played(&session, &choice.players, 2)
    };
    [choice.clone(), after(0), after(1)]
}

#[test]
fn an_undo_outlasts_the_file_saved_before_it_and_a_redo_outlasts_the_undo() {
    let [choice, one, _] = fork();
    let back = undone(&one, choice.summary.length, 3);
    let mut device = Device::with(&back);
    assert_eq!(device.import(&Device::with(&one).export()), Merged::default());
    let redone = back.played(&one.session().unwrap(), &one.players, 4);
    assert_eq!(device.save(&redone).updated.len(), 1);
    assert_eq!(device.import(&Device::with(&back).export()), Merged::default());
    assert_eq!(device.records(), [one.record]);
}

#[test]
fn two_devices_that_each_undo_the_others_move_lose_neither() {
    let [choice, one, other] = fork();
    let changed_to = |from: &SavedGame, to: &SavedGame| {
        undone(from, choice.summary.length, 3).played(&to.session().unwrap(), &to.players, 4)
    };
    let mut device = Device::with(&changed_to(&one, &other));
    device.save(&changed_to(&other, &one));
    assert_eq!(device.games.len(), 2);
}

#[test]
fn a_fork_keeps_its_id_as_both_lines_are_played_on() {
    let ([_, mine, theirs], rng) = (fork(), &mut rng(0));
    let (mut here, file) = (Device::with(&mine), Device::with(&theirs).export());
    let fork_id = here.import(&file).added[0].id.clone();
    assert_eq!(Device::with(&mine).import(&file).added[0].id, fork_id);
    for now in 5..9 {
        for row in here.games.clone() {
            here.save(&played_on(&row, 2, rng, now));
        }
        assert_eq!(here.import(&file), Merged::default());
    }
    let ids: Vec<_> = here.games.iter().map(|game| game.id.as_str()).collect();
    assert_eq!(ids, ["a", &fork_id]);
    assert!(continues(&here.games[0].record, &mine.record));
}

#[test]
fn a_position_opened_twice_is_one_game_until_it_is_played_on() {
    let [choice, one, _] = fork();
    let id_among =
        |games: &[SavedGame]| SavedGame::id_of_position(&choice.record, &one.players, games);
    let opened = SavedGame::local(&id_among(&[]), &choice.session().unwrap(), &one.players, 1);
    assert_eq!(id_among(std::slice::from_ref(&opened)), opened.id);
    assert_ne!(id_among(&[played_on(&opened, 1, &mut rng(0), 2)]), opened.id);
}

#[test]
fn every_game_of_the_second_releases_file_opens_and_makes_a_round_trip() {
    let file: Value =
        serde_json::from_str(include_str!("../fixtures/release-2/games.json")).unwrap();
    let (mut device, released) = (Device::default(), file["games"].as_array().unwrap());
    assert_eq!(device.import(&file).added.len(), released.len());
    for old in released {
        let game = device.games.iter().find(|game| old["id"] == *game.id).unwrap();
        let new = json!(game);
        for key in ["record", "players", "changed", "turn", "winner", "you", "byLink", "room"] {
            assert_eq!(new[key], old[key], "{key} of {}", game.id);
        }
        assert_eq!(read(&new).unwrap(), *game);
    }
}

#[test]
fn a_game_of_later_rules_is_newer_and_any_other_fault_is_damage() {
    let good = json!(fork()[1]);
    let cause = |key: &str, value: Value| {
        let mut game = good.clone();
        game[key] = value;
        read(&game).unwrap_err().cause
    };
    assert_eq!(cause("record", json!("hounds:goal=chess t1")), Cause::Newer);
    assert_eq!(cause("version", json!(3)), Cause::Newer);
    for (key, value) in [
        ("record", json!("hounds m9")),
        ("id", json!("a:b")),
        ("origin", json!("")),
        ("seed", json!("x")),
        ("players", json!([])),
        ("kind", json!("room")),
        ("changed", json!(i64::MIN)),
    ] {
        assert_eq!(cause(key, value), Cause::Damaged, "{key}");
    }
}
