//! How far a game by link plays on, and its packed choices.

use crate::support::{finished, open, rng, specs, step};
use sticks_and_beans::Phase;
use sticks_and_beans::saves::by_link::mean_links;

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
