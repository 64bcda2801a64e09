//! What the bots see in a position.

use super::hints;
use super::rules::Patolli;
use crate::game::coverage::Covered::{Counts, Words};
use crate::game::criteria::Criterion;
use crate::game::features::Features;
use crate::game::{Evaluation, Phase, Seat, WeightsFile, weights_file};

/// The layouts of inputs, which `features.rs` writes.
const ANY: u8 = 0;
const QUICK: u8 = 1;
const GENTLE: u8 = 2;
const OTHER: u8 = 3;

impl Evaluation for Patolli {
    const CRITERIA: &'static [Criterion] = hints::CRITERIA;

    const WEIGHTS: &'static [WeightsFile] = &[
        weights_file!(
            "patolli-quick",
            layout: QUICK,
            error: 0.003,
            [
                Counts("players", 2, 2),
                Counts("pieces", 1, 2),
                Counts("stakes", 1, 50),
                Words("dice", &["beans", "die"]),
                Words("cells", &["52"]),
                Words("capture", &["centre", "anywhere"]),
                Words("share", &["off", "on"]),
                Words("entry", &["one", "any"]),
                Words("wipeout", &["on", "off"]),
                Words("route", &["t"]),
                Words("payments", &["god"]),
            ]
        ),
        weights_file!(
            "patolli-gentle",
            layout: GENTLE,
            error: 0.005,
            [
                Counts("players", 2, 2),
                Counts("pieces", 1, 3),
                Counts("stakes", 15, 15),
                Words("dice", &["beans"]),
                Words("cells", &["68"]),
                Words("capture", &["centre"]),
                Words("share", &["off"]),
                Words("entry", &["any"]),
                Words("wipeout", &["off"]),
                Words("route", &["t"]),
                Words("payments", &["god"]),
            ]
        ),
        weights_file!(
            "patolli-classic",
            layout: OTHER,
            error: 0.012,
            [
                Counts("players", 2, 2),
                Counts("pieces", 1, 5),
                Counts("stakes", 7, 7),
                Words("dice", &["beans"]),
                Words("cells", &["68"]),
                Words("capture", &["centre", "anywhere"]),
                Words("share", &["off"]),
                Words("entry", &["one"]),
                Words("wipeout", &["on"]),
                Words("route", &["t"]),
                Words("payments", &["god"]),
            ]
        ),
        weights_file!(
            "patolli",
            layout: ANY,
            error: 0.025,
            [
                Counts("players", 2, 4),
                Counts("pieces", 1, 6),
                Counts("stakes", 1, 50),
                Words("dice", &["beans", "die"]),
                Words("cells", &["68", "60", "52"]),
                Words("capture", &["centre", "anywhere"]),
                Words("share", &["off", "on"]),
                Words("entry", &["one", "any"]),
                Words("wipeout", &["on", "off"]),
                Words("route", &["t"]),
                Words("payments", &["god"]),
            ]
        ),
        weights_file!(
            "patolli-other",
            layout: OTHER,
            error: 0.014,
            [
                Counts("players", 2, 4),
                Counts("pieces", 1, 6),
                Counts("stakes", 1, 50),
                Words("dice", &["beans", "die"]),
                Words("cells", &["68", "60", "52"]),
                Words("capture", &["centre", "anywhere", "off"]),
                Words("share", &["off", "on"]),
                Words("entry", &["one", "any"]),
                Words("wipeout", &["on", "off"]),
                Words("route", &["t", "lap"]),
                Words("payments", &["god", "rival", "pot"]),
            ]
        ),
    ];

    #[inline]
    fn contends(&self, seat: Seat) -> bool {
        !self.player(seat).out
    }

    fn strength(&self, seat: Seat) -> f32 {
        let (player, outlook) = (self.player(seat), self.outlook(seat));
        let on_board = self.options.pieces - player.home - player.hand;
        let stakes = f32::from(player.stakes) - outlook.fined - outlook.danger;
        // Without a spare piece on the board, waiting for an exact throw costs fines.
        let spares = f32::from(on_board.min(2)) * if self.options.enter_on_any { 0.3 } else { 0.8 };
        let wipeout = f32::from(self.options.wipeout && on_board == 1) * outlook.danger;
        let tempo = f32::from(self.phase.turn() == Some(seat)) + outlook.again;
        let race = outlook.steps + outlook.steps_at_risk - 3.0 * tempo;
        2.0 * (stakes + 4.0).sqrt() + spares + 0.5 * f32::from(player.home)
            - race / 25.0
            - 4.0 * wipeout
    }

    fn describe(&self, seat: Seat, layout: u8, features: &mut Features) {
        match layout {
            QUICK => self.describe_quick(seat, features),
            GENTLE => self.describe_gentle(seat, features),
            OTHER => self.describe_other(seat, features),
            _ => self.describe_any(seat, features),
        }
    }

    fn hand_dice_to(&mut self, seat: Seat) {
        self.phase = Phase::Throw { seat };
    }
}
