//! What must hold in every game, under every option.

use crate::support::{AllGames, finished, open, presets, rng, specs, step};
use serde_json::to_value;
use std::collections::HashMap;
use sticks_and_beans::game::{Catalog, Game, Visitor};
use sticks_and_beans::view::{Event, Holding, PhaseName, Position, Setup};
use sticks_and_beans::{Action, Phase, Session, Spec, Throw, play::playout::play_out};

/// Calls `check` with each position of one random game for each spec.
fn each_position(mixes: usize, mut check: impl FnMut(&mut Session, &Setup)) {
    for (spec, seed) in specs(mixes).iter().zip(0..) {
        let (mut game, mut rng) = (open(spec, seed), rng(seed));
        let setup = game.setup();
        check(&mut game, &setup);
        while step(&mut game, &mut rng).is_some() {
            check(&mut game, &setup);
        }
    }
}

fn pieces(position: &Position) -> Vec<usize> {
    let count = |s: &Holding| s.board.len() + usize::from(s.hand + s.home + s.lost.unwrap_or(0));
    position.seats.iter().map(count).collect()
}

fn stakes(position: &Position) -> u32 {
    position
        .seats
        .iter()
        .map(|seat| seat.stakes)
        .chain([position.bank])
        .flatten()
        .map(u32::from)
        .sum()
}

#[test]
fn games_end_and_every_event_conserves_pieces_and_stakes() {
    for (spec, seed) in specs(300).iter().zip(0..) {
        let game = finished(spec, seed);
        let (start, state) = (game.setup().start, game.state());
        let beats: Vec<_> = game.history().into_iter().flat_map(|step| step.beats).collect();
        for beat in &beats {
            assert_eq!(pieces(&beat.position), pieces(&start), "{}", game.record());
            assert_eq!(stakes(&beat.position), stakes(&start), "{}", game.record());
        }
        let last = beats.last().unwrap();
        assert!(matches!(last.event, Event::Won { seat, .. } if Some(seat) == state.winner));
        assert_eq!(last.position, state.position);
        let winnings = state.position.seats[usize::from(state.winner.unwrap())].stakes;
        assert_eq!(u32::from(winnings.unwrap_or(0)), stakes(&start), "{}", game.record());
    }
}

#[test]
fn every_state_is_well_formed() {
    each_position(150, |game, setup| {
        let state = game.state();
        assert_eq!(state.turn.is_none(), state.phase == PhaseName::Over);
        assert_eq!(state.winner.is_some(), state.phase == PhaseName::Over);
        assert_eq!(state.throw.is_some(), state.phase == PhaseName::Move);
        assert_eq!(state.moves.is_empty(), state.phase != PhaseName::Move);
        assert!(state.moves.is_sorted_by(|a, b| a < b));
        for (seat, index) in state.position.seats.iter().zip(0..) {
            assert!(seat.board.is_sorted(), "{}", game.record());
            assert!(seat.board.iter().all(|place| (1..setup.board.exit).contains(place)));
            assert!(seat.waiting.unwrap_or(0) <= seat.hand, "{}", game.record());
            if seat.out == Some(true) {
                assert!(seat.board.is_empty() && state.turn != Some(index), "{}", game.record());
            } else if state.winner.is_none() {
                assert_ne!(seat.stakes, Some(0), "{}", game.record());
            }
        }
    });
}

/// Worked out from the board's points, not from the tables that the rules use.
#[test]
fn on_a_shared_grid_a_piece_moves_exactly_when_its_cell_is_free_or_open_to_capture() {
    each_position(150, |game, setup| {
        let (Phase::Move { seat, score, moves }, true) = (game.phase(), setup.board.shared) else {
            return;
        };
        let is = |key, value| setup.options.iter().any(|o| o.key == key && o.value == value);
        let cell = |seat: usize, place: u8| {
            setup.board.points[seat].get(usize::from(place)).map(|point| point.map(f64::to_bits))
        };
        let (own, seats) = (usize::from(seat), game.state().position.seats);
        let mut owners = HashMap::new();
        for (owner, holding) in seats.iter().enumerate() {
            owners.extend(holding.board.iter().map(|&place| (cell(owner, place), owner)));
        }
        for &from in &seats[own].board {
            let to = from + score;
            let centre = setup.board.marks.iter().any(|m| m.place == to && m.kind == "centre");
            let takes = centre && is("capture", "centre") || is("capture", "anywhere");
            let open = |owner: &usize| *owner != own && takes;
            let free = is("share", "on") || owners.get(&cell(own, to)).is_none_or(open);
            assert_eq!(moves.contains(from), to <= setup.board.exit && free, "{}", game.record());
        }
    });
}

