//! What the next throws hold for a seat.

use super::board::{capture_cells, route, same_cell};
use super::options::Shape;
use super::rules::Patolli;
use crate::game::{Game, HAND, Places, Seat};

/// A seat's prospects, with odds from 0 to 1.
#[derive(Default)]
pub struct Outlook {
    /// The steps that its pieces have yet to take.
    pub steps: f32,
    /// The stakes that its next throw must cost on average: for no move, or only onto a triangle.
    pub fined: f32,
    /// The odds that its next throw can earn another.
    pub again: f32,
    /// The odds that a rival's next throw can capture, summed over its pieces and rivals.
    pub danger: f32,
    /// The same, with each piece weighted by the steps that it would lose.
    pub steps_at_risk: f32,
}

impl Patolli {
    pub(super) fn steps_to_go(&self, seat: Seat) -> f32 {
        let (player, exit) = (self.player(seat), route(&self.options).exit);
        let taken: u16 = player.steps.iter().map(|&step| u16::from(step)).sum();
        (u16::from(self.options.pieces - player.home) * u16::from(exit) - taken).into()
    }

    #[inline(never)]
    pub(super) fn outlook(&self, seat: Seat) -> Outlook {
        let (player, route, dice) = (self.player(seat), route(&self.options), self.dice());
        let share = 1.0 / f32::from(dice.falls());
        let mut outlook = Outlook { steps: self.steps_to_go(seat), ..Outlook::default() };
        let tariff = self.options.payments.tariff();
        for outcome in dice.outcomes {
            let landings = self.moves(seat, outcome.score).0 << (outcome.score % 64);
            let odds = share * f32::from(outcome.weight);
            let fine = if landings == 0 { tariff.pass(outcome.score) } else { tariff.triangle };
            outlook.fined += odds * f32::from(fine * u8::from(landings & !route.triangles.0 == 0));
            outlook.again += odds * f32::from(landings & route.rounded.0 != 0);
        }
        // A lap begins on a centre cell, so there a piece from the hand is a threat too.
        let lap = self.options.route == Shape::Lap;
        for step in Places(player.occupied.0 & capture_cells(&self.options).0) {
            for rival in (0..self.options.players).filter(|&rival| rival != seat) {
                let Some(theirs) = same_cell(&self.options, seat, step, rival) else { continue };
                for outcome in dice.outcomes {
                    let from = theirs.wrapping_sub(outcome.score);
                    let enters = lap && from == HAND && self.can_enter(rival, outcome.score);
                    if enters || self.player(rival).occupied.contains(from) {
                        outlook.danger += share * f32::from(outcome.weight);
                        outlook.steps_at_risk +=
                            share * f32::from(outcome.weight) * f32::from(step);
                    }
                }
            }
        }
        outlook
    }
}
