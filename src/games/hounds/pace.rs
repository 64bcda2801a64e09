//! How many turns a lone peg needs to reach the shen: a truer measure than the holes between.

use super::board::{NEFERS, SHEN, ride};
use super::options::{Goal, Options};

/// The mean number of turns from each hole, with 0 as the hand. It is as long as a side's `board`
/// has bits.
pub type Turns = [f32; 32];

/// By whether snakes carry forward, whether they carry back, and then sticks or die.
#[allow(long_running_const_eval)]
static TURNS: [[[Turns; 2]; 2]; 2] =
    [[by_dice(false, false), by_dice(false, true)], [by_dice(true, false), by_dice(true, true)]];

#[inline]
pub fn turns_to_shen(options: &Options) -> &'static Turns {
    let Options { snakes_forward, snakes_back, die, .. } = *options;
    &TURNS[usize::from(snakes_forward)][usize::from(snakes_back)][usize::from(die)]
}

const fn by_dice(snakes_forward: bool, snakes_back: bool) -> [Turns; 2] {
    let (goal, pegs, overtake) = (Goal::Race, 1, false);
    let sticks = Options { goal, pegs, snakes_forward, snakes_back, overtake, die: false };
    [solve(&sticks), solve(&Options { die: true, ..sticks })]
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
    let dice = options.dice();
    let mut sum = 0.0;
    let mut index = 0;
    while index < dice.outcomes.len() {
        let outcome = dice.outcomes[index];
        sum += outcome.weight as f32 * turns_with_score(options, turns, from, outcome.score);
        index += 1;
    }
    sum / dice.falls() as f32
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
