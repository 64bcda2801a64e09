//! A seat's position as the inputs of each of the two networks.

use super::board::{route, same_cell};
use super::options::{Capture, Thrown};
use super::outlook::Outlook;
use super::rules::Patolli;
use crate::game::dice::Outcome;
use crate::game::features::Features;
use crate::game::{Game, Seat};

/// The exit of the small board.
const QUICK_EXIT: u8 = 41;
/// The highest score.
const REACH: u8 = 10;

impl Patolli {
    /// For `patolli.bin`: any number of players and pieces, on any board.
    pub(super) fn describe_any(&self, seat: Seat, features: &mut Features) {
        let (options, player, outlook) = (&self.options, self.player(seat), self.outlook(seat));
        let (mut rivals, mut waits, mut other) = (0_u8, 0, self.seat_after(seat));
        while other != seat {
            rivals += 1;
            waits += u8::from(waits > 0 || self.phase.turn() == Some(other));
            other = self.seat_after(other);
        }
        features.one_of(12, rivals.saturating_sub(1) * 4 + waits);
        let left = options.pieces - player.home;
        features.one_of(6, left - 1);
        features.one_of(6, player.hand);
        features.one_of(4, left - player.hand);
        features.scale(18, (f32::from(player.stakes).sqrt() - 1.0) * 2.5);
        features.scale(13, outlook.steps.sqrt() / 1.5);
        features.one_of(3, self.bank);
        features.one_of(3, options.arm - 6);
        self.describe_rules_and_odds(seat, &outlook, features);

        // Each board's steps have inputs of their own, as the marks lie differently on each.
        let exit = route(options).exit;
        features.group(40 + 46 + 52);
        let first = [0, 40, 86][usize::from(options.arm - 6)];
        for &step in player.steps.as_slice() {
            if step > 0 {
                features.add(first + step - 1, 1.0);
            }
        }
        // The rearmost piece shows how long throws can still be spent without a fine.
        let rearmost = player.occupied.min().map_or(0, |step| exit - step);
        features.scale(14, f32::from(rearmost).sqrt() * 1.8);
    }

    /// For `patolli-quick.bin`. With one board and two pieces, there are inputs to spare for the
    /// rival's pieces too.
    pub(super) fn describe_quick(&self, seat: Seat, features: &mut Features) {
        let rival = seat ^ 1;
        features.one_of(2, u8::from(self.phase.turn() == Some(seat)));
        features.one_of(3, self.bank);
        self.describe_rules_and_odds(seat, &self.outlook(seat), features);
        // The odds that the next throw takes its prize back.
        let returns = |outcome: &&Outcome| self.prize == Some((seat, outcome.score));
        let weight = self.dice().outcomes.iter().find(returns).map_or(0, |outcome| outcome.weight);
        features.amount(4.0 * f32::from(weight) / f32::from(self.dice().falls()));

        let [own, theirs] = [seat, rival].map(|seat| self.two_pieces(seat));
        for (seat, [rear, front]) in [(seat, own), (rival, theirs)] {
            features.scale(16, (f32::from(self.player(seat).stakes).sqrt() - 1.0) * 2.4);
            features.one_of(QUICK_EXIT, rear);
            features.one_of(QUICK_EXIT + 1, front);
        }
        features.one_of(REACH + 2, own[1] - own[0]);

        // How far each rival piece is ahead or behind, where the routes run together.
        features.group(2 * REACH + 1);
        for step in self.player(rival).occupied {
            let Some(step) = same_cell(&self.options, rival, step, seat) else { continue };
            for own in self.player(seat).occupied.filter(|own| own.abs_diff(step) <= REACH) {
                features.add(REACH + step - own, 1.0);
            }
        }
    }

    /// The steps of the rear piece and the front one: 0 in hand, and the exit if there is no second.
    fn two_pieces(&self, seat: Seat) -> [u8; 2] {
        let player = self.player(seat);
        let [a, b, ..] = player.steps;
        if self.options.pieces - player.home == 2 {
            [a.min(b), a.max(b)]
        } else {
            [a.max(b), QUICK_EXIT]
        }
    }

    fn describe_rules_and_odds(&self, seat: Seat, outlook: &Outlook, features: &mut Features) {
        let options = &self.options;
        let prize = self.prize.is_some_and(|(holder, _)| holder == seat);
        let flags = [
            prize,
            options.dice == Thrown::Die,
            options.capture == Capture::Anywhere,
            options.share,
            options.enter_on_any,
            options.wipeout,
        ];
        for flag in flags {
            features.amount(flag.into());
        }
        for amount in [outlook.fined, outlook.again, outlook.danger, outlook.steps_at_risk / 20.0] {
            features.amount(amount * 2.0);
        }
    }
}
