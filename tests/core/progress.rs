//! Days, wins and puzzles, and how they travel.

use crate::device::{Device, against, played_on, undone};
use crate::support::{finished, open, rng};
use rand::RngExt;
use rand::seq::SliceRandom;
use serde_json::json;
use sticks_and_beans::notation::checksum;
use sticks_and_beans::notation::date::Date;
use sticks_and_beans::saves::{
    Context, GivenAway, History, Kind, Merged, Progress, Puzzles, SavedGame, merge,
};
use sticks_and_beans::{Level, Session};

const DAY: i64 = 86_400_000;
const WHOLE: usize = 10_000;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn noon(date: Date) -> i64 {
    i64::from(date.number()) * DAY + DAY / 2
}

impl Device {
    fn day(&self, date: Date, now: i64) -> SavedGame {
        let listed = self.games.iter().find(|game| game.id == format!("day-{date}"));
        self.progress.days.game(date, listed.cloned(), now).unwrap()
    }

    fn attempt(&mut self, date: Date, actions: usize, choices: u64, now: i64) -> SavedGame {
        let game = played_on(&self.day(date, now), actions, &mut rng(choices), now);
        self.save(&game);
        game
    }
}

#[test]
fn of_all_attempts_at_a_day_the_first_begun_counts_in_any_order() {
    for seed in 0..60 {
        let (rng, day) = (&mut rng(seed), date("2027-01-01").plus(seed as i64).unwrap());
        let (mut devices, mut files) = (<[Device; 3]>::default(), Vec::new());
        let mut first = String::new();
        for round in 0..2 {
            for (at, device) in (0..).zip(&mut devices) {
                let actions = rng.random_range(1..70_u32) as usize;
                let game = device.attempt(
                    day,
                    actions,
                    seed * 3 + at,
                    noon(day) + (round * 3 + at) as i64,
                );
                first = if at == 0 { game.record } else { first };
                files.push(device.export());
            }
        }
        let mut results = Vec::new();
        for mut device in devices {
            files.shuffle(rng);
            files.iter().for_each(|file| drop(device.import(file)));
            let days = device.games.iter().filter(|game| matches!(game.kind, Kind::Day { .. }));
            assert_eq!(days.count(), 1, "seed {seed}");
            let counted = device.day(day, 0);
            assert!(counted.record.starts_with(&first) && device.games.contains(&counted));
            assert!(
                files.iter().all(|file| device.import(file) == Merged::default()),
                "seed {seed}"
            );
            results.push((counted.record, device.records().join("\n"), device.progress.clone()));
        }
        assert!(results.iter().all(|result| *result == results[0]), "seed {seed}");
    }
}

#[test]
fn of_released_attempts_the_finished_one_counts_and_then_the_smaller() {
    let day = date("2027-01-02");
    let released = |actions, choices| {
        let game = Device::default().attempt(day, actions, choices, noon(day));
        let mut old = json!(game);
        (old["history"], old["kind"]) = (json!(""), json!("local"));
        (json!({ "games": [old] }), game.record)
    };
    let mut ended = [released(WHOLE, 1), released(WHOLE, 2)];
    ended.sort_by(|a, b| a.1.cmp(&b.1));
    let unfinished = released(60, 3);
    for (winner, loser) in [(&ended[0], &ended[1]), (&ended[1], &unfinished)] {
        for order in [[winner, loser], [loser, winner]] {
            let mut device = Device::default();
            order.iter().for_each(|file| drop(device.import(&file.0)));
            assert_eq!((device.games.len(), &device.day(day, 0).record), (2, &winner.1));
        }
    }
}

#[test]
fn a_days_game_is_that_days_whatever_origin_its_file_gives() {
    let day = date("2026-12-30");
    let mut game = json!(Device::default().attempt(day, 9, 0, noon(day)));
    game["origin"] = json!("day-2026-12-31");
    let mut device = Device::default();
    device.import(&json!({ "games": [game] }));
    assert_eq!(device.games[0].id, "day-2026-12-30");
}

#[test]
fn deleting_a_days_game_gives_no_second_attempt_until_it_is_long_past() {
    let (mut device, day) = (Device::default(), date("2027-03-13"));
    let game = device.attempt(day, 9, 0, noon(day));
    device.games.clear();
    assert_eq!(device.day(day, 0).record, game.record);
    device.progress.tidy(noon(day) + 15 * DAY, &Context::default());
    assert_eq!(device.day(day, 0).summary.length, 0);
}

