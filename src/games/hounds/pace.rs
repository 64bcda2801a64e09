//! How many turns a lone peg needs to reach the shen: a truer measure than the holes between.

use super::board::{NEFERS, SHEN, ride};
use super::options::{Goal, Options};
use crate::dice::Dice;

/// For snakes that carry back, forward, and both ways.
static TURNS: [[f32; 32]; 3] = [solve(false, true), solve(true, false), solve(true, true)];

/// The mean number of turns from each hole, with 0 as the hand.
#[inline]
pub fn turns_to_shen(options: &Options) -> &'static [f32; 32] {
    &TURNS[usize::from(options.snakes_forward) << usize::from(options.snakes_back)]
}

const fn solve(snakes_forward: bool, snakes_back: bool) -> [f32; 32] {
    const SWEEPS: usize = 60;
    let options =
        Options { goal: Goal::Race, pegs: 1, snakes_forward, snakes_back, overtake: false };
    let mut turns = [0.0; 32];
    let mut step = SWEEPS * SHEN as usize;
    while step > 0 {
        step -= 1;
        let from = step % SHEN as usize;
        turns[from] = after_a_throw(&options, &turns, from as u8);
    }
    turns
}

const fn after_a_throw(options: &Options, turns: &[f32; 32], from: u8) -> f32 {
    let mut outcomes = Dice::Sticks.outcomes();
    let mut sum = 0.0;
    while let [outcome, rest @ ..] = outcomes {
        let to = if from + outcome.score > SHEN { from } else { from + outcome.score };
        let rests = match ride(options, to) {
            Some(far) => far,
            None => to,
        };
        let spent = if to == NEFERS[0] || to == NEFERS[1] { 0.0 } else { 1.0 };
        sum += outcome.weight as f32 * (spent + turns[rests as usize]);
        outcomes = rest;
    }
    sum / Dice::Sticks.falls() as f32
}
