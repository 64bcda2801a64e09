//! The three levels. The lab measures their strength closely; these tests catch a broken one.

use crate::support::{choices, open, pick, presets, rng, specs};
use sticks_and_beans::{Action, Cause, Level, Phase};

#[test]
fn every_level_makes_a_legal_move_under_every_option() {
    for (spec, seed) in specs(10).iter().zip(0..) {
        for record in choices(spec, seed).iter().rev().step_by(40) {
            let game = open(record, seed);
            let moves = game.state().moves;
            for level in Level::ALL {
                let answer = game.suggest(level).unwrap();
                let (listed, chances): (Vec<u8>, Vec<f32>) = answer.chances.iter().copied().unzip();
                assert_eq!(listed, moves, "{record}");
                assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{record}");
                let chosen = chances[moves.iter().position(|&from| from == answer.from).unwrap()];
                let better = chances.iter().filter(|&&chance| chance > chosen).count();
                assert!(better <= usize::from(level == Level::Easy), "{record}");
            }
        }
    }
}

#[test]
fn no_level_sees_a_future_throw() {
    for spec in presets() {
        for record in choices(&spec, 4).iter().step_by(10) {
            let (one, mut other) = (open(record, 1), open(record, 2));
            other.set_undone([(0, 1), (1, 4)]);
            for level in [Level::Fair, Level::Master] {
                assert_eq!(one.suggest(level), other.suggest(level), "{record}");
            }
            // The seed decides when easy slips, but not what it thinks.
            let thinks = [one, other].map(|game| game.suggest(Level::Easy).unwrap().chances);
            assert_eq!(thinks[0], thinks[1], "{record}");
        }
    }
}

#[test]
fn asking_a_bot_changes_neither_its_answer_nor_the_dice() {
    let record = &choices("hounds:carter", 1)[5];
    let (mut asked, mut unasked) = (open(record, 9), open(record, 9));
    for level in Level::ALL {
        assert_eq!(asked.suggest(level), asked.suggest(level));
    }
    let action = asked.suggest(Level::Easy).unwrap().action();
    assert_eq!((asked.act(action), asked.throw()), (unasked.act(action), unasked.throw()));
}

#[test]
fn easy_slips_now_and_then() {
    let record = &choices("hounds:carter", 1)[5];
    let slipped = |&seed: &u64| {
        let answer = open(record, seed).suggest(Level::Easy).unwrap();
        answer.from != answer.chances.iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
    };
    assert!((70..130).contains(&(0..300).filter(slipped).count()));
}

#[test]
fn no_level_misses_a_move_that_wins() {
    let mut found = 0;
    for seed in 0..60 {
        let Some(record) = choices("hounds:quick", seed).pop() else { continue };
        let wins = |from| open(&format!("{record} m{from}"), 0).state().winner.is_some();
        if open(&record, 0).state().moves.into_iter().any(wins) {
            found += 1;
            for level in Level::ALL {
                assert!(wins(open(&record, seed).suggest(level).unwrap().from), "{record}");
            }
        }
    }
    assert!(found >= 5);
}

#[test]
fn fair_beats_random_play() {
    const GAMES: u64 = 400;
    for spec in [
        "hounds",
        "hounds:carter",
        "hounds:snakes=off,dice=die",
        "patolli:gentle",
        "patolli:lap",
        "patolli:bell",
        "leapfrog",
    ] {
        let fair_wins = |&index: &u64| {
            let (mut game, rng, own) = (open(spec, index / 2), &mut rng(index), index as u8 % 2);
            loop {
                match game.phase() {
                    Phase::Over { winner, .. } => return winner == own,
                    Phase::Move { seat, .. } if seat == own => {
                        game.act(game.suggest(Level::Fair).unwrap().action())
                    }
                    Phase::Move { .. } => game.act(Action::Move(*pick(&game.state().moves, rng))),
                    _ => game.throw(),
                }
                .unwrap();
            }
        };
        let wins = (0..GAMES).filter(fair_wins).count();
        assert!(wins > 230, "{spec}: {wins} of {GAMES}");
    }
}

#[test]
fn a_bot_asked_out_of_turn_says_why_it_has_no_move() {
    for (record, cause) in [("hounds", Cause::ThrowDue), ("patolli te", Cause::GameOver)] {
        assert_eq!(open(record, 0).suggest(Level::Master).unwrap_err().cause, cause);
        assert_eq!(open(record, 0).hint().unwrap_err().cause, cause);
    }
    assert!(matches!("expert".parse::<Level>().unwrap_err().cause, Cause::UnknownLevel { .. }));
}
