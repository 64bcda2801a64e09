//! Links, record files, specs and names.

use crate::support::{pick, rng, step};
use rand::RngExt;
use rand_pcg::Pcg32;
use serde_json::{Value, json};
use sticks_and_beans::notation::date::Date;
use sticks_and_beans::notation::link::{Link, Room, find};
use sticks_and_beans::notation::player::Player;
use sticks_and_beans::notation::record_file::RecordFile;
use sticks_and_beans::notation::turn::Turn;
use sticks_and_beans::notation::{checksum, name};
use sticks_and_beans::{Cause, Level, Session, Spec};

const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const SPECS: [&str; 4] =
    ["hounds", "hounds:carter", "patolli:quick", "patolli:gentle,players=4,dice=die"];

fn any_text(rng: &mut Pcg32) -> String {
    let parts = [
        "a",
        "Ж",
        "ا",
        "👩\u{200d}🚀",
        " ",
        "\n",
        "\r\n",
        "\u{200b}",
        "\u{202e}",
        "#",
        ":",
        "\u{301}",
    ];
    (0..rng.random_range(0..30)).map(|_| *pick(&parts, rng)).collect()
}

fn any_game(rng: &mut Pcg32) -> (Session, Vec<Player>) {
    let mut game = Session::open(pick::<&str>(&SPECS, rng), Some(rng.random())).unwrap();
    (0..rng.random_range(0..300)).map_while(|_| step(&mut game, rng)).count();
    let levels = [None, Some(Level::Easy), Some(Level::Fair), Some(Level::Master)];
    let players = (0..game.setup().seats).map(|_| Player::new(&any_text(rng), *pick(&levels, rng)));
    let players = players.collect();
    (game, players)
}

/// One link of each kind.
fn links(seed: u64) -> [Link; 10] {
    let rng = &mut rng(seed);
    let (mut game, players) = any_game(rng);
    let (record, seats) = (game.record(), players.len());
    let seated = |level: fn(usize) -> Option<Level>| -> Vec<Player> {
        (0..seats).map(|seat| Player::new(&players[seat].name, level(seat))).collect()
    };
    game.play_on().unwrap();
    let from = (game.phase().turn().unwrap_or(0) + 1) % seats as u8;
    let (id, server) =
        (format!("room{seed}"), pick(&["", "https://example.org/games/"], rng).to_string());
    [
        Link::Rules { spec: game.spec().to_string() },
        Link::Position { record: record.clone(), players: players.clone() },
        Link::Replay { record: record.clone(), players: players.clone() },
        Link::Challenge {
            record: record.clone(),
            players: seated(|seat| (seat > 0).then_some(Level::Master)),
            seed: game.seed().to_string(),
            bot_version: rng.random(),
        },
        Link::Room(Room { id: id.clone(), server: server.clone() }),
        Link::Day { date: Date::at(rng.random_range(0..200_000_000_000_000)).unwrap() },
        Link::Puzzle { record: record.clone() },
        Link::Turn(Turn::new(&game, &seated(|_| None), &vec![0; seats], from)),
        Link::Seat { id, server, token: any_text(rng) },
        Link::Analysis { at: record.matches(' ').count() as u32 / 2, record, players },
    ]
}

/// A fragment with a true checksum.
fn sealed(bytes: &[u8]) -> String {
    format!("#sb{}", base_x::encode(DIGITS, &[bytes, &checksum(bytes).to_be_bytes()].concat()))
}

fn unsealed(written: &str) -> Vec<u8> {
    let bytes = base_x::decode(DIGITS, &written[2..]).unwrap();
    bytes[..bytes.len() - 4].to_vec()
}

fn cause(text: &str) -> Cause {
    find(text).expect_err(text).cause
}

