//! The dice against their exact odds, and the throws that a seed stands for.

use crate::support::{finished, open, presets, specs};
use std::collections::BTreeMap;
use sticks_and_beans::game::dice::{BEANS, DIE, Dice, STICKS};
use sticks_and_beans::{Action, Throw};

/// Each score, and in how many falls it comes up.
const ODDS: [(&Dice, &[(u8, u32)]); 3] = [
    (STICKS, &[(1, 4), (2, 6), (3, 4), (4, 1), (5, 1)]),
    (BEANS, &[(0, 1), (1, 5), (2, 10), (3, 10), (4, 5), (10, 1)]),
    (DIE, &[(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1)]),
];

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, u32> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

#[test]
fn the_falls_give_the_published_odds() {
    for (dice, odds) in ODDS {
        let scores = tally((0..dice.falls()).map(|fall| dice.score(fall)));
        assert_eq!(Vec::from_iter(scores), odds);
        let listed = dice.outcomes.iter().map(|o| (o.score, u32::from(o.weight)));
        assert_eq!(Vec::from_iter(listed), odds);
    }
}

#[test]
fn every_games_dice_list_the_odds_that_their_falls_give() {
    for spec in specs(0) {
        let dice = open(&spec, 0).setup().dice;
        let scores = tally((0..dice.falls()).map(|fall| dice.score(fall)));
        let listed = dice.outcomes.iter().map(|o| (o.score, u32::from(o.weight)));
        assert_eq!(Vec::from_iter(scores), Vec::from_iter(listed), "{spec}");
    }
}

/// A pair is tested, so that this fails if either throw is unfair or one foretells the other.
#[test]
fn seeded_throws_are_fair_and_independent_across_turns_seats_and_seeds() {
    const PAIRS: u32 = 40_000;
    for (dice, odds) in ODDS {
        for (seeds, seats, turns) in [(0, 0, 1), (0, 1, 0), (0, 3, 0), (1, 0, 0)] {
            let counts = tally((0..PAIRS).map(|n| {
                let (seed, nth) = (u64::from(n / 100 * 2), n % 100 * 2);
                let falls =
                    [dice.seeded(seed, 0, nth), dice.seeded(seed + seeds, seats, nth + turns)];
                falls.map(|fall| dice.score(fall))
            }));
            let mut chi_square = 0.0;
            for (a, b) in odds.iter().flat_map(|a| odds.iter().map(move |b| (a, b))) {
                let expected = f64::from(PAIRS * a.1 * b.1) / f64::from(dice.falls()).powi(2);
                chi_square += (f64::from(counts[&[a.0, b.0]]) - expected).powi(2) / expected;
            }
            // Fair dice exceed this once in ten thousand times, at 35 degrees of freedom.
            assert!(chi_square < 75.0, "{dice:?}: {chi_square}");
        }
    }
}

/// Saves and challenge links rely on these.
#[test]
fn a_seed_means_the_same_throws_for_ever() {
    let falls =
        |dice: &Dice, seed, seat| [0, 1, 2, 3, 4, 5, 6, 7].map(|n| dice.seeded(seed, seat, n));
    assert_eq!(
        [falls(STICKS, 1, 0), falls(BEANS, 0, 1), falls(DIE, u64::MAX, 3)],
        [[6, 13, 1, 10, 15, 14, 13, 2], [19, 16, 10, 11, 31, 2, 12, 16], [1, 3, 5, 3, 4, 3, 2, 4]]
    );
}

#[test]
fn a_seats_nth_throw_is_the_same_however_the_game_is_played() {
    for spec in presets().into_iter().chain(["patolli:gentle,players=4,dice=die".into()]) {
        let game = finished(&spec, 5);
        let (dice, mut thrown) = (game.setup().dice, [0; 4]);
        for (step, action) in game.history().iter().zip(game.actions()) {
            let Action::Throw(throw) = action else { continue };
            let nth = &mut thrown[usize::from(step.seat)];
            let fall = dice.seeded(5, step.seat, *nth);
            assert_eq!((throw, &step.faces), (Throw::Score(dice.score(fall)), &dice.faces(fall)));
            *nth += 1;
        }
    }
}

#[test]
fn the_faces_show_a_score_that_was_typed_in() {
    for (record, up) in [
        ("hounds t5", 0),
        ("hounds t3", 3),
        ("patolli t0", 0),
        ("patolli t10", 5),
        ("patolli:dice=die t6", 6),
    ] {
        assert_eq!(open(record, 1).history()[0].faces.iter().sum::<u8>(), up, "{record}");
    }
}

#[test]
fn without_a_seed_each_game_has_its_own() {
    let seed = || sticks_and_beans::Session::open("hounds", None).unwrap().seed();
    assert_ne!(seed(), seed());
}

#[test]
fn counted_throws_go_on_from_their_start_and_settle_on_the_ways() {
    for (seed, spec) in (0..).zip(presets()) {
        let game = finished(&spec, seed);
        let (ways, own) = (game.ways(), game.count_throws(None));
        let thrown = game.actions().filter(|action| matches!(action, Action::Throw(_))).count();
        let by_seat = (0..4).map(|seat| game.count_throws(Some(seat)).total);
        assert_eq!([own.total, by_seat.sum()], [thrown as u32; 2]);

        for times in 1..20 {
            let mut before = game.throw_and_count(&own.counts, times - 1).counts;
            let after = game.throw_and_count(&own.counts, times);
            let last = after.last.unwrap();
            before[ways.iter().position(|ways| ways.contains(&last)).unwrap()] += 1;
            assert_eq!((after.counts, after.total), (before, own.total + times));
        }

        let (setup, many) = (game.setup(), game.throw_and_count(&[], 20_000));
        for ((outcome, ways), count) in setup.odds.iter().zip(&ways).zip(many.counts) {
            assert_eq!(ways.len(), usize::from(outcome.weight));
            let odds = f64::from(outcome.weight) / f64::from(setup.dice.falls());
            assert!((f64::from(count) / 20_000.0 - odds).abs() < 0.015, "{spec}");
        }
    }
}
