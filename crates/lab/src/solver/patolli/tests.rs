use super::sides::Sides;
use super::*;
use crate::solver::{answers, plain};
use rand::RngExt;
use std::collections::HashMap;
use sticks_and_beans::game::Game;
use sticks_and_beans::game::dice;
use sticks_and_beans::games::patolli::Player;

fn solve(text: &str) -> PatolliTable {
    PatolliTable::solve(&Spec::parse(text).unwrap(), None).unwrap()
}

fn start(text: &str) -> Patolli {
    Patolli::start(&Spec::parse(text).unwrap())
}

/// The plain solver shares only the rules with this one.
fn assert_agrees(table: &PatolliTable, start: Patolli) -> HashMap<Patolli, f64> {
    let plain = plain::solve(&[start]);
    for (game, chance) in &plain {
        assert!((table.chance(game, 0).unwrap() - chance).abs() < 2e-6, "{game:?}");
    }
    plain
}

#[test]
fn with_one_piece_every_position_agrees_with_a_plain_calculation() {
    for rules in [
        "quick",
        "quick,dice=die,capture=anywhere",
        "classic,share=on",
        "cruel,cells=60",
        "lap,capture=anywhere,dice=die",
        "bell,cells=68",
        "quick,payments=rival",
    ] {
        let table = solve(&format!("patolli:{rules},pieces=1,stakes=3"));
        assert!(assert_agrees(&table, table.start()).len() > 10_000);
    }
}

/// Only a second piece brings choices, prizes and double captures.
#[test]
fn with_two_pieces_endings_agree_too_and_each_chance_is_the_mean_of_the_best_moves() {
    let table = solve("patolli:quick,stakes=2,share=on,capture=anywhere");
    let mut ending = table.start();
    for (seat, [a, b]) in [(0, [35, 37]), (1, [36, 36])] {
        let (occupied, steps) = ([a, b].into_iter().collect(), [a, b, 0, 0, 0, 0]);
        ending.players[seat] = Player { occupied, steps, hand: 0, ..ending.players[seat] };
    }
    assert!(assert_agrees(&table, ending).iter().any(|(game, _)| game.prize.is_some()));

    let (mut rng, mut game) = (dice::stream(1, 0, 0), table.start());
    for _ in 0..50_000 {
        let ahead = table.chance_by_throwing(&game, 0).unwrap();
        assert!((table.chance(&game, 0).unwrap() - ahead).abs() < 2e-6, "{game:?}");
        let afters = answers(game, game.dice().score(game.dice().fall(rng.random())));
        game = afters[rng.random_range(0..afters.len() as u32) as usize];
        if game.phase.turn().is_none() {
            game = table.start();
        }
    }

    let smaller = solve("patolli:quick,stakes=2,share=on,capture=anywhere,pieces=1");
    let [here, there] = [&table, &smaller].map(|table| table.chance(&smaller.start(), 0).unwrap());
    assert!((here - there).abs() < 2e-6);
    assert!(smaller.chance(&table.start(), 0).is_err());
    assert!(table.chance(&start("patolli:quick"), 0).is_err());
}

#[test]
fn the_sides_are_as_many_as_foreseen_and_each_has_its_own_number() {
    for pieces in 1..=4 {
        for share in ["off", "on"] {
            let start = start(&format!("patolli:cells=52,pieces={pieces},share={share}"));
            let sides = Sides::new(&start);
            assert_eq!(sides.all.len() as u64, Sides::count(&start));
            assert!(
                sides.all.iter().enumerate().all(|(number, side)| sides.number(side) == number)
            );
        }
    }
}
