//! How many turns a lone peg needs to reach the shen: a truer measure than the holes between.

use super::board::{NEFERS, SHEN, ride};
use super::options::{Goal, Options};
use crate::game::dice::STICKS;

/// The mean number of turns from each hole, with 0 as the hand. It is as long as a side's `board`
/// has bits.
pub type Turns = [f32; 32];

static SNAKES_BACK: Turns = solve(&lone_peg(false, true));
static SNAKES_FORWARD: Turns = solve(&lone_peg(true, false));
static SNAKES_BOTH: Turns = solve(&lone_peg(true, true));

#[inline]
pub fn turns_to_shen(options: &Options) -> &'static Turns {
    match (options.snakes_forward, options.snakes_back) {
        (true, true) => &SNAKES_BOTH,
        (true, false) => &SNAKES_FORWARD,
        (false, _) => &SNAKES_BACK,
    }
}

const fn lone_peg(snakes_forward: bool, snakes_back: bool) -> Options {
    Options { goal: Goal::Race, pegs: 1, snakes_forward, snakes_back, overtake: false }
}

/// Value iteration: snakes lead back, so one sweep from the shen to the hand is not enough.
/// The loops are `while` because this runs in the compiler.
const fn solve(options: &Options) -> Turns {
    const SWEEPS: usize = 60;
    let mut turns = [0.0; 32];
    let mut sweep = 0;
    while sweep < SWEEPS {
        let mut hole = SHEN;
        while hole > 0 {
            hole -= 1;
            turns[hole as usize] = mean_over_throws(options, &turns, hole);
        }
        sweep += 1;
    }
    turns
}

const fn mean_over_throws(options: &Options, turns: &Turns, from: u8) -> f32 {
    let mut sum = 0.0;
    let mut index = 0;
    while index < STICKS.outcomes.len() {
        let outcome = STICKS.outcomes[index];
        sum += outcome.weight as f32 * turns_with_score(options, turns, from, outcome.score);
        index += 1;
    }
    sum / STICKS.falls() as f32
}

const fn turns_with_score(options: &Options, turns: &Turns, from: u8, score: u8) -> f32 {
    let overshoots = from + score > SHEN;
    let lands = if overshoots { from } else { from + score };
    let rests = match ride(options, lands) {
        Some(far) => far,
        None => lands,
    };
    let throws_again = lands == NEFERS[0] || lands == NEFERS[1];
    let this_turn = if throws_again { 0.0 } else { 1.0 };
    this_turn + turns[rests as usize]
}
