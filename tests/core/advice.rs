//! Chances, hints and reviews.

use crate::support::{choices, finished, open, specs};
use std::collections::HashSet;
use std::mem::discriminant;
use sticks_and_beans::advice::{Notebook, Reason, Verdict};
use sticks_and_beans::game::{Evaluation, WeightsFile};
use sticks_and_beans::games::patolli::Patolli;
use sticks_and_beans::view::{Event, Pile};
use sticks_and_beans::{Level, MAX_ACTIONS, Phase, Spec};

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
fn a_hints_reason_is_the_one_that_matters_most_and_is_rarely_missing() {
    let (mut both, mut all, mut without) = (0, 0, 0);
    for (spec, seed) in ["patolli:quick", "hounds:quick"].into_iter().cycle().zip(0..8) {
        for record in choices(spec, seed) {
            let hint = open(&record, 0).hint().unwrap();
            (all, without) = (all + 1, without + usize::from(hint.reason == Reason::BestChance));
        }
    }
    assert!(without * 20 < all, "{without} of {all}");
    // Entering on a 1 earns another throw, but the entry is worth four times as much.
    for record in (0..20).flat_map(|seed| choices("patolli:quick", seed)) {
        let game = open(&record, 0);
        let entry = &game.view().choices[0];
        let again = entry.events.iter().any(|event| matches!(event, Event::Again { .. }));
        if entry.from == 0 && again && game.hint().unwrap().from == 0 {
            assert!(!matches!(game.hint().unwrap().reason, Reason::EarnsThrow { .. }), "{record}");
            both += 1;
        }
    }
    assert!(both > 0);
}

#[test]
fn a_review_is_the_same_however_the_game_was_studied_and_can_be_read_at_any_time() {
    let game = finished("patolli:quick", 4);
    let (whole, mut notebook) = (game.review().unwrap(), Notebook::default());
    let first = notebook.review(&game).unwrap();
    let rows = first.chances.iter().zip(&whole.chances);
    assert!(first != whole && rows.into_iter().all(|(a, b)| (a[0] - b[0]).abs() < 0.05));

    // Other games, and lines of this one that were taken back, leave no trace.
    let mut earlier = game.clone();
    earlier.undo(40);
    for other in [finished("patolli:quick", 5), finished("hounds:quick", 4), earlier] {
        assert!(notebook.study(&other, usize::MAX).unwrap());
    }
    assert!(!notebook.study(&game, 7).unwrap());
    while !notebook.study(&game, 7).unwrap() {}
    assert!(notebook.study(&game, 0).unwrap());
    assert_eq!(notebook.review(&game).unwrap(), whole);
}

#[test]
fn a_bots_mark_is_what_it_gives_away_itself() {
    let (mut game, mut notebook) = (open("patolli:quick", 2), Notebook::default());
    while game.phase().turn().is_some() {
        match game.suggest(Level::Fair) {
            Ok(fair) => game.act(fair.action()),
            Err(_) => game.throw(),
        }
        .unwrap();
    }
    notebook.study(&game, usize::MAX).unwrap();
    let (given, own) = (notebook.given_away(&game, 0).unwrap(), game.review().unwrap().seats[0]);
    assert_eq!((given.choices as usize, given.you), (own.choices, given.fair));
    assert!(given.easy > given.fair && (given.you as f32 / 1e6 + own.skill).abs() < 1e-3);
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
            assert!(moment.best != moment.played && review.mistakes.contains(&moment.at));
        }
    }
}

#[test]
fn a_mistake_loses_clearly_more_than_the_masters_error_under_those_rules() {
    let mut forgiven = 0;
    for spec in ["patolli:quick", "patolli:quick,players=3"] {
        let game = finished(spec, 3);
        let file = WeightsFile::covering(Patolli::WEIGHTS, &Spec::parse(spec).unwrap()).unwrap();
        let review = game.review().unwrap();
        for (at, step) in game.history().iter().enumerate().filter(|(_, step)| step.choices > 1) {
            let [before, after] = [at, at + 1].map(|at| review.chances[at][usize::from(step.seat)]);
            let (matters, is_clear) = (before - after >= 0.005, before - after >= 2.0 * file.error);
            assert_eq!(review.mistakes.contains(&at), matters && is_clear, "{spec} at {at}");
            forgiven += usize::from(matters && !is_clear);
        }
    }
    assert!(forgiven > 0);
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
    let specs = ["hounds:quick", "patolli:quick,players=3", "leapfrog"];
    for (spec, seed) in
        specs.map(|spec| (spec, 5)).into_iter().chain((0..12).map(|n| (specs[0], n)))
    {
        let game = finished(spec, seed);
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
            // A move is one only as a mistake, so never a forced move, and never beside its throw.
            let is_move = history[point.at].choices > 0;
            assert_eq!(is_move, review.mistakes.contains(&point.at));
            assert!(!is_move || points.iter().all(|throw| throw.at + 1 != point.at));
            let is_told = |at: usize| points.iter().any(|point| point.at == at);
            let is_plain =
                |at: usize| history[at].choices == 0 && !review.mistakes.contains(&(at + 1));
            let mut others = (0..history.len()).filter(|&at| is_plain(at) && !is_told(at));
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
