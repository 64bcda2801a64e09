//! Puzzles, and the game of the day.

use crate::support::open;
use std::collections::HashSet;
use sticks_and_beans::advice::{Puzzle, Reason};
use sticks_and_beans::{Level, Session};

fn found(spec: &str, seed: u64, difficulty: u8) -> Puzzle {
    open(spec, seed).find_puzzle(difficulty).unwrap().unwrap_or_else(|| panic!("{spec} {seed}"))
}

#[test]
fn a_found_puzzle_has_one_clearly_best_move_and_its_record_gives_it_again() {
    for spec in ["hounds", "hounds:carter", "patolli", "patolli:gentle,players=3"] {
        for (seed, difficulty) in (1..=3).zip(1..) {
            let puzzle = found(spec, seed, difficulty);
            let (game, moves) = (open(&puzzle.record, 0), &puzzle.moves);
            assert_eq!((game.setup().spec.as_str(), puzzle.difficulty), (spec, difficulty));
            assert_eq!(game.puzzle().unwrap().as_ref(), Some(&puzzle));
            assert_eq!((game.state().turn, moves.len()), (Some(0), game.state().moves.len()));
            assert!(moves.is_sorted_by(|a, b| a.chance >= b.chance));
            assert!(moves[0].chance - moves[1].chance >= 0.05, "{puzzle:?}");
            assert!(moves[0].solves && moves[1..].iter().all(|other| !other.solves));
            let hint = game.hint().unwrap();
            assert_eq!((hint.from, hint.reason), (moves[0].from, puzzle.reason));
            assert!(!matches!(
                puzzle.reason,
                Reason::Wins | Reason::PressesOn | Reason::BringsUp | Reason::BestChance
            ));
        }
    }
}

#[test]
fn the_best_move_is_not_always_the_obvious_one() {
    for spec in ["hounds", "patolli"] {
        let puzzles: Vec<Puzzle> = (0..20).map(|seed| found(spec, seed, 1)).collect();
        let leads = |p: &&Puzzle| p.moves.iter().all(|other| other.from <= p.moves[0].from);
        assert!((1..20).contains(&puzzles.iter().filter(leads).count()), "{spec}");
        assert_eq!(puzzles.iter().map(|p| &p.record).collect::<HashSet<_>>().len(), 20);
        assert_eq!(found(spec, 0, 1), puzzles[0]);

        let hardest = found(spec, 1, Puzzle::HARDEST);
        let plain = open(&hardest.record, 0).suggest(Level::Easy).unwrap().chances;
        let obvious = plain.iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0;
        assert_eq!(hardest.difficulty, Puzzle::HARDEST);
        assert_ne!(obvious, hardest.moves[0].from);
    }
}

#[test]
fn there_is_no_puzzle_without_a_choice() {
    for record in ["hounds", "hounds t1 t2", "patolli te"] {
        assert_eq!(open(record, 0).puzzle().unwrap(), None, "{record}");
    }
    assert_eq!(open("hounds:pegs=1", 0).find_puzzle(1).unwrap(), None);
}

#[test]
fn a_day_has_the_same_game_for_ever() {
    for (day, spec, seed) in [
        (0, "hounds:quick", 2649787448989133522),
        (20812, "hounds:quick", 9743848086801412148),
        (20813, "patolli:quick", 6543782584842046960),
        (30000, "hounds:quick", 3044715911225009918),
    ] {
        let game = Session::of_day(day);
        assert_eq!((game.record().as_str(), game.seed()), (spec, seed));
    }
    let days: Vec<Session> = (20_000..21_000).map(Session::of_day).collect();
    assert_eq!(days.iter().map(Session::seed).collect::<HashSet<_>>().len(), days.len());
    assert!(days.windows(2).all(|pair| pair[0].record() != pair[1].record()));
}