#[test]
fn an_illegal_action_is_refused_and_changes_nothing() {
    each_position(5, |game, setup| {
        let (before, length) = (game.view(), game.actions().len());
        let throwing = matches!(before.state.phase, PhaseName::Opening | PhaseName::Throw);
        let moves = (0..=128).chain([255]).filter(|from| !before.state.moves.contains(from));
        let possible = |throw| match throw {
            Throw::Score(score) => setup.odds.iter().any(|outcome| outcome.score == score),
            Throw::Edge => setup.edge,
        };
        let throws = (0..=11).map(Throw::Score).chain([Throw::Edge]);
        let throws = throws.filter(|&throw| !throwing || !possible(throw));
        for action in moves.map(Action::Move).chain(throws.map(Action::Throw)) {
            let error = game.act(action).unwrap_err();
            assert_eq!((error.at, error.word), (length + 1, action.to_string()));
        }
        assert_eq!((game.view(), game.actions().len()), (before, length));
    });
}

#[test]
fn a_view_foretells_what_a_throw_or_a_move_does() {
    for (spec, seed) in specs(30).iter().zip(0..) {
        let (mut game, mut rng) = (open(spec, seed), rng(seed));
        let mut view = game.view();
        while let Some(step) = step(&mut game, &mut rng) {
            let events: Vec<Event> = step.beats.iter().map(|beat| beat.event).collect();
            match (view.state.phase, step.word.parse().unwrap()) {
                (PhaseName::Throw, Action::Throw(Throw::Score(score))) => {
                    let passed = events.iter().any(|event| matches!(event, Event::Passed { .. }));
                    assert_ne!(view.needs.iter().any(|need| need.score == score), passed);
                }
                (_, Action::Move(from)) => {
                    let choice = view.choices.iter().find(|c| c.from == from).unwrap();
                    assert_eq!(choice.events, events);
                    let (to, path) = (choice.to, choice.path);
                    assert_eq!(events[0], Event::Moved { seat: step.seat, from, to, path });
                    assert_eq!(path.last(), Some(&to));
                }
                _ => {}
            }
            view = game.view();
        }
    }
}

#[test]
fn rules_say_truly_whether_they_have_choices() {
    for spec in specs(30) {
        let chosen = |seed| finished(&spec, seed).history().iter().any(|step| step.choices > 1);
        let has_choices = open(&spec, 0).setup().has_choices;
        assert_eq!((0..if has_choices { 500 } else { 5 }).any(chosen), has_choices, "{spec}");
    }
}

#[test]
fn a_record_replays_to_the_same_game_whatever_the_seed() {
    each_position(10, |game, _| {
        if game.actions().len() % 16 == 0 || game.phase().turn().is_none() {
            let again = open(&game.record(), !game.seed());
            assert_eq!((again.view(), again.record()), (game.view(), game.record()));
        }
    });
}

#[test]
fn events_name_only_marks_that_the_board_has() {
    for spec in specs(0) {
        let game = finished(&spec, 1);
        let marks = game.setup().board.marks;
        for beat in game.history().iter().flat_map(|step| &step.beats) {
            if let Some(named) = to_value(beat.event).unwrap().get("mark") {
                assert!(marks.iter().any(|mark| named == mark.kind), "{spec}: {named}");
            }
        }
    }
}

#[test]
fn every_place_has_a_point_of_its_own_in_the_square_beside_the_last() {
    for spec in specs(10) {
        let Setup { board, seats, .. } = open(&spec, 0).setup();
        assert_eq!(board.points.len(), seats);
        for track in &board.points {
            assert_eq!(track.len(), usize::from(board.exit) + 1);
            assert!(track.as_flattened().iter().all(|share| (0.0..=1.0).contains(share)), "{spec}");
            for (place, &[x, y]) in track.iter().enumerate().skip(1) {
                let gap = |&[a, b]: &[f64; 2]| (a - x).hypot(b - y) / board.spacing;
                assert!(track[..place].iter().all(|other| gap(other) > 0.9), "{spec}: {place}");
                assert!(place == 1 || gap(&track[place - 1]) < 3.0, "{spec}: {place}");
            }
        }
    }
}

struct MedianThrows;

impl Visitor for MedianThrows {
    type Output = u32;

    fn visit<G: Game>(self, start: G) -> u32 {
        let mut rng = rng(1);
        let mut lengths: Vec<u32> = (0..4000).map(|_| play_out(start, &mut rng).throws).collect();
        *lengths.select_nth_unstable(2000).1
    }
}

#[test]
fn each_preset_says_truly_how_long_it_takes() {
    for text in presets() {
        let spec = Spec::parse_among(AllGames::GAMES, &text).unwrap();
        let median = AllGames::start(&spec, MedianThrows);
        assert!(median.abs_diff(spec.preset().throws.into()) <= 2, "{text}: {median}");
    }
}
