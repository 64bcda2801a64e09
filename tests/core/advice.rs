//! Chances, hints and reviews.

use crate::support::{choices, finished, open, specs};
use std::collections::HashSet;
use std::mem::discriminant;
use sticks_and_beans::advice::{Reason, Verdict};
use sticks_and_beans::view::{Event, Pile};
use sticks_and_beans::{Level, MAX_ACTIONS, Phase};

#[test]
fn the_chances_add_up_to_one_and_leave_out_those_who_are_out() {
    for (spec, seed) in specs(10).iter().zip(0..) {
        let mut game = finished(spec, seed);
        let length = game.actions().len();
        assert_eq!(game.chances().unwrap()[usize::from(game.state().winner.unwrap())], 1.0);
        for keep in [length - 1, length / 2, 0] {
            game.undo(keep);
            let (chances, seats) = (game.chances().unwrap(), game.state().position.seats);
            assert_eq!(chances.len(), seats.len());
            assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{}", game.record());
            assert!(
                seats.iter().zip(chances).all(|(s, chance)| s.out != Some(true) || chance == 0.0)
            );
        }
    }
}

#[test]
fn a_game_opens_and_gives_advice_after_its_first_seat_is_out() {
    let game = open("patolli:players=3,stakes=1 t2 t1", 0);
    assert_eq!((game.setup().seats, game.chances().unwrap()[0]), (3, 0.0));
    assert_eq!(game.hint().unwrap().from, 0);
}

/// Whether a reason that speaks of the move itself is borne out by these events.
fn shows(reason: Reason, events: &[Event]) -> Option<bool> {
    let any = |test: &dyn Fn(&Event) -> bool| Some(events.iter().any(test));
    let lands_on = |place| matches!(events[0], Event::Moved { to, .. } if to == place);
    match reason {
        Reason::Wins => any(&|e| matches!(e, Event::Won { .. })),
        Reason::Captures => any(&|e| matches!(e, Event::Captured { .. })),
        Reason::BringsHome => any(&|e| matches!(e, Event::Finished { to: Pile::Home, .. })),
        Reason::RidesSnake { place } => {
            any(&|e| matches!(*e, Event::Rode { from, to, .. } if from == place && to > from))
        }
        Reason::EarnsThrow { place } => {
            any(&|e| matches!(e, Event::Again { .. }) && lands_on(place))
        }
        _ => None,
    }
}

#[test]
fn a_hint_is_the_masters_move_and_its_reason_is_true() {
    let mut reasons = HashSet::new();
    for spec in ["hounds", "hounds:carter", "patolli:gentle,capture=anywhere,players=3", "leapfrog"]
    {
        for record in choices(spec, 2) {
            let game = open(&record, 0);
            let hint = game.hint().unwrap();
            assert_eq!(hint.from, game.suggest(Level::Master).unwrap().from, "{record}");
            let choice = game.view().choices.into_iter().find(|c| c.from == hint.from).unwrap();
            assert_ne!(shows(hint.reason, &choice.events), Some(false), "{record}: {hint:?}");
            if let Reason::AvoidsSnake { place } = hint.reason {
                assert!([10, 20].contains(&place), "{record}: {hint:?}");
            }
            reasons.insert(discriminant(&hint.reason));
        }
    }
    assert!(reasons.len() >= 10 && !reasons.contains(&discriminant(&Reason::OnlyMove)));
    assert_eq!(open("hounds t1 t2", 0).hint().unwrap().reason, Reason::OnlyMove);
}

#[test]
fn a_review_accounts_for_the_whole_result() {
    for spec in ["hounds:pegs=3", "hounds:carter,pegs=3", "patolli:quick", "leapfrog"] {
        let game = finished(spec, 3);
        let (review, history) = (game.review().unwrap(), game.history());
        assert_eq!(review.chances.len(), history.len() + 1);
        let (first, last) = (&review.chances[0], review.chances.last().unwrap());
        assert_eq!(last[usize::from(game.state().winner.unwrap())], 1.0);
        for (seat, own) in review.seats.iter().enumerate() {
            let explained = own.luck + own.skill - review.seats[1 - seat].skill;
            assert!((last[seat] - first[seat] - explained).abs() < 1e-3, "{spec}");
            let chosen = history.iter().filter(|s| usize::from(s.seat) == seat && s.choices > 1);
            assert_eq!(own.choices, chosen.count());
            assert!(own.skill <= 0.0 && own.best <= own.choices);
        }
        assert!((1..=6).contains(&review.moments.len()), "{spec}");
        assert!(review.moments.is_sorted_by(|a, b| a.loss >= b.loss));
        for moment in review.moments {
            assert_eq!(history[moment.at].word, format!("m{}", moment.played));
            let mut then = open(&game.record(), 0);
            then.undo(moment.at);
            assert_eq!(then.hint().unwrap().from, moment.best);
            assert_ne!(moment.best, moment.played);
        }
    }
}

