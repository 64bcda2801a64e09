//! Whole games by link, with nothing passing between the players but a link's text.

use crate::device::{Device, read};
use crate::support::pick;
use crate::support::{finished, open, rng, specs, step};
use rand::RngExt;
use rand_pcg::Pcg32;
use serde_json::json;
use sticks_and_beans::notation::link::Link;
use sticks_and_beans::notation::player::Player;
use sticks_and_beans::notation::turn::Turn;
use sticks_and_beans::saves::by_link::{Actor, Fit, adopt, begin, mean_links, receive};
use sticks_and_beans::saves::{SavedGame, Standing};
use sticks_and_beans::{Level, Phase};

#[test]
fn play_stops_at_every_real_choice_and_nowhere_else() {
    for (seed, spec) in (0..).zip(specs(10)) {
        let (mut game, rng) = (open(&spec, seed), &mut rng(seed));
        let mut stops = 0;
        game.play_on().unwrap();
        while let Phase::Move { moves, .. } = game.phase() {
            assert!(moves.len() > 1, "{}", game.record());
            stops += 1;
            step(&mut game, rng);
            game.play_on().unwrap();
        }
        assert!(matches!(game.phase(), Phase::Over { .. }));
        assert_eq!(game.history().iter().filter(|step| step.choices > 1).count(), stops);
    }
}

#[test]
fn the_seed_and_the_choices_give_the_whole_game() {
    for (seed, spec) in (0..).zip(specs(10)) {
        let game = finished(&spec, seed);
        let (bytes, count) = (game.pack_choices(), game.actions().len());
        let start = open(&spec, seed);
        assert_eq!(start.unpack_choices(&bytes, count).unwrap().record(), game.record());
        assert!(start.unpack_choices(&bytes, count + 1).is_err());
        let choices = game.history().iter().filter(|step| step.choices > 1).count();
        assert!(bytes.len() <= (choices * 3).div_ceil(8), "{spec}");
        if let Some((_, cut)) = bytes.split_last() {
            assert!(start.unpack_choices(cut, count).is_err());
        }
    }
}

#[test]
fn a_game_with_no_choice_takes_two_links_and_bots_take_none() {
    let links = |spec, people| mean_links(&open(spec, 0), people, 20).unwrap();
    assert_eq!(links("hounds:pegs=1", &[0, 1]), 2.0);
    let spec = "patolli:gentle,players=3";
    assert!(links(spec, &[0, 1]) < links(spec, &[0, 1, 2]));
}

/// Watches, throws and chooses until nothing more can happen at this screen.
fn play(mut game: SavedGame, rng: &mut Pcg32) -> SavedGame {
    while game.actor().unwrap() != Actor::Elsewhere {
        let moves = game.session().unwrap().state().moves;
        game = game.advance((!moves.is_empty()).then(|| *pick(&moves, rng)), 1).unwrap();
    }
    assert_eq!(read(&json!(game)).unwrap(), game);
    game
}

fn send(game: &mut SavedGame) -> Turn {
    assert_eq!(game.summary.standing, Standing::Unsent);
    *game = game.sent(1).unwrap();
    let link = Link::Turn(game.turn().unwrap()).write().unwrap();
    assert!(link.len() < 200);
    let Ok(Link::Turn(turn)) = Link::read(&link) else { panic!("{link}") };
    turn
}

/// Every link of a game, and each seat's copy at its end. Some browsers forget between links.
fn exchange(spec: &str, seed: u64, forgets: bool) -> (Vec<Turn>, Vec<SavedGame>) {
    let (start, rng) = (open(spec, seed), &mut rng(seed));
    let bot = |seat| (seat == 2 && seed % 2 == 1).then_some(Level::Easy);
    let players: Vec<_> =
        (0..start.setup().seats).map(|seat| Player::new("Ана", bot(seat))).collect();
    let mut copies = vec![begin(&start, &players, 0, Default::default(), 1).unwrap()];
    let mut links = vec![send(&mut copies[0])];
    loop {
        let turn = links.last().unwrap();
        let at = copies.iter().position(|game| game.summary.you == Some(turn.to));
        let known = at.map(|at| copies.remove(at));
        let game = match known.clone().filter(|_| !forgets || rng.random()) {
            Some(known) => {
                receive(&[known], turn, 1).filter(|one| one.fit == Fit::Current).unwrap().game
            }
            None => adopt(turn, turn.to, &[], 1).unwrap(),
        };
        assert!(
            known.is_none_or(|known| known.record == game.record),
            "they go on where they were"
        );
        assert!(game.summary.owed && game.summary.winner.is_none());
        copies.push(play(game, rng));
        let game = copies.last_mut().unwrap();
        if game.summary.standing != Standing::Unsent {
            return (links, copies);
        }
        links.push(send(game));
    }
}

