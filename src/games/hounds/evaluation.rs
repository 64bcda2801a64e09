//! What the bots see in a position.

use super::board::{FIRST, SHEN};
use super::hints;
use super::options::Goal;
use super::pace::turns_to_shen;
use super::rules::{Hounds, Side};
use crate::game::coverage::Covered::{Counts, Words};
use crate::game::criteria::Criterion;
use crate::game::features::Features;
use crate::game::{Evaluation, Game, Phase, Seat, WeightsFile, weights_file};

const HOLES: u8 = SHEN - FIRST;

/// The layouts of inputs. The second has room for both goals, the die and a board without snakes.
const USUAL: u8 = 0;
const OTHER: u8 = 1;

impl Hounds {
    /// The pegs that have yet to be lost, or in a race to come home.
    fn pegs_left(&self, seat: Seat) -> u8 {
        let Side { home, lost, .. } = self.sides[usize::from(seat & 1)];
        self.options.pegs - home - lost
    }

    /// The heats won, and a share of the one being run. Each counts for more as fewer are left.
    fn strength_in_heats(&self, seat: Seat) -> f32 {
        let side = &self.sides[usize::from(seat & 1)];
        let tempo = if self.phase.turn() == Some(seat) { 0.5 } else { 0.0 };
        let turns = turns_to_shen(&self.options)[usize::from(side.front())] - tempo;
        (f32::from(side.home) - turns / 8.0) * 1.6 / f32::from(self.pegs_left(seat)).sqrt()
    }
}

impl Evaluation for Hounds {
    const CRITERIA: &'static [Criterion] = hints::CRITERIA;

    const WEIGHTS: &'static [WeightsFile] = &[
        weights_file!(
            "hounds",
            layout: USUAL,
            error: 0.003,
            [
                Words("goal", &["capture"]),
                Counts("pegs", 1, 5),
                Words("snakes", &["both"]),
                Words("overtake", &["off"]),
                Words("dice", &["sticks"]),
            ]
        ),
        weights_file!(
            "hounds-variants",
            layout: USUAL,
            error: 0.006,
            [
                Words("goal", &["capture"]),
                Counts("pegs", 1, 5),
                Words("snakes", &["both", "forward", "back"]),
                Words("overtake", &["off", "on"]),
                Words("dice", &["sticks"]),
            ]
        ),
        weights_file!(
            "hounds-race",
            layout: USUAL,
            error: 0.003,
            [
                Words("goal", &["race"]),
                Counts("pegs", 1, 5),
                Words("snakes", &["both", "forward", "back"]),
                Words("overtake", &["off", "on"]),
                Words("dice", &["sticks"]),
            ]
        ),
        weights_file!(
            "hounds-other",
            layout: OTHER,
            error: 0.005,
            [
                Words("goal", &["capture", "race"]),
                Counts("pegs", 1, 5),
                Words("snakes", &["both", "forward", "back", "off"]),
                Words("overtake", &["off", "on"]),
                Words("dice", &["sticks", "die"]),
            ]
        ),
    ];

    fn strength(&self, seat: Seat) -> f32 {
        let side = &self.sides[usize::from(seat & 1)];
        let turns = turns_to_shen(&self.options);
        let lap = turns[usize::from(FIRST)];
        if self.options.goal == Goal::Heats {
            return self.strength_in_heats(seat);
        }
        let race = self.options.goal == Goal::Race;
        // Turns saved. Under capture the leader counts most, as it may capture before the rest.
        let mut lead = if self.phase.turn() == Some(seat) { 0.5 } else { 0.0 };
        for hole in side.holes() {
            lead = lead * if race { 1.0 } else { 0.6 } + lap - turns[usize::from(hole & 31)];
        }
        lead += lap * (f32::from(side.home) - f32::from(side.lost));
        lead / 8.0
    }

    fn describe(&self, seat: Seat, layout: u8, features: &mut Features) {
        let side = &self.sides[usize::from(seat & 1)];
        let options = &self.options;
        let (own, rival) = (self.pegs_left(seat), self.pegs_left(seat ^ 1));
        features.one_of(25, (own - 1) * 5 + rival - 1);
        features.one_of(2, u8::from(self.phase.turn() == Some(seat)));
        features.one_of(5, side.waiting);
        features.one_of(6, side.hand - side.waiting);
        let snakes = u8::from(options.snakes_forward) * 2 + u8::from(options.snakes_back);
        if layout == OTHER {
            features.one_of(8, snakes * 2 + u8::from(options.die));
            let race = options.goal == Goal::Race;
            features.one_of(4, u8::from(race) * 2 + u8::from(options.overtake));
        } else {
            features.one_of(6, (snakes - 1) * 2 + u8::from(options.overtake));
        }

        // Each peg by its rank from the front, and its gap to the peg ahead.
        const RANKS: u8 = 4;
        const GAPS: u8 = 6;
        features.group(RANKS * (HOLES + GAPS));
        let turns = turns_to_shen(options);
        let (mut behind, mut rank, mut ahead) = (side.board, 0, 0);
        let mut total = f32::from(side.hand) * turns[0];
        while let Some(hole) = behind.checked_ilog2().map(|hole| hole as u8) {
            features.add(rank * (HOLES + GAPS) + hole - FIRST, 1.0);
            if rank > 0 && ahead - hole <= GAPS {
                features.add(rank * (HOLES + GAPS) + HOLES + ahead - hole - 1, 1.0);
            }
            total += turns[usize::from(hole & 31)];
            (behind, rank, ahead) = (behind ^ 1 << hole, (rank + 1).min(RANKS - 1), hole);
        }
        // The rearmost peg is the one at risk.
        features.one_of(HOLES + 1, ahead);
        features.amount(total / 20.0);
        features.amount(turns[(side.board | 1).ilog2() as usize] / 10.0);

        let scores = if layout == OTHER { 6 } else { 5 };
        features.group(scores);
        for score in 1..=scores {
            features.add(score - 1, f32::from(self.moves(seat, score).is_empty()));
        }
    }

    fn hand_dice_to(&mut self, seat: Seat) {
        self.phase = Phase::Throw { seat };
    }
}
