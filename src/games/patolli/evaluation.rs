//! A rule of thumb for who is ahead.

use super::board::route;
use super::rules::{Patolli, Player};
use crate::bot::share_out;
use crate::game::{Chances, Game};

pub fn evaluate(game: &Patolli) -> Chances {
    let lap = f32::from(route(&game.options).exit) + 6.0;
    let worth = |player: &Player| {
        let progress: f32 = player.steps.iter().copied().map(f32::from).sum();
        (progress + lap * f32::from(player.home)) / 30.0 + f32::from(player.stakes).sqrt() * 2.0
    };
    share_out(game.players[..game.seats()].iter().map(|p| (!p.out).then(|| worth(p))))
}
