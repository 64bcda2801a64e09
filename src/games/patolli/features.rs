//! A seat's position as the inputs of each network.

use super::board::{route, same_cell};
use super::options::{Capture, Shape, Thrown};
use super::outlook::Outlook;
use super::rules::Patolli;
use crate::game::dice::Outcome;
use crate::game::features::Features;
use crate::game::{Game, Seat};

/// The exit of the small board.
const QUICK_EXIT: u8 = 41;
/// The exit of the large board.
const GENTLE_EXIT: u8 = 53;
/// The highest score.
const REACH: u8 = 10;

impl Patolli {
    /// For `patolli.bin`: any number of players and pieces, on the T of any board.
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

        self.describe_steps(seat, Shape::T, [40, 46, 52], features);
        // The rearmost piece shows how long throws can still be spent without a fine.
        let rearmost = player.occupied.min().map_or(0, |step| route(options).exit - step);
        features.scale(14, f32::from(rearmost).sqrt() * 1.8);
    }

    /// For `patolli-classic.bin` and `patolli-other.bin`. It adds the lap, the payments, and the
    /// next player, who takes many of those.
    pub(super) fn describe_other(&self, seat: Seat, features: &mut Features) {
        let (options, own, next) = (&self.options, self.player(seat), self.seat_after(seat));
        self.describe_any(seat, features);
        self.describe_steps(seat, Shape::Lap, [52, 60, 68], features);
        features.one_of(6, options.route as u8 * 3 + options.payments as u8);
        features.amount(f32::from(options.capture == Capture::Off));
        features.scale(10, (f32::from(self.player(next).stakes).sqrt() - 1.0) * 1.5);
        let lead = self.steps_to_go(next) - self.steps_to_go(seat);
        features.scale(17, (lead + 128.0).clamp(0.0, 256.0) / 16.0);
        self.describe_neighbours(seat, next, features);

        // The gaps between its own pieces, which block one another.
        features.group(REACH);
        for (behind, ahead) in own.occupied.zip(own.occupied.skip(1)) {
            if ahead - behind <= REACH {
                features.add(ahead - behind - 1, 1.0);
            }
        }
    }

    /// For `patolli-quick.bin`. With one board and two pieces, there are inputs to spare for the
    /// rival's pieces too.
    pub(super) fn describe_quick(&self, seat: Seat, features: &mut Features) {
        let rival = seat ^ 1;
        features.one_of(2, u8::from(self.phase.turn() == Some(seat)));
        features.one_of(3, self.bank);
        self.describe_rules_and_odds(seat, &self.outlook(seat), features);
        self.describe_prize(seat, features);

        let [own, theirs] = [seat, rival].map(|seat| self.ranked::<2>(seat, QUICK_EXIT));
        for (seat, [rear, front]) in [(seat, own), (rival, theirs)] {
            features.scale(16, (f32::from(self.player(seat).stakes).sqrt() - 1.0) * 2.4);
            features.one_of(QUICK_EXIT, rear);
            features.one_of(QUICK_EXIT + 1, front);
        }
        features.one_of(REACH + 2, own[1] - own[0]);
        self.describe_neighbours(seat, rival, features);
    }

    /// For `patolli-gentle.bin`. With one set of rules, all the inputs go to both sides' pieces.
    pub(super) fn describe_gentle(&self, seat: Seat, features: &mut Features) {
        let (rival, outlook) = (seat ^ 1, self.outlook(seat));
        features.one_of(2, u8::from(self.phase.turn() == Some(seat)));
        features.one_of(4, self.bank);
        self.describe_prize(seat, features);
        describe_odds(&outlook, features);
        features.one_of(22, self.player(seat).stakes - 1);
        features.scale(12, (f32::from(self.player(rival).stakes).sqrt() - 1.0) * 3.0);

        let [own, theirs] = [seat, rival].map(|seat| self.ranked::<3>(seat, GENTLE_EXIT));
        for step in own.into_iter().chain(theirs) {
            features.one_of(GENTLE_EXIT + 1, step);
        }
        for [behind, ahead] in [[own[0], own[1]], [own[1], own[2]]] {
            let is_paired = behind > 0 && ahead < GENTLE_EXIT;
            features.one_of(REACH + 3, if is_paired { ahead - behind } else { 0 });
        }
        self.describe_neighbours(seat, rival, features);

        let [own, theirs] = [own, theirs].map(|steps| f32::from(steps[0] + steps[1] + steps[2]));
        features.scale(14, outlook.steps.sqrt());
        features.scale(25, (own - theirs + 96.0).clamp(0.0, 192.0) / 8.0);
    }

    /// The steps of `N` pieces from the rear: 0 in hand, and `exit` if home or not in the game.
    fn ranked<const N: usize>(&self, seat: Seat, exit: u8) -> [u8; N] {
        let player = self.player(seat);
        let mut steps = [exit; N];
        let (hand, board) = steps.split_at_mut(player.hand.into());
        hand.fill(0);
        // The rank is counted, as sorting would link much code into the wasm.
        for (index, &step) in player.steps.iter().take(N).enumerate().filter(|(_, at)| **at > 0) {
            let others = player.steps.iter().take(N).enumerate();
            board[others.filter(|&(other, &at)| at > 0 && (at, other) < (step, index)).count()] =
                step;
        }
        steps
    }

    /// The pieces, if the route has this shape. Each board's steps have inputs of their own, as the
    /// marks lie differently on each.
    fn describe_steps(&self, seat: Seat, shape: Shape, lengths: [u8; 3], features: &mut Features) {
        for (arm, length) in (6..).zip(lengths) {
            features.group(length);
            if (self.options.route, self.options.arm) == (shape, arm) {
                for &step in self.player(seat).steps.iter().filter(|&&step| step > 0) {
                    features.add(step - 1, 1.0);
                }
            }
        }
    }

    /// How far each of a rival's pieces is ahead or behind, where the routes run together.
    fn describe_neighbours(&self, seat: Seat, rival: Seat, features: &mut Features) {
        features.group(2 * REACH + 1);
        for step in self.player(rival).occupied {
            let Some(step) = same_cell(&self.options, rival, step, seat) else { continue };
            for own in self.player(seat).occupied.filter(|own| own.abs_diff(step) <= REACH) {
                features.add(REACH + step - own, 1.0);
            }
        }
    }

    /// The odds that the next throw takes its prize back.
    fn describe_prize(&self, seat: Seat, features: &mut Features) {
        let returns = |outcome: &&Outcome| self.prize == Some((seat, outcome.score));
        let weight = self.dice().outcomes.iter().find(returns).map_or(0, |outcome| outcome.weight);
        features.amount(4.0 * f32::from(weight) / f32::from(self.dice().falls()));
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
        describe_odds(outlook, features);
    }
}

fn describe_odds(outlook: &Outlook, features: &mut Features) {
    for amount in [outlook.fined, outlook.again, outlook.danger, outlook.steps_at_risk / 20.0] {
        features.amount(amount * 2.0);
    }
}