#[test]
fn a_streak_is_the_days_open_on_their_date_and_finished_and_it_travels_without_its_games() {
    let mut device = Device::default();
    for day in ["2028-02-26", "2028-02-28", "2028-02-29"].map(date) {
        device.attempt(day, WHOLE, 0, noon(day));
    }
    device.attempt(date("2028-02-27"), WHOLE, 0, noon(date("2028-02-29")));
    let last = date("2028-03-01");
    device.attempt(last, 5, 0, noon(last));
    device.progress.days.note_on_time(last);
    let streaks =
        ["2028-02-29", "2028-03-01", "2028-03-02"].map(|d| device.progress.days.streak(date(d)));
    assert_eq!(streaks, [2, 2, 0]);
    device.attempt(last, WHOLE, 0, noon(last) + DAY);
    device.games.clear();
    let mut phone = Device::default();
    phone.import(&device.export());
    assert_eq!(phone.progress.days.streak(date("2028-03-02")), 3);
}

fn won_by(seat: u8, nth: usize) -> Session {
    let games = (0..).map(|seed| finished("hounds:quick", seed));
    games.filter(|game| game.state().winner == Some(seat)).nth(nth).unwrap()
}

fn totals(device: &Device) -> [u32; 3] {
    let totals = device.progress.wins.totals();
    [totals.easy, totals.fair, totals.master]
}

#[test]
fn wins_are_one_persons_against_bots_and_count_once() {
    let mut device = Device::default();
    let mut keep =
        |id, game: &Session, players: &[_]| device.save(&SavedGame::local(id, game, players, 1));
    let [person, bot] = against(Level::Master).try_into().unwrap();
    keep("a", &won_by(0, 0), &against(Level::Easy));
    keep("b", &won_by(1, 0), &[bot.clone(), person.clone()]);
    keep("lost", &won_by(1, 1), &against(Level::Fair));
    keep("people", &won_by(0, 1), &[person.clone(), person]);
    keep("bots", &won_by(0, 2), &[bot.clone(), bot]);
    keep("same-dice", &won_by(0, 0), &against(Level::Easy));
    keep("same-record", &open(&won_by(0, 0).record(), 77), &against(Level::Easy));
    assert_eq!(totals(&device), [1, 0, 1]);
}

#[test]
fn every_win_counts_where_the_page_fixes_the_dice() {
    let (game, mut progress) = (won_by(0, 0), Progress::default());
    let context = Context { fixed_seed: Some(game.seed().to_string()), ..Context::default() };
    let games = ["a", "b"].map(|id| SavedGame::local(id, &game, &against(Level::Easy), 1));
    merge(&[], &games, &mut progress, &context);
    assert_eq!(progress.wins.totals().easy, 2);
    merge(&[], &games, &mut progress, &Context::default());
    assert_eq!(progress.wins.totals().easy, 2, "and not again once it no longer does");
}

#[test]
fn an_undone_win_is_taken_back_even_from_an_older_file_until_it_is_won_again() {
    let session = open("patolli te", 1);
    let won = SavedGame::local("a", &session, &against(Level::Master), 1);
    let mut device = Device::with(&won);
    let (file, back) = (device.export(), undone(&won, 0, 2));
    assert_eq!(totals(&device), [0, 0, 1]);
    device.save(&back);
    device.import(&file);
    assert_eq!(totals(&device), [0, 0, 0]);
    device.save(&back.played(&session, &won.players, 3));
    assert_eq!(totals(&device), [0, 0, 1]);
}

#[test]
fn released_tallies_keep_deleted_wins_and_double_no_game_that_is_still_there() {
    let game = won_by(0, 0);
    let marks = [format!("{}hounds:quickfair", game.seed()), game.record() + "fair"].map(checksum);
    let tally = |deleted: u32| {
        let tally = json!({ "wins": { "easy": 0, "fair": 2, "master": 0 }, "counted": [deleted, marks[0], marks[1]] });
        json!({ "progress": { "wins": { "tallies": [tally] } }, "games": [] })
    };
    let mut device = Device::with(&SavedGame::local("a", &game, &against(Level::Fair), 1));
    for (deleted, expected) in [(1, 2), (1, 2), (2, 3)] {
        device.import(&tally(deleted));
        assert_eq!(totals(&device), [0, expected, 0]);
    }
}

fn after(answers: &[bool], mut puzzles: Puzzles) -> Puzzles {
    for &solved in answers {
        puzzles.answer(&format!("puzzle {}", puzzles.answered()), solved);
    }
    puzzles
}

#[test]
fn puzzles_get_harder_as_they_are_solved_and_easier_as_they_are_missed() {
    let climbed = [0, 1, 2, 4, 6, 50].map(|count| after(&vec![true; count], Puzzles::default()));
    assert_eq!(climbed.each_ref().map(Puzzles::difficulty), [1, 1, 2, 3, 4, 4]);
    assert_eq!(after(&[false, false], climbed[5].clone()).difficulty(), 3);
    // It takes two in a row, also just after a rise or a fall.
    let (yes, no) = (true, false);
    for (answers, difficulty) in [
        (&[no][..], 3),
        (&[no, no], 2),
        (&[no, yes, no], 3),
        (&[no, no, no], 2),
        (&[no, no, yes], 2),
        (&[no, no, yes, yes], 3),
    ] {
        assert_eq!(after(answers, climbed[3].clone()).difficulty(), difficulty, "{answers:?}");
    }
}