const SPECS: [&str; 5] = [
    "hounds:quick",
    "hounds:pegs=1",
    "patolli",
    "patolli:quick,players=3",
    "patolli:quick,players=4,dice=die",
];

#[test]
fn friends_reach_the_seeds_own_ending_with_a_link_for_each_change_of_chooser() {
    for (seed, spec) in (0..20).zip(SPECS.iter().cycle()) {
        let (links, copies) = exchange(spec, seed, true);
        let last = copies.last().unwrap();
        assert_eq!((links[0].length, last.summary.standing), (0, Standing::Won));
        let steps = last.session().unwrap().history();
        let people = steps
            .iter()
            .filter(|s| s.choices > 1 && last.players[usize::from(s.seat)].level.is_none());
        let mut holders: Vec<_> =
            [links[0].to].into_iter().chain(people.map(|step| step.seat)).collect();
        holders.dedup();
        assert_eq!(links.len(), holders.len() + 1, "{spec} {seed}");
    }
}

#[test]
fn every_earlier_link_is_ones_own_or_an_older_one_and_changes_nothing() {
    for (seed, spec) in (0..5).zip(SPECS) {
        let (links, copies) = exchange(spec, seed, false);
        for mine in copies {
            let Some(last) = links.iter().rposition(|turn| Some(turn.from) == mine.summary.you)
            else {
                continue;
            };
            for (at, turn) in links[..=last].iter().enumerate() {
                let arrival = receive(std::slice::from_ref(&mine), turn, 9).unwrap();
                let is_own = at == last && turn.record == mine.turn().unwrap().record;
                assert_eq!(
                    (arrival.fit, &arrival.game),
                    (if is_own { Fit::Own } else { Fit::Older }, &mine)
                );
            }
        }
    }
}

#[test]
fn a_turn_played_again_another_way_departs_from_the_game_and_merges_as_a_fork() {
    let turn = &exchange("hounds:quick", 5, false).0[2];
    let opened = adopt(turn, turn.to, &[], 1).unwrap();
    let one = play(opened.clone(), &mut rng(0));
    let other = (1..)
        .map(|seed| play(opened.clone(), &mut rng(seed)))
        .find(|game| game.record != one.record)
        .unwrap();
    let friend = adopt(&one.turn().unwrap(), turn.from, &[], 1).unwrap();
    assert_eq!(receive(&[friend], &other.turn().unwrap(), 1).unwrap().fit, Fit::Apart);
    let mut device = Device::with(&opened);
    for copy in [&one.sent(2).unwrap(), &one, &opened] {
        device.save(copy);
    }
    assert_eq!(device.games.iter().map(|game| game.summary.owed).collect::<Vec<_>>(), [false]);
    assert_eq!(device.save(&other).added.len(), 1);
}

#[test]
fn a_game_with_throws_that_are_not_its_seeds_is_no_game_by_link() {
    let good = json!(exchange("hounds:quick", 5, false).1[0]);
    for (key, value) in [("seed", json!("6")), ("you", json!(2)), ("record", json!("hounds t9"))] {
        let mut game = good.clone();
        game[key] = value;
        assert!(read(&game).is_err(), "{key}");
    }
}

#[test]
fn the_estimate_is_as_many_links_as_games_take() {
    let counted: usize = (0..40).map(|seed| exchange("hounds:quick", seed, false).0.len()).sum();
    let expected = mean_links(&open("hounds:quick", 0), &[0, 1], 200).unwrap();
    assert!((counted as f64 / 40.0 - expected).abs() < 1.5, "{counted} {expected}");
}
