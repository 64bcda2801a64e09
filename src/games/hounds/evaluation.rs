//! A rule of thumb for who is ahead.

use super::board::SHEN;
use super::rules::{Hounds, Side};
use crate::bot::share_out;
use crate::game::Chances;

/// In holes of progress.
fn worth(side: &Side) -> f32 {
    let lap = f32::from(SHEN) + 8.0;
    let progress: f32 = side.holes().map(f32::from).sum();
    progress + lap * (f32::from(side.home) - f32::from(side.lost)) + f32::from(side.waiting)
}

pub fn evaluate(game: &Hounds) -> Chances {
    share_out(game.sides.iter().map(|side| Some(worth(side) / 25.0)))
}
