//! Textbook value iteration over every position, for games that are small enough.

use super::answers;
use std::collections::HashMap;
use sticks_and_beans::Phase;
use sticks_and_beans::game::Game;

const TOLERANCE: f64 = 1e-9;

/// Seat 0's chance before each throw that can follow `starts`. Whoever throws makes any choice.
pub fn solve<G: Game>(starts: &[G]) -> HashMap<G, f64> {
    let mut games = starts.to_vec();
    let mut numbers: HashMap<G, usize> = starts.iter().copied().zip(0..).collect();
    // For each game and score, its odds and the games that may follow.
    let mut throws: Vec<Vec<(f64, Vec<usize>)>> = Vec::new();
    while let Some(&game) = games.get(throws.len()) {
        let mut number = |after| {
            *numbers.entry(after).or_insert_with(|| {
                games.push(after);
                games.len() - 1
            })
        };
        let outcomes = game.dice().outcomes.iter().filter(|_| game.phase().turn().is_some());
        let throw = outcomes.map(|outcome| {
            let odds = f64::from(outcome.weight) / f64::from(game.dice().falls());
            (odds, answers(game, outcome.score).into_iter().map(&mut number).collect())
        });
        throws.push(throw.collect());
    }
    let (mut chances, mut moved) = (vec![0.5; games.len()], 1.0);
    while moved > TOLERANCE {
        moved = 0.0;
        for (at, game) in games.iter().enumerate().rev() {
            let pick = if game.phase().turn() == Some(0) { f64::max } else { f64::min };
            let best = |afters: &[usize]| {
                afters.iter().map(|&at| chances[at]).reduce(pick).expect("a throw has an answer")
            };
            let chance: f64 = match game.phase() {
                Phase::Over { winner, .. } => (winner == 0).into(),
                _ => throws[at].iter().map(|(odds, afters)| odds * best(afters)).sum(),
            };
            moved = (chance - std::mem::replace(&mut chances[at], chance)).abs().max(moved);
        }
    }
    games.into_iter().zip(chances).collect()
}