#[test]
fn a_puzzle_earns_nothing_twice_and_comes_back_only_if_it_was_missed() {
    let mut once = after(&[true, false], Puzzles::default());
    ["puzzle 0", "puzzle 1", "puzzle 0"].iter().for_each(|record| once.answer(record, true));
    assert_eq!(once.difficulty(), 1);
    let due = |puzzles: &Puzzles| [puzzles.is_due("puzzle 0"), puzzles.is_due("puzzle 1")];
    assert_eq!([due(&once), due(&after(&[true; 8], once))], [[false, false], [false, true]]);
}

#[test]
fn progress_in_puzzles_merges_alike_in_any_order() {
    let rng = &mut rng(0);
    let mut all: Vec<_> = (0..4)
        .map(|_| {
            let mut progress = Progress::default();
            for _ in 0..rng.random_range(100..500) {
                progress.puzzles.answer(&rng.random_range(0..900).to_string(), rng.random());
            }
            progress
        })
        .collect();
    let mut merged = || {
        all.shuffle(rng);
        let mut sum = Progress::default();
        all.iter().chain(&all).for_each(|one| sum.merge(one.clone()));
        sum
    };
    let first = merged();
    assert!((0..10).all(|_| merged() == first));
}

/// A whole game at this screen, begun at `now`.
fn whole_game(seed: u64, now: i64) -> SavedGame {
    let start = open("hounds:quick", seed);
    let game = SavedGame::local(&format!("g{seed}"), &start, &against(Level::Fair), now);
    played_on(&game, WHOLE, &mut rng(seed), now)
}

/// Ten choices, each giving away so many hundredths.
fn given_away(points: u32) -> GivenAway {
    GivenAway { choices: 10, you: points * 100_000, easy: 200_000, fair: 50_000 }
}

#[test]
fn accuracy_is_over_the_last_ten_games_and_merges_alike_in_any_order() {
    let mut devices = <[Progress; 3]>::default();
    let rng = &mut rng(0);
    for seed in 0..60 {
        let game = whole_game(seed, 1 + seed as i64 * DAY);
        for _ in 0..2 {
            let points = if seed < 50 { 3 } else { 1 };
            devices[rng.random_range(0..3_u32) as usize].accuracy.note(&game, given_away(points));
        }
    }
    let mut merged = || {
        devices.shuffle(rng);
        let mut sum = Progress::default();
        for one in devices.iter().chain(&devices) {
            sum.merge(serde_json::from_value(json!(one)).unwrap());
        }
        sum
    };
    let first = merged();
    assert!((0..10).all(|_| merged() == first));
    let all = first.accuracy.averages(&[]).unwrap();
    assert_eq!((all.games, all.you, all.before), (10, 0.01, Some(0.03)));
    assert_eq!((all.easy, all.fair), (0.02, 0.005));
    // A game that is too old to matter is never asked for, so measuring comes to an end.
    assert_eq!(first.accuracy.unmeasured(&[whole_game(59, 1), whole_game(99, 1)]), None);
}

#[test]
fn a_game_with_a_hint_or_an_undo_or_anothers_moves_is_no_measure_of_accuracy() {
    let fair = whole_game(1, DAY);
    let again = played_on(&undone(&fair, 9, 2 * DAY), WHOLE, &mut rng(2), 3 * DAY);
    let mut hinted = fair.clone();
    hinted.history.hinted = true;
    let stored = json!(hinted)["history"].as_str().unwrap().to_owned();
    assert_eq!(History::read(&stored, &hinted.record, 0), hinted.history);
    let mut device = Device::with(&hinted);
    device.save(&fair);
    let position = SavedGame::local("p", &open("hounds:quick t1 t2 m1", 0), &fair.players, DAY);
    let taken_up = played_on(&position, WHOLE, &mut rng(0), DAY);

    let mut accuracy = Progress::default().accuracy;
    assert_eq!(accuracy.unmeasured(&[again.clone(), device.games.remove(0), taken_up]), None);
    let listed = [fair.clone()];
    assert_eq!(accuracy.unmeasured(&listed), Some(&fair));
    accuracy.note(&fair, given_away(1));
    assert!(accuracy.unmeasured(&listed).is_none() && accuracy.averages(&listed).is_some());
    assert_eq!(accuracy.averages(&[again]), None);
}