#[test]
fn a_link_opens_as_it_was_made_whatever_mail_and_chat_do_to_it() {
    for (kind, link) in (0..20).flat_map(|seed| links(seed).into_iter().enumerate()) {
        let written = link.write().unwrap();
        assert!(written.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(unsealed(&written)[..2], [if kind < 5 { 1 } else { 2 }, kind as u8]);
        let escaped: String = written.bytes().map(|byte| format!("%{byte:x}")).collect();
        let tails = [".", ").", "%29", "%20now", "»", "?utm_source=a", "&fbclid=1", "%3Futm_x%3Dy"];
        for text in tails.map(|tail| format!("#{written}{tail}")).into_iter().chain([
            format!("#utm_source=a&{written}"),
            format!("#{escaped}"),
            format!("#{}", escaped.replace('%', "%25")),
            format!("Game #2! Your turn:\r\nhttps://example.org/?sbx=1%23{written} 🎲"),
            written,
        ]) {
            assert_eq!(Link::read(&text).as_ref(), Ok(&link), "{text}");
        }
    }
}

#[test]
fn a_link_that_is_cut_or_has_one_character_wrong_is_damaged() {
    let rng = &mut rng(0);
    for link in (0..20).flat_map(links) {
        let whole = link.write().unwrap();
        let (head, tail) = whole.split_at(rng.random_range(1..whole.len() as u32) as usize);
        let mark = char::from(*pick(DIGITS.as_bytes(), rng));
        let rest = &tail[1..];
        for text in [
            head.into(),
            tail.into(),
            format!("{head}{rest}"),
            format!("{head}{mark}{tail}"),
            format!("{head}{mark}{rest}"),
        ] {
            assert!(text == whole || cause(&format!("#{text}")) == Cause::Damaged, "{text}");
        }
    }
    assert_eq!(cause(&format!("#sb{}", "a".repeat(1_000_000))), Cause::Damaged);
}

#[test]
fn a_changed_byte_under_a_true_checksum_is_refused_or_is_a_link_that_can_be_written() {
    let (rng, mut opened) = (&mut rng(0), 0);
    for link in (0..60).flat_map(links) {
        let mut bytes = unsealed(&link.write().unwrap());
        let at = rng.random_range(0..bytes.len() as u32) as usize;
        assert!(find(&sealed(&bytes[..at])).is_err());
        bytes[at] = rng.random();
        if let Ok(changed) = Link::read(&sealed(&bytes)) {
            assert_eq!(Link::read(&changed.write().unwrap()), Ok(changed));
            opened += 1;
        }
    }
    assert!(opened > 20, "{opened}");
}

#[test]
fn what_a_later_release_wrote_is_told_from_damage_and_a_trackers_fragment_from_both() {
    let rules = |spec: &str| sealed(&[&[1, 0, spec.len() as u8], spec.as_bytes()].concat());
    for newer in
        [sealed(&[3, 0, 0]), sealed(&[2, 100, 0]), rules("senet"), rules("hounds:goal=chess")]
    {
        assert_eq!(cause(&newer), Cause::Newer);
    }
    let days = [&[2, 30][..], &[13, 1], &[1], &[1, 1, 1]]
        .map(|day| sealed(&[&[2, 5, 236, 15], day].concat()));
    for damaged in days.into_iter().chain([sealed(&[1, 100, 0]), sealed(&[]), rules("")]) {
        assert_eq!(cause(&damaged), Cause::Damaged);
    }
    for none in ["", "#", "#_=_", "#utm_source=mail", "hounds t1", "https://example.org/#top"] {
        assert_eq!(find(none), Ok(None));
    }
}

#[test]
fn an_invitation_can_name_nothing_but_a_room_on_an_http_server() {
    for (id, server) in
        [("../../x", ""), ("a", "javascript:alert(1)//"), ("a", "https://a/?/"), ("a", "http:///")]
    {
        let link = Link::Room(Room { id: id.into(), server: server.into() });
        assert_eq!(cause(&link.write().unwrap()), Cause::Damaged);
    }
}

#[test]
fn every_kind_of_released_link_opens_as_it_did_and_is_still_written_so() {
    let released: Value =
        serde_json::from_str(include_str!("../fixtures/release-2/links.json")).unwrap();
    for sent in released.as_object().unwrap().values() {
        let address = sent["address"].as_str().unwrap();
        let link = Link::read(address).unwrap();
        for (key, value) in sent["decoded"].as_object().unwrap() {
            assert_eq!(json!(link)[key], *value, "{key} of {address}");
        }
        assert!(address.ends_with(&link.write().unwrap()));
    }
}

#[test]
fn a_record_file_makes_a_round_trip_with_its_seats_and_notes() {
    let rng = &mut rng(0);
    for _ in 0..100 {
        let (game, players) = any_game(rng);
        let notes = (0..=game.actions().len().min(5)).map(|_| any_text(rng)).collect();
        let players = rng.random::<bool>().then_some(players);
        let written = RecordFile { record: game.record(), notes, players: players.clone() }.write();
        let read = RecordFile::read(&written).unwrap();
        assert_eq!((&read.record, &read.players), (&game.record(), &players), "{written:?}");
        assert_eq!(RecordFile::read(&read.write()).unwrap(), read);
    }
}

#[test]
fn seats_are_read_as_people_type_them_and_only_if_all_are_named() {
    let players = |text: &str| RecordFile::read(text).unwrap().players;
    let typed = "\u{feff}#Seat 1 :\tMASTER\r\n  # SEAT\u{a0}0: Human  José María \r\nhounds";
    assert_eq!(
        players(typed),
        Some(vec![Player::new("José María", None), Player::new("", Some(Level::Master))])
    );
    assert_eq!(players("# seat 0: human\n# seat 1: wizard\n# seat 7: easy\nhounds"), None);
}

#[test]
fn a_spec_is_written_in_its_shortest_form() {
    let spec = |text| Spec::parse(text).unwrap();
    let written = [
        spec("patolli").with_preset("gentle"),
        spec("patolli:gentle,players=4,pieces=1").with_preset("classic"),
        spec("hounds:quick,overtake=on").with_option("overtake", "off"),
        spec("hounds:classic").with_option("pegs", "3"),
    ];
    let expected = ["patolli:gentle", "patolli:players=4", "hounds:quick", "hounds:pegs=3"];
    assert_eq!(written.map(|spec| spec.unwrap().to_string()), expected);
    assert!(spec("hounds").with_option("pegs", "9").is_err());
}

#[test]
fn a_name_that_cannot_be_seen_is_no_name_and_a_cleaned_one_is_valid() {
    for blank in
        ["\u{200b}\u{200d}", "\u{3164}", "\u{2800} \u{ad}", "\u{fe0f}", "\u{301}", "\u{e0041}"]
    {
        assert!(name::clean(blank).is_empty() && !name::is_valid(blank));
    }
    assert_eq!(name::clean(" 👩\u{200d}🚀\n"), "👩\u{200d}🚀");
    let rng = &mut rng(0);
    for _ in 0..500 {
        let cleaned = name::clean(&any_text(rng));
        assert!(name::is_valid(&cleaned) && name::clean(&cleaned) == cleaned, "{cleaned:?}");
    }
}