#[test]
fn a_review_finds_no_fault_with_the_master() {
    let mut game = open("hounds:quick", 1);
    while game.phase().turn().is_some() {
        match game.phase() {
            Phase::Move { .. } => game.act(game.suggest(Level::Master).unwrap().action()),
            _ => game.throw(),
        }
        .unwrap();
    }
    let review = game.review().unwrap();
    assert!(review.moments.is_empty() && review.seats.iter().any(|seat| seat.choices > 0));
    assert!(review.seats.iter().all(|seat| seat.skill == 0.0 && seat.best == seat.choices));
}

#[test]
fn any_record_can_be_reviewed() {
    let longest = "hounds".to_owned() + &" t1".repeat(MAX_ACTIONS);
    let four = finished("patolli:quick,players=4,stakes=3", 1).record();
    for record in ["hounds", "hounds t1 t2", "patolli te", &four, &longest] {
        let game = open(record, 0);
        let review = game.review().unwrap();
        assert_eq!(review.chances.len(), game.actions().len() + 1);
        assert!(review.chances.iter().flatten().all(|chance| (0.0..=1.0).contains(chance)));
    }
}

#[test]
fn the_turning_points_are_the_largest_swings_in_the_order_of_play() {
    for spec in ["hounds:quick", "patolli:quick,players=3", "leapfrog"] {
        let game = finished(spec, 5);
        let (review, history) = (game.review().unwrap(), game.history());
        let swing = |at: usize| -> Vec<f32> {
            review.chances[at + 1].iter().zip(&review.chances[at]).map(|(a, b)| a - b).collect()
        };
        let size = |at| swing(at).into_iter().map(f32::abs).fold(0.0, f32::max);
        let points = &review.turning_points;
        assert!((2..=3).contains(&points.len()), "{spec}");
        assert!(points.is_sorted_by(|a, b| a.at < b.at));
        for point in points {
            assert_eq!((point.seat, &point.swing), (history[point.at].seat, &swing(point.at)));
            let mut others = (0..history.len()).filter(|&at| points.iter().all(|p| p.at != at));
            assert!(others.all(|at| size(at) <= size(point.at)), "{spec}");
        }
    }
    assert!(open("hounds", 0).review().unwrap().turning_points.is_empty());
}

#[test]
fn a_verdict_tells_good_choices_from_good_dice() {
    use Verdict::*;
    let mut seen = Vec::new();
    for seed in 0..12 {
        // Seat 0 always makes the master's best move, and seat 1 its worst.
        let mut game = open("hounds:quick", seed);
        while let Some(seat) = game.phase().turn() {
            let Ok(mut moves) = game.suggest(Level::Master).map(|best| best.chances) else {
                game.throw().unwrap();
                continue;
            };
            moves.sort_by(|a, b| b.1.total_cmp(&a.1));
            let (from, _) = moves[if seat == 0 { 0 } else { moves.len() - 1 }];
            game.act_word(&format!("m{from}")).unwrap();
        }
        let seats = game.review().unwrap().seats;
        let (careful, careless) = (seats[0].verdict, seats[1].verdict);
        if game.state().winner == Some(0) {
            assert!(matches!(careful, WonByChoices | WonWithBoth), "{seed}: {seats:?}");
            assert!(matches!(careless, LostByChoices | LostToDice | LostNarrowly));
        } else {
            assert!(matches!(careful, LostToDice | LostNarrowly), "{seed}: {seats:?}");
            assert_eq!(careless, WonByLuck, "{seed}: {seats:?}");
        }
        seen.extend([careful, careless]);
    }
    assert!(seen.contains(&WonByChoices) && seen.contains(&LostByChoices), "{seen:?}");
    let begun = open("hounds t1 t2", 0).review().unwrap();
    assert!(begun.seats.iter().all(|seat| seat.verdict == Unfinished));
}
