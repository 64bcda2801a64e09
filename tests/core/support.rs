//! Specs and games for the other tests to work through.

use crate::leapfrog::Leapfrog;
use rand::RngExt;
use rand_pcg::Pcg32;
use sticks_and_beans::game::dice;
use sticks_and_beans::game::{Catalog, Game, Visitor};
use sticks_and_beans::games::{self, CATALOG};
use sticks_and_beans::view::{GameInfo, Step, Values};
use sticks_and_beans::{Action, Phase, Session, Spec};

/// The product's games, and one that shared code has never heard of.
pub struct AllGames;

impl Catalog for AllGames {
    const GAMES: &'static [&'static GameInfo] = &{
        let mut games = [Leapfrog::INFO; CATALOG.len() + 1];
        games.split_at_mut(CATALOG.len()).0.copy_from_slice(CATALOG);
        games
    };

    fn start<V: Visitor>(spec: &Spec, visitor: V) -> V::Output {
        match spec.game().name == Leapfrog::INFO.name {
            true => visitor.visit(Leapfrog::start(spec)),
            false => games::start(spec, visitor),
        }
    }
}

pub fn rng(seed: u64) -> Pcg32 {
    dice::stream(seed, 999, 0)
}

pub fn pick<'a, T>(items: &'a [T], rng: &mut Pcg32) -> &'a T {
    &items[rng.random_range(0..items.len() as u32) as usize]
}

pub fn open(record: &str, seed: u64) -> Session {
    Session::open_among::<AllGames>(record, Some(seed))
        .unwrap_or_else(|error| panic!("{record}: {error}"))
}

/// Every value of an option, or for a wide count its ends and middle.
fn values(values: &Values) -> Vec<String> {
    match *values {
        Values::Choice { words } => words.iter().map(|word| word.to_string()).collect(),
        Values::Count { min, max, .. } => (min..=max)
            .filter(|&n| max - min < 8 || [min, min + 1, max / 2, max].contains(&n))
            .map(|n| n.to_string())
            .collect(),
    }
}

pub fn presets() -> Vec<String> {
    let games = AllGames::GAMES.iter();
    games.flat_map(|g| g.presets.iter().map(|p| format!("{}:{}", g.name, p.name))).collect()
}

/// Every preset, each value of each option alone, and `mixes` random mixtures for each game.
pub fn specs(mixes: usize) -> Vec<String> {
    let (mut specs, rng) = (presets(), &mut rng(0));
    for game in AllGames::GAMES {
        let parts: Vec<Vec<String>> = (game.options.iter())
            .map(|o| values(&o.values).iter().map(|value| format!("{}={value}", o.key)).collect())
            .collect();
        specs.extend(parts.iter().flatten().map(|part| format!("{}:{part}", game.name)));
        for _ in 0..mixes {
            let mix: Vec<&str> = parts.iter().map(|values| pick(values, rng).as_str()).collect();
            specs.push(format!("{}:{}", game.name, mix.join(",")));
        }
    }
    specs
}

/// Throws, or moves at random. Gives nothing once the game is over.
pub fn step(game: &mut Session, rng: &mut Pcg32) -> Option<Step> {
    match game.phase() {
        Phase::Over { .. } => None,
        Phase::Move { moves, .. } => {
            let from = *pick(&moves.collect::<Vec<_>>(), rng);
            Some(game.act(Action::Move(from)).unwrap())
        }
        _ => Some(game.throw().unwrap()),
    }
}

pub fn finished(spec: &str, seed: u64) -> Session {
    let (mut game, mut rng) = (open(spec, seed), rng(seed));
    while step(&mut game, &mut rng).is_some() {}
    game
}

/// The record of each unforced choice in one random game.
pub fn choices(spec: &str, seed: u64) -> Vec<String> {
    let (mut game, mut rng, mut records) = (open(spec, seed), rng(seed), Vec::new());
    while step(&mut game, &mut rng).is_some() {
        if game.state().moves.len() > 1 {
            records.push(game.record());
        }
    }
    records
}
