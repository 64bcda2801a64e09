//! Near-true chances for a game that is too large to solve.

use crate::train::exact::ExactChances;
use crate::train::self_play::Player;
use anyhow::Result;
use rand::{Rng, RngExt};
use rayon::prelude::*;
use sticks_and_beans::Phase;
use sticks_and_beans::bot::network::{Network, Trace};
use sticks_and_beans::game::{Game, dice};

/// Rollouts are costly and the choices of one game alike, so only one in this many is judged.
const SAMPLED: u32 = 20;

/// Now and then, each legal move with the mover's mean result over `games` rollouts.
pub fn judge<G: Game>(
    game: &G,
    network: &Network,
    games: u32,
    rng: &mut impl Rng,
) -> Result<Option<Vec<(u8, f64)>>> {
    let Phase::Move { seat, moves, .. } = game.phase() else { return Ok(None) };
    if !rng.random_ratio(1, SAMPLED) {
        return Ok(None);
    }
    // Every move meets the same dice.
    let (seed, exact) = (rng.next_u64(), ExactChances::new(&[], None)?);
    let mean = |from| {
        let mut after = *game;
        after.play(from, &mut ());
        let mut player = Player { network, exact: &exact, trace: Trace::default() };
        let mut sum = 0.0;
        for index in 0..games {
            sum += f64::from(player.roll_out(after, &mut dice::stream(seed, 0, index))?[seat]);
        }
        Ok((from, sum / f64::from(games)))
    };
    Vec::from_iter(moves).into_par_iter().map(mean).collect::<Result<_>>().map(Some)
}
