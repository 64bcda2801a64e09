//! The games' files of weights, as the browser loads them.

use crate::support::{choices, open, specs};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use sticks_and_beans::bot::network::{Network, ROW};
use sticks_and_beans::game::{Catalog, Evaluation, Game, Visitor};
use sticks_and_beans::games::hounds::Hounds;
use sticks_and_beans::view::{GameInfo, OptionInfo};
use sticks_and_beans::{Cause, Level, Session, Spec};

const GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games");

/// Every game's files, by name. The browser finds them by that alone, so no name may come twice.
fn files() -> BTreeMap<String, PathBuf> {
    let folders = fs::read_dir(GAMES).unwrap().map(|game| game.unwrap().path().join("weights"));
    let mut files = BTreeMap::new();
    for file in folders.flat_map(fs::read_dir).flatten() {
        let path = file.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        assert_eq!(files.insert(name, path), None);
    }
    files
}

fn file(name: &str) -> Vec<u8> {
    fs::read(&files()[name]).unwrap()
}

#[test]
fn every_spec_names_a_file_that_loads_and_every_file_is_named() {
    let mut named = BTreeSet::new();
    for spec in specs(20) {
        let mut game = open(&spec, 0);
        let name = game.setup().weights;
        if !name.is_empty() {
            game.load_weights(&file(name)).unwrap();
            named.insert(name.to_owned());
        }
    }
    assert_eq!(files().into_keys().collect::<BTreeSet<_>>(), named);
}

#[test]
fn every_file_is_small_and_all_rules_with_choices_have_one() {
    for name in files().keys() {
        assert!(file(name).len() < 60_000, "{name}");
    }
    for spec in specs(50).into_iter().filter(|spec| !spec.starts_with("leapfrog")) {
        let is_covered = !open(&spec, 0).setup().rough;
        assert!(is_covered || choices(&spec, 1).is_empty(), "{spec}");
    }
}

/// Hounds and Jackals, as it would be with one more option and one more value.
struct Grown;

impl Catalog for Grown {
    const GAMES: &'static [&'static GameInfo] = &[&GameInfo {
        options: &[
            OptionInfo::choice("goal", &["capture", "race", "heats", "rout"]),
            Hounds::INFO.options[1],
            Hounds::INFO.options[2],
            Hounds::INFO.options[3],
            Hounds::INFO.options[4],
            OptionInfo::choice("wind", &["off", "on"]),
        ],
        ..*Hounds::INFO
    }];

    fn start<V: Visitor>(spec: &Spec, visitor: V) -> V::Output {
        visitor.visit(Hounds::start(spec))
    }
}

#[test]
fn weights_refuse_new_rules_by_name() {
    for (spec, gaps) in [("hounds", "wind=off"), ("hounds:goal=rout,wind=on", "goal=rout,wind=on")]
    {
        let mut game = Session::open_among::<Grown>(spec, Some(0)).unwrap();
        assert_eq!(game.setup().weights, "");
        let refusal = game.load_weights(&file("hounds")).unwrap_err();
        assert_eq!((&*refusal.word, refusal.cause), (gaps, Cause::BadWeights));
    }
}

#[test]
fn advice_is_rough_exactly_when_no_weights_cover_the_rules() {
    let record = &choices("hounds", 1).into_iter().next().unwrap();
    let grown = Session::open_among::<Grown>(record, Some(0)).unwrap();
    for (game, rough) in [(&open(record, 0), false), (&grown, true)] {
        let puzzle = game.puzzle().unwrap().unwrap();
        let (hint, review) = (game.hint().unwrap(), game.review().unwrap());
        assert_eq!([game.setup().rough, hint.rough, review.rough, puzzle.rough], [rough; 4]);
        assert_eq!(game.suggest(Level::Master).unwrap().from, hint.from);
    }
    assert_ne!(grown.chances(), open(record, 0).chances());
}

#[test]
fn a_damaged_or_foreign_file_is_refused_and_changes_nothing() {
    let (mut game, good) = (open("hounds t1 t2", 0), file("hounds"));
    let before = game.chances();
    let mut bad =
        vec![Vec::new(), file("hounds-race"), file("patolli"), b"<!doctype html>".to_vec()];
    for at in [0, 3, 5, 8, good.len() / 2, good.len() - 1] {
        let mut flipped = good.clone();
        flipped[at] ^= 1;
        bad.extend([flipped, good[..at].to_vec()]);
    }
    bad.push([&good[..], &[0]].concat());
    for bytes in bad {
        assert_eq!(game.load_weights(&bytes).unwrap_err().cause, Cause::BadWeights);
    }
    assert_eq!(game.chances(), before);
}

#[test]
fn narrow_and_wide_weights_read_back_as_written() {
    let file = &Hounds::WEIGHTS[0];
    let steps = (-300..=300).chain([i16::MIN, i16::MAX]);
    let rows = steps.map(|steps| [f32::from(steps) / 256.0; ROW]).collect();
    let network = Network { rows, layout: file.layout };
    let (bytes, rows) = (network.write(file), network.rows.len());
    let read = |rows| Network::read(file, &bytes, rows);
    assert_eq!(read(rows), Some(network));
    assert_eq!((read(rows - 1), read(rows + 1)), (None, None));
}
